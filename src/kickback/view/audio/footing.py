"""Which surface a foot or a bullet has met."""

from __future__ import annotations

from typing import Final

from kickback.content.sounds.surfaces import SURFACES, TEXTURE_SURFACES
from kickback.content.sounds.world import GROUND_SURFACES
from kickback.core.sound import Surface
from kickback.core.touch import material_near
from kickback.core.vec import Vec3
from kickback.sim.pawn import Pawn
from kickback.sim.world import World
from kickback.view.ground import ground_at

_FOOT_REACH: Final = 0.65  # Metres: a body may stand with one corner on a ledge, or run along a wall.
_BULLET_REACH: Final = 0.05


def underfoot(world: World, pawn: Pawn) -> Surface:
    return SURFACES["water"] if pawn.wet else _solid(world, pawn.body.position, _FOOT_REACH)


def struck(world: World, point: Vec3) -> Surface:
    return (
        SURFACES["water"]
        if world.stage.zones.is_wet(point, world.space.tide)
        else _solid(world, point, _BULLET_REACH)
    )


def _solid(world: World, point: Vec3, reach: float) -> Surface:
    material = material_near(world.space, point, reach)
    if material is None and (ground := ground_at(world, point, reach)):
        return SURFACES[GROUND_SURFACES[ground]]
    return TEXTURE_SURFACES.get(material.texture if material else "", SURFACES["stone"])
