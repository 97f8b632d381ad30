"""One line of text with a caret, and the page that has keys for it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from kickback.view.ui.grid import Box
from kickback.view.ui.letter_picker import FIELD, LetterPicker
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT, BODY, MUTED, WHITE, Type

_ENTRY = BODY._replace(size=23)
_PAD = 14.0


class Shown(NamedTuple):
    text: str = ""
    caret: int = 0  # How many characters lie before it.
    hint: str = ""  # While there is no text.


@dataclass(frozen=True)
class TextPage(LetterPicker):
    shown: Shown = Shown()

    def draw_field(self, painter: Painter, selected: bool) -> None:
        draw_text_box(painter, FIELD, self.shown, selected, _ENTRY)


def draw_text_box(painter: Painter, box: Box, shown: Shown, lit: bool = True, style: Type = BODY) -> None:
    """Text that is too long slides, so that the caret stays in view."""
    left, top, width, height = box
    stops, room = painter.ruler(style).stops(shown.text), width - 2 * _PAD
    first = bisect_left(stops, min(stops[shown.caret] - room * 0.8, stops[-1] - room))
    last = bisect_right(stops, stops[first] + room) - 1
    middle, x = top + height / 2, left + _PAD
    painter.quad(*box, WHITE, 0.16 if lit else 0.06)
    painter.quad(left, top + height - 3, width, 3, ACCENT if lit else MUTED)
    if shown.text:
        painter.text(shown.text[first:last], x, middle + style.size * 0.33, style)
    else:
        painter.text(shown.hint, x + 6, middle + style.size * 0.33, style, MUTED, alpha=0.5, shadow=False)
    painter.quad(
        x + stops[shown.caret] - stops[first], middle - style.size * 0.6, 2, style.size * 1.2, ACCENT
    )
