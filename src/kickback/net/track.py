"""Where a client shows one thing: between the records on either side of the moment, or on from the last."""

from __future__ import annotations

from typing import Any, Final, final

from kickback.core.pose import Pose
from kickback.core.quat import Quat, yawed
from kickback.core.trig import wrapped
from kickback.core.vec import ZERO, Vec3
from kickback.net.records import PLAYER, SPEED_STEPS, frame_of
from kickback.net.tree import Tree
from kickback.sim.clock import TICK
from kickback.sim.movement.body import ADRIFT
from kickback.sim.world import World

NEVER: Final = 1 << 60

_GUESSED_FOR: Final = 20  # Ticks past the last record. Then it waits.
_STIRS_WITHIN: Final = 3  # Ticks before the first record of it moving.
_LEAP: Final = 3.0  # Metres more than its speed explains: it has been put there.
_ERROR_KEPT: Final = 0.78  # From one tick to the next.
_NO_ERROR: Final = 0.0005


@final
class Keyframe:
    def __init__(self, tick: int, record: Tree, moves: bool) -> None:
        self.tick = tick
        self.rest: Tree = record[0] if moves else record
        self.bearer: int = record[1] if moves else ADRIFT
        self.place = Vec3(float(record[2]), float(record[3]), float(record[4])) if moves else ZERO
        self.velocity = ZERO
        if moves and (record[5] or record[6] or record[7]):
            self.velocity = Vec3(record[5] / SPEED_STEPS, record[6] / SPEED_STEPS, record[7] / SPEED_STEPS)
        self.turn: list[float] = [float(each) for each in record[8:]] if moves else []


@final
class Track:
    def __init__(self, kind: int, number: int) -> None:
        self.kind = kind
        self.number = number  # Its subject's id.
        self.subject: Any = None
        self.frames: list[Keyframe] = []
        self.applied: Keyframe | None = None  # The one whose `rest` its subject has.
        self.count = 0  # What that says of a counter which runs on by itself.
        self.focus = ZERO  # And of an enemy's beam.
        self.born = 0  # The tick at which it was first shown.
        self.ends = NEVER
        self.is_dead = False  # Whatever is still to be shown of it.
        self.has_leapt = False  # In the last tick shown, so that nothing is drawn on the way.
        self.is_still = False  # Then showing it again would change nothing.
        self._error = ZERO
        self._shown_at = -1

    def add(self, world: World, tick: int, record: Tree) -> None:
        """What was guessed before it came is eased toward the truth."""
        frame, shown = Keyframe(tick, record, self.kind >= PLAYER), self._shown_at
        self.is_still = False
        if shown < 0 or shown <= self.frames[-1].tick:
            self.frames.append(frame)
            return
        guess = self._along(world, shown)
        self.frames.append(frame)
        error = self._error + guess - self._along(world, shown)
        self._error = error if error.length() < _LEAP else ZERO

    def current(self, tick: int) -> Keyframe:
        frames = self.frames
        self.has_leapt = False
        while len(frames) > 1 and frames[1].tick <= tick:
            self.has_leapt = self.has_leapt or _leaps(frames[0], frames[1])
            del frames[0]
        return frames[0]

    def place(self, world: World, tick: int) -> Vec3:
        """Call once a tick."""
        self._shown_at = tick
        if self._error is ZERO:
            return self._along(world, tick)
        self._error = self._error * _ERROR_KEPT if self._error.length() > _NO_ERROR else ZERO
        return self._along(world, tick) + self._error

    def is_at_rest(self) -> bool:
        frame = self.frames[0]
        return (
            len(self.frames) == 1
            and frame.velocity is ZERO
            and frame.bearer == ADRIFT
            and self._error is ZERO
        )

    def velocity(self, tick: int) -> Vec3:
        first = self.frames[0]
        return (
            first.velocity.lerp(self.frames[1].velocity, self._share(0, tick))
            if self._leads_on(0)
            else first.velocity
        )

    def value(self, index: int, tick: int, is_angle: bool) -> float:
        first = self.frames[0].turn[index]
        if not self._leads_on(0):
            return first
        change = self.frames[1].turn[index] - first
        return first + (wrapped(change) if is_angle else change) * self._share(0, tick)

    def rotation(self, world: World, tick: int) -> Quat:
        first = _rotation(world, self.frames[0])
        return (
            first.lerp(_rotation(world, self.frames[1]), self._share(0, tick)) if self._leads_on(0) else first
        )

    def _along(self, world: World, tick: int) -> Vec3:
        frames, index = self.frames, 0
        while index + 1 < len(frames) and frames[index + 1].tick <= tick:
            index += 1
        first = frames[index]
        if self._leads_on(index):
            return _place(world, first).lerp(_place(world, frames[index + 1]), self._share(index, tick))
        ahead = min(max(tick - first.tick, 0), _GUESSED_FOR)
        start = _place(world, first)
        if not ahead or first.velocity is ZERO:
            return start
        path = first.velocity * (ahead * TICK)
        return start.plus(path, world.space.ray(start.raised(0.05), path).fraction if path.y < 0.0 else 1.0)

    def _leads_on(self, index: int) -> bool:
        return index + 1 < len(self.frames) and not _leaps(self.frames[index], self.frames[index + 1])

    def _share(self, index: int, tick: int) -> float:
        first, second = self.frames[index], self.frames[index + 1]
        start = max(first.tick, second.tick - _STIRS_WITHIN) if first.velocity is ZERO else first.tick
        return min(max((tick - start) / max(second.tick - start, 1), 0.0), 1.0)


def _leaps(first: Keyframe, second: Keyframe) -> bool:
    reach = (first.velocity.length() + second.velocity.length()) * (second.tick - first.tick) * TICK + _LEAP
    return first.bearer == second.bearer and first.place.distance(second.place) > reach


def _frame(world: World, frame: Keyframe) -> Pose:
    return frame_of(frame.bearer, world.space, world.players)


def _place(world: World, frame: Keyframe) -> Vec3:
    return frame.place if frame.bearer == ADRIFT else _frame(world, frame).place(frame.place)


def _rotation(world: World, frame: Keyframe) -> Quat:
    turn = frame.turn
    rotation = Quat(turn[0], turn[1], turn[2], turn[3])
    if frame.velocity is not ZERO or frame.bearer != ADRIFT:
        return yawed(_frame(world, frame).yaw) * rotation.lerp(
            rotation, 0.0
        )  # Rounding left it not quite a unit.
    return rotation
