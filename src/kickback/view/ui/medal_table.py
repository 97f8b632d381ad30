"""A table whose rows have a medal each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import tau

from kickback.view.ui.medal import draw_medal
from kickback.view.ui.page import LEFT_EDGE, ROW
from kickback.view.ui.painter import Painter
from kickback.view.ui.table import TablePage
from kickback.view.ui.theme import INK

_RADIUS = 12.5


@dataclass(frozen=True)
class MedalTable(TablePage):
    medals: Sequence[
        str | None
    ] = ()  # Of the first rows: nothing for one yet to be won, and None for no place.
    medal_column: int = 0  # They stand in it, and it has no text.

    def draw(self, painter: Painter, selected: int) -> None:
        super().draw(painter, selected)
        x = LEFT_EDGE + sum(column.width for column in self.columns[: self.medal_column]) + _RADIUS
        for row, medal in enumerate(self.medals[self.scroll :][: self.rows_in_view]):
            if medal is not None:
                y = self.top + (row + 0.5) * ROW
                painter.arc(x, y, (0.0, _RADIUS + 2.0), (0.0, tau), INK)  # Or gold is lost on the highlight.
                draw_medal(painter, x, y, _RADIUS, medal)
