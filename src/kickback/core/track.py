"""Follows one point of a rig through its clips, with the same bits on every platform."""

from __future__ import annotations

from array import array
from math import isnan, nan
from typing import final

from kickback.core.curve import Curve
from kickback.core.model import IDENTITY, Frame, rotation
from kickback.core.rig import ROWS, Joint, Rig
from kickback.core.vec import Vec3, vec


@final
class Track:
    """A point that `joint` carries, given by where it is as the clip `start` begins.

    Its table has a place for each row of each clip, worked out when first asked for.
    """

    def __init__(self, rig: Rig, joint: str, start: str, point: Vec3) -> None:
        self._rig = rig
        self._chain = _chain(rig, joint)
        self._places = {clip: array("d", [nan]) * (3 * ROWS) for clip in rig.clips}
        self._curves = {name: Curve(clip) for name, clip in rig.clips.items()}
        frame = self._frame(self._curves[start], 0.0)
        offset = point - frame.origin
        self._at_rest = Vec3(offset.dot(frame.x), offset.dot(frame.y), offset.dot(frame.z))

    def at(self, clip: str, progress: float) -> Vec3:
        row, places = int(progress * (ROWS - 1) + 0.5), self._places[clip]
        at = 3 * row
        if isnan(places[at]):
            place = self._frame(self._curves[clip], row / (ROWS - 1)).place(self._at_rest)
            places[at], places[at + 1], places[at + 2] = place.triple()
        return Vec3(places[at], places[at + 1], places[at + 2])

    def furthest_from(self, point: Vec3) -> float:
        """Of its places in the clips' own poses."""
        poses = [pose for clip in self._rig.clips.values() for pose in clip.values()]
        frames = [self._frame(Curve({0.0: pose}), 0.0) for pose in poses]
        return max([frame.place(self._at_rest).distance(point) for frame in frames])

    def _frame(self, curve: Curve, moment: float) -> Frame:
        frame = IDENTITY
        for joint in self._chain:
            frame = frame.holding(_bent(vec(joint.pivot), curve.bend(joint.name, moment)))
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
