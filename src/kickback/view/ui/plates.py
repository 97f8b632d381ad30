"""The parts that the HUD is made of."""

from kickback.core.vec import clamp
from kickback.view.ui.painter import CENTRE, LEFT, Painter
from kickback.view.ui.theme import INK, LABEL, LEAN, MARGIN, Type

TOP = MARGIN - 12.0
BAR = 210.0  # The width of the plates in the lower corners,
CORNER = 130.0  # and in the upper.
TAG_HEIGHT = 22.0

_DIGITS = "0123456789"


def plate(painter: Painter, x: float, top: float, width: float, height: float, alpha: float = 1.0) -> None:
    """Keeps what is written on it legible against a bright level."""
    painter.quad(x - 10, top, width + 24, height, INK, 0.72 * alpha, lean=LEAN)


def tag(
    painter: Painter, text: str, x: float, top: float, colour: str, alpha: float = 1.0, align: float = LEFT
) -> None:
    """A few words on a colour."""
    width = tag_width(painter, text)
    left = x - width * align
    painter.quad(left, top, width, TAG_HEIGHT, colour, alpha, lean=LEAN)
    painter.text(text, left + width / 2 + 1, top + 16, LABEL, INK, alpha, align=CENTRE, shadow=False)


def tag_width(painter: Painter, text: str) -> float:
    return painter.measure(text, LABEL) + 18.0


def gauge(painter: Painter, x: float, top: float, width: float, share: float, colour: str) -> None:
    """It is dim until it is full."""
    if share < 1.0:
        painter.quad(x, top, width, 7, INK, 0.75, lean=LEAN)
    if share > 0.0:
        painter.quad(x, top, width * min(share, 1.0), 7, colour, 1.0 if share >= 1.0 else 0.45, lean=LEAN)


def steady_digits(
    painter: Painter, text: str, x: float, baseline: float, style: Type, colour: str, align: float
) -> None:
    """Every digit takes the same room, so that a running number does not shake."""
    widths = [painter.measure("0" if each in _DIGITS else each, style) for each in text]
    x -= sum(widths) * align
    for character, width in zip(text, widths, strict=True):
        painter.text(character, x + width / 2, baseline, style, colour, align=CENTRE)
        x += width


def fade(age: float, seconds: float) -> float:
    return clamp(min(age * 7.0, (seconds - age) * 3.0), 0.0, 1.0)
