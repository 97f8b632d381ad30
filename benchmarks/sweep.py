"""Plays every level that can be won by every bot over many seeds, and tables the outcomes.

python benchmarks/sweep.py [SEEDS] [DIFFICULTY]
"""

import sys
from statistics import median

from kickback import Game
from kickback.app.commands.simulate import simulate
from kickback.app.run import LiveRun
from kickback.bots import BOTS
from kickback.content.levels import LEVEL_IDS, load_level
from kickback.sim.clock import TICK, ticks

seeds = range(1, 1 + int(sys.argv[1] if sys.argv[1:] else 10))
difficulty = sys.argv[2] if sys.argv[2:] else "standard"

print("| level | bot | won | lost | timed out | median s | longest s |\n" + "|---" * 7 + "|")
for level in (level for level in LEVEL_IDS if load_level(level).waves or load_level(level).is_timed()):
    for bot in BOTS:
        runs = (LiveRun(Game(level, seed, difficulty=difficulty), bot) for seed in seeds)
        results = [simulate(run, ticks(600)).header.result for run in runs]
        counts = [sum(result.outcome == end for result in results) for end in ("won", "lost", "timeout")]
        seconds = [result.ticks * TICK for result in results]
        print(
            "|", " | ".join(map(str, [level, bot, *counts, round(median(seconds)), round(max(seconds))])), "|"
        )
