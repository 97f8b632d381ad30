import math

import pytest
from arenas import FORWARD, arena, launched, of_kind, play, play_while, speed, stances, without

from kickback import Command
from kickback.core.shapes import block
from kickback.sim.events import EventKind

LEAP = Command(move=(0, 1), jump=True)
RIGHT_WALL = block((0.6, 0, -150), (2, 40, 20))
LEFT_WALL = block((-4, 0, -150), (-2.9, 40, 20))


def running(*solids, pace=9, **options):
    game = launched(arena(*solids), (0, 0, -pace), **options)
    game.step(LEAP)
    return game


@pytest.mark.parametrize(("profile", "pace"), [("shooter", 9), ("shooter", 30), ("traversal", 6.2)])
def test_a_run_keeps_its_speed_for_its_time_and_does_not_restart(profile, pace):
    game = running(RIGHT_WALL, pace=pace, profile=profile)
    assert game.players[0].stance == "wall_running"
    play_while(game, lambda player: player.stance == "wall_running", FORWARD)
    assert (game.tick, speed(game)) == (66, pytest.approx(pace))
    assert game.players[0].position[1] > 0.5
    assert stances(game, 60, FORWARD) == ["free"]


def test_a_wall_jump_kicks_across_to_the_other_wall_and_gains_height():
    game, kicks = running(RIGHT_WALL, LEFT_WALL), []
    for _ in range(4):
        play_while(game, lambda player: player.stance != "wall_running", FORWARD, most=60)
        play(game, 10, FORWARD)
        assert of_kind(game.step(LEAP), EventKind.WALL_JUMP)
        kicks.append(game.players[0].velocity[0])
    assert kicks == pytest.approx([-4.5, 4.5, -4.5, 4.5])
    assert game.players[0].position[1] > 4


def test_with_no_wall_jump_there_is_no_kick():
    game = running(RIGHT_WALL, tuning=without("wall_jump", "air_jump"))
    play(game, 20, FORWARD)
    assert stances(game, 10, LEAP) == ["wall_running"]


def test_letting_go_of_forward_or_a_blast_leaves_the_wall():
    for command in (Command(), Command(move=(-1, 0), yaw=-math.pi / 2, fire=True)):
        game = running(RIGHT_WALL)
        play(game, 10, FORWARD)
        assert stances(game, 2, command) == ["free"]


def test_a_run_follows_a_curved_wall_without_losing_speed():
    panels = [block((20, 0, -2.5), (21, 30, 2.5)).turned(yaw=10 * step).at(x=-19.4) for step in range(-1, 14)]
    game = running(*panels, pace=25)
    assert stances(game, 60, Command(move=(0, 1), yaw=0.6)) == ["wall_running"]
    assert speed(game) == pytest.approx(25)


def test_walking_off_a_roof_beside_a_wall_is_only_a_fall():
    game = launched(arena(RIGHT_WALL, block((-5, 0, -3), (0.6, 10, 5))), (0, 0, -9), (0, 10, 0))
    play(game, 2, FORWARD)
    assert stances(game, 80, FORWARD) == ["free"]


def test_no_mix_of_moves_makes_one_wall_carry_you_for_ever():
    game = running(RIGHT_WALL)
    for tick in range(600):
        game.step(Command(move=(0.1, 1), jump=tick % 70 == 40, dash=tick % 70 == 20))
        if game.players[0].on_ground:
            return
    pytest.fail("it never came down")
