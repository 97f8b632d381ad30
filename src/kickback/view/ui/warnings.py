"""Chevrons at the screen's edge, which point at enemies that are winding up out of view."""

from __future__ import annotations

from heapq import nsmallest
from math import atan2, cos, pi, sin

from kickback.sim.enemies.enemy import Enemy
from kickback.view.render.view import View
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT, INK

_MOST = 5
_IN_VIEW = 0.96  # Of the way from the middle to the edge.
_INSET = (40.0, 40.0)  # Units from the sides, and from the top and the foot.
_CLOSES_BY = 0.24  # Of its way from the middle.
_ARM = (20.0, 32.0)  # Units, as the wind-up begins and as it ends.
_THICKNESS = 7.0


def draw_warnings(
    painter: Painter, threats: list[Enemy], view: View, half_width: float, blend: float
) -> None:
    """They lie on an oval, as wide as the rest of the HUD."""
    unseen = [enemy for enemy in threats if not _in_view(enemy, view)]
    for enemy in nsmallest(_MOST, unseen, key=lambda enemy: enemy.phase_length - enemy.phase_age):
        seen = view.seen(enemy.centre() - view.eye)
        bearing = atan2(seen.x, seen.y - max(seen.z, 0.0))  # What is behind is shown below.
        progress = min((int(enemy.phase_age) + blend) / int(enemy.phase_length), 1.0)
        out = 1.0 - _CLOSES_BY * progress
        x = painter.width / 2 + sin(bearing) * (half_width - _INSET[0]) * out
        y = painter.height / 2 - cos(bearing) * (painter.height / 2 - _INSET[1]) * out
        _chevron(painter, x, y, bearing, _ARM[0] + (_ARM[1] - _ARM[0]) * progress)


def _in_view(enemy: Enemy, view: View) -> bool:
    across, up, depth = view.project(enemy.centre())
    return depth > 0.0 and max(abs(across), abs(up)) < _IN_VIEW


def _chevron(painter: Painter, x: float, y: float, bearing: float, arm: float) -> None:
    """With its tip at the place given; bearing 0 is up."""
    back = (arm - _THICKNESS) / 2
    for colour, rim in ((INK, 4.0), (ACCENT, 0.0)):
        width, length = _THICKNESS + rim, arm + rim
        for turn in (bearing - pi / 4, bearing + pi / 4):
            left, top = x - sin(turn) * back - width / 2, y + cos(turn) * back - length / 2
            painter.quad(left, top, width, length, colour, turn=turn)
