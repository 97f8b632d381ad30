"""What a character costs beside the runner, in processor time, which other work on the machine changes little.

python benchmarks/characters.py [FILE...]
"""

import sys
from statistics import median
from time import process_time, thread_time

from kickback import Command, Game
from kickback.app.commands import studio
from kickback.formats.settings import RUNNER, Settings
from kickback.view.actor import Actor
from kickback.view.skins.troupe import TROUPE
from kickback.view.skins.wardrobe import character_named, name_for

SIZE = (1280, 720)
WARM_UP, FRAMES, LOADS = 20, 100, 3


def stride(game, tick):
    game.step(*(Command(move=(0.0, 1.0), yaw=0.01 * tick) for _ in game.players))


def load(name):
    times = []
    for _ in range(LOADS):
        start = process_time()
        character = character_named(name)
        times.append(process_time() - start)
    return character, 1000.0 * min(times)


def posing(character):
    """Median milliseconds of one player's tick and frame."""
    game, times = Game("flat"), []
    world, player = game.world, game.world.players[0]
    actor = Actor(world, player, character)
    for tick in range(600):
        stride(game, tick)
        start = thread_time()
        actor.observe(world, player)
        actor.likeness(world, player, 0.5, None)
        times.append(thread_time() - start)
    return 1000.0 * median(times)


def frames(host, display, panes):
    """Likewise of the whole view, on the main thread and on every thread. The simulation is left out."""
    game, times = Game("flat", players=panes), []
    display.show(game.world, players=range(panes))
    for tick in range(WARM_UP + FRAMES):
        stride(game, tick)
        own, whole = thread_time(), process_time()
        display.observe(game.world)
        with display.frame():
            if panes == 1:
                display.draw_play(game.world, 1.0, hud=None)
            else:
                display.draw_split(game.world, 1.0, [None] * panes, [None] * panes)
        own = thread_time() - own
        host.finish()
        times.append((own, process_time() - whole))
    return [1000.0 * median(column) for column in zip(*times[WARM_UP:], strict=True)]


def main():
    with studio.hidden_host() as host:
        display = studio.darkroom(host, SIZE, Settings(quality="low", camera="third"))
        print(
            f"{host.gpu.name}\n{'ms':<12}{'load':>7}{'pose':>7}  1 player: main, all   4 players: main, all"
        )
        for name in (RUNNER, *TROUPE, *map(name_for, sys.argv[1:])):
            character, loading = load(name)
            display.wear(character)
            costs = "".join(f"{cost:11.1f}" for panes in (1, 4) for cost in frames(host, display, panes))
            print(
                f"{character.name if character else name:<12.11}{loading:7.0f}{posing(character):7.2f}{costs}"
            )


if __name__ == "__main__":
    main()
