"""Levels as glTF, for an editor to build on. Nothing reads them back. See docs/blender.md."""

from kickback.app.levels_out.markers import markers
from kickback.app.levels_out.palette import add_stock
from kickback.app.levels_out.scenery import add_scenery
from kickback.formats.gltf.asset import Asset
from kickback.formats.models.stills import Builder
from kickback.sim.level import Level
from kickback.sim.stage import stage_of


def level_asset(level: Level, with_stock: bool = False) -> Asset:
    """As it stands when a run begins."""
    builder, stage = Builder(), stage_of(level)
    add_scenery(builder, stage)
    for node in markers(stage):
        builder.add(node)
    if with_stock:
        add_stock(builder)
    return builder.asset
