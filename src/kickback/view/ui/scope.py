"""The picture through a scope: a round lens in a dark tube, and a mil-dot reticle."""

from __future__ import annotations

from math import cos, pi, sin, sqrt, tau

from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import INK

_RADIUS = 330.0  # Of the lens.
_SIDES, _SHADES = 72, 24
_SHADE = 32.0  # How far the tube's shadow reaches into the lens.
_DOTS, _DOT_STEP = 4, 38.0  # On each hair.
_POST_FROM = (_DOTS + 1) * _DOT_STEP
_GAP = 9.0  # Between the hairs and the lit dot in the middle.

Size = tuple[float, float]


def draw_scope(painter: Painter, glow: str) -> None:
    _draw_reticle(painter, glow)
    _shade(painter)
    _ring(painter, _RADIUS, _RADIUS * 0.44, INK)  # Far enough to fill the corners of its square.
    x, y = painter.width / 2, painter.height / 2
    beside, above = x - _RADIUS, y - _RADIUS
    for left in (0.0, x + _RADIUS):
        painter.quad(left, 0, beside + 1, painter.height, INK)
    for top in (0.0, y + _RADIUS):
        painter.quad(beside, top, 2 * _RADIUS, above + 1, INK)
    _ring(painter, _RADIUS + 5, 3, glow)


def _draw_reticle(painter: Painter, glow: str) -> None:
    x, y = painter.width / 2, painter.height / 2
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        for start, end, width in ((_GAP, _POST_FROM, 2.0), (_POST_FROM, _RADIUS, 6.0)):
            middle, size = (start + end) / 2, ((end - start, width) if across else (width, end - start))
            _centred(painter, x + across * middle, y + down * middle, size, INK)
        for dot in range(1, _DOTS + 1):
            # Lit, so that it can be read against a night sky.
            for side, colour in ((6.0, INK), (2.0, glow)):
                place = (x + across * dot * _DOT_STEP, y + down * dot * _DOT_STEP)
                _centred(painter, *place, (side, side), colour, pi / 4)
    _centred(painter, x, y, (6.0, 6.0), INK)
    _centred(painter, x, y, (4.0, 4.0), glow)


def _centred(painter: Painter, x: float, y: float, size: Size, colour: str, turn: float = 0.0) -> None:
    painter.quad(x - size[0] / 2, y - size[1] / 2, *size, colour, turn=turn)


def _ring(painter: Painter, radius: float, depth: float, colour: str) -> None:
    """Slabs laid round a circle. They overlap, to leave no cracks."""
    width = (radius + depth) * tau / _SIDES + 2
    for side in range(_SIDES):
        _slab(painter, side * tau / _SIDES, radius, (depth, width), colour, 1.0, 1.0)


def _shade(painter: Painter) -> None:
    """Faint slabs whose ends are hidden by the tube, so that they add up without seams."""
    clear = _RADIUS - _SHADE
    chord = 2 * sqrt(_RADIUS * _RADIUS - clear * clear)
    for side in range(_SHADES):
        _slab(painter, side * tau / _SHADES, clear, (_SHADE + 2, chord), INK, 0.0, 0.32)


def _slab(
    painter: Painter, angle: float, radius: float, size: Size, colour: str, inner: float, outer: float
) -> None:
    """From `radius` outward, with an alpha for each edge."""
    (depth, width), middle = size, radius + size[0] / 2
    x, y = painter.width / 2 + cos(angle) * middle, painter.height / 2 + sin(angle) * middle
    painter.quad(x - depth / 2, y - width / 2, depth, width, colour, inner, end_alpha=outer, turn=angle)
