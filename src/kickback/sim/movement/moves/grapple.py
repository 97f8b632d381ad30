"""The grapple: it reels you in, and lets you go with all the speed that you have.

Held, it lets go with the button. Tapped, it keeps hold until the next press.
"""

from __future__ import annotations

from math import sqrt
from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.movement.body import fly, move
from kickback.sim.movement.loadout import GRAPPLE, SWING
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.climb import climb_from_hook
from kickback.sim.movement.moves.hook_aim import hook_target
from kickback.sim.movement.moves.latch import begin_latch
from kickback.sim.movement.moves.rope import drawn_in
from kickback.sim.movement.moves.wall_run import begin_wall_run, wall_run
from kickback.sim.movement.state import Hook, Stance
from kickback.sim.movement.tuning import Grapple

_TAP: Final = 12  # Ticks.
_PATIENCE: Final = 30  # Ticks for which the rope may be snagged.
_ARRIVAL: Final = 1.3  # Metres from the body's middle.
_LAST_STRETCH: Final = 0.25  # Seconds.
_ON_THE_RIM: Final = 0.3
_HOP: Final = 3.0  # m/s: it lifts you off the floor.


def work_hook(now: Moment) -> None:
    pawn, held = now.pawn, now.command.grapple
    hook, pressed = pawn.hook, held and not now.before.grapple
    if hook is None:
        if pressed and not (pawn.hook_rest or pawn.fettered) and now.can(GRAPPLE | SWING):
            _fire(now)
        return
    hook.age += 1
    released = now.before.grapple and not held and hook.age > _TAP and pawn.stance is not Stance.LATCHED
    if pressed or released or hook.slipped or hook.snagged > _PATIENCE or not hook.anchor.exists(now.space):
        let_go_of_hook(now)
    elif pawn.stance is not Stance.LATCHED and pawn.stance is not _rope_stance(now):
        now.enter(_rope_stance(now))
        hook.reel = 0.0


def let_go_of_hook(now: Moment) -> bool:
    """The slingshot."""
    body = now.body
    if not body.on_ground and body.velocity.y > 0.0:
        body.velocity = body.velocity.raised(now.tuning.grapple.release_lift)
    now.pawn.drop_hook()
    now.enter(Stance.FREE)
    now.announce(EventKind.UNHOOK, body.velocity.length())
    return True


def reel(now: Moment) -> None:
    hook, body, tuning = now.pawn.hook, now.body, now.tuning.grapple
    if hook is None:
        return
    offset = _goal(now, hook) - body.centre()
    nearly_there = offset.length() < _ARRIVAL + body.velocity.length() * _LAST_STRETCH
    if nearly_there and not hook.boarding and begin_wall_run(now):
        now.pawn.drop_hook()  # Before the wall can take any speed.
        wall_run(now)
        return
    hook.reel = min(max(hook.reel, body.velocity.dot(offset.unit())) + tuning.pull * TICK, tuning.speed)
    if hook.boarding:
        body.velocity = (offset * (1.0 / TICK)).limited(max(body.velocity.length(), hook.reel))
        fly(body, now.space)
    else:
        body.set_velocity(_pulled(body.velocity, offset.unit(), hook.reel, tuning))
        move(body, now.space, now.tuning.gravity * tuning.weight)

    left = _goal(now, hook).distance(body.centre())
    hook.snagged = 0 if left < hook.rope - 0.02 else hook.snagged + 1
    hook.rope = min(hook.rope, left)
    if left < (_ON_THE_RIM if hook.boarding else _ARRIVAL + body.velocity.length() * TICK):
        _arrive(now, hook, left)


def _pulled(velocity: Vec3, toward: Vec3, reel: float, tuning: Grapple) -> Vec3:
    """Speed across the rope turns into speed along it, so that it takes you where you aimed."""
    across = velocity.without(toward).length()
    inward = max(velocity.dot(toward), reel)
    speed = max(velocity.length(), min(sqrt(inward * inward + across * across), tuning.speed))
    if velocity.dot(toward) > 0.0:
        across *= 1.0 - tuning.homing * TICK
        inward = max(inward, sqrt(max(speed * speed - across * across, 0.0)))
    return drawn_in(velocity, toward, inward, speed)


def _fire(now: Moment) -> None:
    pawn, body = now.pawn, now.body
    hook = pawn.offered_hook or hook_target(pawn, now.space, now.stage)
    if hook is None:
        now.announce(EventKind.HOOK_MISS, vector=pawn.eye() + pawn.aim() * now.tuning.grapple.range)
        return
    pawn.hook = hook
    now.enter(_rope_stance(now))
    pawn.spent_wall = ZERO  # It may carry you further along the wall that you were on.
    point = hook.anchor.point(now.space)
    if body.on_ground and pawn.stance is Stance.REELING and point.y > body.centre().y:
        body.set_velocity(body.velocity.raised(_HOP))
    now.announce(EventKind.HOOK, vector=point)


def _rope_stance(now: Moment) -> Stance:
    """Crouch stops the winch."""
    swings = now.can(SWING) and (now.command.crouch or not now.can(GRAPPLE))
    return Stance.SWINGING if swings else Stance.REELING


def _goal(now: Moment, hook: Hook) -> Vec3:
    """For the body's middle. To board a platform, that is just outside and above its rim."""
    anchor, hull = hook.anchor, now.body.hull
    point = anchor.point(now.space)
    if not hook.boarding:
        return point
    return (point + anchor.normal(now.space) * (anchor.standoff(hull) + 0.35)).raised(hull.height / 2.0 + 0.1)


def _arrive(now: Moment, hook: Hook, left: float) -> None:
    """Onto the top if there is one, and otherwise latched."""
    body = now.body
    if hook.boarding:
        body.velocity = ZERO
    if climb_from_hook(now, hook):
        now.pawn.drop_hook()
        return
    on_a_top = hook.boarding or hook.anchor.normal(now.space).y > 0.5
    touching = body.blocked or left < body.hull.height / 2.0 + 0.1
    if on_a_top or (touching and not begin_latch(now)):
        let_go_of_hook(now)
