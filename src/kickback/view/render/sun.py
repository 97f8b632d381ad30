"""Where the sun's shadow maps lie over a level."""

from __future__ import annotations

from collections.abc import Sequence
from struct import pack

from kickback.core.brush import Bounds, Plane
from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.level import Level
from kickback.view.render.quality import Quality

_MARGIN = 8.0  # Metres past the level's bounds.
_LEAST_DEPTH = 400.0
_WIDEST_CRISP = 150.0  # Metres across. Over a wider level, a finer map follows the eye.
_WINDOW = 128.0  # The width of that map,
_RIG_WINDOW = 64.0  # and of the one that rigs cast into.
_HIGHEST_LAND = 100.0  # Metres, at a terrain's corners.
_DEEPEST_WINDOW = 1200.0  # Any deeper and 16 bits would be too few, so it follows the eye in depth as well.
_STEP = 1.0 / 8.0  # Of a window. Whole texels, so that no shadow's edge shifts as the map moves.
_SLACK = 0.75 * _STEP
_SURE_REACH = 0.5 - _SLACK - 1.0 / _WINDOW  # So far from the eye is always on the map.

Row = tuple[float, ...]


def packed(rows: Sequence[Row]) -> bytes:
    return b"".join([pack("4f", *row) for row in rows])


def is_wide(bounds: Bounds | None) -> bool:
    """Whether one map over it all would be too coarse, for some direction of the sun."""
    return bounds is not None and (bounds.high - bounds.low).length() + 2.0 * _MARGIN > _WIDEST_CRISP


def sun_over(level: Level, quality: Quality) -> Sun:
    """Without a terrain, a prelit level is painted all at once, and so from one map."""
    if level.terrain is None:
        return Sun(level.bounds, quality.shadow_size, quality.lit and is_wide(level.bounds))
    half = level.terrain.half
    land = Bounds(Vec3(-half, 0.0, -half), Vec3(half, _HIGHEST_LAND, half))
    return Sun(land, quality.shadow_size, True, level.bounds)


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
        self._following = 3 if window and self._spans[2] > _DEEPEST_WINDOW else 2  # Of its axes.
        if self._following == 3:
            self._spans[2] = _LEAST_DEPTH
        self._middles = [axis.dot(centre) for axis in self._axes]
        self.width = max(self._spans[:2])

    def follow(self, eye: Vec3) -> bool:
        """Whether it had to move."""
        places, step = [axis.dot(eye) for axis in self._axes[: self._following]], self._window * _STEP
        astray = max(abs(place - middle) for place, middle in zip(places, self._middles, strict=False))
        if not self._window or astray <= self._window * _SLACK:
            return False
        self._middles[: self._following] = [round(place / step) * step for place in places]
        return True

    def rest_on(self, point: Vec3) -> bool:
        """Likewise, but the point is at its very middle."""
        middles, self._middles = self._middles, [axis.dot(point) for axis in self._axes]
        return middles != self._middles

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
    While the eye is in its `home`, the near one rests on that.
    """

    def __init__(self, bounds: Bounds | None, size: int, follows: bool, home: Bounds | None = None) -> None:
        self.toward = UP
        self.rows = b""  # From `u_shadow_x` to `u_sun`, as in `common.glsl`.
        self._packed_for: tuple[Vec3, ShadowBox, ShadowBox, bool] | None = None
        self._bounds, self._size, self.follows, self._home = bounds, size, follows, home
        self.aim_whole()
        self.aim_near()

    def aim_whole(self) -> None:
        self.whole = ShadowBox(self.toward, self._bounds)

    def aim_near(self) -> None:
        self.near = ShadowBox(self.toward, self._bounds, _WINDOW * self.follows)
        self.rigs = ShadowBox(self.toward, self._bounds, _RIG_WINDOW)
        if not self.follows:
            self.whole = self.near

    def has_left(self, box: ShadowBox) -> bool:
        return box.toward != self.toward

    def follow(self, eye: Vec3) -> bool:
        """Whether the near map had to move. It brings `rows` up to date."""
        if self.rigs.follow(eye):
            self._packed_for = None
        if self._home is not None and self._home.contains(eye):
            return self.visit(self._home.centre())
        moved = self.near.follow(eye)
        self._pack(moved, resting=False)
        return moved

    def visit(self, point: Vec3) -> bool:
        """Likewise, but the near map rests on the point wherever the eye is."""
        moved = self.near.rest_on(point)
        self._pack(moved, resting=True)
        return moved

    def _pack(self, moved: bool, resting: bool) -> None:
        aims = (self.toward, self.near, self.whole, resting)
        if moved or aims != self._packed_for:
            self._packed_for = aims
            self.rows = packed(
                [
                    *self.near.rows(),
                    *self.whole.rows(),
                    *self.rigs.rows()[:2],
                    (self.whole.width / self._size, 0.5 if resting else _SURE_REACH, resting, 0.0),
                    (*self.toward, self.near.width / self._size),
                ]
            )
