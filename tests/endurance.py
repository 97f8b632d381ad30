"""Ten thousand frames of a fight, and what they leave behind. In a process of its own, so that its memory is too."""

import gc
import json
import sys
from dataclasses import replace

import psutil
from seat import Seat

from kickback import Game
from kickback.app.commands.studio import hidden_host
from kickback.app.hosts.host import Motion
from kickback.app.run import LiveRun
from kickback.content.levels import load_level
from kickback.content.scenes import scene_level


def flat_with(*waves):
    """The Yard's spawns with none of its triangles, which software OpenGL would labour over."""
    yard = load_level("yard")
    ground = tuple(spawn for spawn in yard.ground_spawns if spawn.y == 0)
    return replace(load_level("flat"), waves=waves, ground_spawns=ground, air_spawns=yard.air_spawns)


def play(seat, frames):
    for frame in range(frames):
        seat.frame(Motion(seat.now, 1, 0))
        if frame % 1000 in (900, 950):
            seat.tap("Escape")
    return sys.getallocatedblocks(), psutil.Process().memory_info().rss


if __name__ == "__main__":
    with hidden_host() as host:
        game = Game(flat_with(*scene_level("arena").waves), god=True)
        seat = Seat(host.gpu, LiveRun(game, "solid"), fps=200, size=(32, 18))
        gc.collect()
        gc.disable()
        (blocks, memory), (later_blocks, later_memory) = play(seat, 4000), play(seat, 6000)
        left = {"cycles": gc.collect(), "blocks": later_blocks - blocks, "bytes": later_memory - memory}
        print(json.dumps(left | {"kills": game.world.players[0].tally.kills}))
