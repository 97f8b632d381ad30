"""What a ghost costs: to record, to store and to draw. Times are of the processor, over all threads.

python benchmarks/ghost.py [LEVEL] [--quality medium]
"""

import argparse
from statistics import median
from time import process_time

from kickback import Command, Game
from kickback.app.commands import studio
from kickback.bots import make_bot
from kickback.core.vec import Vec3
from kickback.formats.ghost import encode_ghost
from kickback.formats.settings import Settings
from kickback.sim.viewpoint import Viewpoint
from kickback.view.ghost.apparition import Apparition
from kickback.view.ghost.recorder import GhostRecorder

SIZE = (800, 450)
FRAMES = 150  # With it, and as many without, by turns.
AFAR = Vec3(0.0, 1e4, 0.0)


def recorded(level):
    game, bot, spent = Game(level), make_bot("solid", 0, 1), 0.0
    recorder = GhostRecorder(game.world)
    while game.outcome == "playing":
        game.step(bot.command(game.world))
        began = process_time()
        recorder.note(game.world)
        spent += process_time() - began
    ghost = recorder.ghost(game.world)
    print(f"recording: {spent / game.tick * 1e3:.2f} ms a tick")
    print(f"file: {len(encode_ghost(ghost)) / 1e3 / (game.world.clock / 3600):.0f} kB a minute")
    return ghost


def draw(level, ghost, quality):
    game, apparition, times = Game(level), Apparition(ghost), ([], [])
    world, guide = game.world, Apparition(ghost)
    with studio.hidden_host() as host:
        display = studio.darkroom(host, SIZE, Settings(quality=quality))
        display.show(world)
        game.step(Command())
        display.observe(world)
        for frame in range(2 * FRAMES):
            world.clock = 30 + frame // 2 % 20
            behind = guide.likeness(world, 0.5, AFAR).cores[0] + Vec3(0.0, 0.7, 5.0)
            is_haunted = frame % 4 in (1, 2)
            display.ghost, began = apparition if is_haunted else None, process_time()
            with display.frame():
                display.draw_from(world, 0.5, Viewpoint(behind, 0.0))
            display.pixels()
            times[is_haunted].append(process_time() - began)
        plain, haunted = (median(each) * 1e3 for each in times)
        print(f"frame on {host.gpu.name}: {plain:.1f} ms, and {haunted:.1f} with it 5 m ahead")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", default="canal")
    parser.add_argument("--quality", default="medium")
    options = parser.parse_args()
    draw(options.level, recorded(options.level), options.quality)
