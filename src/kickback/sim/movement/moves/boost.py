"""Zones that move you: boost tubes, pushes and teleporters."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import direction
from kickback.core.vec import ZERO
from kickback.sim.events import EventKind
from kickback.sim.movement.body import move
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.riding import room_near
from kickback.sim.movement.state import Stance
from kickback.sim.zones import Boost, Push, Teleporter, Zone

_TURNING: Final = 0.25  # The share of the way to the tube's heading that is made each tick.


def feel_zones(now: Moment, zones: list[Zone]) -> None:
    pawn = now.pawn
    boost, speed = ZERO, 0.0
    for zone in zones:
        if isinstance(zone, Teleporter):
            _teleport(now, zone)
            return
        if isinstance(zone, Boost):  # Where two lengths of a tube overlap, it bends.
            boost, speed = boost + zone.velocity, max(speed, zone.velocity.length())
        elif isinstance(zone, Push):
            if zone.velocity.distance(now.body.velocity) > zone.velocity.length() / 2.0:
                now.announce(EventKind.BOOST, vector=zone.velocity)
            pawn.throw(zone.velocity)
    if speed:
        if pawn.stance is not Stance.BOOSTED:
            pawn.drop_hook()
            now.enter(Stance.BOOSTED)
            now.announce(EventKind.BOOST, vector=boost)
        velocity = now.body.velocity
        speed = max(speed, velocity.length())
        now.body.set_velocity(velocity.lerp(boost.unit() * (speed * 2.0), _TURNING).unit() * speed)
    elif pawn.stance is Stance.BOOSTED:
        now.enter(Stance.FREE)


def be_boosted(now: Moment) -> None:
    move(now.body, now.space, 0.0)


def _teleport(now: Moment, teleporter: Teleporter) -> None:
    pawn, body, exit = now.pawn, now.body, teleporter.exit
    place = room_near(now.space, body.hull, exit.position)
    if place is not None:
        entrance = body.position
        now.enter(Stance.FREE)
        pawn.put(now.space, place, direction(exit.yaw) * body.velocity.flat_length())
        pawn.yaw, pawn.pitch = exit.yaw, exit.pitch
        now.announce(EventKind.TELEPORT, vector=entrance)
