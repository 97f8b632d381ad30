"""The Canal: each trick line takes its own move, and the portcullises keep the fights in order."""

from functools import cache
from typing import NamedTuple

import pytest
from arenas import FORWARD, play, until, without

from kickback import EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels.canal import plan
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.enemies.kind import MAN_SIZED

REACH, LOCK, WEIR = 1, 2, 3
MARKETS = {LOCK: plan.FISH_MARKET, WEIR: plan.FLOWER_MARKET}
LONGEST = ticks(12)


class Stretch(NamedTuple):
    seconds: float
    surfed: float  # Seconds.
    hopped_to: float  # The most m/s before any shot.
    events: list[EventKind]


@cache
def travelled(bot_name, wave, *moves_off):
    """From the tube, or from the middle of the last market, until the wave begins."""
    game, bot = Game("canal", wave=wave, tuning=without(*moves_off)), make_bot(bot_name)
    if wave in MARKETS:
        game.place(0, (0, 0, sum(MARKETS[wave]) / 2))
    events, surfed, hopped_to = [], 0, 0.0
    while not game.world.progress.begun and game.world.clock < LONGEST:
        events += [event.kind for event in game.step(bot.command(game.world))]
        pawn = game.world.players[0].pawn
        surfed += pawn.ramp.y > 0
        if EventKind.ALT_FIRE not in events and game.players[0].stance == "free":
            hopped_to = max(hopped_to, pawn.body.velocity.flat_length())
    return Stretch(game.world.clock / 60, surfed / 60, hopped_to, events)


@pytest.mark.parametrize("wave", [REACH, LOCK, WEIR])
def test_both_lines_arrive_dry_and_the_trick_line_is_far_quicker(wave):
    safe, trick = travelled("solid", wave), travelled("racer", wave)
    assert EventKind.WAVE_START in safe.events
    assert EventKind.SPLASH not in safe.events + trick.events
    assert not {EventKind.WALL_RUN, EventKind.ALT_FIRE} & set(safe.events)
    assert trick.seconds < 0.7 * safe.seconds


def test_the_reach_is_surfed():
    assert travelled("racer", REACH).surfed > 1.2
    assert EventKind.SPLASH in travelled("racer", REACH, "surf").events


def test_the_lock_is_run_from_wall_to_wall():
    assert travelled("racer", LOCK).events.count(EventKind.WALL_RUN) == 2
    assert EventKind.SPLASH in travelled("racer", LOCK, "wall_run").events


def test_the_weir_is_strafed_up_to_and_cleared_with_the_shotgun():
    trick = travelled("racer", WEIR)
    assert trick.hopped_to > 18.0  # A slide jump alone gives under 17.
    assert EventKind.ALT_FIRE in trick.events
    assert EventKind.SPLASH in travelled("racer", WEIR, "kickback").events


@pytest.mark.parametrize("wave", MARKETS)
def test_a_market_cannot_be_left_until_it_is_won(wave):
    game, gate = Game("canal", wave=wave - 1, god=True), MARKETS[wave][1]
    play(game, ticks(3))
    game.place(0, (0, 0, gate + 4))
    until(game, EventKind.WAVE_START, FORWARD)
    play(game, ticks(1.5), FORWARD)
    assert game.players[0].position[2] > gate - 1
    for height in range(1, int(plan.LID) - 1, 2):
        start = game.world.players[0].pawn.body.position.with_y(float(height))
        assert (
            game.world.space.sweep(MAN_SIZED, start + Vec3(0.0, 0.0, 4.0), Vec3(0.0, 0.0, -8.0)).fraction
            < 1.0
        )
