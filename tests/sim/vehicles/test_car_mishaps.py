"""What becomes of a car that leaves the road, or meets something on it."""

import math

import pytest
from arenas import of_kind, play, wall
from driving import CARS, at_the_track, at_the_wheel, controls, drop, motor, parked, reach_speed, until

from kickback import Command, Game
from kickback.content.levels.playground.pool import POOL
from kickback.content.toys.crates import CRATE
from kickback.core.quat import UNTURNED, about
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.props.blows import blast_props
from kickback.sim.props.forms import alone

every_car = pytest.mark.parametrize("name", CARS)


@every_car
@pytest.mark.parametrize("roll", [math.pi, math.pi / 2])
def test_it_rights_itself_when_asked(name, roll):
    game = at_the_wheel(name)
    drop(game, Vec3(2.0, 1.3, 0.0), about(Vec3(0.0, 0.0, 1.0), roll))
    play(game, 90, controls(gas=1))
    assert game.vehicles[0].warning == "Overturned"
    play(game, 1, Command(reload=True))
    play(game, 100)
    car = game.vehicles[0]
    assert (car.upright, car.wheels_down, car.warning) == (pytest.approx(1, abs=0.01), 4, "")


@every_car
def test_a_thin_wall_stops_it_at_top_speed(name):
    game = at_the_wheel(name, wall(-1200))
    events = until(game, controls(gas=1), lambda: game.vehicles[0].position[2] < -1190, 3000)
    events += play(game, 120, controls(gas=1))
    assert game.vehicles[0].position[2] > -1200
    assert max(event.vector.length() for event in of_kind(events, EventKind.KNOCK)) > 20


def test_it_scatters_crates_and_shunts_a_sleeping_car():
    game = at_the_wheel(
        "truck", others=(parked("hatch", 2, -70),), contents=(alone(CRATE).at((2.6, 0, -40)),)
    )
    play(game, 200)
    assert not game.vehicles[1].awake
    play(game, 420, controls(gas=1))
    assert math.dist(game.props[0].position, (2.6, 0, -40)) > 10
    assert math.dist(game.vehicles[1].position, (2, 0, -70)) > 8


def test_someone_who_is_run_into_is_tossed_clear_and_the_car_goes_on():
    game = at_the_wheel("coupe", players=2)
    game.place(1, (2.2, 0, -40))
    highest = 0.0
    while game.vehicles[0].position[2] > -70:
        game.step(controls(gas=1), Command())
        highest = max(highest, game.players[1].position[1])
        assert game.tick < 400
    assert highest > 0.5
    assert game.players[1].position[0] > 4


def test_a_shot_rocks_a_parked_car_and_a_blast_throws_it():
    game = at_the_wheel("hatch")
    play(game, 1)
    play(game, 200, Command(punch=True))
    before = game.vehicles[0]
    play(game, 5, Command(yaw=-math.pi / 2, pitch=-0.5, fire=True))
    assert game.vehicles[0].awake
    assert not before.awake
    play(game, 200)
    assert math.dist(before.position, game.vehicles[0].position) < 1
    blast_props(game.world, Vec3(4.0, 0.2, 0.0), 7.0, 22.0, 0)
    play(game, 90)
    assert math.dist(before.position, game.vehicles[0].position) > 2


def test_the_edge_of_the_world_stops_it_and_lets_it_back():
    game = at_the_wheel("coupe", reach=150.0)
    play(game, 700, controls(gas=1))
    assert -150.5 < game.vehicles[0].position[2] < -145
    assert game.vehicles[0].warning == "Edge of the world"
    play(game, 400, controls(gas=-1))
    assert game.vehicles[0].warning == ""


@every_car
def test_it_floats_in_the_pool_and_hops_out(name):
    game, _ = at_the_track(name, "playground")
    prop = motor(game).prop
    drop(game, POOL.bounds.centre().raised(2.5), UNTURNED)
    play(game, 150)
    assert motor(game).warning() == "Afloat"
    until(game, controls(gas=1, reload=True), lambda: prop.position.z < POOL.bounds.low.z - 3.5, 400)
    play(game, 120)
    assert motor(game).warning() == ""


def test_a_car_that_was_left_far_away_is_back_for_whoever_comes_for_it():
    game, bot = at_the_track("coupe")
    home = game.vehicles[1].position
    until(game, bot, lambda: motor(game).prop.position.z > 300, 1500)
    play(game, 60, Command(action="travel yard"))
    assert math.dist(game.vehicles[1].position, home) > 100
    play(game, 1, Command(action="travel race_track"))
    play(game, 90)
    assert game.vehicles[1].position == pytest.approx(home, abs=0.1)


def test_a_reset_parks_the_cars_and_unseats_the_driver():
    game = at_the_wheel("hatch")
    home = game.vehicles[0].position
    reach_speed(game, 10)
    play(game, 1, Command(action="reset_world"))
    play(game, 30)
    assert game.players[0].vehicle is None
    assert game.vehicles[0].position == pytest.approx(home, abs=0.05)


def test_parked_cars_fall_asleep_on_their_wheels():
    game = Game("playground")
    play(game, 200)
    cars = [each for each in game.vehicles if each.id in CARS]
    assert [(car.awake, car.wheels_down) for car in cars] == [(False, 4)] * 3


def test_a_car_that_falls_out_of_a_level_comes_back_and_so_does_its_driver():
    game = at_the_wheel("hatch")
    home = game.vehicles[0].position
    drop(game, Vec3(900.0, 0.0, 0.0), UNTURNED)
    until(game, Command(), lambda: game.players[0].vehicle is None, 600)
    game.place(0, (-5, 0, 0))
    play(game, 90)
    assert game.vehicles[0].position == pytest.approx(home, abs=0.1)
