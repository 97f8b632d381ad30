import math

import pytest
from arenas import FORWARD, arena, heading, launched, play, play_while, ramp, speed, stances, without

from kickback import Command, Game
from kickback.core.shapes import block

CROUCH = Command(crouch=True)


def sliding(level="flat", **options):
    game = Game(level, **options)
    play(game, 20, FORWARD)
    game.step(CROUCH)
    return game


def test_a_slide_lifts_a_run_and_never_slows_anything_faster():
    assert speed(sliding()) == pytest.approx(14)
    game = launched("flat", (0, 0, -30))
    game.step(CROUCH)
    assert speed(game) == pytest.approx(30)


def test_crouching_from_rest_is_only_a_crouch():
    game = Game("flat")
    assert stances(game, 60, Command(move=(0, 1), crouch=True)) == ["free"]
    assert speed(game) < 5


def test_a_slide_ignores_steering_and_runs_out():
    game = sliding()
    play(game, 30, Command(move=(1, 0), yaw=1, crouch=True))
    assert heading(game) == pytest.approx(0)
    assert stances(game, 200, CROUCH) == ["sliding", "free"]


def test_tapping_crouch_does_not_stack_lifts():
    game, fastest = sliding(), 0
    for tick in range(300):
        game.step(Command(move=(0, 1), crouch=tick % 2 == 0))
        fastest = max(fastest, speed(game))
    assert fastest == pytest.approx(14)


def test_a_shot_turns_a_slide_and_adds_to_it():
    game = sliding()
    game.step(Command(yaw=math.pi / 2, crouch=True, fire=True))
    assert game.players[0].stance == "sliding"
    assert game.players[0].velocity == pytest.approx((8, 0, -14))


def test_a_slope_gives_more_downhill_than_it_takes_uphill():
    hill, rise = arena(ramp(20, 100)), math.tan(math.radians(20))
    changes = []
    for way in (1, -1):
        game = launched(hill, (0, 0, 0), (0, 50.5 * rise, -52))
        play_while(game, lambda player: not player.on_ground)
        game.place(0, velocity=(0, -8, 20 * way))
        play_while(game, lambda player: player.stance != "sliding", CROUCH)
        before = speed(game)
        play(game, 20, CROUCH)
        changes.append(speed(game) - before)
    assert changes[0] == pytest.approx(24 * math.sin(math.radians(20)) / 3, rel=0.02)
    assert -changes[0] / 2 < changes[1] < 0


def test_a_slide_jump_turns_all_the_speed_to_the_view_with_a_burst():
    game = sliding()
    play(game, 10, CROUCH)
    game.step(Command(yaw=1.2, crouch=True, jump=True))
    assert (heading(game), speed(game)) == pytest.approx((1.2, 17), abs=0.001)

    game = sliding(tuning=without("slide_jump"))
    play(game, 10, CROUCH)
    game.step(Command(yaw=1.2, crouch=True, jump=True))
    assert (heading(game), speed(game)) == pytest.approx((0, 14))


def test_holding_crouch_and_jump_together_is_no_engine():
    game = sliding()
    play(game, 600, Command(crouch=True, jump=True))
    assert speed(game) < 15


def test_landing_with_crouch_held_slides_on_with_no_friction():
    game = launched("flat", (0, 0, -25), (0, 1, 0))
    play_while(game, lambda player: player.stance != "sliding", CROUCH)
    assert speed(game) == pytest.approx(25)


def test_a_slide_carries_on_under_a_low_roof_and_the_eye_stays_below_it():
    game = sliding(arena(block((-5, 1, -12), (5, 3, -3.2))))
    pawn = game.world.players[0].pawn
    play(game, 6, CROUCH)
    while pawn.body.position.z > -12:
        assert game.players[0].stance == "sliding"
        assert pawn.eye().y < 1
        game.step(Command())


def test_a_jump_clears_the_slope_that_it_is_racing_up():
    game = launched(arena(ramp(30, 100)), (0, 0, -30))
    play(game, 10, CROUCH)
    before = speed(game)
    play(game, 10, Command(jump=True))
    assert speed(game) >= before
    assert not game.players[0].on_ground


def test_the_eye_is_never_in_a_roof_that_comes_before_it_has_ducked():
    game = launched(arena(block((-5, 1, -12), (5, 3, -0.5))), (0, 0, -40))
    game.step(CROUCH)
    assert game.players[0].position[2] < -0.5
    assert game.world.players[0].pawn.eye().y < 1
