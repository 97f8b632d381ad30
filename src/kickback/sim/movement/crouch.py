"""Crouching. Under a low roof it lasts until there is room to stand."""

from typing import Final

from kickback.core.collision import Space
from kickback.core.vec import approach
from kickback.sim.clock import TICK
from kickback.sim.pawn import CROUCHED, EYE_BELOW_CROWN, STANDING, Pawn

_RISING_SPEED: Final = 7.0  # m/s
_DUCKING_SPEED: Final = 11.0


def crouch(pawn: Pawn, held: bool, space: Space) -> None:
    body = pawn.body
    if held:
        body.hull = CROUCHED
    elif pawn.crouched() and space.fits(STANDING, body.position):
        body.hull = STANDING
    speed = _DUCKING_SPEED if pawn.crouched() else _RISING_SPEED
    pawn.eye_height = approach(pawn.eye_height, body.hull.height - EYE_BELOW_CROWN, speed * TICK)
