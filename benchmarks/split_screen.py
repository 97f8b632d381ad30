"""What a frame costs with 1, 2 and 4 panes, in processor time, which other work on the machine changes little.

In the Playground each player is in another district, which is the dearest case.
"""

from statistics import median
from time import process_time, thread_time

from kickback import Command, Game
from kickback.app.commands import studio
from kickback.app.input.bindings import default_keys
from kickback.bots import make_bot
from kickback.formats.settings import Settings
from kickback.sim.command import TRAVEL
from kickback.view.ui.briefing import Briefing

SIZE = (1280, 720)
LEAD_IN, WARM_UP, FRAMES = 150, 10, 100


def scattered(level, panes):
    game = Game(level, players=panes, god=True)
    if sandbox := game.world.stage.level.sandbox:
        game.step(*(Command(action=TRAVEL + district.id) for district in sandbox.districts[:panes]))
    return game


def measure(host, display, level, bot, panes):
    """The median milliseconds of the main thread, and of every thread. The simulation is left out."""
    game, times = scattered(level, panes), []
    world, bots = game.world, [make_bot(bot, player) for player in range(panes)]
    briefing = Briefing(default_keys(world.stage.level))
    display.show(world, players=range(panes))
    for tick in range(LEAD_IN + WARM_UP + FRAMES):
        game.step(*(each.command(world) for each in bots))
        own, whole = thread_time(), process_time()
        display.observe(world)
        if tick >= LEAD_IN:
            with display.frame():
                if panes == 1:
                    display.draw_play(world, 1.0, hud=briefing)
                else:
                    display.draw_split(world, 1.0, [None] * panes, [briefing] * panes)
            own = thread_time() - own
            host.finish()
            times.append((own, process_time() - whole))
    return [1000.0 * median(column) for column in zip(*times[WARM_UP:], strict=True)]


def main():
    with studio.hidden_host() as host:
        display = studio.darkroom(host, SIZE, Settings(quality="low"))
        print(host.gpu.name)
        for level, bot in (("yard", "solid"), ("playground", "random")):
            for panes in (1, 2, 4):
                own, whole = measure(host, display, level, bot, panes)
                print(
                    f"{level:<11}{panes} panes  {own:5.1f} ms main  {whole:5.1f} ms all  {host.gpu.draw_calls} draws"
                )


if __name__ == "__main__":
    main()
