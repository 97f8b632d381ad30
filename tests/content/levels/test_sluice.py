"""The Sluice: what each line does on its stretch, and what a fall or a shut gate costs."""

from functools import cache
from typing import NamedTuple

import pytest
from arenas import FORWARD, of_kind, play

from kickback import EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels.sluice.plan import BED, FIRST_GATE, FLUME, SECOND_GATE
from kickback.content.levels.sluice.scroll import SUMP_PAD
from kickback.core.vec import ZERO
from kickback.sim.clock import ticks
from kickback.sim.waves.director import skip_wave

SPILLWAY, SCROLL, TAILRACE = range(3)


class Stretch(NamedTuple):
    kinds: list  # Of its events.
    path: list
    speeds: list
    surfing: list


@cache
def stretches(bot_name, without=None):
    """The bot runs each, and the fights between them are skipped."""
    game = Game("sluice", god=True, tuning={f"movement.moves.{without}": 0} if without else None)
    bot, runs = make_bot(bot_name), [Stretch([], [], [], [])]
    while game.tick < ticks(20 if without else 40):
        events = game.step(bot.command(game.world))
        pawn, run = game.world.players[0].pawn, runs[-1]
        run.kinds.extend(event.kind for event in events)
        run.path.append(pawn.body.position)
        run.speeds.append(pawn.body.velocity.flat_length())
        run.surfing.append(pawn.ramp != ZERO)
        if game.world.progress.begun:
            if len(runs) == 3:
                break
            skip_wave(game.world)
            runs.append(Stretch([], [], [], []))
    return runs


def test_the_spillway_is_surfed_and_gains_on_the_tube():
    run = stretches("racer")[SPILLWAY]
    assert sum(run.surfing) > ticks(1.0)
    assert run.speeds[-1] > 30


def test_the_sump_is_crossed_along_both_vanes():
    run = stretches("racer")[SCROLL]
    assert (run.kinds.count(EventKind.WALL_RUN), run.kinds.count(EventKind.WALL_JUMP)) == (2, 2)
    assert min(place.y for place in run.path) > BED / 2


def test_without_wall_runs_that_line_ends_in_the_sump():
    assert min(place.y for place in stretches("racer", "wall_run")[SCROLL].path) < BED + 0.1


def test_a_shotgun_jump_reaches_the_flume_and_strafing_gains_along_it():
    run = stretches("racer")[TAILRACE]
    aloft = [speed for place, speed in zip(run.path, run.speeds, strict=True) if place.y >= FLUME - 0.01]
    assert len(aloft) > ticks(1.5)
    assert aloft[-1] > aloft[0] + 1.0


def test_without_the_shotguns_kick_the_flume_is_out_of_reach():
    assert max(place.y for place in stretches("racer", "kickback")[TAILRACE].path) < FLUME


@pytest.mark.parametrize("stretch", [SPILLWAY, SCROLL, TAILRACE])
def test_the_safe_line_only_runs_and_dashes_and_is_far_slower(stretch):
    safe, trick = stretches("solid")[stretch], stretches("racer")[stretch]
    assert safe.kinds.count(EventKind.DASH) >= 3
    assert EventKind.JUMP not in safe.kinds
    assert EventKind.WAVE_START in safe.kinds
    assert len(trick.path) < 0.7 * len(safe.path)


@pytest.mark.parametrize(("wave", "gate"), [(1, FIRST_GATE), (2, SECOND_GATE)])
def test_a_gate_is_shut_until_its_wave_is_cleared(wave, gate):
    game = Game("sluice", wave=wave, god=True, tuning={"difficulty.attackers": 0})
    play(game, ticks(1.6))
    game.place(0, (0, 0, gate + 3))
    play(game, ticks(1.0), FORWARD)
    assert game.players[0].position[2] > gate
    skip_wave(game.world)
    play(game, ticks(1.0), FORWARD)
    assert game.players[0].position[2] < gate - 2


def test_whoever_falls_in_the_sump_can_wade_to_a_pad_that_leads_on():
    game = Game("sluice", wave=2, god=True)
    play(game, ticks(1.6))
    game.place(0, (SUMP_PAD.position.x, BED, SUMP_PAD.position.z + 6))
    events = play(game, ticks(2.6), FORWARD)
    assert of_kind(events, EventKind.PAD_LAUNCH)
    assert game.world.progress.begun
