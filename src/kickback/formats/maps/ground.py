"""Finds room to stand near the places that a map names."""

from collections.abc import Sequence
from itertools import product

from kickback.core.brush import tree_of
from kickback.core.collision import SKIN, Chunk, Hull, Space
from kickback.core.model import Model, group
from kickback.core.vec import Vec3
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.units import FEET_BELOW_ORIGIN
from kickback.sim.fixtures import Fixture, Platform
from kickback.sim.pawn import STANDING
from kickback.sim.viewpoint import Viewpoint

_SETTLING = 1.0  # Metres. What is placed higher over its floor is meant to drop in.
_ASIDE = (0.0, 0.25, -0.25, 0.5, -0.5, 1.0, -1.0)
_UPWARD = (2.0 * SKIN, 0.125, -0.125, 0.25, 0.5, -0.5, 0.8, 1.25, 2.0)
_NUDGES = sorted(
    (Vec3(x, y, z) for x, y, z in product(_ASIDE, _UPWARD, _ASIDE)),
    key=lambda nudge: 2.0 * nudge.flat_length() + abs(nudge.y),
)


class Ground:
    def __init__(self, body: Model, fixtures: Sequence[Fixture]) -> None:
        at_the_start = group(
            each.model.at(*each.path.offset(0.0)) if isinstance(each, Platform) else each.model
            for each in fixtures
        )
        self.space = Space([Chunk(tree_of(at_the_start)), Chunk(tree_of(body))])

    def room_near(self, feet: Vec3, hull: Hull = STANDING, drop: float = _SETTLING) -> Vec3 | None:
        for nudge in _NUDGES:
            if self.space.fits(hull, feet + nudge):
                return self.space.floor_below(hull, feet + nudge, drop) or feet + nudge
        return None

    def stand(self, entity: Entity, hull: Hull = STANDING, drop: float = _SETTLING) -> Viewpoint | None:
        """Where a body appears for this entity. It warns if there is no room."""
        below = 0.0 if entity.kind == "info_teleport_destination" else FEET_BELOW_ORIGIN
        feet = self.room_near(entity.place().raised(-below), hull, drop)
        if feet is None:
            entity.warn(f"skipped, as there is no room here for a body {hull.height:g} m tall")
        return Viewpoint(feet, entity.yaw()) if feet else None

    def floor_under(self, point: Vec3, depth: float) -> Vec3:
        """The point itself, if there is none."""
        return self.space.floor_below(Hull(0.5, 0.1), point.raised(0.25), depth) or point
