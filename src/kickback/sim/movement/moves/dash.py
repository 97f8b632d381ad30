"""The dash: a dodge, not an engine. It borrows speed for a moment, and never costs any."""

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind
from kickback.sim.movement.body import move
from kickback.sim.movement.loadout import DASH
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn


def recharge_dash(now: Moment) -> None:
    tuning = now.tuning.dash
    now.pawn.dashes = min(now.pawn.dashes + TICK / tuning.recharge, float(tuning.charges))


def begin_dash(now: Moment) -> bool:
    pawn = now.pawn
    pressed = now.command.dash and not now.before.dash
    if pawn.fettered or not (pressed and now.can(DASH) and pawn.dashes >= 1.0):
        return False
    pawn.drop_hook()
    now.enter(Stance.DASHING)
    heading = now.ahead if now.wish == ZERO else now.wish.unit()
    pawn.dashes -= 1.0
    _borrow_speed(pawn, heading)
    now.announce(EventKind.DASH, vector=heading)
    return True


def lunge(pawn: Pawn, heading: Vec3, distance: float) -> None:
    """The end of a dash, for no charge. A pawn that is held, or already faster, goes on as it was."""
    tuning = pawn.tuning.dash
    if distance > 0.0 and _can_be_carried(pawn, tuning.speed):
        pawn.settle_move()
        pawn.stance, pawn.stance_age = Stance.DASHING, max(ticks(tuning.time - distance / tuning.speed), 0)
        _borrow_speed(pawn, heading)


def step_in(pawn: Pawn, heading: Vec3, distance: float, seconds: float) -> None:
    """A dash of just that length, which leaves the speed as it was. One who is already faster goes on."""
    whole, body = ticks(pawn.tuning.dash.time), pawn.body
    length = max(min(ticks(seconds), whole - 1), 1)
    speed = distance / (length * TICK)
    if _can_be_carried(pawn, speed):
        pawn.settle_move()
        pawn.stance, pawn.stance_age, pawn.stepping = Stance.DASHING, whole - 1 - length, True
        pawn.own_speed = body.velocity.flat_length()
        pawn.borrowed = speed - pawn.own_speed
        body.velocity = (heading * speed).with_y(max(body.velocity.y, 0.0))


def _can_be_carried(pawn: Pawn, speed: float) -> bool:
    return pawn.has_free_hands() and not pawn.snared and pawn.body.velocity.flat_length() < speed


def _borrow_speed(pawn: Pawn, heading: Vec3) -> None:
    body = pawn.body
    pawn.own_speed = max(body.velocity.flat_length(), pawn.tuning.run_speed)
    pawn.borrowed = max(pawn.tuning.dash.speed - pawn.own_speed, 0.0)
    body.velocity = (heading * (pawn.own_speed + pawn.borrowed)).with_y(max(body.velocity.y, 0.0))


def dash(now: Moment) -> None:
    """It stops a fall, and lets a rise run its course."""
    body = now.body
    rising = body.velocity.y > now.tuning.gravity * TICK
    move(body, now.space, now.tuning.gravity if rising else 0.0)
    if now.pawn.stance_age + 1 >= ticks(now.tuning.dash.time):
        now.enter(Stance.FREE)
