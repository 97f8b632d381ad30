"""The cards at the side of the screen that say what the views' colours mean."""

from __future__ import annotations

from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT, INK, KEY, LABEL, MUTED, WHITE

WIDTH, PAD, ROW, GAP = 300.0, 12.0, 17.0, 6.0


def draw_card(painter: Painter, heading: str, left: float, top: float, height: float) -> None:
    painter.quad(left, top, WIDTH, height, INK, 0.88)
    painter.quad(left, top, 3, height, ACCENT)
    painter.text(heading.upper(), left + PAD, top + 21, LABEL, ACCENT, shadow=False)


def draw_swatch(
    painter: Painter, words: str, colour: str | None, left: float, baseline: float, ink: str = WHITE
) -> None:
    if colour is not None:
        painter.quad(left, baseline - 9.5, 10, 10, colour)
    painter.text(words, left + 15, baseline, KEY, ink, shadow=False)


def draw_legend(
    painter: Painter, heading: str, legend: tuple[tuple[str, str], ...], remark: str, left: float, top: float
) -> float:
    """In two columns. Returns its height."""
    rows = (len(legend) + 1) // 2
    height = 34.0 + ROW * (rows + bool(remark))
    draw_card(painter, heading, left, top, height)
    for number, (words, colour) in enumerate(legend):
        x = left + PAD + (WIDTH / 2.0 - PAD) * (number % 2)
        draw_swatch(painter, words, colour, x, top + 40 + ROW * (number // 2))
    if remark:
        painter.text(remark, left + PAD, top + 40 + ROW * rows, KEY, MUTED, shadow=False)
    return height
