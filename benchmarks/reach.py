"""Sends each kind of enemy from a spawn to a player who stands somewhere else, and lists the trips that fail.

python benchmarks/reach.py TRIPS LEVEL...
"""

import math
import random
import sys
from dataclasses import replace

from kickback import Command, EventKind, Game
from kickback.content.enemies import ENEMIES
from kickback.formats.setup import level_named
from kickback.sim.clock import ticks
from kickback.sim.enemies.kind import MAN_SIZED

HUNTERS = [kind for kind in ENEMIES.values() if kind.attacks]


def trip(level, kind, seed):
    """None if the pair of places will not do; otherwise "" for an arrival, or what went wrong."""
    game, rng = Game(level, seed, god=True), random.Random(seed)
    start = rng.choice([*(view.position for view in level.starts), *level.ground_spawns])
    goal = rng.choice(game.world.stage.router(MAN_SIZED).graph.spots).position
    try:
        game.place(0, goal)
        game.spawn(kind.id, start)
    except ValueError:
        return None
    enemy = game.world.enemies[0]
    for _ in range(20):
        game.step(Command())
    stayed = math.dist(game.players[0].position, goal) < 0.5
    if not stayed or game.world.stage.router(kind.hull).waypoint(start, goal) is None:
        return None  # A pad threw the player, or there is no way on foot for a body of that size.
    for _ in range(ticks(90.0)):
        if any(event.kind is EventKind.WINDUP for event in game.step(Command(pitch=1.5))):
            return ""
        if enemy.health <= 0.0:
            break
    return f"{kind.id}, seed {seed}: {'stuck' if enemy.health > 0.0 else 'dead'} at {enemy.body.position}, for {goal}"


failed = False
for name in sys.argv[2:]:
    level = replace(level_named(name), waves=(), residents=())
    results = [trip(level, kind, seed) for kind in HUNTERS for seed in range(int(sys.argv[1]))]
    failures = [result for result in results if result]
    print(
        f"{name}: {len(failures)} of {len(results) - results.count(None)} failed",
        *failures,
        sep="\n  ",
        flush=True,
    )
    failed |= bool(failures)
sys.exit(failed)
