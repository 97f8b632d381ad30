"""Crouching. Under a low roof it lasts until there is room to stand."""

from typing import Final

from kickback.core.vec import UP, approach
from kickback.sim.clock import TICK
from kickback.sim.movement.loadout import CROUCH
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import CROUCHED, EYE_BELOW_CROWN, STANDING

_RISING_SPEED: Final = 7.0  # m/s
_DUCKING_SPEED: Final = 9.0


def crouch(now: Moment) -> None:
    pawn, body = now.pawn, now.body
    stance = pawn.stance
    tucked = stance is Stance.SLIDING or stance is Stance.VAULTING or stance is Stance.CLIMBING
    if tucked or (now.command.crouch and now.can(CROUCH) and not pawn.on_ledge()):
        body.hull = CROUCHED
    elif pawn.crouched() and pawn.can_stand(now.space):
        body.hull = STANDING
    speed = _DUCKING_SPEED if pawn.crouched() else _RISING_SPEED
    if stance is Stance.CLIMBING or stance is Stance.VAULTING:
        speed = min(speed, abs(body.velocity.y) * 0.6)  # The legs come up faster than the head comes down.
    pawn.eye_height = approach(pawn.eye_height, body.hull.height - EYE_BELOW_CROWN, speed * TICK)


def keep_eye_clear(now: Moment) -> None:
    """While it ducks the eye is above the hull, and a roof may have come over it."""
    pawn, body = now.pawn, now.body
    excess = pawn.eye_height + EYE_BELOW_CROWN - body.hull.height
    if excess > 0.0:
        pawn.eye_height -= excess * (1.0 - now.space.sweep(body.hull, body.position, UP * excess).fraction)
