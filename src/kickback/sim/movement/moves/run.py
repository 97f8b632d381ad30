"""Running and falling: what a pawn does when it is in no other move."""

from typing import Final

from kickback.sim.movement.body import move
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.surf import wish_on_ramp
from kickback.sim.movement.quake import accelerated, with_friction

UNBURDENED: Final = 0.5  # Shares of what a player can bear.
NO_SPRINT: Final = 0.9
_SLOWING: Final = 0.6


def run(now: Moment) -> None:
    steer(now)
    move(now.body, now.space, now.tuning.gravity)


def steer(now: Moment) -> None:
    body, tuning = now.body, now.tuning
    if now.pawn.snared:
        velocity = body.velocity - body.velocity.flat()
    elif body.on_ground:
        pace = tuning.run_speed * _gait(now)
        velocity = accelerated(
            with_friction(body.velocity, tuning), now.wish * pace, tuning.ground_accel, pace
        )
    else:
        now.pawn.steered_from = body.velocity
        wish = wish_on_ramp(now) * tuning.run_speed
        velocity = accelerated(body.velocity, wish, tuning.air_accel, tuning.air_speed_cap)
    body.velocity = velocity.limited(tuning.max_speed)


def _gait(now: Moment) -> float:
    """As a share of run speed."""
    tuning, command = now.tuning, now.command
    if now.pawn.crouched():
        share = tuning.crouch_speed
    else:
        share = tuning.walk_speed if command.walk else tuning.sprint_speed if command.sprint else 1.0
    share = (min(share, 1.0) if now.pawn.burden > NO_SPRINT else share) * pace_under(now.pawn.burden)
    sights = now.pawn.gun.weapon.sights
    if sights is not None and now.pawn.aiming == 1.0:
        share = min(share, sights.pace)
    return min(share, tuning.water.wading) if now.pawn.wet else share


def pace_under(burden: float) -> float:
    return 1.0 - _SLOWING * max(burden - UNBURDENED, 0.0)
