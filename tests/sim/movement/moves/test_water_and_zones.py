import math

import pytest
from arenas import FORWARD, arena, launched, of_kind, play, play_while, run_to, speed, stances, until, without

from kickback import Command, Game
from kickback.core.shapes import block, prism
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Boost, Hazard, Liquid, Push, Teleporter, Void

SLIDE = Command(move=(0, 1), crouch=True)
SHALLOWS = block((-50, -1, -90), (50, 0.3, 50))
BANKS = block((-9, -9, -5), (9, 0, 5)) + block((-9, -9, -40), (9, 0, -17)) + block((-9, -9, -17), (9, -6, -5))


def pool(surface=-0.1):
    return arena(floor=BANKS, zones=(Liquid(block((-9, -6, -17), (9, surface, -5))),))


def test_water_slows_feet_but_not_slides():
    game = Game(arena(zones=(Liquid(SHALLOWS),)))
    play(game, 60, FORWARD)
    assert speed(game) == pytest.approx(9 * 0.55)
    play(game, 15, SLIDE)
    assert speed(game) == pytest.approx(14)


def test_a_slide_skims_a_deep_pool_that_a_runner_falls_into():
    game = Game(pool())
    run_to(game, -4)
    assert "swimming" not in stances(game, 75, SLIDE)
    assert (game.players[0].position[2] < -17, game.players[0].on_ground) == (True, True)
    assert "swimming" in stances(Game(pool()), 90, FORWARD)


@pytest.mark.parametrize("profile", ["shooter", "traversal"])
@pytest.mark.parametrize("surface", [-0.1, -0.9])
@pytest.mark.parametrize("jump", [False, True])
def test_a_swimmer_floats_up_and_gets_out(surface, jump, profile):
    game = launched(pool(surface), (0, 0, 0), (0, -5.9, -10), profile=profile)
    play(game, 900)
    assert game.world.players[0].pawn.eye().y > surface
    play_while(game, lambda player: player.position[2] > -18, Command(move=(0, 1), jump=jump))


@pytest.mark.parametrize("zone", [Liquid(SHALLOWS, damage=40), Hazard(SHALLOWS, 40)])
def test_lava_burns_at_once_and_at_its_rate_even_through_a_dash(zone):
    game = Game(arena(zones=(zone,)), difficulty="lenient")
    assert of_kind(game.step(Command(dash=True)), EventKind.HURT)
    play(game, 59)
    assert game.players[0].health == pytest.approx(100 - 40 * 0.85)


def test_a_void_a_centimetre_thick_is_not_passed_at_any_speed():
    game = launched(arena(zones=(Void(block((-9, 20, -9), (9, 20.01, 9))),)), (0, -100, 0), (0, 40.3, 0))
    game.step(Command(crouch=True))
    assert until(game, EventKind.DEATH).position.y > 17


@pytest.mark.parametrize(("entry", "leaves_at"), [(3, 26), (40, 40)])
def test_a_boost_tube_carries_you_at_its_speed_or_your_own(entry, leaves_at):
    tube = Boost(block((-2, 9, -40), (2, 14, -1)), Vec3(0, 0, -26))
    game = launched(arena(zones=(tube,)), (0, 0, -entry), (0, 10.5, 0))
    assert len(of_kind(run_to(game, -40, Command()), EventKind.BOOST)) == 1
    assert game.players[0].velocity == pytest.approx((0, 0, -leaves_at), abs=0.01)


def test_a_push_sets_the_velocity_whatever_you_were_doing():
    game = Game(arena(zones=(Push(block((-2, 0, -4), (2, 0.1, -3)), Vec3(3, 15, 0)),)))
    until(game, EventKind.BOOST, Command(dash=True))
    play(game, 20)
    assert game.players[0].velocity == pytest.approx((3, 15 - 8, 0), abs=0.5)


def test_a_teleporter_keeps_your_speed_and_turns_it():
    exit = Viewpoint(Vec3(50, 0, 50), math.pi / 2)
    game = launched(
        arena(zones=(Teleporter(block((-2, 0, -3.01), (2, 3, -3)), exit),)), (0, 0, -60), (0, 1, 0)
    )
    until(game, EventKind.TELEPORT)
    assert game.players[0].position == pytest.approx((50, 0, 50), abs=0.01)
    assert game.players[0].velocity == pytest.approx((-60, 0, 0))
    assert game.world.players[0].pawn.yaw == exit.yaw


def test_the_ceiling_stops_you_and_says_so_once():
    game = launched(arena(ceiling=10.0), (0, 40, -20))
    hits = of_kind(play(game, 60), EventKind.CEILING)
    assert [hit.vector.y for hit in hits] == [10]
    assert speed(game) > 0


def test_steering_into_a_steep_ramp_holds_a_surfer_up():
    ramp = prism([(0, 0), (-20, 28), (-20, 0)], 400).at(x=190, z=-2)

    def height_after_a_ride(pace, tuning=None):
        game = launched(arena(ramp), (pace, 0, 0), (0, 14.6, -12), tuning=tuning)
        play(game, 120, Command(move=(-1, 0), yaw=-math.pi / 2))
        return game.players[0].position[1]

    assert height_after_a_ride(20) > 14
    assert height_after_a_ride(20, without("surf")) < 0.1
    assert height_after_a_ride(2) < 0.1


def test_a_crease_with_no_floor_can_be_jumped_out_of():
    sides = prism([(0, 0), (-2, 3), (-2, 0)], 40)
    game = Game(arena(floor=(sides + sides.scaled(z=-1)).at(y=-3)))
    play(game, 90)
    assert not game.players[0].on_ground
    assert of_kind(game.step(Command(jump=True)), EventKind.JUMP)


def test_a_boost_tube_that_ends_at_a_wall_can_be_steered_out_of():
    tube = Boost(block((-2, 0, -10), (2, 4, 1)), Vec3(0, 0, -30))
    game = Game(arena(block((-9, 0, -9), (9, 9, -8)), zones=(tube,)), profile="traversal")
    play(game, 60)
    play_while(game, lambda player: player.stance == "boosted", Command(move=(1, 0)), most=120)
