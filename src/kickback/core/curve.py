"""The curve through a clip's poses: smooth, and never overshooting one. A clip that ends as it began loops."""

from __future__ import annotations

from bisect import bisect_right
from typing import Final, final

from kickback.core.rig import Bend, Clip, Pose
from kickback.core.vec import clamp

_REST: Final = Bend()
_AXES: Final = 6  # Of a bend.


@final
class Curve:
    def __init__(self, clip: Clip) -> None:
        times = sorted([float(time) for time in clip])
        self._poses = [clip[time] for time in times]
        if len(times) == 1:
            times, self._poses = [0.0, 1.0], self._poses * 2
        self._times = times
        self._loops = _bent(self._poses[0]) == _bent(self._poses[-1])
        self._terms: dict[str, list[float]] = {}

    def bend(self, joint: str, moment: float) -> list[float]:
        (span, weights), terms = self.weights(moment), self.terms(joint)
        bend = [0.0] * _AXES
        for term, weight in enumerate(weights):
            for axis in range(_AXES):
                bend[axis] += weight * terms[(span * len(weights) + term) * _AXES + axis]
        return bend

    def weights(self, moment: float) -> tuple[int, list[float]]:
        """The span that a moment lies in, and how much each of that span's terms counts then."""
        times = self._times
        moment = clamp(moment, times[0], times[-1])
        span = min(bisect_right(times, moment), len(times) - 1) - 1
        length = times[span + 1] - times[span]
        t = (moment - times[span]) / length
        eased, bulge = t * t * (3.0 - 2.0 * t), length * t * (1.0 - t)
        return span, [1.0, length * eased, bulge * (1.0 - t), -bulge * t]

    def terms(self, joint: str) -> list[float]:
        """Four bends for each span between two poses: its start, its slope, and the tangents at its ends."""
        if joint not in self._terms:
            self._terms[joint] = self._work_out(joint)
        return self._terms[joint]

    def _work_out(self, joint: str) -> list[float]:
        times, spans = self._times, len(self._times) - 1
        terms = [0.0] * (spans * 4 * _AXES)
        for axis, numbers in enumerate(zip(*[pose.get(joint, _REST) for pose in self._poses], strict=True)):
            if not any(numbers):
                continue
            keys = [float(number) for number in numbers]
            slopes = [
                (keys[span + 1] - keys[span]) / (times[span + 1] - times[span]) for span in range(spans)
            ]
            leaving = at_ends = _tangent(slopes[-1], slopes[0]) if self._loops else 0.0
            for span, slope in enumerate(slopes):
                arriving = _tangent(slope, slopes[span + 1]) if span + 1 < spans else at_ends
                at = span * 4 * _AXES + axis
                terms[at], terms[at + _AXES] = keys[span], slope
                terms[at + 2 * _AXES], terms[at + 3 * _AXES] = leaving, arriving
                leaving = arriving
        return terms


def _bent(pose: Pose) -> dict[str, Bend]:
    return {name: bend for name, bend in pose.items() if bend != _REST}


def _tangent(before: float, after: float) -> float:
    return 2.0 * before * after / (before + after) if before * after > 0.0 else 0.0
