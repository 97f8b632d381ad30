import math
from random import Random

import pytest
from arenas import FORWARD, arena, play

from kickback import Command, Game
from kickback.core.shapes import block

FALL = 24 / 60  # What one tick of gravity can take.


@pytest.mark.parametrize("seed", range(20))
def test_slide_jump_blast_grapple_and_wall_run_chain_with_no_speed_lost_at_any_handover(seed):
    rng = Random(seed)
    game = Game(arena(block((rng.uniform(4, 6), 0, -190), (12, 60, -25))))
    body = game.world.players[0].pawn.body
    handovers = []

    def hand_over(command, stance):
        """Holds a command until it leads to a stance, and notes the speeds on either side of that tick."""
        for _ in range(120):
            before = body.velocity
            game.step(command)
            if game.players[0].stance == stance:
                handovers.append((before, body.velocity))
                return
        pytest.fail(f"never {stance}")

    play(game, 30, FORWARD)
    hand_over(Command(move=(0, 1), crouch=True), "sliding")
    play(game, rng.randrange(8, 20), Command(crouch=True))
    hand_over(Command(jump=True), "free")
    play(game, rng.randrange(1, 8))
    hand_over(Command(yaw=math.pi, pitch=-rng.uniform(0.2, 0.6), alt_fire=True), "free")
    play(game, rng.randrange(15, 25))
    hook = Command(move=(0, 1), yaw=-rng.uniform(0.2, 0.3), pitch=rng.uniform(0.15, 0.3), grapple=True)
    hand_over(hook, "reeling")
    play(game, 13, hook)
    if seed % 2:  # It is the same whether you let go or reel all the way in.
        hook = Command(move=(0, 1), yaw=hook.yaw)
        hand_over(hook, "free")
    hand_over(hook, "wall_running")
    play(game, 20, FORWARD)
    hand_over(Command(move=(0, 1), jump=True), "free")

    for before, after in handovers:
        assert after.length() >= before.length() - FALL
    assert body.velocity.flat_length() > 38
