"""The page on which a name is typed, or picked letter by letter."""

from __future__ import annotations

from dataclasses import dataclass

from kickback.view.ui.fitting import cut
from kickback.view.ui.grid import Box, GridPage
from kickback.view.ui.page import LEFT_EDGE, draw_heading
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.theme import ACCENT, BODY, CLOCK, INK, ITEM, MUTED, WHITE

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-._!1234567890"

_ACROSS = 10
_KEY = (66.0, 56.0)  # From one to the next.
_GAP = 6.0
_WIDTH = _ACROSS * _KEY[0]
FIELD = (LEFT_EDGE, 194.0, _WIDTH - _GAP, 70.0)
_TOP = 284.0  # Of the letters.


@dataclass(frozen=True)
class LetterPicker(GridPage):
    """Its items are the field, whose value is the name; then the `letters`; then a line of buttons."""

    is_suggestion: bool = False  # The name is marked as one that typing replaces.
    letters: str = LETTERS

    @property
    def _buttons(self) -> float:
        """Their top."""
        return _TOP + len(self.letters) // _ACROSS * _KEY[1] + 14.0

    def boxes(self) -> list[Box]:
        across, down = _KEY
        letters = [
            (LEFT_EDGE + index % _ACROSS * across, _TOP + index // _ACROSS * down, across - _GAP, down - _GAP)
            for index in range(len(self.letters))
        ]
        count = len(self.items) - len(self.letters) - 1
        pitch = _WIDTH / count
        buttons = [
            (LEFT_EDGE + index * pitch, self._buttons, pitch - _GAP, down - _GAP) for index in range(count)
        ]
        return [FIELD, *letters, *buttons]

    def draw(self, painter: Painter, selected: int) -> None:
        draw_heading(painter, self, LEFT_EDGE + _WIDTH)
        self.draw_field(painter, selected == 0)
        for row, box in list(enumerate(self.boxes()))[1:]:
            (x, y), chosen = self.row_centre(row), row == selected
            painter.quad(*box, ACCENT if chosen else WHITE, 1.0 if chosen else 0.12)
            label = self.letters[row - 1 : row] or self.items[row].label.upper()
            painter.text(label, x, y + 8, ITEM, INK if chosen else WHITE, align=CENTRE, shadow=False)
        painter.text(self.items[selected].help, LEFT_EDGE, self._buttons + _KEY[1] + 28, BODY, MUTED)

    def draw_field(self, painter: Painter, selected: bool) -> None:
        left, top, width, height = FIELD
        name = cut(painter, self.items[0].value, CLOCK, width - 60)
        end = left + 20 + painter.measure(name, CLOCK) + 12 * self.items[0].value.endswith(" ")
        painter.quad(*FIELD, WHITE, 0.16 if selected else 0.06)
        painter.quad(left, top + height - 4, width, 4, ACCENT if selected else MUTED)
        if self.is_suggestion and name:
            painter.quad(left + 14, top + 12, end - left - 6, 44, ACCENT, 0.3)
        painter.text(name, left + 20, top + 48, CLOCK)
        painter.quad(end + 8, top + 14, 3, 40, ACCENT)
