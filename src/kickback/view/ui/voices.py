"""The signs of voice chat: that you are sending, and who is speaking."""

from collections.abc import Sequence
from math import log10, pi

from kickback.view.easing import share_between
from kickback.view.ui.fitting import cut
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.theme import BODY, DANGER, GOOD, INK, LABEL, LEAN, MARGIN, WHITE, WIDEST

_ROW, _GAP = 24.0, 4.0
_FOOT = 420.0  # Of the lowest row, from the top of the screen.
_MOST_NAMES = 4
_NAME_WIDTH = 170.0
_BARS = 5
_METER = (-2.4, -0.3)  # Powers of ten of full scale.


def draw_voices(painter: Painter, level: float | None, names: Sequence[str]) -> None:
    """`level` is the peak of what is being sent, or None if nothing is."""
    right = painter.width - MARGIN - max(painter.width - WIDEST, 0.0) / 2.0
    if level is not None:
        _draw_sending(painter, right, _FOOT - _ROW, share_between(log10(max(level, 1e-6)), *_METER))
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"and {len(names) - _MOST_NAMES + 1} more"]
    for row, name in enumerate(reversed(names)):
        _draw_speaker(painter, right, _FOOT - _ROW - (row + 1) * (_ROW + _GAP), name)


def _draw_sending(painter: Painter, right: float, top: float, share: float) -> None:
    width = painter.measure("SENDING", LABEL) + 58
    painter.quad(right + 12 - width, top, width, _ROW, DANGER, lean=LEAN)
    painter.text("SENDING", right - 34, top + 17, LABEL, INK, align=RIGHT, shadow=False)
    for bar in range(_BARS):
        height, is_lit = 6.0 + 2.5 * bar, bar < share * _BARS
        colour, alpha = (WHITE, 1.0) if is_lit else (INK, 0.45)
        painter.quad(right - 28 + 6 * bar, top + 20 - height, 4, height, colour, alpha, lean=LEAN)


def _draw_speaker(painter: Painter, right: float, top: float, name: str) -> None:
    name, middle = cut(painter, name, BODY, _NAME_WIDTH), top + _ROW / 2
    width = painter.measure(name, BODY) + 46
    painter.quad(right + 12 - width, top, width, _ROW, INK, 0.72, lean=LEAN)
    painter.text(name, right - 22, top + 18, BODY, WHITE, align=RIGHT)
    painter.arc(right - 12, middle, (0.0, 2.5), (0.0, 2 * pi), GOOD)
    for radius in (5.5, 10.0):
        painter.arc(right - 12, middle, (radius, radius + 2.0), (pi / 4, 3 * pi / 4), GOOD)
