"""Each level's frame, beside the `arena` scene's. By default they are the Gauntlet's rooms.

    python benchmarks/rooms.py [LEVEL...] [--quality medium] [--every 30]

`solid` plays each through. One tick in every so many is drawn with its HUD, and timed in processor time.
"""

import argparse
import time
from statistics import median, quantiles

from kickback import Game
from kickback.app.commands import studio
from kickback.app.run import LiveRun
from kickback.content.modes.trial import ROOMS
from kickback.content.scenes import scene_level
from kickback.formats.settings import Settings

SIZE = (1280, 720)
ARENA_TICKS = 1500


def frames(host, game, quality, every, most_ticks):
    display, run, times = studio.darkroom(host, SIZE, Settings(quality=quality)), LiveRun(game, "solid"), []
    studio.wind_on(display, run, 0)
    while game.outcome == "playing" and game.tick < most_ticks:
        run.step()
        display.observe(game.world)
        if game.tick % every == 0:
            began = time.process_time()
            with display.frame():
                display.draw_play(game.world, 1.0)
            host.finish()
            times.append(1000 * (time.process_time() - began))
    return times[1:]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rooms", nargs="*", default=ROOMS)
    parser.add_argument("--quality", default="medium")
    parser.add_argument("--every", type=int, default=30)
    options = parser.parse_args()
    with studio.hidden_host() as host:
        arena = Game(scene_level("arena"), god=True)
        usual = median(frames(host, arena, options.quality, options.every, ARENA_TICKS))
        print(f"arena: {usual:.1f} ms")
        for room in options.rooms:
            times = frames(host, Game(room, god=True), options.quality, options.every, 60 * 300)
            print(
                f"{room}: median {median(times) / usual:.2f}x, 90th percentile {quantiles(times, n=10)[-1] / usual:.2f}x"
            )


if __name__ == "__main__":
    main()
