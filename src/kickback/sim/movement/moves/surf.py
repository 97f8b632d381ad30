"""Surfing. A ramp too steep to stand on has no friction; steering into it holds you up while you are fast."""

from typing import Final

from kickback.core.collision import MISS, WALKABLE
from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.movement.loadout import SURF
from kickback.sim.movement.moment import Moment

_SHEER: Final = 0.1  # With less of its normal upward than this, it is a wall.
_TOUCH: Final = 0.12  # Metres.


def feel_ramp(now: Moment) -> None:
    pawn, body = now.pawn, now.body
    pawn.ramp = ZERO
    if body.on_ground:
        return
    normal = now.space.sweep(body.hull, body.position, Vec3(0.0, -_TOUCH, 0.0)).normal
    if not _SHEER < normal.y < WALKABLE:
        return
    pawn.ramp = normal
    downhill = -UP.without(normal).unit() * _TOUCH
    if abs(body.velocity.y) < 1.0 and now.space.sweep(body.hull, body.position, downhill) is not MISS:
        # Wedged in a crease that has no floor, there must still be a way out.
        pawn.find_footing()
        pawn.jump_footing = 2


def wish_on_ramp(now: Moment) -> Vec3:
    """Too slow to surf, you slither down: or else air control would walk you up any cliff."""
    outward = now.pawn.ramp.flat().unit()
    if now.wish.dot(outward) >= 0.0:
        return now.wish
    surfing = now.can(SURF) and abs(now.body.velocity.dot(outward.rightward())) >= now.tuning.surf_speed
    return now.wish if surfing else now.wish.without(outward)
