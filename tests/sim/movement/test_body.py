import math
import random

import pytest
from arenas import FORWARD, arena, play, ramp, speed, stairs, wall

from kickback import Command, Game
from kickback.core.model import group
from kickback.core.shapes import block, box, prism

COASTING = {"movement.friction": 0}
FLIGHTS = [(0.18, 0.28), (0.2, 0.2), (0.25, 0.25), (0.3, 0.3), (0.5, 0.5), (0.55, 1.0)]


def track(game, ticks, command=None):
    """The player's height and ground flag after each tick."""
    steps = [
        (play(game, 1, command), game.players[0].position[1], game.players[0].on_ground) for _ in range(ticks)
    ]
    return [step[1] for step in steps], [step[2] for step in steps]


@pytest.mark.parametrize(("rise", "tread"), FLIGHTS)
def test_stairs_keep_a_runners_speed_up_and_down(rise, tread):
    level = arena(stairs(rise, tread, 12))
    for pace in (9, 13, 18, 23, 27):
        for yaw in (0, 0.7):
            game = Game(level, tuning=COASTING)
            x, z = -math.sin(yaw) * pace, -math.cos(yaw) * pace
            game.place(0, velocity=(x, 0, z))
            ticks = round(60 * 20 / pace)
            heights, grounded = track(game, ticks)
            assert heights[-1] == pytest.approx(12 * rise, abs=0.01)
            assert math.hypot(*game.players[0].position[::2]) >= 0.98 * pace * ticks / 60
            game.place(0, velocity=(-x, 0, -z))
            heights, descending = track(game, ticks)
            assert heights[-1] == pytest.approx(0, abs=0.01)
            assert speed(game) >= 0.98 * pace
            assert all(grounded + descending)


@pytest.mark.parametrize(("rise", "tread"), FLIGHTS)
@pytest.mark.parametrize("yaw", [0, 0.8, -0.5], ids=["straight", "diagonally", "along a wall"])
def test_stairs_need_no_run_up(rise, tread, yaw):
    game = Game(arena(stairs(rise, tread, 6, start=-0.401), block((0.401, 0, -50), (1, 9, 5))))
    play(game, 120, Command(move=(0, 1), yaw=yaw))
    assert game.players[0].position[1] == pytest.approx(6 * rise, abs=0.01)


def test_a_ledge_above_step_height_is_a_wall():
    game = Game(arena(stairs(0.6, 1, 1)))
    play(game, 60, FORWARD)
    assert game.players[0].position == pytest.approx((0, 0, -1.6), abs=0.01)


@pytest.mark.parametrize("degrees", [5, 20, 35, 45])
@pytest.mark.parametrize("pace", [3, 9, 27])
def test_slopes_are_run_up_and_down_without_leaving_the_ground(degrees, pace):
    game = Game(arena(ramp(degrees, 70)), tuning={"movement.run_speed": pace})
    heights, grounded = track(game, 120, Command(move=(0.3, 1)))
    assert heights == pytest.approx(sorted(heights), abs=0.002)
    assert heights[-1] > 0.2
    assert speed(game) > 0.98 * pace
    heights, descending = track(game, 150, Command(move=(0.3, -1)))
    assert heights[-1] < 0.01
    assert all(grounded + descending)


def test_standing_on_a_slope_does_not_creep():
    game = Game(arena(ramp(40, 20)))
    game.place(0, (0, 8, -10))
    play(game, 60)
    rest = game.players[0].position
    play(game, 120)
    assert game.players[0].position == pytest.approx(rest, abs=1e-6)


@pytest.mark.parametrize("degrees", [47, 60, 80])
def test_pushing_at_a_steep_slope_does_not_bounce(degrees):
    game = Game(arena(ramp(degrees, 5)))
    heights, grounded = track(game, 120, Command(move=(0.3, 1)))
    assert max(heights) < 0.01
    assert all(grounded)


@pytest.mark.parametrize("degrees", [47, 60])
def test_a_steep_slope_cannot_be_stood_on(degrees):
    game = Game(arena(ramp(degrees, 8)))
    game.place(0, (0, 9, -6))
    heights, grounded = track(game, 180)
    assert heights[-1] < 0.01
    assert grounded == sorted(grounded)


def test_seams_between_floors_are_not_felt():
    tiles = group(box(2, 1, 2).at(x, -0.5, z) for x in range(-10, 11, 2) for z in range(-10, 11, 2))
    tiled, slab = arena(floor=tiles.turned(yaw=20)), arena()
    for degrees in range(0, 360, 25):
        games = Game(tiled), Game(slab)
        for game in games:
            for tick in range(60):
                game.step(Command(move=(0, 1), yaw=math.radians(degrees), jump=tick == 10))
        assert games[0].players[0].position == pytest.approx(games[1].players[0].position, abs=1e-6)


def test_seams_in_a_wall_are_not_felt():
    panels = group(block((-2, 0, -z - 1), (-0.5, 3, -z)) for z in range(-2, 30))
    games = [Game(arena(side.turned(yaw=-17))) for side in (panels, block((-2, 0, -30), (-0.5, 3, 2)))]
    for game in games:
        play(game, 120, Command(move=(0, 1), yaw=0.2))
    assert games[0].players[0].position == pytest.approx(games[1].players[0].position, abs=1e-3)


def test_a_hundred_metres_a_second_never_crosses_a_centimetre():
    cell = [box(0.01, 7, 7).at(x, 3, 0) for x in (-3, 3)] + [box(7, 7, 0.01).at(0, 3, z) for z in (-3, 3)]
    level = arena(
        group(cell).turned(yaw=30), box(12, 0.01, 12).at(0, 5, 0), floor=box(12, 0.01, 12).at(0, -0.005, 0)
    )
    game, rng = Game(level), random.Random(1)
    for _ in range(300):
        velocity = [rng.gauss(0, 1) for _ in range(3)]
        game.place(0, velocity=[100 * part / math.hypot(*velocity) for part in velocity])
        play(game, 4)
        x, y, z = game.players[0].position
        assert math.hypot(x, z) < 4
        assert -1e-6 < y < 3.2


def test_nothing_passes_the_speed_limit():
    game = Game("flat")
    game.place(0, (0, 900, 0), (0, -90, -90))
    play(game, 30)
    assert math.hypot(*game.players[0].velocity) == pytest.approx(100)


def test_a_wall_takes_only_the_speed_into_it():
    game = Game(arena(wall(-2)), tuning=COASTING)
    game.place(0, velocity=(7, 0, -20))
    play(game, 30)
    assert game.players[0].velocity == pytest.approx((7, 0, 0))


@pytest.mark.parametrize(("landing", "lift"), [(0, 22 * 1.2 / 5), (3, 0)])
def test_the_lip_of_a_ramp_throws_you_and_a_landing_after_it_does_not(landing, lift):
    jump = prism([(-2, 0), (-7, 1.2), (-7.001 - landing, 1.2), (-7.001 - landing, 0)], 9)
    game = Game(arena(jump), tuning=COASTING)
    game.place(0, velocity=(0, 0, -22))
    while game.players[0].on_ground:
        game.step(Command())
    assert game.players[0].velocity[1] == pytest.approx(lift, abs=0.01)
