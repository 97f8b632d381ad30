"""The stunt plane's figures. Everything is counted in ticks, so the processor makes no difference."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from arenas import play
from driving import until
from flying import FULL_POWER, at_the_airfield, on_a_plain, plane

from kickback import Command

BACK, ROLL = Command(move=(0, -1), sprint=True), Command(move=(1, 0))


def seconds_until(hands, is_done) -> float:
    began = game.tick
    until(game, hands, is_done, 5000)
    return (game.tick - began) / 60


def speed() -> str:
    return f"{plane(game).prop.velocity.length() * 3.6:.0f} km/h"


game = on_a_plain()
start = plane(game).prop.position
seconds = seconds_until(FULL_POWER, lambda: not plane(game).gear.touching)
print(f"Take-off: {speed()}, after {start.distance(plane(game).prop.position):.0f} m and {seconds:.1f} s")
play(game, 2100, FULL_POWER)
print(f"Top speed: {speed()}")

cruise = game.snapshot()
for name, stick in (("Loop", BACK), ("Roll", ROLL)):
    seconds = seconds_until(stick, lambda: plane(game).airflow().up.y < -0.98)
    seconds += seconds_until(stick, lambda: plane(game).airflow().up.y > 0.98)
    print(f"{name}: {seconds:.1f} s")
    game.restore(cruise)

seconds_until(Command(crouch=True), lambda: plane(game).warning())
seconds_until(Command(move=(0, -1)), lambda: plane(game).stall == 1)
stalled_at, height = speed(), plane(game).height
seconds_until(FULL_POWER, lambda: not plane(game).stall)
seconds_until(BACK, lambda: plane(game).prop.velocity.y > 0)
print(f"Stall: {stalled_at}, and {height - plane(game).height:.0f} m lost")

game, pilot = at_the_airfield()
seconds_until(pilot, lambda: game.players[0].laps.finished)
print(f"Air race: {game.players[0].laps.best:.2f} s")
seconds_until(pilot, lambda: plane(game).gear.touching)
landed_at, touchdown = speed(), plane(game).prop.position
seconds_until(pilot, lambda: pilot.has_landed)
print(f"Landing: {landed_at}, and {touchdown.distance(plane(game).prop.position):.0f} m to stop")
