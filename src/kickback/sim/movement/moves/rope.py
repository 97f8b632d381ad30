"""What reeling and swinging share: a rope that turns speed, and does not take it."""

from math import sqrt
from typing import Final

from kickback.core.vec import Vec3

_SHARPEST_TURN: Final = (
    3.0  # Going almost straight away from the hook, there is nothing to turn: it catches you.
)


def drawn_in(velocity: Vec3, toward: Vec3, inward: float, speed: float) -> Vec3:
    """The velocity that closes on the hook at `inward`, with the rest of `speed` across the rope."""
    across = velocity.without(toward)
    rest = sqrt(max(speed * speed - inward * inward, 0.0))
    return toward * inward + across.unit() * min(rest, across.length() * _SHARPEST_TURN)
