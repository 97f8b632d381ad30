"""Water. It slows feet but not slides, which skim even where it is deep; deeper than the chest, you swim."""

from typing import Final

from kickback.core.vec import UP, ZERO
from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.movement.body import move
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.state import Stance

_ANKLE: Final = 0.05  # Metres above the feet.
_SHIN: Final = 0.2
_KNEE: Final = 0.5
_CHEST: Final = 1.2
_FLOATING: Final = 0.15  # Of swim speed, upward.
_BREACH: Final = 0.85  # Of jump speed.


def feel_water(now: Moment) -> None:
    pawn, body = now.pawn, now.body
    wet = _is_wet(now, _ANKLE)
    if wet and not pawn.wet:
        now.announce(EventKind.SPLASH, body.velocity.length())
    pawn.wet = wet
    deep = wet and _is_wet(now, _CHEST)
    if deep and (
        pawn.stance is Stance.FREE or pawn.stance is Stance.SLIDING or pawn.stance is Stance.SLAMMING
    ):
        now.enter(Stance.SWIMMING)
        pawn.find_footing()
    elif not deep and pawn.stance is Stance.SWIMMING:
        now.enter(Stance.FREE)
        if now.command.jump:
            body.set_velocity(body.velocity.with_y(max(body.velocity.y, now.tuning.jump_speed * _BREACH)))


def skims(now: Moment) -> bool:
    body = now.body
    fast = body.velocity.flat_length() >= now.tuning.water.skim_speed
    return now.pawn.wet and fast and not body.on_ground and body.velocity.y <= 0.0 and not _is_wet(now, _KNEE)


def planes(now: Moment) -> bool:
    """Whether a buoyant liquid bears a slide. It lifts one off a slope that would take it under."""
    body = now.body
    depth = now.stage.zones.depth(body.position, now.space.tide)
    if depth <= 0.0 or body.velocity.flat_length() < now.tuning.water.skim_speed:
        return False
    if body.on_ground and _SHIN < depth < _KNEE and body.floor.dot(body.velocity) > 0.0:
        body.on_ground = False
    return True


def swim(now: Moment) -> None:
    """Forward is where you look; jump rises and crouch dives."""
    body, command, tuning = now.body, now.command, now.tuning.water
    right, forward = command.move
    stroke = now.pawn.aim() * forward + now.ahead.rightward() * right
    stroke += UP if command.jump else -UP if command.crouch else ZERO
    if stroke.y > -0.2 and not command.jump:  # Left alone, it comes to rest with the head out.
        stroke = stroke.with_y(max(stroke.y, _FLOATING) if _is_wet(now, _CHEST + 0.2) else 0.0)
    wanted = stroke.limited(1.0) * tuning.swim_speed
    body.velocity = body.velocity.lerp(wanted, tuning.drag * TICK)
    body.on_ground = False
    move(body, now.space, 0.0)


def _is_wet(now: Moment, height: float) -> bool:
    return now.stage.zones.is_wet(now.body.position.raised(height), now.space.tide)
