"""The Tower: what each line uses and saves, the Pacemaker's own way up, the beacon, and the boss page."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from arenas import of_kind, play, until

from kickback import EventKind, Game
from kickback.bots.follower import Follower
from kickback.content.levels import load_level
from kickback.content.levels.tower.clock_tower import BEACON
from kickback.content.levels.tower.lines import HOME_STRAIGHT, LONG_JUMP, PODIUM_STEPS, RACE
from kickback.content.levels.tower.plan import PODIUM
from kickback.core.vec import Vec3
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.sim.pawn import STANDING

APPROACHES = {"straight": HOME_STRAIGHT, "pit": LONG_JUMP, "podium": PODIUM_STEPS, "roof": RACE.approach}
# Where each is run from: the tube's mouth at its speed, or the middle of the last fight.
FROM = {"straight": (0, 0, -1), "pit": (0, 0, -101), "podium": (0, 0, -167), "roof": (0, PODIUM, -209)}


@cache
def empty():
    return replace(load_level("tower"), waves=(), trial=None, zones=())


def follow(name, line, tuning=None):
    """The ticks to its approach's bounds, or None; and the kinds of event on the way."""
    approach, game, follower = APPROACHES[name], Game(empty(), tuning=tuning), Follower(0, 1)
    play(game, 30, Command(weapon=2))
    game.place(0, FROM[name], (0, 8, -26) if name == "straight" else (0, 0, 0))
    pawn, kinds = game.world.players[0].pawn, []
    follower.start(getattr(approach, line)[name == "straight" :], pawn)
    for tick in range(ticks(16)):
        if approach.bounds.contains(pawn.body.position):
            return tick, kinds
        follower.advance(pawn)
        kinds += [event.kind for event in game.step(follower.command(game.world, pawn))]
    return None, kinds


@pytest.mark.parametrize(
    ("name", "wall_runs", "blasts"), [("straight", 0, 0), ("pit", 2, 0), ("podium", 0, 1), ("roof", 1, 3)]
)
def test_each_trick_line_uses_its_moves_and_beats_the_safe_one(name, wall_runs, blasts):
    (safe, plain), (trick, moves) = follow(name, "safe"), follow(name, "trick")
    assert trick < 0.8 * safe
    assert (moves.count(EventKind.WALL_RUN), moves.count(EventKind.ALT_FIRE)) == (wall_runs, blasts)
    assert not {EventKind.WALL_RUN, EventKind.ALT_FIRE} & set(plain)


@pytest.mark.parametrize(
    ("name", "move"), [("pit", "wall_run"), ("podium", "kickback"), ("roof", "kickback")]
)
def test_a_trick_line_fails_without_its_move(name, move):
    assert follow(name, "trick", {f"movement.moves.{move}": 0})[0] is None


def test_the_straight_is_strafed_faster_than_the_tube_fires():
    tick, kinds = follow("straight", "trick")
    assert EventKind.DASH not in kinds
    assert (FROM["straight"][2] - HOME_STRAIGHT.bounds.high.z) / (tick / 60) > 26


def test_the_pacemaker_is_quicker_than_the_ramps_and_slower_than_the_flank():
    boss = load_level("tower").waves[-1].objective.targets[0].kind
    par = ticks(Game("flat").world.rules.enemy(boss).boss.rally + sum(each.seconds for each in RACE.strides))
    assert follow("roof", "trick")[0] < par < follow("roof", "safe")[0]


def test_the_pacemakers_way_up_is_clear_and_each_stride_ends_on_a_floor():
    space = Game(empty()).world.space
    for last, stride in pairwise(RACE.strides):
        assert space.floor_below(STANDING, stride.to.raised(0.3), 0.6) is not None, stride
        for share in (n / 40 for n in range(41)):
            place = last.to.lerp(stride.to, share).raised(4 * stride.arc * share * (1 - share) + 0.3)
            assert space.fits(STANDING, place), (stride, place)


def test_the_clock_stops_at_the_beacon_only_once_the_pacemaker_is_down():
    game = Game("tower", wave=3, phase=3, god=True)
    until(game, EventKind.COUNTDOWN)
    play(game, 90)
    game.place(0, PODIUM_STEPS.place)
    play(game, 100)
    game.place(0, BEACON)
    play(game, 5)
    assert game.outcome == "playing"
    game.place(0, BEACON + Vec3(0.0, 0.0, 12.0))
    game.world.enemy(game.world.boss).health = 0.005
    until(game, EventKind.WAVE_CLEAR)
    assert game.outcome == "playing"
    game.place(0, BEACON)
    assert of_kind(play(game, 2), EventKind.ROOM_CLEAR)
    assert game.outcome == "won"


def test_the_boss_page_begins_in_the_yard_and_is_scored_and_not_timed():
    game = Game("boss:pacemaker")
    level = game.world.stage.level
    assert game.players[0].position[1] == pytest.approx(PODIUM, abs=0.05)
    assert (level.is_timed(), bool(level.par), game.ranked) == (False, True, True)
    events = play(game, ticks(3))
    assert not of_kind(events, EventKind.COUNTDOWN)
    assert "pacemaker" in [event.subject.id for event in of_kind(events, EventKind.SPAWN)]
