"""The ghost of any replay: the poses that it carries, or else those of playing it, or else of its bare path."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import isfinite

from kickback.api import Game
from kickback.bots.playback import Playback
from kickback.core.trig import wrapped
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError
from kickback.formats.ghost import MOST_POSES, POSE_EVERY, Ghost, decode_ghost
from kickback.formats.replay import GHOST, GHOST_EVERY, Replay
from kickback.sim.clock import TICK
from kickback.sim.rules import RULES_VERSION
from kickback.sim.stage import stage_of
from kickback.sim.waves.trial import COUNTDOWN
from kickback.sim.world import World
from kickback.view.ghost.recorder import GhostRecorder
from kickback.view.steps import Steps

_LONGEST = MOST_POSES * POSE_EVERY  # Ticks.
_FURTHEST = 1e5  # Metres from the origin.
_FURTHEST_STEP = 12.0  # Metres between two points of a path. Any further, and the player was put there.
_NEAR_THE_EXIT = 16.0

_Point = tuple[Vec3, float, float]  # With a yaw and a pitch.


def ghost_of(replay: Replay, level: str) -> Steps[Ghost]:
    """`level` is the replay's, as it can be found here."""
    with suppress(InputError):  # It may carry none, or none that can be read here.
        return decode_ghost(replay.track.poses, "this replay's ghost")
    if not replay.header.result.ticks:
        raise InputError("this replay ends before it begins")
    if replay.header.rules == RULES_VERSION:
        return (yield from _played(replay, level))
    return (yield from _walked(replay, level))


def _played(replay: Replay, level: str) -> Steps[Ghost]:
    playback = Playback(replay.on(level))
    world, length = playback.game.world, min(replay.header.result.ticks, _LONGEST)
    recorder = GhostRecorder(world)
    while world.tick < length:
        playback.step()
        if playback.diverged_at is not None:
            raise InputError("this replay no longer matches its checksums")
        recorder.note(world)
        yield world.tick / length
    return recorder.ghost(world)


def _walked(replay: Replay, level: str) -> Steps[Ghost]:
    """Its commands mean nothing now, so a figure is led along its path: it runs, and it flies."""
    path, world = _path_of(replay), Game(level).world
    recorder, pawn = GhostRecorder(world, replay.header.rules), world.players[0].pawn
    stood = next((number for number, point in enumerate(path) if point[0] != path[0][0]), 0)
    # A course's clock starts with the first move, which lies between two points.
    waited = stood * GHOST_EVERY if world.stage.level.trial is None else COUNTDOWN
    world.tick = GHOST_EVERY
    for before, after in pairwise(path):
        for (place, yaw, pitch), velocity in _ticks_between(before, after):
            world.tick += 1
            world.clock = max(world.tick - waited, 0)
            _follow_onward(world, pawn.body.position, place)
            pawn.body.teleport(world.space, place, velocity)
            pawn.yaw, pawn.pitch = yaw, pitch
            recorder.note(world)
        yield world.tick / (len(path) * GHOST_EVERY)
    return recorder.ghost(world)


def _path_of(replay: Replay) -> list[_Point]:
    data = replay.track.ghost[: _LONGEST // GHOST_EVERY * GHOST.size]
    rows = [] if len(data) % GHOST.size else list(GHOST.iter_unpack(data))
    if len(rows) < 2 or not all(isfinite(each) and abs(each) < _FURTHEST for row in rows for each in row):
        raise InputError("this replay was played under other rules, and holds no path to follow")
    return [(Vec3(x, y, z), yaw, pitch) for x, y, z, yaw, pitch in rows]


def _ticks_between(before: _Point, after: _Point) -> Iterator[tuple[_Point, Vec3]]:
    """Each with its velocity."""
    start = before[0] if before[0].distance(after[0]) < _FURTHEST_STEP else after[0]
    velocity = (after[0] - start) * (1.0 / (GHOST_EVERY * TICK))
    for tick in range(1, GHOST_EVERY + 1):
        share = tick / GHOST_EVERY
        yaw, pitch = (
            before[1] + wrapped(after[1] - before[1]) * share,
            before[2] + (after[2] - before[2]) * share,
        )
        yield (start.lerp(after[0], share), yaw, pitch), velocity


def _follow_onward(world: World, was_at: Vec3, place: Vec3) -> None:
    """A path does not say which room it is in, but it leaps from one's way out to the next one's way in."""
    level = world.stage.level
    if level.onward is None or level.exit is None:
        return
    if was_at.distance(level.exit) < _NEAR_THE_EXIT and was_at.distance(place) > _FURTHEST_STEP:
        world.enter(stage_of(level.onward()))
