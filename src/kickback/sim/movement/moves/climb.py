"""Climbing onto a block, from the ground or from a jump that falls short."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.movement.body import STEP_HEIGHT
from kickback.sim.movement.ledges import DEEP, UPRIGHT, find_ledge
from kickback.sim.movement.loadout import CLIMB, HANG
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.hang import begin_hang, is_worth_holding
from kickback.sim.movement.moves.mantle import begin_mantle, heads_for, travel_heading, way_over, way_up
from kickback.sim.movement.moves.vault import obstacle_ahead
from kickback.sim.movement.state import Hold, Hook, Mantle, Stance

_ARM: Final = 0.6  # Metres from the body's middle.
_FASTEST_CATCH: Final = 22.0  # m/s of falling.
_NEAR_THE_PEAK: Final = 2.5  # m/s of rising.


def begin_climb(now: Moment) -> bool:
    tuning = now.tuning.climb
    if not (now.can(CLIMB) and now.pawn.jump_footing):
        return False
    ledge = obstacle_ahead(now, tuning.sprint_height if now.sprinting() else tuning.height)
    return ledge is not None and _climb(now, ledge, way_up(now, ledge, travel_heading(now)))


def catch_ledge(now: Moment) -> bool:
    """In the air, hands take an edge that the feet will not clear: a low one is climbed, a high one hung from."""
    body, tuning = now.body, now.tuning
    if body.on_ground or now.pawn.grab_rest or now.wish == ZERO or body.velocity.y < -_FASTEST_CATCH:
        return False
    reach = _ARM + body.velocity.flat_length() * TICK
    ledge = find_ledge(now.space, body.position, now.wish.unit(), reach, STEP_HEIGHT, tuning.hang.highest)
    if ledge is None or not heads_for(now, ledge):
        return False
    height = ledge.point(now.space).y - body.position.y
    swimming = now.pawn.stance is Stance.SWIMMING
    if (
        (height < tuning.hang.lowest or swimming)
        and now.can(CLIMB)
        and _climb(now, ledge, way_up(now, ledge, travel_heading(now)))
    ):
        return True
    in_range = height >= tuning.hang.lowest and body.velocity.y < _NEAR_THE_PEAK
    return in_range and now.can(HANG) and is_worth_holding(now, ledge) and begin_hang(now, ledge)


def climb_from_hook(now: Moment, hook: Hook) -> bool:
    """A hook on a platform's rim, or just under any edge, sets you on top."""
    space, normal = now.space, hook.anchor.normal(now.space)
    inward: Vec3 = -normal.flat().unit()
    if hook.boarding:
        return _climb(now, hook.anchor, way_over(now, hook.anchor, inward, DEEP))
    if not now.can(CLIMB) or abs(normal.y) > UPRIGHT:
        return False
    ledge = find_ledge(space, now.body.position, inward, 2.5, 0.0, now.tuning.hang.highest)
    return ledge is not None and _climb(now, ledge, way_up(now, ledge, now.body.velocity.flat().unit()))


def _climb(now: Moment, ledge: Hold, way: Mantle | None) -> bool:
    if way is None:
        return False
    tuning = now.tuning.climb
    now.enter(Stance.FREE)
    velocity = now.body.velocity
    pace = max(velocity.flat_length() * tuning.keep, tuning.pace)
    return begin_mantle(now, Stance.CLIMBING, ledge, way, pace, max(tuning.speed, velocity.y, pace * 0.8))
