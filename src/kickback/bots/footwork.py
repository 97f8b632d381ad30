"""Which way a runner steers to reach a place: on foot, in the air, and weaving for speed."""

from __future__ import annotations

from math import sqrt
from typing import Final

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.sim.route import Step

_NEAR: Final = 1.5  # Metres within which it keeps its bearing, and does not circle the place.
_DRIFT: Final = 0.7  # m/s sideways that it lets be.
_NUDGE: Final = 0.35  # m/s by which it bends a flight in a tick: under a third of what the air allows.
_OVERSHOOT: Final = 2.0  # Metres past a landing at which it brakes.
_WEAVE: Final = 0.3  # The sine of the widest angle off its line.
_STRAFE_SLACK: Final = 0.55  # Of the air's speed cap. At 0 the gain is best, and the weave is a blur.


class Footwork:
    def __init__(self) -> None:
        self._side = 1.0

    def wish(self, pawn: Pawn, step: Step, place: Vec3, bearing: Vec3) -> Vec3:
        body = pawn.body
        offset, velocity = (place - body.position).flat(), body.velocity.flat()
        heading = offset.unit() if offset.dot(bearing) > _NEAR else bearing
        if pawn.stance is Stance.WALL_RUNNING:
            return velocity.unit()
        if pawn.stance is not Stance.FREE:
            return heading
        drift = velocity.without(heading)
        if body.on_ground:
            return (heading * pawn.tuning.run_speed - drift).unit()
        if step.gait == "strafe":
            return self._weave(pawn, heading)
        flight = _flight_time(pawn, place.y) if step.until == "landed" else 0.0
        if flight and velocity.dot(heading) * flight > max(offset.dot(heading), 0.0) + _OVERSHOOT:
            return -velocity.unit()
        control = pawn.tuning.run_speed * pawn.tuning.air_accel * TICK  # Tuning can take it all away.
        if control and drift.length() > _DRIFT and velocity.dot(heading) > _DRIFT:
            # In the air only a wish across the motion turns it.
            return heading.without(velocity.unit()).unit() * (_NUDGE / control)
        return heading

    def _weave(self, pawn: Pawn, heading: Vec3) -> Vec3:
        velocity = pawn.body.velocity.flat()
        along = velocity.unit()
        if along.dot(heading.rightward()) * self._side > _WEAVE:
            self._side = -self._side
        forward = pawn.tuning.air_speed_cap * _STRAFE_SLACK / max(velocity.length(), 1.0)
        return (along.rightward() * self._side + along * forward).unit()


def _flight_time(pawn: Pawn, height: float) -> float:
    """Seconds until it falls to that height, or 0 if it will never be above it."""
    rise, gravity = pawn.body.velocity.y, pawn.tuning.gravity
    square = rise * rise + 2.0 * gravity * (pawn.body.position.y - height)
    return max(rise + sqrt(square), 0.0) / gravity if square > 0.0 and gravity > 0.0 else 0.0
