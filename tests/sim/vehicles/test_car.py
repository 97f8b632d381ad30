"""How the cars drive."""

import math
from dataclasses import replace

import pytest
from arenas import of_kind, play, ramp
from driving import CARS, TRACK, at_the_track, at_the_wheel, controls, motor, parked, reach_speed, stop, until

from kickback import Command, Game
from kickback.content.levels.playground.world.land import TERRAIN
from kickback.content.levels.playground.world.race_track.trials import HILL_RADIUS, LIP, SUMMIT
from kickback.core.trig import TAU, direction
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.vehicles.car import controls_of
from kickback.sim.vehicles.car_build import DIRT, GRASS, SNOW, TARMAC

every_car = pytest.mark.parametrize("name", CARS)


def slip_angles(car):
    """Degrees by which the front tyres and the rear ones run wide of where they point, in a turn to the right."""
    prop, build = car.prop, car.car.build
    front = prop.velocity + prop.spin().cross(prop.rotation.turn(Vec3(0.0, 0.0, build.front.hub.z)))
    travel = prop.rotation.unturn(front)
    pointing = math.atan2(car.poses[1].x.z, car.poses[1].x.x)
    return math.degrees(pointing - math.atan2(travel.x, -travel.z)), -math.degrees(car.slide())


def test_under_the_same_input_the_hatch_understeers_and_the_coupe_oversteers():
    slips = {}
    for name in ("hatch", "coupe"):
        game = at_the_wheel(name)
        reach_speed(game, 12)
        play(game, 110, controls(1, 1))
        slips[name] = slip_angles(motor(game))
    assert slips["hatch"][0] > slips["hatch"][1] + 2
    assert slips["coupe"][1] > slips["coupe"][0] + 8


@every_car
def test_a_key_held_at_top_speed_neither_spins_nor_rolls_it(name):
    game = at_the_wheel(name)
    reach_speed(game, 0.93 * CARS[name].build.gears[-1])
    for steer in (1, -1, 1, 0, 0, 0):
        for _ in range(40):
            play(game, 1, controls(steer, 1))
            assert abs(motor(game).slide()) < 0.25
            assert game.vehicles[0].wheels_down == 4
    assert abs(motor(game).slide()) < 0.02


@every_car
def test_the_handbrake_slides_it_and_letting_go_ends_the_slide(name):
    slides = []
    for handbrake in (False, True):
        game = at_the_wheel(name)
        reach_speed(game, 20)
        play(game, 45, controls(1, 0, jump=handbrake))
        slides.append(-math.degrees(motor(game).slide()))
    assert slides[0] < 10
    assert slides[1] > 22
    assert min(tyre.sliding for tyre in motor(game).tyres[2:]) > 10
    play(game, 150, controls(0, 1))
    assert abs(motor(game).slide()) < 0.05
    assert motor(game).speed() > 8


@every_car
def test_it_changes_up_through_its_gears_and_the_brake_becomes_reverse(name):
    game = at_the_wheel(name)
    shifts = until(game, controls(gas=1), lambda: game.vehicles[0].gauges["Gear"] == "5", 2400)
    assert [event.amount for event in of_kind(shifts, EventKind.SHIFT)] == [2, 3, 4, 5]
    revs = game.vehicles[0].revs
    play(game, 8, controls(gas=1))
    assert game.vehicles[0].revs < revs - 0.1
    play(game, 500, controls(gas=-1))
    assert game.vehicles[0].gauges["Gear"] == "R"
    assert -CARS[name].build.gears[0] < motor(game).speed() < -5


@pytest.mark.parametrize(("steer", "gas"), [(1, 1), (-1, 1), (0.3, 1), (0.5, -0.25), (0, 0)])
def test_a_stick_and_a_trigger_do_not_take_from_each_other(steer, gas):
    assert controls_of(controls(steer, gas)) == pytest.approx((steer, gas), abs=1e-3)


def test_half_a_trigger_pulls_less_than_a_whole_one():
    speeds = []
    for command in (controls(gas=0.5), controls(gas=1), Command(sprint=True)):
        game = at_the_wheel("truck")
        play(game, 60, command)
        speeds.append(motor(game).speed())
    assert 1 < speeds[0] < 0.7 * speeds[1]
    assert speeds[1] == speeds[2]


def test_it_takes_longer_to_stop_on_dirt_and_longest_on_snow():
    distances = []
    for surface in (TARMAC, DIRT, SNOW):
        game = at_the_wheel("hatch", surface=surface)
        reach_speed(game, 14)
        start = game.vehicles[0].position
        stop(game)
        distances.append(math.dist(start, game.vehicles[0].position))
    assert distances[0] * 1.2 < distances[1] < distances[2] / 1.2


@pytest.mark.parametrize(
    ("x", "z", "surface"),
    [(0, 310, TARMAC), (30, 250, GRASS), (-300, -280, SNOW), (*SUMMIT.triple()[::2], DIRT)],
)
def test_tyres_know_what_the_world_is_paved_with(x, z, surface):
    height = SUMMIT.y if surface is DIRT else TERRAIN.height(x, z)
    car = parked("truck", x + 2.5, z, y=height, patches=TRACK.sandbox.features[0].patches)
    game = Game(replace(TRACK, sandbox=Sandbox(features=(car,))))
    play(game, 20)
    assert {tyre.surface for tyre in game.world.toys.works[0].tyres} == {surface}


@every_car
def test_only_the_truck_gets_up_the_hill(name):
    foot = SUMMIT.with_y(0.0) - Vec3(0.0, 0.0, HILL_RADIUS + 3.0)
    way = (Vec3(0.0, 0.0, 178.0), Vec3(0.0, 0.0, 199.0), Vec3(-46.0, 0.0, 201.0), foot - Vec3(0.0, 0.0, 16.0))
    game, bot = at_the_track(name, way=(*way, foot), lap=())
    until(game, bot, lambda: motor(game).prop.position.z > foot.z - 8, 1500)
    stop(game)
    highest = 0.0
    for _ in range(420):
        off_course = motor(game).prop.unplace(SUMMIT)
        play(game, 1, controls(max(-1, min(off_course.x / 5, 1)), 1 if motor(game).speed() < 5 else 0.3))
        highest = max(highest, *(tyre.contact.y for tyre in motor(game).tyres))
    least, most = (SUMMIT.y - 0.3, 99) if name == "truck" else (1, SUMMIT.y - 2)
    assert least < highest < most


@every_car
def test_it_holds_on_a_slope_and_sleeps_once_it_is_left(name):
    game = at_the_wheel(name, ramp(14, 60))
    until(game, controls(gas=1), lambda: game.vehicles[0].position[2] < -14, 600)
    stop(game)
    play(game, 40)
    place = game.vehicles[0].position
    play(game, 120)
    play(game, 200, Command(punch=True))
    assert game.players[0].vehicle is None
    assert not game.vehicles[0].awake
    assert math.dist(place, game.vehicles[0].position) < 0.1


@every_car
def test_it_flies_from_the_jump_and_drives_on(name):
    game, bot = at_the_track(name, way=(LIP + Vec3(45.0, 0.0, 0.0), LIP - Vec3(200.0, 0.0, 0.0)), lap=())
    until(game, bot, lambda: motor(game).prop.position.x < LIP.x + 20, 900)
    until(game, controls(gas=1), lambda: motor(game).prop.position.x < LIP.x - 3, 200)
    until(game, controls(gas=1), lambda: any(tyre.on_ground for tyre in motor(game).tyres), 200)
    assert LIP.x - motor(game).prop.position.x > 18
    play(game, 60, controls(gas=1))
    assert all(tyre.on_ground for tyre in motor(game).tyres)
    assert motor(game).speed() > 14


@every_car
@pytest.mark.parametrize("eighths", [0, 3, 5, 6])
def test_it_never_falls_through_the_hills_at_top_speed_on_seams_or_across_them(name, eighths):
    """Each of these lines is a seam of the terrain's, between its cells or across them, or cuts both."""
    yaw, start = eighths * TAU / 8, TERRAIN.on_ground(380, -380)
    game = Game(
        replace(TRACK, sandbox=Sandbox(features=(parked(name, start.x, start.z, yaw, start.y + 0.5),)))
    )
    game.place(0, TERRAIN.on_ground(381.5, -381.5).raised(0.01).triple())
    game.step(Command(punch=True))
    prop = motor(game).prop
    for tick in range(200):
        if tick % 50 == 0:
            dive = direction(yaw, -0.5 if tick else 0.0) * CARS[name].build.gears[-1]
            game.world.toys.bodies.engine.set_velocity(prop.id, dive, Vec3(0.0, 0.0, 0.0))
        play(game, 1, controls(gas=1))
        assert prop.position.y > TERRAIN.height(prop.position.x, prop.position.z)
    assert prop.position.flat_distance(start) > 50
