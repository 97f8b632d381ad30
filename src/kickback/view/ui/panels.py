"""Panels that stand beside a menu's rows: a score part by part, a board, a killer and its hint."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kickback.view.ui.fitting import cut, one_line, wrapped
from kickback.view.ui.medal import draw_medal
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.theme import ACCENT, BODY, INK, LABEL, MUTED, NUMBER, WHITE

PANEL_WIDTH = 384.0

_PAD = 18.0
_GAP = 10.0
_HEADING = 34.0
_HEADLINE = 38.0
_LINE = 24.0
_FOOT = 10.0
_MOST_TEXT_LINES = 5
_MARK = 28.0  # The room for a place on a board.
_GUTTER = 14.0


class Line(NamedTuple):
    label: str
    value: str
    mark: str = ""  # Before the label.
    lit: bool = False
    cells: Sequence[str] = ()  # Under its panel's columns, in place of a value.
    medal: str | None = None  # In place of a mark. With no name, it is the empty place for one.


class Panel(NamedTuple):
    """Its parts are drawn in this order."""

    heading: str
    headline: str = ""
    text: str = ""
    lines: Sequence[Line] = ()
    colour: str = ACCENT
    columns: Sequence[str] = ()  # Their titles, which share a row with the heading.
    medal: str | None = None  # Before the headline.


def draw_panels(painter: Painter, panels: Sequence[Panel], left: float, top: float) -> None:
    for panel in panels:
        top += _draw_panel(painter, panel, left, top) + _GAP


def _draw_panel(painter: Painter, panel: Panel, left: float, top: float) -> float:
    """Returns its height."""
    x, room = left + _PAD, PANEL_WIDTH - 2 * _PAD
    text = wrapped(painter, one_line(panel.text), BODY, room, _MOST_TEXT_LINES)
    height = _HEADING + _HEADLINE * bool(panel.headline) + _LINE * (len(text) + len(panel.lines)) + _FOOT
    painter.quad(left, top, PANEL_WIDTH, height, INK, 0.9)
    painter.quad(left, top, 4, height, panel.colour)
    painter.text(cut(painter, panel.heading.upper(), LABEL, room), x, top + 25, LABEL, panel.colour)
    widths = [
        max(
            [
                painter.measure(title.upper(), LABEL),
                *(painter.measure(line.cells[column], BODY) for line in panel.lines),
            ]
        )
        + _GUTTER
        for column, title in enumerate(panel.columns)
    ]
    edges = [x + room - sum(widths[column + 1 :]) for column in range(len(widths))]
    for title, edge in zip(panel.columns, edges, strict=True):
        painter.text(title.upper(), edge, top + 25, LABEL, MUTED, align=RIGHT)
    top += _HEADING
    if panel.headline:
        indent = 0.0 if panel.medal is None else _HEADLINE + 4
        if panel.medal is not None:
            draw_medal(painter, x + 16, top + 17, 16.0, panel.medal)
        painter.text(
            cut(painter, panel.headline.upper(), NUMBER, room - indent), x + indent, top + 28, NUMBER
        )
        top += _HEADLINE
    for index, words in enumerate(text):
        painter.text(words, x, top + 18 + index * _LINE, BODY)
    for index, line in enumerate(panel.lines, len(text)):
        _draw_line(painter, line, x, top + index * _LINE, room, panel.colour, edges, sum(widths))
    return height


def _draw_line(
    painter: Painter,
    line: Line,
    x: float,
    top: float,
    room: float,
    colour: str,
    edges: Sequence[float],
    tabled: float,
) -> None:
    """Its cells end at the `edges`, and take `tabled` of the room."""
    if line.lit:
        painter.quad(x - 8, top, room + 16, _LINE, colour, 0.2)
    if line.medal is not None:
        draw_medal(painter, x + 10, top + _LINE / 2, 10.0, line.medal)
    indent, ink = _MARK * bool(line.mark or line.medal is not None), colour if line.lit else WHITE
    label = cut(painter, line.label, BODY, room - tabled - indent - painter.measure(line.value, BODY) - 12)
    painter.text(line.mark, x, top + 18, BODY, colour if line.lit else MUTED)
    painter.text(label, x + indent, top + 18, BODY, ink)
    painter.text(line.value, x + room, top + 18, BODY, ink, align=RIGHT)
    for cell, edge in zip(line.cells, edges, strict=True):
        painter.text(cell, edge, top + 18, BODY, ink, align=RIGHT)
