"""The Well: what each of its lines takes, and the lids that keep a player on a floor until it is won."""

from functools import cache
from typing import NamedTuple

import pytest
from arenas import of_kind, play

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels.well.plan import CISTERN, HATCHES, HEAD, LOFT, STAIRWELLS, spot
from kickback.core.vec import ZERO
from kickback.sim.clock import ticks
from kickback.sim.waves.director import skip_wave
from kickback.sim.waves.trial import COUNTDOWN

AQUEDUCT, UPPER, LOWER = range(3)


class Stretch(NamedTuple):
    events: list
    pawns: list  # For each tick: its speed over the ground, and whether it was on a surf ramp.

    def count(self, kind):
        return len(of_kind(self.events, kind))


@cache
def stretches(bot_name):
    """Each fight is skipped as it begins."""
    game, bot, found = Game("well", god=True), make_bot(bot_name), [Stretch([], [])]
    while len(found) <= 3:
        assert game.tick < ticks(45)
        events, pawn = game.step(bot.command(game.world)), game.world.players[0].pawn
        found[-1].events.extend(events)
        found[-1].pawns.append((pawn.body.velocity.flat_length(), pawn.ramp != ZERO))
        if of_kind(events, EventKind.WAVE_START):
            found.append(Stretch([], []))
            skip_wave(game.world)
    return found[:3]


def test_the_aqueduct_is_strafed_and_its_bend_is_run_at_more_than_the_tubes_speed():
    stretch = stretches("racer")[AQUEDUCT]
    assert stretch.count(EventKind.WALL_RUN) == stretch.count(EventKind.WALL_JUMP) == 1
    assert min(speed for speed, _ in stretch.pawns[-ticks(3) :]) > 26.0
    assert stretch.pawns[-1][0] > 27.5


def test_the_loft_is_slammed_into_crossed_by_shotgun_and_slammed_out_of():
    stretch = stretches("racer")[UPPER]
    told = [event.kind for event in stretch.events if event.kind in (EventKind.SMASH, EventKind.ALT_FIRE)]
    assert told == [EventKind.SMASH, EventKind.ALT_FIRE, EventKind.SMASH]


def test_the_first_slam_lands_on_both_of_the_lofts_gunners():
    kills = [kill for kill in of_kind(stretches("racer")[UPPER].events, EventKind.KILL) if kill.player == 0]
    assert [(kill.subject.id, round(kill.position.y)) for kill in kills] == [("sentinel", LOFT)] * 2


def test_the_funnel_turns_a_slam_into_speed():
    stretch = stretches("racer")[LOWER]
    surfing = [speed for speed, on_ramp in stretch.pawns if on_ramp]
    assert stretch.count(EventKind.SMASH) == 1
    assert len(surfing) > ticks(0.4)
    assert surfing[-1] > 16.0


@pytest.mark.parametrize("number", [AQUEDUCT, UPPER, LOWER])
def test_a_safe_line_takes_no_trick_and_is_seconds_slower(number):
    safe, trick = stretches("solid")[number], stretches("racer")[number]
    assert safe.count(EventKind.WALL_RUN) == safe.count(EventKind.SLAM) == 0
    assert safe.count(EventKind.DASH) >= 4
    assert len(safe.pawns) > len(trick.pawns) + ticks(2.5)


@pytest.mark.parametrize(("floor", "wave"), [(HEAD, 1), (CISTERN, 2)])
@pytest.mark.parametrize("way", ["hatch", "ramp"])
def test_no_slam_gets_below_a_floor_until_its_wave_is_cleared(floor, wave, way):
    game = Game("well", wave=wave, god=True)
    play(game, COUNTDOWN)
    game.place(0, (7, floor, 0))
    play(game, 2)
    bay, out = (HATCHES[floor], 14.5) if way == "hatch" else (STAIRWELLS[floor] + 1, 21.0)

    def depth_of_a_slam():
        game.place(0, spot(bay, out, floor + 4.0))
        play(game, 2)
        play(game, 20, Command(crouch=True))
        return floor - game.players[0].position[1]

    assert depth_of_a_slam() < 0.2
    skip_wave(game.world)
    play(game, 30)
    assert depth_of_a_slam() > 2.0


def test_the_lofts_gunners_keep_their_posts():
    game = Game("well", god=True)
    game.place(0, (7, HEAD, 0))
    gunners = game.world.enemies[:]
    play(game, ticks(3))
    posts = game.world.stage.level.residents
    assert len(gunners) == 2
    assert all(
        each.body.position.distance(post.position) < 0.5 for each, post in zip(gunners, posts, strict=True)
    )
