import math

import pytest
from arenas import arena, dummy, launched, of_kind, play, play_while, ramp, speed, stances, until, wall

from kickback import Command, Game
from kickback.content.enemies.husk import HUSK
from kickback.sim.combat.damage import hurt_player
from kickback.sim.events import EventKind

JUMP, DASH, CROUCH = Command(jump=True), Command(dash=True), Command(crouch=True)


def peak(game, presses):
    heights = []
    for tick in range(max(presses) + 30):
        game.step(Command(jump=tick in presses))
        heights.append(game.players[0].position[1])
    return max(heights)


@pytest.mark.parametrize("second", [2, 10, 20])
def test_an_air_jump_doubles_the_height_wherever_in_the_rise_it_comes(second):
    assert peak(Game("flat"), {0, second}) == pytest.approx(2 * 8.5**2 / 48, rel=0.01)


def test_there_is_one_air_jump_and_it_takes_a_fresh_press():
    game = launched("flat", (0, 0, 0), (0, 50, 0))
    events = [event for tick in range(60) for event in game.step(Command(jump=tick % 4 == 0))]
    assert len(of_kind(events, EventKind.AIR_JUMP)) == 1
    assert not of_kind(play(Game("flat"), 200, JUMP), EventKind.AIR_JUMP)


def test_the_traversal_profile_has_no_shooter_tricks():
    game = launched("flat", (0, 0, 0), (0, 50, 0), profile="traversal")
    game.step(Command(pitch=-0.5, jump=True, dash=True, grapple=True, fire=True))
    assert game.players[0].velocity == pytest.approx((0, -9.8 / 60, 0))


@pytest.mark.parametrize(("gait", "pace"), [("walk", 1.6), ("reload", 3.6), ("sprint", 6.2), ("crouch", 1.4)])
def test_the_traversal_profile_has_four_gaits(gait, pace):
    game = Game("flat", profile="traversal")
    play(game, 120, Command(move=(0, 1), **{gait: True}))
    assert speed(game) == pytest.approx(pace, rel=0.001)


@pytest.mark.parametrize("entry", [0, 15, 40])
def test_a_dash_borrows_speed_and_never_costs_any(entry):
    game = launched("flat", (0, 0, -entry), (0, 30, 0))
    game.step(Command(move=(1, 0), dash=True))
    assert game.players[0].velocity == pytest.approx((max(entry, 24), 0, 0))
    play(game, 14)
    assert game.players[0].stance == "free"
    assert game.players[0].velocity == pytest.approx((max(entry, 9), 0, 0))
    assert game.players[0].position == pytest.approx((max(entry, 24) / 4, 30, 0))


@pytest.mark.parametrize("after", ["jump", "crouch"])
def test_no_other_move_keeps_a_dash_s_speed(after):
    game = Game("flat")
    play(game, 3, DASH)
    play(game, 20, Command(**{after: True}))
    assert speed(game) <= 14


def test_kickback_during_a_dash_is_kept():
    game = launched("flat", (0, 0, 0), (0, 30, 0))
    game.step(DASH)
    play(game, 14, Command(yaw=math.pi, alt_fire=True))
    assert speed(game) == pytest.approx(9 + 16)


def test_two_dashes_and_then_a_wait():
    game = Game("flat")
    ticks = [tick for tick in range(150) if of_kind(game.step(Command(dash=tick % 2 == 0)), EventKind.DASH)]
    assert ticks == [0, 2, pytest.approx(73, abs=1), pytest.approx(145, abs=1)]


def test_the_start_of_a_dash_cannot_be_hurt():
    game, health = Game("flat"), []
    for _ in range(10):
        game.step(DASH)
        hurt_player(game.world, game.world.players[0], HUSK.attacks[0], game.world.players[0].trail)
        health.append(game.players[0].health)
    assert health == [100] * 9 + [100 - 12 * 1.3]


def test_a_dash_into_a_wall_gives_nothing_back():
    game = Game(arena(wall(-2)))
    play(game, 15, DASH)
    assert speed(game) == 0


def test_a_slam_goes_straight_down_and_returns_the_speed_that_it_took():
    game = launched("flat", (0, 0, -20), (0, 10, 0))
    game.step(CROUCH)
    assert game.players[0].velocity == (0, -40, 0)
    assert until(game, EventKind.SLAM_LAND, CROUCH).amount == pytest.approx(10, abs=0.01)
    game.step(CROUCH)
    assert (game.players[0].stance, game.players[0].position[0], speed(game)) == (
        "sliding",
        0,
        pytest.approx(20),
    )


def test_crouch_at_the_top_of_a_plain_jump_is_not_a_slam():
    game = Game("flat")
    play(game, 21, JUMP)
    assert stances(game, 30, CROUCH) == ["free"]


def test_a_slam_onto_a_hillside_is_not_turned_into_speed():
    game = launched(arena(ramp(35, 50)), (0, 0, 0), (0, 30, -20))
    until(game, EventKind.SLAM_LAND, CROUCH)
    assert speed(game) == 0


@pytest.mark.parametrize(
    ("height", "distance", "damage"), [(2.5, 4, 40), (2.5, 6.5, 0), (30, 6.5, 80), (30, 9, 0)]
)
def test_a_slam_hits_harder_and_wider_from_higher(height, distance, damage):
    game, brute = dummy("brute", (0, 0, -distance))
    before = brute.health
    game.place(0, (0, height, 0))
    play_while(game, lambda player: not player.on_ground, CROUCH)
    assert before - brute.health == pytest.approx(damage, abs=0.01)


@pytest.mark.parametrize("way_out", ["ramp", "grapple", "swing"])
def test_a_slam_that_is_cut_short_leaves_only_what_falling_would_have_given(way_out):
    game = launched(arena(ramp(50, 20), wall(-40, height=60)), (0, 0, 0), (0, 14, -6))
    play(game, 3, CROUCH)
    play_while(
        game,
        lambda player: player.stance == "slamming",
        Command(grapple=way_out != "ramp", crouch=way_out == "swing"),
    )
    fallen = 14 - game.players[0].position[1]
    assert math.hypot(*game.players[0].velocity) < math.sqrt(2 * 24 * fallen) + 1
