"""What the open ground is made of at a place."""

from __future__ import annotations

from kickback.content.sounds.world import DISTRICT_GROUND
from kickback.core.vec import Vec3
from kickback.sim.props.travel import district_at
from kickback.sim.world import World


def district_id(world: World, point: Vec3) -> str:
    """Or nothing, between them."""
    sandbox = world.stage.level.sandbox
    district = None if sandbox is None else district_at(sandbox.districts, point)
    return "" if district is None else district.id


def ground_at(world: World, point: Vec3, reach: float) -> str:
    """`grass`, `tarmac`, `dirt` or `snow`; or nothing, if the terrain is not within reach."""
    terrain = world.space.terrain
    if terrain is None or abs(point.y - terrain.height(point.x, point.z)) > reach:
        return ""
    road = terrain.road_at(point)
    return DISTRICT_GROUND.get(district_id(world, point), "grass" if road is None else road.paving)
