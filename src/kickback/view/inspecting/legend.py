"""A strip at the foot of the screen, between the HUD's corners, that says what a view's colours mean."""

from __future__ import annotations

from kickback.view.inspecting.survey import Survey
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT, INK, KEY, LABEL, MUTED, WHITE

HEIGHT = 22.0
_PAD, _SWATCH = 10.0, 14.0


def draw_swatch(
    painter: Painter, words: str, colour: str | None, left: float, baseline: float, ink: str = WHITE
) -> None:
    if colour is not None:
        painter.quad(left, baseline - 9.5, 10, 10, colour)
    painter.text(words, left + _SWATCH, baseline, KEY, ink, shadow=False)


def draw_legend(painter: Painter, heading: str, survey: Survey, top: float) -> None:
    parts = [*survey.legend, *[(survey.remark, None)] * bool(survey.remark)]
    widths = [_SWATCH + painter.measure(words, KEY) + _PAD for words, _ in parts]
    lead = painter.measure(heading.upper(), LABEL) + 2 * _PAD
    left, baseline = (painter.width - lead - sum(widths)) / 2.0, top + 15
    painter.quad(left, top, lead + sum(widths), HEIGHT - 2, INK, 0.88)
    painter.text(heading.upper(), left + _PAD, baseline, LABEL, ACCENT, shadow=False)
    left += lead
    for (words, colour), width in zip(parts, widths, strict=True):
        draw_swatch(painter, words, colour, left, baseline, WHITE if colour else MUTED)
        left += width
