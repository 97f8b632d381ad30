"""A view: one eye, and the part of the window that it fills."""

from __future__ import annotations

from copy import copy
from math import atan, tan
from typing import NamedTuple

from kickback.core.brush import Bounds
from kickback.core.quat import Quat
from kickback.core.trig import cos, direction, sin
from kickback.core.vec import Vec3
from kickback.view.render.gpu import Viewport

_WIDEST_LENS = 2.6  # Radians from side to side. Past it, ultra-wide screens crop instead of stretching.


class Subject(NamedTuple):
    """The player whom a camera follows, and whom props must not hide."""

    middle: Vec3
    load: int | None  # The id of the prop that they carry, or ride in.
    within: bool = False  # Whether the camera is inside that, and so does without its glazing.


class View:
    def __init__(
        self, eye: Vec3, yaw: float, pitch: float, fov: float, viewport: Viewport, roll: float = 0.0
    ) -> None:
        """`fov` is from side to side on a 16:9 screen, in radians; other shapes keep its height."""
        self.eye = eye
        self.viewport = viewport
        self.subject: Subject | None = None
        self.forward = direction(yaw, pitch)
        level = direction(yaw).rightward()
        self.right = level * cos(roll) + level.cross(self.forward) * sin(roll)
        self.up = self.right.cross(self.forward)
        self.aspect = viewport[2] / viewport[3]
        # Half the picture's size, one metre out.
        self.half_height = min(tan(fov / 2.0) * 9.0 / 16.0, tan(_WIDEST_LENS / 2.0) / self.aspect)
        self.half_width = self.half_height * self.aspect

    def scaled(self, scale: float) -> View:
        """The same, in a picture with so many times the pixels along each side."""
        view = copy(self)
        x, y, width, height = self.viewport
        left, low, right, high = (round(edge * scale) for edge in (x, y, x + width, y + height))
        view.viewport = (left, low, max(right - left, 1), max(high - low, 1))
        return view

    def magnification(self) -> float:
        """How large things show, beside the usual lens at 720 lines."""
        return (self.viewport[3] / 720.0) * 0.7 / self.half_height

    def moved_to(self, eye: Vec3, subject: Subject | None = None) -> View:
        view = copy(self)
        view.eye, view.subject = eye, subject
        return view

    def project(self, point: Vec3) -> tuple[float, float, float]:
        """Right and up, from -1 to 1 across the picture, and the depth. Behind the eye, depth is negative."""
        offset = point - self.eye
        depth = offset.dot(self.forward)
        scale = 1.0 / max(abs(depth), 1e-3)
        return (
            offset.dot(self.right) * scale / self.half_width,
            offset.dot(self.up) * scale / self.half_height,
            depth,
        )

    def seen(self, vector: Vec3) -> Vec3:
        """A direction in the eye's own axes, in which ahead is -Z."""
        return Vec3(vector.dot(self.right), vector.dot(self.up), -vector.dot(self.forward))

    def is_near(self, other: View | None, metres: float, angle: float) -> bool:
        """Whether what was culled for `other`, with these margins, still serves."""
        return (
            other is not None
            and self._follows_alike(other)
            and self.viewport[3] == other.viewport[3]  # Detail goes by it.
            and self.eye.distance(other.eye) < metres
            and self.forward.distance(other.forward) + self.up.distance(other.up) < angle
            and abs(self.half_width / other.half_width - 1.0) + abs(self.aspect - other.aspect) < 0.04
        )

    def _follows_alike(self, other: View) -> bool:
        if self.subject is None or other.subject is None:
            return self.subject is other.subject
        return self.subject[1:] == other.subject[1:]

    def sees(self, bounds: Bounds) -> bool:
        """It may say so of a box that is just past a corner of the picture."""
        offset, half = bounds.centre() - self.eye, (bounds.high - bounds.low) * 0.5
        return all(
            side.dot(offset) + abs(side.x) * half.x + abs(side.y) * half.y + abs(side.z) * half.z > 0.0
            for side in self.sides(0.0)
        )

    def sides(self, margin: float) -> list[Vec3]:
        """The inward normals of the four planes that bound it, each opened by an angle."""
        result = []
        for axis, half in ((self.right, self.half_width), (self.up, self.half_height)):
            angle = atan(half) + margin
            result += [self.forward * sin(angle) + axis * (side * cos(angle)) for side in (-1.0, 1.0)]
        return result


def turned_view(eye: Vec3, turn: Quat, fov: float, viewport: Viewport) -> View:
    """For one that may be upside down."""
    view, axes = View(eye, 0.0, 0.0, fov, viewport), turn.frame()
    view.right, view.up, view.forward = axes.x, axes.y, -axes.z
    return view
