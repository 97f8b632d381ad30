"""The slide: locked in its direction until a jump or a shot turns it, and faster for every slope."""

from typing import Final

from kickback.core.vec import clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind
from kickback.sim.movement.body import move
from kickback.sim.movement.loadout import SLIDE, SLIDE_JUMP
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.swim import planes, skims
from kickback.sim.movement.state import Stance

_FULL_CROUCH: Final = 8.0  # Ticks of sliding that earn the whole burst.
_STEEP_ENOUGH: Final = 0.2  # The sine of a slope that starts a slide from any speed.


def begin_slide(now: Moment) -> bool:
    pawn, body, tuning = now.pawn, now.body, now.tuning.slide
    # A crouch that was already held does not cut a dash short.
    ready = pawn.stance is Stance.FREE or (pawn.stance is Stance.DASHING and not now.before.crouch)
    if not (now.command.crouch and now.can(SLIDE) and ready):
        return False
    # Wading is slower than any slide, but a slide is the way out of it.
    least = tuning.least_speed * (now.tuning.water.wading if pawn.wet and not now.before.crouch else 1.0)
    fast = body.velocity.flat_length() >= least or _downhill(now) >= _STEEP_ENOUGH
    if not ((body.on_ground and fast) or skims(now)):
        return False
    now.enter(Stance.SLIDING)
    pawn.slide_ticks = 0
    speed = body.velocity.flat_length()
    if pawn.slide_rest == 0 and least <= speed < tuning.speed and speed > 0.0:
        body.velocity = (body.velocity * (tuning.speed / speed)).with_y(body.velocity.y)
        pawn.slide_rest = ticks(tuning.lift_interval)
    now.announce(EventKind.SLIDE)
    return True


def slide(now: Moment) -> None:
    pawn, body, tuning = now.pawn, now.body, now.tuning.slide
    planing = planes(now)
    skimming, downhill = skims(now), _downhill(now)
    gain = now.tuning.gravity * (downhill if downhill > 0.0 else downhill * tuning.uphill_cost)
    glides = planing or pawn.stance_age <= ticks(tuning.glide) or downhill >= _STEEP_ENOUGH / 2.0
    drag = 0.0 if glides else tuning.drag
    speed = max(body.velocity.flat_length() + (gain - drag) * TICK, 0.0)
    if body.on_ground or skimming:
        body.velocity = body.velocity.flat().unit() * speed
    move(body, now.space, 0.0 if skimming else now.tuning.gravity)

    spent = body.velocity.flat_length() < tuning.least_speed and _downhill(now) < _STEEP_ENOUGH
    # A fast slide goes on under a roof that is too low to stand in.
    released = not now.command.crouch and pawn.can_stand(now.space)
    if spent or released or not (body.on_ground or skims(now)):
        now.enter(Stance.FREE)
    if skimming:
        pawn.jump_footing = now.grace()
    pawn.slide_ticks += 1
    pawn.slide_footing = now.grace()


def spring_from_slide(now: Moment) -> None:
    """The slide jump: all its speed turns to where the player looks, with a burst on top."""
    pawn, body, tuning = now.pawn, now.body, now.tuning.slide
    earned = min(pawn.slide_ticks / _FULL_CROUCH, 1.0)
    pawn.slide_footing = 0
    if pawn.stance is Stance.SLIDING:
        now.enter(Stance.FREE)
    if now.can(SLIDE_JUMP):
        speed = body.velocity.flat_length()
        fresh = clamp((tuning.burst_ends - speed) / max(tuning.burst_ends - tuning.speed, 1.0), 0.0, 1.0)
        body.velocity = (now.ahead * (speed + tuning.jump_burst * fresh * earned)).with_y(body.velocity.y)
        now.announce(EventKind.SLIDE_JUMP)


def _downhill(now: Moment) -> float:
    """The sine of the slope along the way that it is going."""
    body = now.body
    return body.floor.dot(body.velocity.flat().unit()) if body.on_ground else 0.0
