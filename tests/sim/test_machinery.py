import math

import pytest
from arenas import FORWARD, arena, duel, launched, of_kind, play, run_to, speed, until, wall

from kickback import Command, Game
from kickback.content.levels.kit.pickups import explosive_rounds, health
from kickback.core.brush import Bounds
from kickback.core.shapes import block
from kickback.core.vec import ZERO, Vec3
from kickback.sim.events import EventKind
from kickback.sim.fixtures import Barrier, Circuit, Door, PingPong, Platform

DECK = block((-30, -1, -30), (30, 0, 30))
FAR_FLOOR = block((-200, -41, -200), (200, -40, 200))
EASTWARD = Circuit((ZERO, Vec3(600, 0, 0)), 6, (0, 0))
DOORWAY = Bounds(Vec3(-3, 0, -9), Vec3(3, 3, -1))


def test_hopping_on_a_ferry_neither_gains_on_it_nor_falls_behind():
    game = Game(arena(floor=FAR_FLOOR, fixtures=(Platform(DECK, EASTWARD),)))
    play(game, 300, Command(jump=True))
    assert game.players[0].position[0] == pytest.approx(30, abs=0.05)


def test_leaving_a_ferry_keeps_its_speed():
    game = Game(arena(floor=FAR_FLOOR, fixtures=(Platform(block((-2, -1, -2), (2, 0, 2)), EASTWARD),)))
    play(game, 40, FORWARD)
    assert game.players[0].velocity[::2] == pytest.approx((6, -9))


def test_a_moving_wall_pushes_players_and_enemies_along():
    pusher = Platform(block((-4, 0.1, -20), (-3, 4, 20)), EASTWARD)
    game, husk = duel("husk", (0, 0, -6), arena(fixtures=(pusher,)), {"enemies.husk.gait.speed": 0})
    play(game, 120 - game.tick)
    assert game.players[0].position[0] == pytest.approx(9.4, abs=0.01)
    assert husk.body.position.x >= 9.3


def test_a_rider_is_wiped_off_by_a_wall_and_never_dragged_into_it():
    game = Game(
        arena(block((3, 0.1, -50), (3.01, 5, 50)), floor=FAR_FLOOR, fixtures=(Platform(DECK, EASTWARD),))
    )
    play(game, 120)
    assert game.players[0].position[0] == pytest.approx(2.6, abs=0.01)


def test_a_press_kills_what_it_leaves_no_room_for():
    press = Platform(block((5, 3, -9), (25, 4, 9)), PingPong(Vec3(0, -3, 0), 2))
    game = launched(arena(fixtures=(press,)), (0, 0, 0), (15, 0, 0))
    until(game, EventKind.DEATH)
    body = game.world.players[0].pawn.body
    assert game.world.space.fits(body.hull, body.position)


def test_a_door_opens_for_whoever_comes_and_closes_behind_them():
    door = Door(wall(-5, 3, 3), Vec3(0, 3, 0), (DOORWAY,), speed=12)
    game = Game(arena(fixtures=(door,)))
    play(game, 30)
    assert game.world.workings[0].openness == 0
    assert len(of_kind(run_to(game, -12), EventKind.DOOR)) == 1
    assert speed(game) == pytest.approx(9)
    assert len(of_kind(play(game, 120), EventKind.DOOR)) == 1
    assert game.world.workings[0].openness == 0


def test_a_door_does_not_crush():
    button = Bounds(Vec3(-1, 0, -1), Vec3(1, 2, 1))
    game = Game(arena(fixtures=(Door(block((-9, 0, -20), (9, 3, -6)), Vec3(0, 3, 0), (button,), wait=2),)))
    play(game, 60)
    run_to(game, -12)
    play(game, 400)
    assert (game.outcome, game.players[0].position[2] < -12) == ("playing", True)


def test_a_lift_is_a_door_that_is_stood_on():
    lift = Door(block((-2, -1, -2), (2, 0, 2)), Vec3(0, 9, 0), (Bounds(Vec3(-2, 0, -2), Vec3(2, 10, 2)),))
    game = Game(arena(floor=FAR_FLOOR, fixtures=(lift,)))
    for _ in range(200):
        game.step(Command())
        assert game.players[0].on_ground
    assert game.players[0].position[1] == pytest.approx(9, abs=0.01)


@pytest.mark.parametrize(
    ("pace", "fist", "breaks"), [(25, True, True), (15, True, False), (25, False, False)]
)
def test_a_fast_held_fist_goes_through_a_barrier_unslowed(pace, fist, breaks):
    game = launched(arena(fixtures=(Barrier(wall(-6, height=40), "fist", 20),)), (0, 0, -pace), (0, 30, 0))
    assert bool(of_kind(play(game, 30, Command(punch=fist)), EventKind.SMASH)) == breaks
    assert speed(game) == (pace if breaks else 0)


def test_only_a_slam_breaks_a_hatch():
    level = arena(floor=FAR_FLOOR, fixtures=(Barrier(DECK, "slam"),))
    for crouch, lands_at in ((True, -40), (False, 0)):
        game = launched(level, (0, 0, 0), (0, 45, 0))
        assert until(game, EventKind.LAND, Command(crouch=crouch)).position.y == pytest.approx(
            lands_at, abs=0.01
        )


def test_health_is_taken_only_by_the_hurt_and_comes_back():
    game = Game(arena(fixtures=(health(ZERO, 25, returns_after=1),)))
    assert not of_kind(play(game, 10), EventKind.HEALED)
    game.world.players[0].health = 10.0
    play(game, 60)
    assert game.players[0].health == 35
    play(game, 3)
    assert game.players[0].health == 60


def rocket_jump(**trigger):
    game = Game(arena(fixtures=(explosive_rounds(ZERO),)))
    game.step(Command())
    game.step(Command(pitch=-math.pi / 2, jump=True, **trigger))
    return game.players[0].velocity[1] + 0.4, 100 - game.players[0].health


def test_a_rocket_jump_stacks_with_jump_and_kickback_and_is_gentle_with_one_barrel():
    assert rocket_jump(fire=True) == pytest.approx((8.5 + 8 + 7, 6))
    assert rocket_jump(alt_fire=True) == pytest.approx((8.5 + 16 + 13, 30))


def test_explosive_rounds_run_out():
    game = Game(arena(fixtures=(explosive_rounds(ZERO, seconds=1),)))
    play(game, 58)
    assert of_kind(game.step(Command(pitch=-1, fire=True)), EventKind.EXPLOSION)
    play(game, 30)
    assert not of_kind(game.step(Command(pitch=-1, fire=True)), EventKind.EXPLOSION)


@pytest.mark.parametrize("shielded", [False, True])
def test_an_explosion_hurts_what_is_near_unless_a_wall_is_between(shielded):
    shield = [block((1, 0, -20), (1.1, 6, -5))] * shielded
    level = arena(wall(-12), *shield, fixtures=(explosive_rounds(ZERO),))
    game, brute = duel(
        "brute", (2.6, 0, -10.5), level, {"difficulty.attackers": 0, "enemies.brute.gait.speed": 0}
    )
    before = brute.health
    game.step(Command(fire=True))
    assert (brute.health == before) == shielded


def test_a_door_in_the_floor_does_not_lift_you_into_its_frame():
    button = Bounds(Vec3(-1, 0, -1), Vec3(1, 2, 1))
    door = Door(block((-9, 0, -20), (9, 3, -6)), Vec3(0, -2.9, 0), (button,), wait=2)
    game = Game(arena(block((-9, 3, -20), (9, 5, -6)), fixtures=(door,)))
    play(game, 60)
    run_to(game, -12)
    play(game, 400)
    assert (game.outcome, game.players[0].position[2] < -12) == ("playing", True)


def test_a_dash_breaks_a_barrier_that_the_fist_is_already_touching():
    game = Game(arena(fixtures=(Barrier(wall(-2), "fist", 16),)))
    play(game, 60, Command(move=(0, 1), punch=True))
    assert of_kind(game.step(Command(move=(0, 1), punch=True, dash=True)), EventKind.SMASH)
