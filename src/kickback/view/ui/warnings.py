"""Chevrons at the screen's edge, which point at enemies that are winding up out of view."""

from __future__ import annotations

from heapq import nsmallest

from kickback.sim.enemies.enemy import Enemy
from kickback.view.render.view import View
from kickback.view.ui.edge import bearing_of, chevron, in_view, on_oval
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT

_MOST = 5
_CLOSES_BY = 0.24  # Of its way from the middle.
_ARM = (20.0, 32.0)  # Units, as the wind-up begins and as it ends.
_THICKNESS = 7.0


def draw_warnings(
    painter: Painter, threats: list[Enemy], view: View, half_width: float, blend: float
) -> None:
    """They lie on an oval, as wide as the rest of the HUD."""
    unseen = [enemy for enemy in threats if not in_view(enemy.centre(), view)]
    for enemy in nsmallest(_MOST, unseen, key=lambda enemy: enemy.phase_length - enemy.phase_age):
        bearing = bearing_of(enemy.centre(), view)
        progress = min((int(enemy.phase_age) + blend) / int(enemy.phase_length), 1.0)
        x, y = on_oval(painter, bearing, half_width, 1.0 - _CLOSES_BY * progress)
        chevron(painter, x, y, bearing, _ARM[0] + (_ARM[1] - _ARM[0]) * progress, _THICKNESS, ACCENT)
