"""Ground that moves between waves, and falls that end on the last firm footing."""

from dataclasses import replace

import pytest
from arenas import arena, of_kind, play, run_to, until
from grounds import ABOARD, DEPTH, LOWER_PAD, LOWER_START, lift_shaft

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.core.shapes import block
from kickback.core.vec import Vec3, vec
from kickback.sim.fixtures import PingPong, Platform
from kickback.sim.level import Wave
from kickback.sim.waves.director import objective_of
from kickback.sim.waves.objectives import Hold
from kickback.view.ui.objective import waypoints

LEVEL = lift_shaft()
RIGHT = Command(move=(1, 0))


def cleared(**options):
    game = Game(LEVEL, practice=True, **options)
    until(game, EventKind.WAVE_START)
    play(game, 1, Command(action="clear_wave"))
    return game


def test_it_waits_for_a_player_and_points_the_way():
    game = cleared()
    assert of_kind(play(game, 900), EventKind.GROUND_STIRS) == []
    ((marker, _),) = waypoints(game.world, game.world.players[0])
    assert marker.flat() == ABOARD.place


def test_it_carries_its_rider_and_the_wave_waits_until_it_stops():
    game = cleared()
    run_to(game, -8.5)
    events = play(game, 330)
    assert [each.kind for each in events if each.kind.name.startswith(("GROUND", "WAVE"))] == [
        EventKind.GROUND_SETTLES
    ]
    x, y, z = game.players[0].position
    assert (y, z, game.players[0].health) == (
        pytest.approx(-DEPTH, abs=0.01),
        pytest.approx(-10, abs=0.01),
        100,
    )
    assert x > 0.2  # It has turned to the left.
    until(game, EventKind.WAVE_START)


def test_it_goes_without_a_dawdler_who_is_brought_aboard():
    game = cleared(players=2)
    game.place(0, ABOARD.place)
    assert of_kind(play(game, 500), EventKind.GROUND_STIRS) == []
    until(game, EventKind.GROUND_SETTLES)
    assert [round(each.position[1]) for each in game.players] == [-DEPTH, -DEPTH]


def test_a_later_wave_and_its_retry_begin_with_the_ground_in_place():
    game = Game(LEVEL, wave=2)
    for _ in range(2):
        play(game, 30)
        assert vec(game.players[0].position).distance(LOWER_START) < 0.01
        until(game, EventKind.DEATH, most=3600)  # The Ripper has a route to the lift.
        play(game, 1, Command(action="retry"))


def test_a_layouts_pad_works_only_in_it():
    for wave, throws in ((1, False), (2, True)):
        game = Game(
            replace(LEVEL, layouts=(replace(LEVEL.layouts[0], bounds=None), LEVEL.layouts[1])), wave=wave
        )
        game.place(0, LOWER_PAD.position)
        assert bool(of_kind(play(game, 5), EventKind.PAD_LAUNCH)) is throws


def test_solid_boards_it_and_wins():
    game, bot = Game(LEVEL), make_bot("solid")
    while game.outcome == "playing" and game.tick < 3600:
        game.step(bot.command(game.world))
    assert game.outcome == "won"


def test_a_snapshot_in_the_middle_of_the_ride_plays_the_same():
    game = cleared()
    run_to(game, -8.5)
    play(game, 150)
    saved = game.snapshot()
    play(game, 300)
    first = game.state_hash()
    game.restore(saved)
    play(game, 300)
    assert game.state_hash() == first


def test_a_fall_costs_health_and_ends_clear_of_the_edge_that_was_left():
    game = Game(lift_shaft(), tuning={"difficulty.attackers": 0})
    game.place(0, (0, 0, 8))
    play(game, 30)
    until(game, EventKind.RECALL, RIGHT)
    x, y, z = game.players[0].position
    assert (x <= 3.0, round(y), round(z), game.players[0].health) == (True, 0, 8, pytest.approx(87))


def test_falls_never_take_the_last_of_it():
    game = Game(lift_shaft(), tuning={"difficulty.attackers": 0})
    assert len(of_kind(play(game, 1500, RIGHT), EventKind.RECALL)) > 9
    assert (game.players[0].health, game.outcome) == (1, "playing")


def test_without_fall_damage_leaving_the_layouts_storey_kills():
    game = Game(lift_shaft(fall_damage=None))
    assert until(game, EventKind.DEATH, RIGHT).position.y == pytest.approx(-8, abs=0.5)


FERRY = Platform(block((-5, -1, -5), (5, 0, 5)), PingPong(Vec3(0.0, 0.0, -60.0), 30.0))


def test_the_footing_moves_with_what_it_is_on():
    game = Game(arena(floor=block((50, -1, 50), (51, 0, 51)), fixtures=(FERRY,), fall_damage=10.0))
    play(game, 300)
    until(game, EventKind.RECALL, RIGHT)
    play(game, 30)
    assert game.players[0].on_ground
    assert game.players[0].position[2] < -25


def test_whoever_ran_off_an_edge_has_time_to_let_go_before_they_do_so_again():
    game = Game(arena(floor=block((-12, -1, -12), (12, 0, 12)), fall_damage=10.0))
    until(game, EventKind.RECALL, RIGHT)
    for _ in range(45):
        game.step(RIGHT)
    assert game.players[0].on_ground


def test_a_ring_rides_its_carrier():
    ring = Hold(title="Hold", place=Vec3(0.0, 0.0, 0.0), radius=3.0, seconds=8.0, carrier=FERRY)
    level = arena(
        floor=block((-9, -3, -90), (9, -2, 9)), fixtures=(FERRY,), waves=(Wave("", {}, 1, objective=ring),)
    )
    rider, walker = Game(level), Game(level)
    until(rider, EventKind.VICTORY)
    assert rider.players[0].position[2] < -40
    walker.place(0, (7, -2, 0))
    play(walker, 800)
    assert objective_of(walker.world).place.z < -50
    assert walker.world.progress.done == 0
