"""The Ascent: what each of its lines is made of, and that its trick lines pay."""

from functools import cache

import pytest

from kickback import EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels.ascent.plan import PAD_BEFORE, PAD_X, RISERS, on_terrace
from kickback.sim.clock import ticks

CLOISTER, LOWER_NAVE, UPPER_NAVE = 1, 2, 3
LAST_FIGHTS = {LOWER_NAVE: on_terrace(0, -18), UPPER_NAVE: on_terrace(0, -90)}
GIVING_UP = ticks(20)


@cache
def stretch(wave, bot_name, without="", start=None):
    """The ticks until that wave begins, and each thing that happened on the way, with the speed then."""
    game = Game("ascent", wave=wave, tuning={f"movement.moves.{without}": 0} if without else {})
    if wave in LAST_FIGHTS:
        game.place(0, start or LAST_FIGHTS[wave])
    world, bot, moves = game.world, make_bot(bot_name), []
    while not world.progress.begun and world.clock < GIVING_UP:
        events = game.step(bot.command(world))
        moves += [(event.kind, world.players[0].pawn.body.velocity.flat_length()) for event in events]
    return world.clock, moves


def speeds_at(kind, wave, bot_name="racer"):
    return [speed for each, speed in stretch(wave, bot_name)[1] if each is kind]


def test_the_tubes_speed_is_hopped_down_the_cloister_and_carried_round_the_bend_on_its_wall():
    hops = speeds_at(EventKind.JUMP, CLOISTER)
    assert len(hops) >= 2
    assert hops[-1] > hops[0] > 40
    assert speeds_at(EventKind.WALL_RUN, CLOISTER)[0] > 40
    assert speeds_at(EventKind.WAVE_START, CLOISTER)[0] > 35


def test_two_shotgun_jumps_clear_the_first_two_risers():
    assert len(speeds_at(EventKind.ALT_FIRE, LOWER_NAVE)) == 2
    assert not speeds_at(EventKind.PAD_LAUNCH, LOWER_NAVE)


def test_the_choir_screens_are_run_one_after_the_other():
    assert len(speeds_at(EventKind.WALL_JUMP, UPPER_NAVE)) == 2
    assert not speeds_at(EventKind.PAD_LAUNCH, UPPER_NAVE)


@pytest.mark.parametrize(
    ("wave", "move"), [(CLOISTER, "wall_run"), (LOWER_NAVE, "kickback"), (UPPER_NAVE, "wall_run")]
)
def test_a_trick_line_is_lost_without_its_move(wave, move):
    assert stretch(wave, "racer", move)[0] > stretch(wave, "racer")[0] + ticks(1.0)


@pytest.mark.parametrize(("wave", "pads"), [(CLOISTER, 0), (LOWER_NAVE, 2), (UPPER_NAVE, 2)])
def test_a_safe_line_takes_the_pads_and_half_as_long_again(wave, pads):
    assert len(speeds_at(EventKind.PAD_LAUNCH, wave, "solid")) == pads
    assert 1.5 * stretch(wave, "racer")[0] < stretch(wave, "solid")[0] < ticks(10)


def test_a_bot_with_a_pad_between_it_and_its_line_does_not_bounce_there():
    behind_the_pad = on_terrace(-PAD_X - 1.5, RISERS[2] + PAD_BEFORE - 1.6)
    assert stretch(UPPER_NAVE, "solid", start=behind_the_pad)[0] < ticks(12)
