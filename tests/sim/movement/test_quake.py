"""Speed, against the formulas of the Half-Life Physics Reference and the tricks that Quake's players know."""

import math

import pytest
from arenas import FORWARD, arena, heading, play, speed
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kickback import Command, Game
from kickback.core.shapes import block

T = 1 / 60
RUN = 9


def tuned(**values):
    return Game("flat", tuning={f"movement.{key}": value for key, value in values.items()})


def strafe(game, along, **buttons):
    """Wishes at the angle to its motion that leaves `along` m/s of its speed in that direction."""
    angle = math.acos(min(max(along / max(speed(game), 1e-9), -1), 1))
    game.step(Command(move=(0, 1), yaw=heading(game) + angle, **buttons))


@settings(max_examples=25)
@given(run=st.floats(3, 15), friction=st.floats(2, 12), ratio=st.floats(1.05, 4.9))
@example(run=9, friction=6, ratio=10 / 6)
@example(run=10, friction=4, ratio=10 / 4)  # Quake's own, at 32 units a metre.
def test_the_fastest_ground_strafe_matches_the_formula(run, friction, ratio):
    accel = friction * ratio
    game = tuned(run_speed=run, ground_accel=accel, friction=friction)
    for _ in range(240):
        strafe(game, run * (1 - T * accel) / (1 - T * friction))
    expected = run * math.sqrt(accel * (2 - T * accel) / (friction * (2 - T * friction)))
    assert speed(game) == pytest.approx(expected, rel=0.01)


@given(run=st.floats(3, 15), accel=st.floats(0.5, 150), cap=st.floats(0.3, 3))
@example(run=9, accel=10, cap=1.2)
@example(run=10, accel=10, cap=30 / 32)
def test_the_best_air_strafe_matches_the_formula(run, accel, cap):
    game = tuned(run_speed=run, air_accel=accel, air_speed_cap=cap)
    game.place(0, (0, 500, 0), (0, 0, -10))
    a = T * run * accel
    for _ in range(60):
        strafe(game, max(cap - a, 0))
    expected = cap * cap if a >= cap else a * (2 * cap - a)
    assert (speed(game) ** 2 - 100) / 60 == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("move", [(0, 1), (1, 1), (-1, 0)])
def test_plain_running_reaches_run_speed_and_letting_go_stops(move):
    game = Game("flat")
    play(game, 60, Command(move=move))
    assert speed(game) == pytest.approx(RUN, rel=1e-3)
    play(game, 45)
    assert speed(game) == 0


def test_bunny_hopping_gains_speed():
    game = Game("flat")
    play(game, 30, FORWARD)
    for _ in range(240):
        strafe(game, 0, jump=True)
    assert speed(game) > 2 * RUN


def test_zig_zagging_beats_running():
    game = Game("flat")
    play(game, 60, FORWARD)
    start = game.players[0].position[2]
    for tick in range(240):
        game.step(Command(move=(1 if tick // 4 % 2 else -1, 1)))
    zig_zag_keys = (start - game.players[0].position[2]) / 4
    start = game.players[0].position[2]
    for tick in range(240):
        game.step(Command(move=(0, 1), yaw=0.6 if tick // 2 % 2 else -0.6))
    assert (start - game.players[0].position[2]) / 4 > 1.05 * RUN
    assert zig_zag_keys > RUN


def test_a_circle_jump_leaves_the_ground_faster_than_a_run():
    game = Game("flat")
    play(game, 30, FORWARD)
    for tick in range(24):
        game.step(Command(move=(-1, 1), yaw=tick * math.radians(4)))
    game.step(Command(jump=True))
    assert not game.players[0].on_ground
    assert speed(game) > 1.15 * RUN


def test_leaning_into_a_wall_beats_running():
    game = Game(arena(block((-2, 0, -200), (-0.5, 3, 5))))
    play(game, 120, Command(move=(0, 1), yaw=math.radians(40)))
    assert speed(game) > 1.15 * RUN


def test_holding_jump_loses_no_speed():
    game = Game("flat")
    game.place(0, (0, 1, 0), (0, 0, -25))
    play(game, 300, Command(jump=True))
    assert speed(game) == pytest.approx(25)
