"""How the plane answers its controls."""

import math

import pytest
from arenas import play
from driving import until
from flying import FULL_POWER, Toward, climb_to, cruising, on_a_plain, plane

from kickback import Command
from kickback.content.toys.crates import PYRAMID
from kickback.core.trig import yaw_of

BACK = Command(move=(0, -1))
IDLE = Command(crouch=True)


@pytest.fixture(scope="module")
def cruise():
    game = cruising()
    return game, game.snapshot()


@pytest.fixture
def game(cruise):
    cruise[0].restore(cruise[1])
    return cruise[0]


def air(game):
    return plane(game).airflow()


def test_full_throttle_alone_is_a_take_off():
    game = on_a_plain()
    climb_to(game, 0.3)
    assert 25 < air(game).speed < 29
    assert 50 < -plane(game).prop.position.z < 75


def test_left_alone_it_levels_out_and_comes_to_its_top_speed(game):
    play(game, 600)
    assert plane(game).height == pytest.approx(75, abs=3)
    assert air(game).speed == pytest.approx(49, abs=1.5)
    assert plane(game).warning() == ""


def test_a_parked_plane_sleeps_and_is_not_flown():
    game = on_a_plain()
    for punch in (False, True):
        play(game, 5, Command(punch=punch))
    play(game, 300)
    poses = plane(game).poses
    play(game, 60)
    assert not plane(game).prop.awake
    assert plane(game).poses is poses


def test_it_taxis_steers_and_stops_on_its_brakes():
    game = on_a_plain()
    play(game, 20, FULL_POWER)
    play(game, 120)
    play(game, 100, Command(move=(1, 0)))
    assert -2.0 < yaw_of(air(game).path) < -1.0
    assert 4 < air(game).speed < 14
    play(game, 150, Command(jump=True, crouch=True))
    assert air(game).speed < 0.1
    assert not plane(game).wrecked


def test_its_take_off_run_scatters_a_stack_of_crates():
    game = on_a_plain(contents=(PYRAMID.at((1.5, 0, -22)),))
    before = {prop.id: prop.position for prop in game.props if prop.kind == "crate"}
    climb_to(game, 10)
    moved = [math.dist(prop.position, before[prop.id]) for prop in game.props if prop.id in before]
    assert sum(distance > 3 for distance in moved) >= 12


def test_the_stick_held_back_is_a_loop_with_no_stall(game):
    entry = plane(game).height
    for has_turned in (lambda: air(game).up.y < -0.95, lambda: air(game).up.y > 0.95):
        until(game, BACK, lambda done=has_turned: done() or plane(game).stall, 300)
        assert not plane(game).stall
    assert air(game).nose.z < -0.9
    assert plane(game).height == pytest.approx(entry, abs=15)


def test_the_stick_held_over_is_a_roll_that_keeps_its_heading(game):
    entry = plane(game).height
    until(game, Command(move=(1, 0)), lambda: air(game).up.y < -0.95, 90)
    until(game, Command(move=(1, 0)), lambda: air(game).up.y > 0.98, 90)
    assert abs(yaw_of(air(game).path)) < 0.15
    assert plane(game).height == pytest.approx(entry, abs=7)


@pytest.mark.parametrize("side", [-1, 1])
def test_a_bank_turns_it_without_losing_height_and_then_comes_level(game, side):
    entry = plane(game).height
    play(game, 26, Command(move=(side, 0)))
    play(game, 540)
    assert -side * yaw_of(air(game).path) > 0.6
    assert abs(air(game).bank) < 0.1
    assert plane(game).height == pytest.approx(entry, abs=12)


def test_it_warns_before_a_stall_which_drops_the_nose_and_which_power_cures(game):
    until(game, IDLE, lambda: plane(game).warning(), 900)
    assert plane(game).warning().startswith("Too slow")
    until(game, BACK, lambda: plane(game).stall == 1, 120)
    assert plane(game).warning().startswith("Stall")
    assert air(game).speed < 20
    until(game, BACK, lambda: air(game).nose.y < -0.4, 90)
    until(game, FULL_POWER, lambda: not plane(game).stall, 150)
    until(game, Command(move=(0, -1), sprint=True), lambda: air(game).velocity.y > 0, 150)
    assert plane(game).height > 25


def test_the_air_brake_slows_it(game):
    play(game, 120, Command(jump=True))
    assert air(game).speed < 39


def test_it_cannot_climb_far_past_the_ceiling(game):
    ceiling = plane(game).aircraft.airspace.ceiling
    up = Toward(0, 3000, -4500)
    until(game, up, lambda: plane(game).warning().startswith("Too high"), 2400)
    for _ in range(400):
        game.step(up.command(game.world))
        assert ceiling - 40 < plane(game).prop.position.y < ceiling + 15
