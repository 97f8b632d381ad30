"""The Pumpworks: its lines, its doors, its lava and its engines."""

from functools import cache
from typing import NamedTuple

import pytest
from arenas import of_kind, play, without

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels.pumpworks import plan
from kickback.content.levels.pumpworks.engines import BEAMS
from kickback.content.levels.pumpworks.plan import LOW, spot
from kickback.core.trig import DEGREE
from kickback.core.vec import ZERO
from kickback.sim.clock import ticks
from kickback.sim.waves.trial import COUNTDOWN

TUNNEL, SUMP, CLIFF = 1, 2, 3
LAST_FIGHT = {SUMP: spot(0, 0, -90), CLIFF: spot(0, LOW, -186)}
EAST = Command(move=(0, 1), yaw=-90 * DEGREE)


class Trip(NamedTuple):
    seconds: float | None  # None if it never came.
    events: list[EventKind]
    surfed: float  # Seconds.
    is_unhurt: bool


def on_the_way_to(wave, tuning=None):
    game = Game("pumpworks", wave=wave, tuning=tuning)
    play(game, COUNTDOWN)
    if wave in LAST_FIGHT:
        game.place(0, LAST_FIGHT[wave])
    return game


@cache
def trip(bot_name, wave, *moves_off, longest=12):
    game, bot = on_the_way_to(wave, without(*moves_off)), make_bot(bot_name)
    events, surfed, health = [], 0, game.players[0].health
    for tick in range(ticks(longest)):
        events += [event.kind for event in game.step(bot.command(game.world))]
        surfed += game.world.players[0].pawn.ramp != ZERO
        if game.players[0].health < health:
            return Trip(None, events, surfed / 60, False)
        if game.world.progress.begun:
            return Trip(tick / 60, events, surfed / 60, True)
    return Trip(None, events, surfed / 60, True)


@pytest.mark.parametrize("wave", [TUNNEL, SUMP, CLIFF])
def test_both_lines_arrive_unburnt_and_the_quick_one_far_sooner(wave):
    safe, quick = trip("solid", wave), trip("racer", wave)
    assert safe.is_unhurt
    assert quick.is_unhurt
    assert quick.seconds < 0.65 * safe.seconds
    assert not safe.surfed
    assert not {EventKind.WALL_RUN, EventKind.ALT_FIRE} & set(safe.events)


def test_the_tunnels_quick_line_is_two_wall_runs():
    assert trip("racer", TUNNEL).events.count(EventKind.WALL_RUN) == 2
    assert trip("racer", TUNNEL, "wall_run", longest=6).seconds is None


def test_the_sumps_quick_line_surfs_the_ridge():
    assert trip("racer", SUMP).surfed > 0.6


def test_the_cliffs_quick_line_is_a_shotgun_jump():
    assert EventKind.ALT_FIRE in trip("racer", CLIFF).events
    assert trip("racer", CLIFF, "kickback", longest=5).seconds is None


@pytest.mark.parametrize("place", [spot(-2, plan.BED, -10), spot(12, LOW + plan.BED, -130)])
def test_the_lava_burns(place):
    game = on_the_way_to(SUMP)
    game.place(0, place)
    health = game.players[0].health
    play(game, 60)
    assert game.players[0].health < health - 15


@pytest.mark.parametrize(("wave", "floor", "z"), [(1, 0, plan.FIRST_SCREEN), (2, LOW, plan.SECOND_SCREEN)])
def test_a_screens_door_is_shut_until_its_wave_is_cleared(wave, floor, z):
    for current, passes in ((wave, False), (wave + 1, True)):
        game = on_the_way_to(current)
        game.place(0, spot(3, floor, z + 2))
        play(game, 30, EAST)
        assert (game.players[0].position[0] > -z) is passes


def test_the_second_wave_has_a_juggernaut():
    game = on_the_way_to(SUMP)
    game.place(0, spot(0, LOW, plan.SHORE - 3))
    assert "juggernaut" in [event.subject.id for event in of_kind(play(game, 3), EventKind.SPAWN)]


def test_a_beam_rocks_in_one_straight_line():
    game = on_the_way_to(SUMP)
    stage, slopes = game.world.stage, []
    links = list(stage.platforms)[: len(BEAMS) // 3]
    for _ in range(4):
        play(game, 63)
        middles = [game.world.space.chunks[n].pose.place(stage.bounds[n].centre()) for n in links[:-2]]
        left, *_, right = sorted(middles, key=lambda middle: middle.z)
        slopes.append((right.y - left.y) / (right.z - left.z))
        for middle in middles:
            assert middle.y == pytest.approx(left.y + slopes[-1] * (middle.z - left.z), abs=0.02)
    assert min(slopes) < -0.08
    assert max(slopes) > 0.08
