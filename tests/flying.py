"""The stunt plane at its airfield or on a bare floor, and short ways to fly it."""

from dataclasses import replace

from arenas import arena, play
from driving import PLAIN, until
from riding import vehicle_of

from kickback import Command, Game
from kickback.bots.pilot import Pilot, fly_toward
from kickback.content.levels import load_level
from kickback.content.levels.playground.world import airfield
from kickback.content.vehicles.plane import stunt_plane
from kickback.core.trig import PI
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import Sandbox

FULL_POWER = Command(sprint=True)
_WORLD = load_level("playground")
AIRFIELD = replace(
    _WORLD, sandbox=Sandbox(features=airfield.SITE.features, districts=_WORLD.sandbox.districts)
)
"""The whole world, with no prop but the plane."""


def plane(game):
    return vehicle_of(game, "plane")


def at_the_airfield(level=AIRFIELD, waypoints=None):
    """By travelling there and walking to it. Returns the game, and the bot that did so."""
    game, bot = Game(level), Pilot(waypoints=waypoints)
    until(game, bot, lambda: game.players[0].vehicle == "plane", 300)
    return game, bot


def on_a_plain(*solids, floor=PLAIN, players=1, **sandbox):
    """The player has got into a plane that faces -Z, with its middle 1.5 m to the right of the origin."""
    features = (stunt_plane(Vec3(1.5, 0.0, -1.0), 0.0, 2900.0),)
    game = Game(arena(*solids, floor=floor, sandbox=Sandbox(features=features, **sandbox)), players=players)
    play(game, 10)
    game.step(Command(punch=True), *[Command()] * (players - 1))
    assert game.players[0].vehicle == "plane"
    return game


def climb_to(game, height):
    until(game, FULL_POWER, lambda: plane(game).height > height, 1500)


def cruising():
    """Level over the plain, at about 75 m and nearly its top speed."""
    game = on_a_plain()
    play(game, 1320, FULL_POWER)
    return game


class Toward:
    """A bot that only steers for one place."""

    def __init__(self, *place, throttle=1.0):
        self.place, self.throttle = Vec3(*map(float, place)), throttle

    def command(self, world):
        return fly_toward(world.players[0].seat, self.place, self.throttle, PI / 2)
