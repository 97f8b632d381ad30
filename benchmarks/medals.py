"""Each bot's times in the Gauntlet's rooms, and the medal times that follow from them.

    python benchmarks/medals.py [ROOM...] [--seeds 10] [--bots racer,solid,novice] [--legs]

`racer` takes the trick lines and `solid` the safe ones; `novice` finds its own way.
"""

import argparse
from math import ceil, floor
from statistics import median

from kickback import Game
from kickback.bots import make_bot
from kickback.content.modes.trial import ROOMS
from kickback.sim.events import EventKind

LONGEST = 600 * 60  # Ticks.
MARKS = (EventKind.WAVE_START, EventKind.WAVE_CLEAR, EventKind.RETRY, EventKind.VICTORY)


def run(room, bot_name, seed):
    """Its seconds, or None; and what happened when."""
    game, bot, legs, last = Game(room), make_bot(bot_name, 0, seed), [], 0
    while game.outcome == "playing" and game.tick < LONGEST:
        for event in game.step(bot.command(game.world)):
            if event.kind in MARKS:
                word = {EventKind.WAVE_START: "run", EventKind.RETRY: "DIED"}.get(event.kind, "fight")
                legs.append(f"{word} {(game.world.clock - last) / 60:.1f}")
                last = game.world.clock
    legs.append(f"left standing {game.world.progress.left_standing}")
    return game.world.clock / 60 if game.outcome == "won" else None, legs


def medals(times):
    """Bronze is a novice's usual time, and silver the safe line's. Gold is past the safe line's best."""
    trick, safe = min(times["racer"]), min(times["solid"])
    silver = ceil(median(times["solid"]))
    bronze = max(ceil(median(times["novice"]) / 5) * 5, ceil(silver * 1.3 / 5) * 5)
    return float(bronze), float(silver), floor(trick + safe) / 2, ceil(trick * 1.01 * 10) / 10


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rooms", nargs="*", default=ROOMS)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--bots", default="racer,solid,novice")
    parser.add_argument("--legs", action="store_true", help="Print each run's stretches.")
    options = parser.parse_args()
    for room in options.rooms:
        times = {}
        for bot in options.bots.split(","):
            runs = {seed: run(room, bot, seed) for seed in range(1, options.seeds + 1)}
            for seed, (_, legs) in runs.items() if options.legs else ():
                print(f"  {bot} {seed}: {', '.join(legs)}")
            won = {seed: time for seed, (time, _) in runs.items() if time is not None}
            times[bot] = list(won.values())
            best = (
                f", best {min(won.values()):.2f} (seed {min(won, key=won.get)}), median {median(won.values()):.1f}"
                if won
                else ""
            )
            print(f"{room} {bot}: {len(won)} of {len(runs)}{best}", flush=True)
        if times.get("racer") and times.get("solid"):
            saved = [1 - pick(times["racer"]) / pick(times["solid"]) for pick in (min, median)]
            print(f"{room}: the trick line saves {saved[0]:.0%} at best and {saved[1]:.0%} at the median")
        if all(times.get(bot) for bot in ("racer", "solid", "novice")):
            print(f'    "{room}": {medals(times)},')


if __name__ == "__main__":
    main()
