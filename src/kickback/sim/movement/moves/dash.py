"""The dash: a dodge, not an engine. It borrows speed for a moment, and never costs any."""

from kickback.core.vec import ZERO
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind
from kickback.sim.movement.body import move
from kickback.sim.movement.loadout import DASH
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.state import Stance


def recharge_dash(now: Moment) -> None:
    tuning = now.tuning.dash
    now.pawn.dashes = min(now.pawn.dashes + TICK / tuning.recharge, float(tuning.charges))


def begin_dash(now: Moment) -> bool:
    pawn, body = now.pawn, now.body
    if not (now.command.dash and not now.before.dash and now.can(DASH) and pawn.dashes >= 1.0):
        return False
    pawn.drop_hook()
    now.enter(Stance.DASHING)
    heading = now.ahead if now.wish == ZERO else now.wish.unit()
    pawn.dashes -= 1.0
    pawn.own_speed = max(body.velocity.flat_length(), now.tuning.run_speed)
    pawn.borrowed = max(now.tuning.dash.speed - pawn.own_speed, 0.0)
    body.velocity = (heading * (pawn.own_speed + pawn.borrowed)).with_y(max(body.velocity.y, 0.0))
    now.announce(EventKind.DASH, vector=heading)
    return True


def dash(now: Moment) -> None:
    """It stops a fall, and lets a rise run its course."""
    body = now.body
    rising = body.velocity.y > now.tuning.gravity * TICK
    move(body, now.space, now.tuning.gravity if rising else 0.0)
    if now.pawn.stance_age + 1 >= ticks(now.tuning.dash.time):
        now.enter(Stance.FREE)
