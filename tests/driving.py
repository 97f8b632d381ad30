"""Cars on a bare floor or at the race track, and short ways to drive them."""

from dataclasses import replace

from arenas import arena, play

from kickback import Command, Game
from kickback.bots.driver import Driver
from kickback.content.levels import load_level
from kickback.content.levels.playground.world import race_track
from kickback.content.vehicles.cars import COUPE, HATCH, TRUCK
from kickback.core.brush import Bounds
from kickback.core.model import row
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.vehicles.car import move_for
from kickback.sim.vehicles.car_build import Patch
from kickback.sim.viewpoint import Viewpoint

CARS = {car.id: car for car in (HATCH, COUPE, TRUCK)}
PLAIN = row(row(block((-100, -9, -100), (100, 0, 100)), 5, x=200), 13, z=200).at(z=-1000)
"""In tiles, as the engine loses its way on one vast solid."""
_EVERYWHERE = Bounds(Vec3(-1e4, -99.0, -1e4), Vec3(1e4, 99.0, 1e4))
_WORLD = load_level("playground")
TRACK = replace(
    _WORLD,
    sandbox=Sandbox(
        contents=race_track.SITE.contents,
        features=race_track.SITE.features,
        districts=_WORLD.sandbox.districts,
    ),
)
"""The whole world, with no props but the race track's."""


def parked(name, x, z, yaw=0.0, y=0.0, **changes):
    car = CARS[name]
    return replace(
        car, start=Viewpoint(car.start.position + Vec3(float(x), float(y), float(z)), yaw), **changes
    )


def at_the_wheel(name, *solids, surface=None, others=(), players=1, reach=1e9, **sandbox):
    """The player has got into a car that faces -Z, with its middle 2 m to the right of the origin."""
    car = parked(name, 2, 0, patches=(Patch(_EVERYWHERE, surface),) if surface else (), reach=reach)
    level = arena(*solids, floor=PLAIN, sandbox=Sandbox(features=(car, *others), **sandbox))
    game = Game(level, players=players)
    play(game, 10)
    game.step(Command(punch=True), *[Command()] * (players - 1))
    assert game.players[0].vehicle == name
    return game


def at_the_track(name, level=TRACK, **outing):
    """By travelling there and walking to it. Returns the game, and the bot that did so."""
    game, bot = Game(level), Driver(outing=replace(race_track.OUTING, car=name, **outing))
    until(game, bot, lambda: game.players[0].vehicle == name, 300)
    return game, bot


def until(game, bot, is_done, most):
    """Returns all the events. `bot` may be a command to hold."""
    events = []
    for _ in range(most):
        if is_done():
            return events
        events += game.step(bot if isinstance(bot, Command) else bot.command(game.world))
    raise AssertionError(f"not done in {most} ticks: {game.vehicles}")


def controls(steer=0.0, gas=0.0, **buttons):
    return Command(move=move_for(steer, gas), **buttons)


def motor(game):
    return game.world.players[0].seat


def drop(game, position, rotation):
    """Puts the player's car somewhere, at rest."""
    prop = motor(game).prop
    prop.position, prop.rotation = position, rotation
    prop.rest()
    game.world.toys.bodies.engine.put(prop.id, position, rotation)


def reach_speed(game, speed):
    until(game, controls(gas=1), lambda: motor(game).speed() >= speed, 2400)


def stop(game):
    until(game, controls(gas=-1), lambda: motor(game).speed() < 0.5, 600)
    play(game, 30)
