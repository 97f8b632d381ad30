"""A vehicle's instruments: a ring of revs round its chief reading, with the rest beside it."""

from __future__ import annotations

from collections.abc import Sequence
from math import radians

from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.plates import gauge, plate, steady_digits
from kickback.view.ui.theme import ACCENT, DANGER, HEADLINE, INK, ITEM, LABEL, MUTED, NUMBER, WHITE

RADIUS = 92.0

Gauge = tuple[str, str]

_START, _SWEEP, _ROUND = radians(-128.0), radians(256.0), radians(360.0)  # Clockwise from the top.
_PIECES, _RED_PIECES = 32, 5
_RING, _BAND = RADIUS - 9.0, 13.0
_NEEDLE = radians(1.3)
_BADGE = 21.0
_PLATE_WIDTH, _PLATE_HEIGHT = 168.0, 40.0


def draw_dial(painter: Painter, x: float, y: float, revs: float, gauges: Sequence[Gauge]) -> None:
    """About its middle. A reading of one character, such as a gear, goes in the ring's gap."""
    chief, *others = gauges
    badge = next((each for each in others if len(each[1]) == 1), None)
    # Above the middle, they are clear of a replay's timeline.
    painter.keep(_draw_plates, x - RADIUS - 24.0, y, tuple(each for each in others if each != badge))
    painter.keep(_draw_face, x, y, chief[0].upper())
    red = (
        badge is not None and revs > 1.0 - _RED_PIECES / _PIECES
    )  # Without gears, there is nothing to do about it.
    _draw_revs(painter, x, y, revs, red)
    painter.keep(_draw_readings, x, y, chief[1], badge and badge[1], red)


def _draw_face(painter: Painter, x: float, y: float, unit: str) -> None:
    piece, end = _SWEEP / _PIECES, _START + _SWEEP
    red = end - piece * _RED_PIECES
    painter.arc(x, y, (0.0, RADIUS), (0.0, _ROUND), INK, 0.8)
    painter.arc(x, y, (RADIUS - 2.5, RADIUS), (_START, end), WHITE, 0.85)
    painter.arc(x, y, (_RING - _BAND, _RING), (_START, red), WHITE, 0.16, piece=piece)
    painter.arc(x, y, (_RING - _BAND, _RING), (red, end), DANGER, 0.45, piece=piece)
    painter.text(unit, x, y + 32.0, LABEL, MUTED, align=CENTRE)


def _draw_revs(painter: Painter, x: float, y: float, revs: float, red: bool) -> None:
    angle, colour = _START + _SWEEP * revs, DANGER if red else ACCENT
    painter.arc(
        x, y, (_RING - _BAND, _RING), (_START, angle), colour, start_alpha=0.55, piece=_SWEEP / _PIECES
    )
    painter.arc(x, y, (_RING - _BAND - 9.0, RADIUS), (angle - _NEEDLE, angle + _NEEDLE), WHITE)


def _draw_readings(painter: Painter, x: float, y: float, chief: str, badge: str | None, red: bool) -> None:
    steady_digits(painter, chief, x - 2.0, y + 13.0, HEADLINE, WHITE, CENTRE)
    if badge is not None:
        painter.arc(x, y + 64.0, (0.0, _BADGE), (0.0, _ROUND), DANGER if red else ACCENT)
        painter.text(badge, x - 1.0, y + 74.5, NUMBER, INK, align=CENTRE, shadow=False)


def _draw_plates(painter: Painter, right: float, bottom: float, gauges: tuple[Gauge, ...]) -> None:
    left = right - _PLATE_WIDTH
    for row, (label, reading) in enumerate(reversed(gauges), 1):
        top = bottom - row * (_PLATE_HEIGHT + 6.0) + 6.0
        plate(painter, left, top, _PLATE_WIDTH, _PLATE_HEIGHT, 1.1)
        painter.text(label.upper(), left + 2.0, top + 25.0, LABEL, MUTED)
        steady_digits(painter, reading, right + 2.0, top + 28.0, ITEM, WHITE, RIGHT)
        if reading.endswith("%"):
            gauge(
                painter,
                left - 13.0,
                top + _PLATE_HEIGHT - 5.0,
                _PLATE_WIDTH + 24.0,
                float(reading[:-1]) / 100.0,
                ACCENT,
            )
