"""A camera that goes round a point."""

from __future__ import annotations

from math import radians, sin

from kickback.core.trig import direction
from kickback.core.vec import Vec3, clamp
from kickback.view.render.gpu import Size
from kickback.view.render.view import View

_FOV = radians(48.0)
_FILLS = radians(12.5)  # Half the angle that the ball round a model takes up, at first.
_STEEPEST = radians(89.0)
_NEAREST, _FURTHEST = 0.15, 12.0  # Metres; and times as far as at first.
_ABOVE_THE_DECK = 0.02


class Orbit:
    def __init__(self, middle: Vec3, radius: float, yaw: float, pitch: float) -> None:
        self.middle, self.yaw, self.pitch = middle, yaw, pitch
        self.distance = self._usual = max(radius / sin(_FILLS), 2.0 * _NEAREST)

    def turn(self, yaw: float, pitch: float) -> None:
        self.yaw, self.pitch = self.yaw + yaw, clamp(self.pitch + pitch, -_STEEPEST, _STEEPEST)

    def zoom(self, doublings: float) -> None:
        self.distance = clamp(self.distance * 0.5**doublings, _NEAREST, self._usual * _FURTHEST)

    def slide(self, right: float, up: float) -> None:
        """The model goes that way, by shares of the picture's height."""
        view = self.view((1, 1))
        self.middle -= (view.right * right + view.up * up) * (2.0 * view.half_height * self.distance)

    def view(self, size: Size) -> View:
        """It stops at the deck, under which there is nothing to see."""
        eye = self.middle - direction(self.yaw, self.pitch) * self.distance
        return View(eye.with_y(max(eye.y, _ABOVE_THE_DECK)), self.yaw, self.pitch, _FOV, (0, 0, *size))
