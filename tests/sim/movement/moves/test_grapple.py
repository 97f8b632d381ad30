import math
from dataclasses import replace

import pytest
from arenas import arena, launched, looking_at, of_kind, play, play_while, stances, until, wall, without

from kickback import Command, Game
from kickback.core.shapes import block, cylinder
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.fixtures import Orbit, PingPong, Platform
from kickback.sim.movement.loadout import Loadout

CLIFF = arena(wall(-40, height=60))
ROOF = arena(block((-100, 60, -100), (100, 61, 100)))
HOOK = Command(pitch=0.4, grapple=True)


def pace(game):
    return math.hypot(*game.players[0].velocity)


def test_it_pulls_up_to_its_speed_and_lets_go_with_all_of_it():
    game = Game(CLIFF)
    play(game, 55, HOOK)
    pulled = pace(game)
    assert pulled == pytest.approx(45, abs=0.5)
    assert of_kind(game.step(Command()), EventKind.UNHOOK)
    assert pace(game) >= pulled


def test_a_tap_keeps_hold_until_the_next_press():
    game = Game(CLIFF)
    game.step(HOOK)
    assert stances(game, 30) == ["reeling"]
    assert stances(game, 5, HOOK) == ["free"]


@pytest.mark.parametrize(
    "level", [arena(wall(-51)), arena(wall(-30), wall(-10).hidden())], ids=["far", "fenced off"]
)
def test_it_misses(level):
    assert of_kind(Game(level).step(Command(grapple=True)), EventKind.HOOK_MISS)


def test_arriving_latches_even_through_shots_and_a_jump_kicks_off():
    game = Game(CLIFF)
    until(game, EventKind.LATCH, HOOK)
    game.step(HOOK)
    place = game.players[0].position
    assert -39.6 <= place[2] < -39
    assert stances(game, 120, Command(fire=True)) == ["latched"]
    assert game.players[0].position == place
    game.step(Command(yaw=math.pi, jump=True))
    assert game.players[0].velocity == pytest.approx((0, 8.1, 8), abs=0.1)


def test_without_the_latch_it_drops_you():
    assert stances(Game(CLIFF, tuning=without("latch")), 120, HOOK) == ["reeling", "free"]


def test_a_hook_just_under_an_edge_sets_you_on_top():
    game = Game(arena(block((-9, 0, -120), (9, 12, -20))))
    assert stances(game, 90, looking_at(game, Vec3(0, 11.6, -20), grapple=True)) == [
        "reeling",
        "climbing",
        "free",
    ]
    assert game.players[0].position[1] == pytest.approx(12, abs=0.01)


def test_a_snagged_rope_lets_go():
    slit = block((-50, 0, -11), (50, 1.6, -10)) + block((-50, 1.8, -11), (50, 30, -10))
    assert stances(Game(arena(slit, wall(-30))), 120, Command(grapple=True)) == ["reeling", "free"]


@pytest.mark.parametrize("yaw", [0.5, 1.5, 2.4])
def test_hooking_across_a_flight_turns_it_and_loses_no_speed(yaw):
    game = launched(ROOF, (0, 0, -30), (0, 50, 0), tuning={"movement.gravity": 0})
    for _ in range(30):
        before = pace(game)
        game.step(Command(yaw=yaw, pitch=0.25, grapple=True))
        assert pace(game) >= before - 1e-9


def test_crouch_swings_like_a_pendulum():
    game = launched(ROOF, (0, 0, 0), (0, 50, 0))
    anchor, body = Vec3(0, 60, -20), game.world.players[0].pawn.body
    swing = looking_at(game, anchor, grapple=True, crouch=True)
    game.step(swing)
    rope, lowest = anchor.distance(body.centre()), 50
    while body.velocity.y <= 0 or body.velocity.z < -0.5:
        game.step(swing)
        lowest = min(lowest, body.centre().y)
        assert anchor.distance(body.centre()) == pytest.approx(rope, abs=0.1)
    assert lowest == pytest.approx(60 - rope, abs=0.1)
    assert (body.position.y, body.position.z) == pytest.approx((50, -40), abs=0.6)


def test_in_a_fight_it_has_a_cooldown():
    def hooks(level):
        game = Game(level)
        return sum(
            len(of_kind(game.step(replace(HOOK, grapple=tick % 10 == 0)), EventKind.HOOK))
            for tick in range(60)
        )

    assert (hooks(CLIFF), hooks(replace(CLIFF, loadout=Loadout(in_fight=True)))) == (3, 1)


@pytest.mark.parametrize("height", [3, 14, 30])
@pytest.mark.parametrize(
    "platform",
    [
        lambda y: Platform(block((-1.5, y - 0.5, -26), (1.5, y, -23)), PingPong(Vec3(16, 0, 0), 5, 0.2)),
        lambda y: Platform(
            cylinder(2, 0.5).at(0, y - 0.25, -20), Orbit(Vec3(8, 0, 0), Vec3(0, 0, 8), 7), spin=50
        ),
        lambda y: Platform(block((-2, y - 1, -8), (2, y, -4)), PingPong(Vec3(0, 9, 0), 4)),
    ],
    ids=["ferry", "orbit", "lift"],
)
def test_a_near_miss_of_a_moving_platform_lands_you_on_it(platform, height):
    for tuning, boards in ((None, True), (without("hook_assist"), False)):
        game = Game(arena(fixtures=(platform(height),)), tuning=tuning)
        bounds, chunk = game.world.stage.bounds[1], game.world.space.chunks[1]
        aim = looking_at(game, chunk.pose.place(bounds.centre()) + Vec3(2.4, 0.3, 0), grapple=True)
        play(game, 200, aim)
        assert (game.players[0].on_ground and game.world.players[0].pawn.body.carrier == 1) == boards


def test_a_latch_rides_the_wall_that_it_is_on():
    mover = Platform(wall(-20, half_width=30, height=30), PingPong(Vec3(10, 3, 4), 6))
    game = Game(arena(fixtures=(mover,)))
    play_while(game, lambda player: player.stance != "latched", HOOK)
    body, chunk = game.world.players[0].pawn.body, game.world.space.chunks[1]
    place = chunk.pose.unplace(body.position)
    assert stances(game, 400) == ["latched"]
    assert chunk.pose.unplace(body.position).distance(place) < 0.001
