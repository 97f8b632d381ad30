"""How well a pawn is strafing: its wish beside the one that Quake's rule rewards most."""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

from kickback.core.trig import atan2, wrapped, yaw_of
from kickback.core.vec import ZERO, clamp
from kickback.sim.clock import TICK
from kickback.sim.movement.moment import wish_of
from kickback.sim.movement.quake import accelerated
from kickback.sim.pawn import Pawn


class Strafe(NamedTuple):
    error: float  # Radians that the view should have been further left.
    efficiency: float  # The share of the best gain, from -1 to 1.
    window: float  # Radians of error within which it still gains.


def strafe_reading(pawn: Pawn) -> Strafe | None:
    """For the last tick, if it was steered through the air."""
    tuning, velocity, wish = pawn.tuning, pawn.steered_from.flat(), wish_of(pawn.command)
    speed, cap = velocity.length(), min(tuning.air_speed_cap, tuning.run_speed)
    push = min(tuning.air_accel * tuning.run_speed * TICK, cap)
    if wish == ZERO or speed <= cap or push == 0.0:
        return None
    # The best wish is as far ahead as it can be and still get the whole push.
    best = _angle(cap - push, speed)
    angle = wrapped(yaw_of(wish) - yaw_of(velocity))
    after = accelerated(velocity, wish * tuning.run_speed, tuning.air_accel, tuning.air_speed_cap)
    gain = (after.dot(after) - speed * speed) / (push * (2.0 * cap - push))
    return Strafe(
        (best if angle >= 0.0 else -best) - angle, clamp(gain, -1.0, 1.0), best - _angle(cap, speed)
    )


def _angle(along: float, speed: float) -> float:
    """From the velocity to a wish along which the speed is `along`."""
    return atan2(sqrt(speed * speed - along * along), along)
