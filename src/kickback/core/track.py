"""Follows one point of a rig through its clips, with the same bits on every platform."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from math import isnan, nan
from typing import Final, final

from kickback.core.model import IDENTITY, Frame, rotation
from kickback.core.rig import ROWS, Bend, Clip, Joint, Rig
from kickback.core.vec import Vec3, clamp, vec

_REST: Final = Bend()


@final
class Track:
    """A point that `joint` carries, given by where it is as the clip `start` begins.

    Its table has a place for each row of each clip, worked out when first asked for.
    """

    def __init__(self, rig: Rig, joint: str, start: str, point: Vec3) -> None:
        self._rig = rig
        self._chain = _chain(rig, joint)
        self._places = {clip: array("d", [nan]) * (3 * ROWS) for clip in rig.clips}
        frame = self._frame(rig.clips[start], 0.0)
        offset = point - frame.origin
        self._at_rest = Vec3(offset.dot(frame.x), offset.dot(frame.y), offset.dot(frame.z))

    def at(self, clip: str, progress: float) -> Vec3:
        row, places = int(progress * (ROWS - 1) + 0.5), self._places[clip]
        at = 3 * row
        if isnan(places[at]):
            place = self._frame(self._rig.clips[clip], row / (ROWS - 1)).place(self._at_rest)
            places[at], places[at + 1], places[at + 2] = place.triple()
        return Vec3(places[at], places[at + 1], places[at + 2])

    def furthest_from(self, point: Vec3) -> float:
        """Of its places in the clips' own poses."""
        poses = [pose for clip in self._rig.clips.values() for pose in clip.values()]
        return max([self._frame({0.0: pose}, 0.0).place(self._at_rest).distance(point) for pose in poses])

    def _frame(self, clip: Clip, moment: float) -> Frame:
        frame = IDENTITY
        for joint in self._chain:
            frame = frame.holding(_bent(vec(joint.pivot), _bend_at(clip, joint.name, moment)))
        return frame


def _bent(pivot: Vec3, bend: list[float]) -> Frame:
    turn = rotation(bend[0], bend[1], bend[2])
    return Frame(turn.x, turn.y, turn.z, pivot + Vec3(bend[3], bend[4], bend[5]) - turn.turn(pivot))


def _chain(rig: Rig, name: str) -> list[Joint]:
    """From the root down to the joint. Where there is no such joint, the root carries the point."""
    chains: dict[str, list[Joint]] = {}
    for joint, parent in rig.root.tree():
        chains[joint.name] = [joint] if parent is None else [*chains[parent.name], joint]
    return chains.get(name, [rig.root])


def _bend_at(clip: Clip, joint: str, moment: float) -> list[float]:
    """One moment of the curve that the renderer bakes whole."""
    times = sorted([float(time) for time in clip])
    if len(times) == 1:
        return _numbers(clip, times[0], joint)
    moment = clamp(moment, times[0], times[-1])
    spans = len(times) - 1
    key = min(bisect_right(times, moment), spans) - 1
    loops = _bends(clip, times[0]) == _bends(clip, times[-1])
    before, slopes, after = [
        _slopes(clip, times, index % spans, joint) if loops or 0 <= index < spans else [0.0] * 6
        for index in (key - 1, key, key + 1)
    ]
    span = times[key + 1] - times[key]
    t = (moment - times[key]) / span
    bend = _numbers(clip, times[key], joint)
    for axis, slope in enumerate(slopes):
        lean = _tangent(before[axis], slope) * (1.0 - t) - _tangent(slope, after[axis]) * t
        bend[axis] += span * t * (slope * t * (3.0 - 2.0 * t) + (1.0 - t) * lean)
    return bend


def _bends(clip: Clip, time: float) -> dict[str, Bend]:
    return {name: bend for name, bend in clip[time].items() if bend != _REST}


def _numbers(clip: Clip, time: float, joint: str) -> list[float]:
    return [float(number) for number in clip[time].get(joint, _REST)]


def _slopes(clip: Clip, times: list[float], key: int, joint: str) -> list[float]:
    start, end = _numbers(clip, times[key], joint), _numbers(clip, times[key + 1], joint)
    return [(end[axis] - start[axis]) / (times[key + 1] - times[key]) for axis in range(6)]


def _tangent(before: float, after: float) -> float:
    return 2.0 * before * after / (before + after) if before * after > 0.0 else 0.0
