"""The answer to a beam that creeps after it: run the other way, for as long as the beam is on."""

from __future__ import annotations

from typing import Final

from kickback.bots.evasion import WAYS
from kickback.bots.ground import has_room
from kickback.bots.senses import Glance
from kickback.core.vec import Vec3
from kickback.sim.pawn import Pawn
from kickback.sim.world import World

_TOO_NEAR: Final = 8.0  # Metres from the beam.


def outrun(world: World, pawn: Pawn, known: Glance, wish: Vec3) -> Vec3:
    """Across the beam's line, since it is no further off for running along that."""
    body = pawn.body
    for contact in known.enemies:
        if contact.beam is not None:
            source, focus = contact.beam
            line, offset = (focus - source).unit(), body.centre() - focus
            if offset.without(line).length() < _TOO_NEAR:
                away = offset.without(line).flat().unit() + body.velocity.flat().unit() * 0.5
                ways = sorted(WAYS, key=lambda way: -way.dot(away))
                return next((way for way in ways if has_room(world, body.position, way)), wish)
    return wish
