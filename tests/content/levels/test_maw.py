"""The Maw's floor, the ways up round its wall, and its shafts."""

from dataclasses import replace

import pytest
from arenas import looking_at, play, play_while, until

from kickback import Command, EventKind, Game
from kickback.content.bosses.leviathan.lair import POOL, RING, WELLS
from kickback.content.levels import load_level
from kickback.content.levels.maw import LEVEL
from kickback.content.levels.maw.plan import HIGH, LOW, WAY_IN
from kickback.core.collision import MISS
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import ZERO, vec
from kickback.sim.clock import ticks
from kickback.sim.enemies.kind import HULKING

DESERTED = replace(LEVEL, waves=(), exit=None)


def spot(bearing, distance, height=0.0):
    return (direction(bearing * DEGREE) * distance).raised(height)


def walk_to(game, place):
    player = game.players[0]
    for _ in range(ticks(8)):
        if place.flat_distance(vec(player.position)) > 1.0:
            game.step(looking_at(game, place, move=(0.0, 1.0)))
    assert place.flat_distance(vec(player.position)) <= 1.0
    return player.position[1]


def test_nothing_stands_in_the_way_of_a_crash_or_a_burrow():
    space = Game(DESERTED).world.space
    for bearing in range(0, 360, 5):
        assert space.sweep(HULKING, ZERO.raised(0.02), spot(bearing, RING - 4.0)) is MISS, bearing


@pytest.mark.parametrize("place", [ZERO, *WELLS[:2]], ids=["the pool", "a well", "another"])
def test_water_is_waded_into_and_walked_out_of(place):
    game = Game(DESERTED)
    game.place(0, spot(0, POOL + 6.0))
    assert walk_to(game, place) < 0
    assert game.world.players[0].pawn.wet
    assert walk_to(game, spot(0, POOL + 6.0)) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("third", [0, 120, 240])
def test_a_walk_leads_up_both_ledges_and_the_slick_face_back_down(third):
    game = Game(DESERTED)
    game.place(0, spot(third - 38, 30))
    stops = [
        spot(third + bearing, distance) for bearing, distance in ((-39, 46), (0, 44), (30, 46), (60, 44))
    ]
    heights = [walk_to(game, stop) for stop in stops]
    assert [heights[1], heights[3]] == pytest.approx([LOW, HIGH], abs=0.1)
    walk_to(game, spot(third + 67, 30))
    play(game, 60)
    assert game.players[0].position[1] < 0.01


def test_whoever_falls_in_lands_on_dry_floor_clear_of_the_pool():
    game = Game(LEVEL)
    game.place(0, LEVEL.entrance)
    game.world.progress.arriving = True
    play_while(game, lambda player: not player.on_ground)
    assert game.players[0].position == pytest.approx((0, 0, WAY_IN), abs=0.01)


@pytest.mark.parametrize("place", [spot(180, 25), spot(60, 48, HIGH)], ids=["the floor", "a ledge"])
def test_once_the_leviathan_is_dead_players_are_drawn_up_to_the_zenith(place):
    game = Game(replace(LEVEL, onward=lambda: load_level("zenith")), practice=True, god=True)
    game.place(0, place)
    until(game, EventKind.WAVE_START)
    play(game, 1, Command(action="clear_wave"))
    until(game, EventKind.ARRIVAL)
    assert game.world.stage.level.id == "zenith"
