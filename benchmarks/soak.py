"""Plays ten minutes of `random` on each map, and fails if the player is ever inside a solid.

python benchmarks/soak.py SEEDS MAP...
"""

import sys

from kickback import Game
from kickback.bots import make_bot
from kickback.sim.clock import ticks


def soak(level: str, seed: int) -> str | None:
    game, bot = Game(level, seed, god=True), make_bot("random", seed=seed)
    for _ in range(ticks(600.0)):
        game.step(bot.command(game.world))
        body = game.world.players[0].pawn.body
        if not game.world.space.fits(body.hull, body.position):
            return f"inside a solid at tick {game.tick}, at {body.position}"
    return None


failures = []
for level in sys.argv[2:]:
    for seed in range(1, 1 + int(sys.argv[1])):
        failures.append(soak(level, seed))
        print(f"{level}, seed {seed}: {failures[-1] or 'ok'}", flush=True)
sys.exit(any(failures))
