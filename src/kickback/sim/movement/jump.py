"""Jumping, forgiving a press that comes a little early or a little late."""

from kickback.sim.clock import ticks
from kickback.sim.movement.tuning import Movement
from kickback.sim.pawn import Pawn


def jump(pawn: Pawn, held: bool, tuning: Movement) -> bool:
    """Jumps if asked to and able, and says whether it did. Holding the button hops on every landing."""
    body = pawn.body
    pawn.jump_wish = 1 + ticks(tuning.jump_buffer) if held else max(pawn.jump_wish - 1, 0)
    pawn.jump_footing = 1 + ticks(tuning.coyote_time) if body.on_ground else max(pawn.jump_footing - 1, 0)
    if pawn.jump_wish == 0 or pawn.jump_footing == 0:
        return False
    # A late jump adds to a blast or a ramp's lift, and is not robbed by the fall so far.
    body.velocity = body.velocity.with_y(max(body.velocity.y, 0.0) + tuning.jump_speed)
    body.on_ground = False
    pawn.jump_wish = pawn.jump_footing = 0
    return True
