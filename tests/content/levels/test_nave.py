"""What is the Drowned Nave's own: the fall into it, its three tides, the organ's chord, and the font."""

from dataclasses import replace
from functools import cache

import pytest
from arenas import of_kind, play, play_while, speed, stances, until

from kickback import Command, EventKind, Game
from kickback.app.commands.simulate import simulate
from kickback.app.run import LiveRun
from kickback.content.levels import load_level
from kickback.content.levels.nave import plan
from kickback.content.levels.nave.floors import SPOUTS
from kickback.core.brush import bounds_of_model
from kickback.core.vec import vec
from kickback.sim.clock import ticks
from kickback.sim.pawn import STANDING
from kickback.sim.waves.objectives import Survive

NAVE = load_level("nave")
FORWARD, SLIDE = Command(move=(0, 1)), Command(move=(0, 1), crouch=True)
IN_THE_MIDDLE = (0, 0.1, 0)


@cache
def emptied_level(wave, sounding):
    """Only that wave, with nobody in it. Its water rises at once."""
    own = NAVE.waves[wave - 1]
    lasting = Survive(title="", seconds=600.0)
    quiet = replace(own, enemies={}, squads=(), perches=(), objective=lasting, dangers=own.dangers * sounding)
    return replace(NAVE, waves=(quiet,), tide_speed=600.0, drop=0.0)


def emptied(wave, sounding=False, **options):
    game = Game(emptied_level(wave, sounding), **options)
    play(game, 1)
    return game


def where(game):
    return vec(game.players[0].position)


def test_players_fall_in_from_above_the_roof_and_land_dry():
    game = Game("nave", players=4)
    assert min(player.position[1] for player in game.players) > plan.EAVES + 15
    play(game, ticks(2.4))
    assert [(round(each.position[1]), each.health) for each in game.players] == [(plan.GALLERY, 100)] * 4


@pytest.mark.parametrize(
    ("wave", "bed", "choir"), [(1, "wades", "dry"), (2, "swims", "dry"), (3, "swims", "swims")]
)
def test_each_tide_takes_more_of_the_floor(wave, bed, choir):
    game, found = emptied(wave), []
    for place in (
        IN_THE_MIDDLE,
        (0, plan.CHOIR, -26),
        (22, plan.GALLERY, 12),
        (0, plan.GALLERY, plan.BRIDGE),
    ):
        game.place(0, vec(place).raised(0.01))
        play(game, 3)
        pawn = game.world.players[0].pawn
        found.append("swims" if game.players[0].stance == "swimming" else "wades" if pawn.wet else "dry")
    assert found == [bed, choir, "dry", "dry"]


def test_the_water_rises_by_itself_as_a_wave_comes():
    game = Game("nave", wave=3, god=True, tuning={"difficulty.attackers": 0})
    assert game.world.space.tide == plan.TIDES[1]
    play(game, ticks(12.0))
    assert game.world.space.tide == plan.TIDES[2]


@pytest.mark.parametrize("wave", NAVE.waves[1:], ids=lambda wave: wave.name)
def test_nothing_appears_in_the_risen_water(wave):
    zones = Game("nave").world.stage.zones
    places = [*wave.ground_spawns, *(start.position for start in NAVE.starts)]
    assert [place for place in places if zones.is_wet(place.raised(0.05), wave.tide)] == []


@pytest.mark.parametrize("wave", [1, 2, 3])
def test_a_slide_from_the_narthex_skims_to_the_font_at_any_tide(wave):
    game = emptied(wave)
    play(game, 25, FORWARD)
    play_while(game, lambda _: not game.world.players[0].pawn.wet, SLIDE)
    entry = speed(game)
    play_while(game, lambda _: where(game).z > -4, SLIDE, most=ticks(2.5))
    assert game.players[0].stance == "sliding"
    assert speed(game) >= entry > 14
    assert where(game).y > plan.SHALLOWS + plan.TIDES[wave - 1] - 0.5


def test_feet_are_slow_in_the_shallows():
    game = emptied(1)
    game.place(0, (0, 0.01, 10))
    play(game, ticks(1.0), FORWARD)
    assert speed(game) < 0.6 * game.world.rules.movement.run_speed


@pytest.mark.parametrize("wave", [1, 2, 3])
def test_every_spout_throws_a_player_onto_a_gallery(wave):
    game = emptied(wave)
    for spout in SPOUTS:
        afloat = max(plan.SHALLOWS + plan.TIDES[wave - 1] - 1.3, 0.01)
        game.place(0, bounds_of_model(spout.volume).centre().with_y(afloat))
        play(game, ticks(2.5))
        assert game.players[0].on_ground
        assert where(game).y >= plan.GALLERY


@pytest.mark.parametrize("kind", ["ripper", "brute"])
@pytest.mark.parametrize("place", [IN_THE_MIDDLE, (0, 0.1, -20.3), (-14, 0.1, 28)])
def test_an_enemy_knocked_in_at_high_tide_stays_in_sight_and_climbs_out(kind, place):
    game = emptied(3, god=True, tuning={"difficulty.attackers": 0})
    game.place(0, (22, plan.LOFT + 0.01, -36))
    game.spawn(kind, place)
    enemy, surface = game.world.enemies[0], plan.SHALLOWS + plan.TIDES[2]
    for _ in range(ticks(25.0)):
        play(game, 1)
        assert enemy.centre().y > surface
        if enemy.body.on_ground and enemy.body.position.y >= plan.GALLERY:
            return
    raise AssertionError(enemy.body.position)


@pytest.mark.parametrize(("wave", "lowest"), [(1, 0.0), (3, plan.GALLERY)])
def test_routes_cross_the_bed_only_while_it_is_shallow(wave, lowest):
    router, here = emptied(wave).world.router(STANDING), vec((22, plan.GALLERY, 0))
    heights = []
    while (here := router.waypoint(here, vec((-22, plan.GALLERY, 0)))) is not None:
        heights.append(here.y)
    assert min(heights) == pytest.approx(lowest, abs=0.6)


@pytest.mark.parametrize(
    ("place", "jumps", "hurt"),
    [
        ((0, plan.GALLERY, -18.5), False, True),
        ((0, plan.GALLERY, -18.5), True, False),
        ((10, 2.5, -14), False, False),
        ((0, plan.LOFT, -35), False, False),
    ],
    ids=["standing", "jumping", "swimming", "in the loft"],
)
def test_the_organs_chord_sweeps_only_the_height_of_the_galleries(place, jumps, hurt):
    game = emptied(3, sounding=True)
    game.place(0, vec(place).raised(0.05))
    until(game, EventKind.ERUPTION)
    play(game, 8)
    assert bool(of_kind(play(game, 1, Command(jump=jumps)) + play(game, 90), EventKind.HURT)) is hurt


def test_the_font_drains_into_a_dry_shaft_at_high_tide():
    level = replace(emptied_level(3, False), onward=lambda: load_level("orrery"))
    (wave,) = level.waves
    game = Game(replace(level, waves=(replace(wave, objective=Survive(title="", seconds=0.5)),)))
    game.place(0, (0, plan.GALLERY + 0.05, 5 - plan.BRIDGE))
    until(game, EventKind.WAVE_CLEAR)
    play(game, 20)
    seen = stances(game, 25, FORWARD) + stances(game, ticks(3.0))
    assert "swimming" not in seen
    assert game.world.stage.level.id == "orrery"


@pytest.mark.parametrize(
    ("bot", "players", "outcome"), [("solid", 1, "won"), ("solid", 2, "won"), ("camper", 1, "lost")]
)
def test_it_is_won_by_moving(bot, players, outcome):
    run = LiveRun(Game("nave", 1, players=players), bot)
    assert simulate(run, ticks(300.0)).header.result.outcome == outcome
