"""Swinging: with the winch stopped, the rope is a pendulum that takes up its own slack."""

from kickback.sim.clock import TICK
from kickback.sim.movement.body import move
from kickback.sim.movement.moment import Moment
from kickback.sim.movement.moves.rope import drawn_in
from kickback.sim.movement.moves.run import steer


def swing(now: Moment) -> None:
    hook, body, tuning = now.pawn.hook, now.body, now.tuning
    if hook is None:
        return
    anchor = hook.anchor.point(now.space)
    toward = (anchor - body.centre()).unit()
    hook.rope = min(hook.rope, anchor.distance(body.centre()))
    if not body.on_ground:
        body.velocity += now.wish.without(toward) * (tuning.grapple.pump * TICK)
    elif body.velocity.length() <= tuning.run_speed:  # Any faster, and it skids through the foot of its arc.
        steer(now)

    # Judged where this tick would end, so that the rope is never overstretched.
    fall = 0.0 if body.on_ground else -tuning.gravity * TICK / 2.0
    stretch = anchor.distance(body.centre() + body.velocity.raised(fall) * TICK) - hook.rope
    if stretch > 0.0:
        inward = body.velocity.dot(toward) + min(stretch / TICK, body.velocity.length() + tuning.run_speed)
        body.set_velocity(drawn_in(body.velocity, toward, inward, body.velocity.length()))
    move(body, now.space, tuning.gravity)
    cut = not now.space.in_sight(body.centre(), anchor + hook.anchor.normal(now.space) * 0.1)
    hook.snagged = hook.snagged + 1 if cut else 0
