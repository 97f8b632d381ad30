"""Boost tubes."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO
from kickback.sim.events import EventKind
from kickback.sim.movement.body import move
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.state import Stance
from kickback.sim.zones import Boost, Zone

_TURNING: Final = 0.4  # The share of the way to the tube's heading that is made each tick.
_DRIFT: Final = 0.6  # Of run speed: a tube that ends at a wall can be steered out of.


def feel_tubes(now: Moment, zones: list[Zone]) -> None:
    pawn, velocity = now.pawn, now.body.velocity
    flow, speed = ZERO, velocity.length()
    for zone in zones:
        if isinstance(zone, Boost):  # Where two lengths of a tube overlap, it bends.
            flow, speed = flow + zone.velocity, max(speed, zone.velocity.length())
    if flow != ZERO:
        if pawn.stance is not Stance.BOOSTED:
            pawn.drop_hook()
            now.enter(Stance.BOOSTED)
            now.announce(EventKind.BOOST, vector=flow)
        now.body.set_velocity(
            velocity.lerp(flow.unit() * speed, _TURNING if velocity.dot(flow) > 0.0 else 1.0).unit() * speed
        )
    elif pawn.stance is Stance.BOOSTED:
        now.enter(Stance.FREE)


def be_boosted(now: Moment) -> None:
    body = now.body
    across = now.wish.without(body.velocity.unit()) * (now.tuning.run_speed * _DRIFT if body.blocked else 0.0)
    body.velocity += across
    move(body, now.space, 0.0)
    body.velocity = body.velocity.without(across.unit())
