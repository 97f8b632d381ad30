"""The bot that drives."""

import math

from arenas import of_kind, wall
from driving import at_the_wheel, motor, until

from kickback import Game
from kickback.bots import make_bot
from kickback.bots.driver import Driver
from kickback.content.levels.playground.world.land import RING_ROAD
from kickback.content.scenes import SCENES
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.events import EventKind
from kickback.sim.props.sandbox import Outing


def test_the_drive_scene_goes_all_round_the_world_and_hits_nothing():
    scene = SCENES["drive"]()
    game, bot = Game(scene.level), make_bot(scene.bot)
    until(game, bot, lambda: game.players[0].vehicle, ticks(scene.lead_in))
    unseen, knocks = RING_ROAD.points, []
    while game.tick < ticks(scene.phases[-1].until):
        knocks += of_kind(game.step(bot.command(game.world)), EventKind.KNOCK)
        if game.tick % 20 == 0:
            unseen = [point for point in unseen if point.flat_distance(motor(game).prop.position) > 10]
    assert not unseen
    assert not [knock for knock in knocks if knock.subject.id == "bodywork" and knock.vector.length() > 3]


def test_it_turns_round_by_backing_off_a_wall_and_stops_at_the_end_of_its_way():
    game = at_the_wheel("hatch", wall(-4))
    end = Vec3(60.0, 0.0, 6.0)
    bot = Driver(outing=Outing(district="", car="hatch", way=(Vec3(14.0, 0.0, 2.0), end)))
    for _ in range(1200):
        game.step(bot.command(game.world))
    car = game.vehicles[0]
    assert end.flat_distance(Vec3(*car.position)) < 5
    assert math.hypot(*car.velocity) < 0.1
