"""Where the sun's shadow maps lie over a level."""

from __future__ import annotations

from math import radians

from kickback.core.brush import Bounds, Plane
from kickback.core.mood import Mood
from kickback.core.trig import direction
from kickback.core.vec import UP, ZERO, Vec3

_MARGIN = 8.0  # Metres past the level's bounds.
_LEAST_DEPTH = 400.0
_WIDEST_CRISP = 150.0  # Metres across. Over a wider level, a finer map follows the eye.
_WINDOW = 128.0  # The width of that map.
_STEP = _WINDOW / 8.0  # Whole texels, so that no shadow's edge shifts as the map moves.
_SLACK = 0.75 * _STEP
_SURE_REACH = _WINDOW / 2.0 - _SLACK - 1.0  # So far from the eye is always on the map.

Row = tuple[float, ...]


def is_wide(bounds: Bounds | None) -> bool:
    """Whether one map over it all would be too coarse, for some direction of the sun."""
    return bounds is not None and (bounds.high - bounds.low).length() + 2.0 * _MARGIN > _WIDEST_CRISP


class Sun:
    """It has a map of the whole level, and a near one. Unless that one follows the eye, they are the same."""

    def __init__(self, mood: Mood, bounds: Bounds | None, size: int, follows: bool) -> None:
        self.toward = toward = direction(radians(mood.sun_yaw), radians(mood.sun_height))
        across = toward.cross(UP).unit() if toward.flat_length() > 1e-6 else Vec3(1.0, 0.0, 0.0)
        self._axes = (across, across.cross(toward), -toward)
        self._size, self._follows = size, follows
        centre = bounds.centre() if bounds else ZERO
        half = (bounds.high - centre if bounds else ZERO) + Vec3(1.0, 1.0, 1.0) * _MARGIN
        spans = [2.0 * (abs(a.x) * half.x + abs(a.y) * half.y + abs(a.z) * half.z) for a in self._axes]
        spans[2] = max(spans[2] * 1.2, _LEAST_DEPTH)
        # The middle and the width of a map, along each axis.
        self._whole = [(axis.dot(centre), span) for axis, span in zip(self._axes, spans, strict=True)]
        self._near = [(0.0, _WINDOW), (0.0, _WINDOW), self._whole[2]] if follows else self._whole

    def follow(self, eye: Vec3) -> bool:
        """Whether the near map had to move."""
        if not self._follows:
            return False
        places = [axis.dot(eye) for axis in self._axes[:2]]
        if all(abs(place - middle) <= _SLACK for place, (middle, _) in zip(places, self._near, strict=False)):
            return False
        self._near[:2] = [(round(place / _STEP) * _STEP, _WINDOW) for place in places]
        return True

    def walls(self, whole: bool = False) -> list[Plane]:
        """What casts a shadow on the map lies behind these."""
        return [
            Plane(axis * side, middle * side + span / 2.0)
            for axis, (middle, span) in zip(self._axes, self._whole if whole else self._near, strict=True)
            for side in (-1.0, 1.0)
        ]

    def rows(self) -> list[Row]:
        """From `u_shadow_x` to `u_sun`, as in `common.glsl`."""
        places = [
            (*(axis * (1.0 / span)), 0.5 - middle / span)
            for axis, (middle, span) in zip(
                self._axes + self._axes[:2], self._near + self._whole[:2], strict=True
            )
        ]
        whole_texel = max(span for _, span in self._whole[:2]) / self._size
        return [
            *places,
            (whole_texel, _SURE_REACH / _WINDOW, 0.0, 0.0),
            (*self.toward, self._near[0][1] / self._size),
        ]
