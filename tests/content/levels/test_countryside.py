"""What stands on the land between the districts, and the trails over it."""

from dataclasses import replace

import pytest
from arenas import FORWARD, play
from driving import CARS, controls, motor, parked, until

from kickback import Command, Game
from kickback.bots.driver import Driver
from kickback.content.levels import load_level
from kickback.content.levels.playground.world import land, scatter, waymarks
from kickback.content.levels.playground.world.land import EDGE, TERRAIN
from kickback.core.collision import Hull
from kickback.core.trig import TAU
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import Outing, Sandbox

LEVEL = load_level("playground")
BARE = replace(LEVEL, sandbox=Sandbox())
PLANTS = scatter.SITE.features[0].plants
TRAIL = TERRAIN.road_at(Vec3(-243.0, 0.0, -262.0))


def driving(name, start, yaw):
    car = parked(name, start.x, start.z, yaw, start.y + 0.1)
    game = Game(replace(LEVEL, sandbox=Sandbox(features=(car,), districts=LEVEL.sandbox.districts)))
    game.place(0, TERRAIN.on_ground(start.x + 1.8, start.z + 1.8).raised(0.01).triple())
    game.step(Command(punch=True))
    return game


def test_nothing_is_scattered_on_a_road_or_a_plot_or_in_line_with_the_runway():
    assert len(PLANTS) > 2000
    for plant in PLANTS:
        foot = plant.foot
        assert TERRAIN.road_at(foot) is None
        assert not any(plot.contains(foot.with_y(plot.low.y)) for plot in land.PLOTS)
        assert plant.species.height < 2 or not land.APPROACHES.contains(foot.with_y(0.0))
        assert abs(foot.y - TERRAIN.height(foot.x, foot.z)) < 0.8


def test_a_car_fits_along_the_middle_of_every_road():
    space = Game(BARE).world.space
    for road in TERRAIN.roads:
        for point in road.points if road.width < 9 else ():
            assert space.fits(Hull(1.5, 2.5), TERRAIN.on_ground(point.x, point.z).raised(0.6)), point


def test_trunks_and_boulders_stop_a_runner_and_a_shot():
    game = Game(BARE)
    for kind in ("wild_oak", "wild_pine", "boulder"):
        foot = next(plant.foot for plant in PLANTS if plant.species.id == kind and plant.size > 1.3)
        game.place(0, TERRAIN.on_ground(foot.x, foot.z + 4).raised(0.01).triple())
        assert game.world.space.ray(foot + Vec3(0.0, 1.1, 3.0), Vec3(0.0, 0.0, -3.0)).fraction < 1
        play(game, 60, FORWARD)
        assert game.players[0].position[2] > foot.z or abs(game.players[0].position[0] - foot.x) > 1, kind


@pytest.mark.parametrize("quarter", range(4))
def test_the_fence_stops_a_leaping_runner(quarter):
    game, (x, z) = Game(BARE), ((0, -1), (-1, 0), (0, 1), (1, 0))[quarter]
    game.place(0, TERRAIN.on_ground(x * (EDGE - 4), z * (EDGE - 4)).raised(3).triple(), (x * 40, 9, z * 40))
    play(game, 150, replace(FORWARD, yaw=quarter * TAU / 4, sprint=True))
    assert EDGE - 1 < max(map(abs, game.players[0].position)) < EDGE
    assert game.players[0].on_ground


def test_each_district_beyond_the_yard_flies_its_colour_beside_its_plot():
    for district in LEVEL.sandbox.districts[1:]:
        flag = min(waymarks.FLAGS, key=lambda flag: flag.place.distance(district.bounds.centre()))
        assert district.bounds.nearest(flag.place).flat_distance(flag.place) < 10
        assert district.colour in {shape.material.colour for shape in flag.model.shapes}


@pytest.mark.parametrize("name", CARS)
def test_every_car_gets_up_the_trail_to_the_snow(name):
    game = driving(name, TRAIL.points[0], 0.4)
    bot = Driver(outing=Outing(district="yard", car=name, way=tuple(TRAIL.points[1:])))
    until(game, bot, lambda: motor(game).prop.position.flat_distance(TRAIL.points[-1]) < 15, 3600)


@pytest.mark.parametrize("name", CARS)
def test_only_the_truck_gets_up_the_steep_trail_at_a_crawl(name):
    game, highest = driving(name, land.STEEP_FOOT, -TAU / 4), 0.0
    for _ in range(1100):
        aside = motor(game).prop.unplace(land.STEEP_TOP.centre() + Vec3(40.0, 0.0, 0.0)).x
        play(game, 1, controls(max(-1, min(aside / 9, 1)), 1 if motor(game).speed() < 6 else 0))
        highest = max(highest, motor(game).prop.position.y)
    assert (highest > land.STEEP_TOP.low.y) == (name == "truck"), highest
