"""What has lately been said, and the line that is being typed. All of it is drawn as it is, letter for letter."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kickback.core.vec import clamp
from kickback.view.ui.fitting import wrapped
from kickback.view.ui.page import Page
from kickback.view.ui.painter import Painter
from kickback.view.ui.text_box import Shown, draw_text_box
from kickback.view.ui.theme import ACCENT, BODY, CYAN, INK, MARGIN, WHITE, WIDEST

_WIDTH = 440.0
_FOOT = 500.0  # Of the newest line. The opening prompts make way for it.
_LINE = 23.0
_PAD = 8.0
SHOWN_FOR = 10.0  # Seconds,
_FADING = 1.0  # the last of which it fades in.
_IN_PLAY, _WHILE_TYPING = 5, 10  # Rows.


class ChatLine(NamedTuple):
    when: float
    player: int | None  # None is the server.
    name: str
    text: str


@dataclass(frozen=True)
class ChatPage(Page):
    shown: Shown = Shown()

    def row_at(self, x: float, y: float) -> int | None:
        return None

    def draw(self, painter: Painter, selected: int) -> None:
        box = (_left(painter), _FOOT + _PAD, _WIDTH, 34.0)
        painter.quad(*box, INK, 0.75)
        draw_text_box(painter, box, self.shown)


def draw_chat(painter: Painter, lines: Sequence[ChatLine], now: float, is_typing: bool) -> None:
    left, foot, room = _left(painter), _FOOT, _WHILE_TYPING if is_typing else _IN_PLAY
    for line in reversed(lines):
        alpha = 1.0 if is_typing else clamp((line.when + SHOWN_FOR - now) / _FADING, 0.0, 1.0)
        if room <= 0 or not alpha:
            return
        lead = "" if line.player is None else f"{line.name}: "
        indent = painter.measure(lead, BODY)
        rows = wrapped(painter, line.text, BODY, _WIDTH - 2 * _PAD - indent, 6) or ("",)
        room, foot = room - len(rows), foot - _LINE * len(rows)
        width = indent + max(painter.measure(row, BODY) for row in rows) + 2 * _PAD
        painter.quad(left, foot, width, _LINE * len(rows), INK, 0.6 * alpha)
        painter.text(lead, left + _PAD, foot + 17, BODY, ACCENT, alpha=alpha)
        for number, row in enumerate(rows):
            colour = CYAN if line.player is None else WHITE
            painter.text(row, left + _PAD + indent, foot + 17 + number * _LINE, BODY, colour, alpha=alpha)


def _left(painter: Painter) -> float:
    return MARGIN + max(painter.width - WIDEST, 0.0) / 2.0
