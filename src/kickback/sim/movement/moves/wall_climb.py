"""Running up a wall to catch its top. On a wall whose top is out of reach, nothing begins."""

from typing import Final

from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind
from kickback.sim.movement.ledges import find_ledge
from kickback.sim.movement.loadout import HANG, WALL_CLIMB
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.hang import (
    begin_hang,
    draw_toward,
    hanging_place,
    is_worth_holding,
    let_go,
    take_hold,
)
from kickback.sim.movement.moves.mantle import travel_heading
from kickback.sim.movement.state import Stance

_HEAD_ON: Final = 0.85  # The cosine of the widest angle.
_REACH: Final = 0.9  # Metres from the body's middle.
_SPENT: Final = -4.0  # m/s: falling faster than this, the feet get no purchase.


def begin_wall_climb(now: Moment) -> bool:
    pawn, body, tuning, space = now.pawn, now.body, now.tuning, now.space
    heading = travel_heading(now)
    ready = now.can(WALL_CLIMB) and now.can(HANG) and not pawn.grab_rest and body.velocity.y > _SPENT
    if not ready or min(now.wish.dot(heading), now.ahead.dot(heading)) < 0.5:
        return False
    reach = _REACH + body.velocity.flat_length() * TICK
    # The feet need a wall to run on, and an air jump does not make it any shorter.
    wall = space.ray(body.position.raised(1.0), heading * reach).normal
    highest = tuning.climb.wall_height + 0.01 - max(body.position.y - pawn.takeoff, 0.0)
    lowest = tuning.climb.height if body.on_ground else tuning.hang.lowest
    if heading.dot(wall) > -_HEAD_ON or highest <= lowest:
        return False
    ledge = find_ledge(space, body.position, heading, reach + 0.3, lowest, highest)
    if (
        ledge is None
        or not space.fits(body.hull, hanging_place(now, ledge))
        or not is_worth_holding(now, ledge)
    ):
        return False
    take_hold(now, Stance.WALL_CLIMBING, ledge)
    now.announce(EventKind.WALL_CLIMB, vector=ledge.point(space))
    return True


def wall_climb(now: Moment) -> None:
    ledge, tuning = now.pawn.ledge, now.tuning.climb
    if ledge is None:
        return
    if draw_toward(now, hanging_place(now, ledge), tuning.wall_speed) < 0.25:
        begin_hang(now, ledge)
    elif now.pawn.stance_age > ticks(tuning.wall_height / tuning.wall_speed):
        let_go(now, now.body.velocity)
