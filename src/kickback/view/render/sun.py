"""Where the sun's shadow maps lie over a level."""

from __future__ import annotations

from collections.abc import Sequence
from struct import pack

from kickback.core.brush import Bounds, Plane
from kickback.core.vec import UP, ZERO, Vec3

_MARGIN = 8.0  # Metres past the level's bounds.
_LEAST_DEPTH = 400.0
_WIDEST_CRISP = 150.0  # Metres across. Over a wider level, a finer map follows the eye.
_WINDOW = 128.0  # The width of that map,
_RIG_WINDOW = 64.0  # and of the one that rigs cast into.
_STEP = 1.0 / 8.0  # Of a window. Whole texels, so that no shadow's edge shifts as the map moves.
_SLACK = 0.75 * _STEP
_SURE_REACH = 0.5 - _SLACK - 1.0 / _WINDOW  # So far from the eye is always on the map.

Row = tuple[float, ...]


def packed(rows: Sequence[Row]) -> bytes:
    return b"".join([pack("4f", *row) for row in rows])


def is_wide(bounds: Bounds | None) -> bool:
    """Whether one map over it all would be too coarse, for some direction of the sun."""
    return bounds is not None and (bounds.high - bounds.low).length() + 2.0 * _MARGIN > _WIDEST_CRISP


class ShadowBox:
    """What one map covers: all of the bounds, or a window so many metres wide that follows the eye."""

    def __init__(self, toward: Vec3, bounds: Bounds | None, window: float = 0.0) -> None:
        self.toward, self._window = toward, window
        across = toward.cross(UP).unit() if toward.flat_length() > 1e-6 else Vec3(1.0, 0.0, 0.0)
        self._axes = (across, across.cross(toward), -toward)
        centre = bounds.centre() if bounds else ZERO
        half = (bounds.high - centre if bounds else ZERO) + Vec3(1.0, 1.0, 1.0) * _MARGIN
        spans = [2.0 * (abs(a.x) * half.x + abs(a.y) * half.y + abs(a.z) * half.z) for a in self._axes]
        self._spans = [window or spans[0], window or spans[1], max(spans[2] * 1.2, _LEAST_DEPTH)]
        self._middles = [axis.dot(centre) for axis in self._axes]
        self.width = max(self._spans[:2])

    def follow(self, eye: Vec3) -> bool:
        """Whether it had to move."""
        places, step = [axis.dot(eye) for axis in self._axes[:2]], self._window * _STEP
        astray = max(abs(place - middle) for place, middle in zip(places, self._middles, strict=False))
        if not self._window or astray <= self._window * _SLACK:
            return False
        self._middles[:2] = [round(place / step) * step for place in places]
        return True

    def walls(self) -> list[Plane]:
        """What casts a shadow on the map lies behind these."""
        return [
            Plane(axis * side, middle * side + span / 2.0)
            for axis, middle, span in zip(self._axes, self._middles, self._spans, strict=True)
            for side in (-1.0, 1.0)
        ]

    def rows(self) -> list[Row]:
        return [
            (*(axis * (1.0 / span)), 0.5 - middle / span)
            for axis, middle, span in zip(self._axes, self._middles, self._spans, strict=True)
        ]


class Sun:
    """Its light turns at once, and each map when it is next drawn.

    It has a map of the whole level, and a near one. Unless that one follows the eye, they are the same.
    """

    def __init__(self, bounds: Bounds | None, size: int, follows: bool) -> None:
        self.toward = UP
        self.rows = b""  # From `u_shadow_x` to `u_sun`, as in `common.glsl`.
        self._packed_for: tuple[Vec3, ShadowBox, ShadowBox] | None = None
        self._bounds, self._size, self._follows = bounds, size, follows
        self.aim_whole()
        self.aim_near()

    def aim_whole(self) -> None:
        self.whole = ShadowBox(self.toward, self._bounds)

    def aim_near(self) -> None:
        self.near = ShadowBox(self.toward, self._bounds, _WINDOW * self._follows)
        self._rigs = ShadowBox(self.toward, self._bounds, _RIG_WINDOW)
        if not self._follows:
            self.whole = self.near

    def has_left(self, box: ShadowBox) -> bool:
        return box.toward != self.toward

    def follow(self, eye: Vec3) -> bool:
        """Whether the near map had to move. It brings `rows` up to date."""
        moved, aims = self.near.follow(eye), (self.toward, self.near, self.whole)
        if self._rigs.follow(eye) or moved or aims != self._packed_for:
            self._packed_for = aims
            self.rows = packed(
                [
                    *self.near.rows(),
                    *self.whole.rows(),
                    *self._rigs.rows()[:2],
                    (self.whole.width / self._size, _SURE_REACH, 0.0, 0.0),
                    (*self.toward, self.near.width / self._size),
                ]
            )
        return moved
