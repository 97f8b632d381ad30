"""How fast each car goes, stops and laps. Everything is counted in ticks, so any machine gives the same table."""

import sys
from math import dist
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from arenas import play
from driving import CARS, at_the_track, at_the_wheel, controls, motor, reach_speed, stop, until

KM_H = 3.6


def figures(name: str) -> str:
    game = at_the_wheel(name)
    began = game.tick
    reach_speed(game, 100 / KM_H)
    sprint, at_100, place = (game.tick - began) / 60, game.snapshot(), game.vehicles[0].position
    stop(game)
    stopping = dist(place, game.vehicles[0].position)
    game.restore(at_100)
    play(game, 2000, controls(gas=1))
    top = motor(game).speed() * KM_H
    game, bot = at_the_track(name)
    until(game, bot, lambda: game.players[0].laps.finished == 2, 5000)
    return f"| `{name}` | {top:.0f} km/h | {sprint:.1f} s | {stopping:.0f} m | {game.players[0].laps.best:.2f} s |"


print("| Car | Top speed | 0 to 100 km/h | 100 to 0 | Best lap |\n|---|---|---|---|---|")
for each in CARS:
    print(figures(each))
