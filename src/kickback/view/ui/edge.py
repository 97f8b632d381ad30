"""Pointing at what is out of view, from an oval round the screen's edge. Bearing 0 is up."""

from __future__ import annotations

from math import atan2, cos, pi, sin

from kickback.core.vec import Vec3
from kickback.view.render.view import View
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import INK

_IN_VIEW = 0.96  # Of the way from the middle to the edge.
_INSET = 40.0


def in_view(point: Vec3, view: View) -> bool:
    across, up, depth = view.project(point)
    return depth > 0.0 and max(abs(across), abs(up)) < _IN_VIEW


def bearing_of(point: Vec3, view: View) -> float:
    """What is behind is shown below."""
    seen = view.seen(point - view.eye)
    return atan2(seen.x, seen.y - max(seen.z, 0.0))


def on_oval(painter: Painter, bearing: float, half_width: float, out: float) -> tuple[float, float]:
    """`out` is the share of the way from the middle."""
    return (
        painter.width / 2 + sin(bearing) * (half_width - _INSET) * out,
        painter.height / 2 - cos(bearing) * (painter.height / 2 - _INSET) * out,
    )


def chevron(
    painter: Painter, x: float, y: float, bearing: float, arm: float, thickness: float, colour: str
) -> None:
    """With its tip at the place given."""
    back = (arm - thickness) / 2
    for fill, rim in ((INK, 4.0), (colour, 0.0)):
        width, length = thickness + rim, arm + rim
        for turn in (bearing - pi / 4, bearing + pi / 4):
            left, top = x - sin(turn) * back - width / 2, y + cos(turn) * back - length / 2
            painter.quad(left, top, width, length, fill, turn=turn)
