"""Levels that are joined one over the other."""

from dataclasses import replace

import pytest
from arenas import arena, of_kind, play, until

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels.kit.shaft import with_shaft
from kickback.core.material import Material
from kickback.core.model import around
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.level import Wave
from kickback.sim.viewpoint import Viewpoint

SHELL = Material("#808080")
HOLED = around(block((-3, -1, 3), (20, 0, 20)), 4)
AWNING = block((8, 2.2, 8), (20, 3, 20)) + around(block((-3, 0, 3), (3, 2.2, 3.5)), 4).at(14, 0, 14)


def room(name, *solids, **fields):
    return arena(
        *solids,
        reach=20,
        name=name,
        waves=(Wave("One", {"husk": 1}, at_once=1),),
        starts=(Viewpoint(Vec3(0.0, 0.0, 10.0)), Viewpoint(Vec3(2.0, 0.0, 10.0))),
        ground_spawns=(Vec3(0.0, 0.0, -15.0),),
        ceiling=20.0,
        **fields,
    )


CELLAR = with_shaft(room("Cellar"), SHELL, "in", (6, 20, 0))
OVER_IT = replace(with_shaft(room("Over", floor=HOLED), SHELL, "out", (0, 0, 0)), onward=lambda: CELLAR)
ROOF = with_shaft(room("Roof", floor=HOLED), SHELL, "in", (0, 0, 0), rising=True)
UNDER_IT = replace(
    with_shaft(room("Under", AWNING), SHELL, "out", (-6, 20, 0), rising=True), onward=lambda: ROOF
)


def cleared(level, **options):
    game = Game(level, practice=True, **options)
    until(game, EventKind.WAVE_START)
    play(game, 1, Command(action="clear_wave"))
    return game


def has_landed_in(game, level):
    return game.world.stage.level is level and all(
        each.on_ground and abs(each.position[1]) < 0.1 for each in game.players
    )


def test_a_hatch_bears_a_player_until_the_level_is_cleared():
    game = Game(OVER_IT, god=True)
    game.place(0, (0.5, 0, 0))
    play(game, 240)
    assert has_landed_in(game, OVER_IT)
    play(game, 1, Command(action="clear_wave"))
    game.place(0, (0, 0.5, 0))
    until(game, EventKind.ARRIVAL)


@pytest.mark.parametrize("slams", [False, True])
def test_a_fall_goes_through_both_hatches_without_a_bump(slams):
    game = cleared(OVER_IT)
    play(game, 30)
    game.place(0, (0, 4, 0))
    play(game, 1, Command(crouch=slams))
    landing = until(game, EventKind.SLAM_LAND if slams else EventKind.LAND)
    assert (has_landed_in(game, CELLAR), round(landing.position.x)) == (True, 6)
    until(game, EventKind.WAVE_START)


def test_solid_walks_into_it_and_a_teammate_is_taken_along():
    game, bot = cleared(OVER_IT, players=2), make_bot("solid")
    while not has_landed_in(game, CELLAR):
        assert game.tick < 900
        game.step(bot.command(game.world), Command())


@pytest.mark.parametrize("place", [(0, 0, 10), (-6, 0, 0), (-18, 0, -18), (14, 0, 14)])
def test_a_shaft_above_draws_a_player_up_from_anywhere(place):
    game = cleared(UNDER_IT)
    game.place(0, place)
    until(game, EventKind.ARRIVAL)
    assert of_kind(play(game, 300), EventKind.RECALL) == []
    assert has_landed_in(game, ROOF)


def test_it_frees_a_player_who_is_snagged_a_second_time():
    game = cleared(UNDER_IT)
    game.place(0, (14, 0, 14))
    play(game, 700)
    assert game.players[0].position[1] > 10
    game.place(0, (14, 0, 14))
    until(game, EventKind.ARRIVAL, most=900)


def test_no_struggle_keeps_a_player_from_rising():
    game, bot = cleared(UNDER_IT, god=True), make_bot("random")
    while game.world.stop == 0 or game.world.progress.arriving:
        assert game.tick < 1200
        game.step(bot.command(game.world))


def test_a_run_begins_with_its_drop_and_a_retry_does_not():
    game = Game(room("Fall", drop=15.0))
    assert game.players[0].position[1] == 15
    until(game, EventKind.DEATH, most=7200)
    play(game, 1, Command(action="retry"))
    assert game.players[0].position[1] == pytest.approx(0, abs=0.01)
