"""Zones that take a pawn out of whatever it was doing: pushes and teleporters."""

from __future__ import annotations

from kickback.core.trig import direction
from kickback.sim.events import EventKind
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.riding import room_near
from kickback.sim.movement.state import Stance
from kickback.sim.zones import Push, Teleporter, Zone


def throw_by(now: Moment, zones: list[Zone]) -> bool:
    """Says whether any of them did."""
    for zone in zones:
        if isinstance(zone, Teleporter) and _teleport(now, zone):
            return True
    for zone in zones:
        if isinstance(zone, Push):
            if (
                zone.velocity.distance(now.body.velocity) > zone.velocity.length() / 2.0
            ):  # Not again each tick.
                now.announce(EventKind.BOOST, vector=zone.velocity)
            now.pawn.throw(zone.velocity)
            return True
    return False


def _teleport(now: Moment, teleporter: Teleporter) -> bool:
    pawn, body, exit = now.pawn, now.body, teleporter.exit
    entrance, place = body.position, room_near(now.space, body.hull, exit.position)
    if place is None:
        return False
    now.enter(Stance.FREE)
    pawn.put(now.space, place, direction(exit.yaw) * body.velocity.flat_length())
    pawn.yaw, pawn.pitch = exit.yaw, exit.pitch
    now.announce(EventKind.TELEPORT, vector=entrance)
    return True
