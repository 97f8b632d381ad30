"""A blade's guard meter, under the crosshair for as long as it is in use or recovering."""

from __future__ import annotations

from kickback.sim.combat.blade import Fencing
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import tag
from kickback.view.ui.theme import DANGER, INK, LEAN, STEEL, WHITE

_WIDTH = 96.0
_BELOW = 36.0  # The middle of the screen.
_TAG_BELOW = 46.0  # The meter, and so the crosshair's own tags.


def draw_guard_meter(painter: Painter, fencing: Fencing) -> None:
    weapon, left, top = fencing.blade.weapon, (painter.width - _WIDTH) / 2, painter.height / 2 + _BELOW
    if fencing.guarding or fencing.meter < 1.0:
        pitch, colour = (_WIDTH + 2) / weapon.magazine, STEEL if fencing.broken else weapon.glow
        painter.quad(left - 3, top - 3, _WIDTH + 6, 13, INK, 0.75, lean=LEAN)
        for cell in range(weapon.magazine):
            share = min(fencing.meter * weapon.magazine - cell, 1.0)
            if share > 0.0:
                painter.quad(left + cell * pitch, top, (pitch - 2) * share, 7, colour, lean=LEAN)
    if fencing.broken:
        tag(painter, "GUARD BROKEN", painter.width / 2, top + _TAG_BELOW, DANGER, align=CENTRE)
    elif fencing.riposte:
        tag(painter, "RIPOSTE", painter.width / 2, top + _TAG_BELOW, WHITE, align=CENTRE)
