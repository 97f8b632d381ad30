"""The Gauntlet, run by bots. `benchmarks/medals.py` tries ten seeds, and names the best."""

from functools import cache

import pytest

from kickback import Game
from kickback.bots import make_bot
from kickback.content.levels import load_level
from kickback.content.modes.medals import MEDAL_TIMES
from kickback.content.modes.trial import ROOMS
from kickback.sim.waves.objectives import Destroy

# The seeds of each bot's best run: by the trick lines, by the safe ones, and by a novice's own way.
BEST = {
    "canal": (2, 9, 10),
    "sluice": (2, 8, 1),
    "ascent": (8, 5, 6),
    "span": (1, 3, 5),
    "well": (2, 10, 10),
    "pumpworks": (3, 10, 7),
    "tower": (10, 2, 6),
}

every_room = pytest.mark.parametrize("room", ROOMS)


@cache
def finished(level, bot_name, seed):
    game, bot = Game(level), make_bot(bot_name, 0, seed)
    while game.outcome == "playing":
        assert game.tick < 60 * 60 * 15, f"{bot_name} is stuck in {game.world.stage.level.name}"
        game.step(bot.command(game.world))
    assert game.ranked
    return game.world


def best_times(room):
    return [
        finished(room, bot, seed).clock
        for bot, seed in zip(("racer", "solid", "novice"), BEST[room], strict=True)
    ]


@every_room
def test_the_trick_line_beats_the_safe_one_by_fifteen_per_cent(room):
    trick, safe, _ = best_times(room)
    assert trick <= 0.85 * safe


@every_room
def test_every_medal_can_be_won_and_the_safe_line_misses_gold(room):
    trial, (trick, safe, novice) = load_level(room).trial, best_times(room)
    assert (trial.medal(trick), trial.medal(safe)) == ("dev", "silver")
    assert trial.medal(novice) in ("bronze", "silver")
    assert MEDAL_TIMES[room][3] * 60 <= 1.03 * trick
    assert list(MEDAL_TIMES[room]) == sorted(set(MEDAL_TIMES[room]), reverse=True)


@every_room
def test_a_room_is_two_waves_and_then_its_keeper(room):
    level = load_level(room)
    assert all(wave.approach.safe and wave.approach.trick for wave in level.waves[:3])
    assert [isinstance(wave.objective, Destroy) for wave in level.waves[:3]] == [False, False, True]


def test_solid_runs_all_seven_rooms_against_one_clock():
    world = finished("gauntlet", "solid", 1)
    assert len(world.splits) == len(ROOMS) == 7
    assert world.splits[-1].clock == world.clock > sum(split.time for split in world.splits)
    assert world.stage.level.trial.rank(world.clock) == "B"
