"""Menu pages: what one holds, where its rows lie, and how it is drawn."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from kickback.core.vec import clamp
from kickback.view.ui.fitting import cut, one_line, wrapped
from kickback.view.ui.lettering import in_capitals
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.panels import PANEL_WIDTH, Panel, draw_panels
from kickback.view.ui.theme import (
    ACCENT,
    BODY,
    DANGER,
    HEADLINE,
    INK,
    ITEM,
    LABEL,
    LEAN,
    LOGO,
    MUTED,
    NUMBER,
    WHITE,
)

LEFT_EDGE = 72.0
ROW = 35.0

_PLAIN_WIDTH = 390.0
_VALUED_WIDTH = 640.0
_CHOICE = 150.0  # Between its two arrows, unless its value needs more.
_PANELS = LEFT_EDGE + 456.0  # Their left edge.
_SLIDER = (300.0, 190.0)  # Its start within a row, and its length.
_FOOT = 664.0  # Rows end above this, and then scroll.
_COLUMN = 430.0  # Of a legend.
_LEGEND_LINE = 25.0
_LEAST_LABEL = 110.0  # Of a row, whatever its value.
_HELP_LINE = 22.0
_NOTICE_LINES = 3


@dataclass(frozen=True)
class Item:
    label: str
    help: str = ""
    choose: Callable[[], None] | None = None
    value: str = ""
    nudge: Callable[[int], None] | None = None  # By -1 or 1.
    share: float | None = None  # Where its slider stands, from 0 to 1.
    slide: Callable[[float], None] | None = None
    type: Callable[[str], None] | None = None  # Takes typed text, and "\b" to rub out.
    panels: Sequence[Panel] = ()  # In place of the page's own, while it is selected.
    begins_group: bool = False


@dataclass(frozen=True)
class Page:
    title: str
    items: Sequence[Item]
    subtitle: str = ""
    figures: Sequence[tuple[str, str]] = ()
    legend: Sequence[
        Sequence[tuple[str, str]]
    ] = ()  # Columns of keys and meanings; one with no keys is a heading.
    panels: Sequence[Panel] = ()  # Beside the rows, which must not then be wide.
    is_front: bool = False
    is_wide: bool = False
    hides_run: bool = False  # Which is then not drawn.
    colour: str = WHITE
    widest_choice: float = _CHOICE
    own_keys: Mapping[str, Callable[[], None]] = field(default_factory=dict)  # By code.
    release: Callable[[int | None], None] | None = None  # Told the row that a click ends over.
    scroll: int = 0  # How many rows are above the first in view.

    @property
    def width(self) -> float:
        return _VALUED_WIDTH if self.is_wide else _PLAIN_WIDTH

    @property
    def top(self) -> float:
        """Of the first row."""
        if self.is_front:
            return 182.0
        return (
            170.0
            + 28.0 * bool(self.subtitle)
            + 84.0 * ((len(self.figures) + 2) // 3)
            + _LEGEND_LINE * max(map(len, self.legend), default=0)
        )

    @property
    def pitch(self) -> float:
        """From one row to the next. The front's close up, so that it never scrolls."""
        return min((_FOOT - self.top) // len(self.items), ROW) if self.is_front else ROW

    @property
    def rows_in_view(self) -> int:
        return min(int((_FOOT - self.top) // self.pitch), len(self.items))

    def scroll_for(self, selected: int, scroll: int) -> int:
        """As near to `scroll` as shows that row."""
        return min(
            max(scroll, selected + 1 - self.rows_in_view), selected, len(self.items) - self.rows_in_view
        )

    def row_at(self, x: float, y: float) -> int | None:
        row = int((y - self.top) // self.pitch)
        inside = 0 <= row < self.rows_in_view and LEFT_EDGE - 20 <= x <= LEFT_EDGE + self.width
        return row + self.scroll if inside else None

    def below(self, row: int, way: int) -> int:
        """The next row down, or up if `way` is -1."""
        return (row + way) % len(self.items)

    def beside(self, row: int, way: int) -> int:
        return row

    def is_on_left_arrow(self, x: float) -> bool:
        inward = LEFT_EDGE + self.width - 18 - x
        return _CHOICE - ROW * 0.6 < inward < self.widest_choice + ROW * 0.6

    def row_centre(self, row: int) -> tuple[float, float]:
        return LEFT_EDGE + self.width / 2, self.top + (row - self.scroll + 0.5) * self.pitch

    def draw(self, painter: Painter, selected: int) -> None:
        """A page with a layout of its own overrides this."""
        draw_page(painter, self, selected)


def slider_share(x: float) -> float:
    """Where along a slider a position is; beyond it, less than 0 or more than 1."""
    return (x - LEFT_EDGE - _SLIDER[0]) / _SLIDER[1]


def draw_page(painter: Painter, page: Page, selected: int) -> None:
    panels = () if page.is_front else page.items[selected].panels or page.panels  # The front shows the view.
    draw_heading(painter, page, 2 * _COLUMN if page.legend else page.width)
    for index, (label, figure) in enumerate(page.figures):
        x, y = LEFT_EDGE + index % 3 * 150, 214 + index // 3 * 80
        painter.text(label.upper(), x, y, LABEL, MUTED)
        painter.text(figure, x, y + 34, NUMBER)
    for index, column in enumerate(page.legend):
        _draw_legend(painter, column, LEFT_EDGE + index * _COLUMN)
    draw_panels(painter, panels, _PANELS, 190.0)
    for index, item in enumerate(page.items[page.scroll :][: page.rows_in_view]):
        chosen = index + page.scroll == selected
        draw_row(painter, item, page.top + (index + 0.5) * page.pitch - ROW / 2, page.width, chosen)
    draw_scroll_bar(painter, page)
    draw_help(painter, page, selected, _PANELS - 20 if panels else _PANELS + PANEL_WIDTH)


def draw_heading(painter: Painter, page: Page, shaded: float) -> None:
    """Over a shade that is full for so many units from the left, and then fades."""
    if page.hides_run:
        painter.quad(0, 0, painter.width, painter.height, INK)
    shade = 0.78 if page.is_front else 0.92
    painter.quad(0, 0, shaded, painter.height, INK, shade, end_alpha=shade - 0.1)
    painter.quad(shaded, 0, 380, painter.height, INK, shade - 0.1, end_alpha=0.0)
    room, baseline = painter.width - 2 * LEFT_EDGE, 122.0
    if page.is_front:
        painter.text(page.title.upper(), LEFT_EDGE - 1, baseline + 5, LOGO, ACCENT)
        painter.text(page.title.upper(), LEFT_EDGE - 6, baseline, LOGO, page.colour, shadow=False)
    else:
        title = cut(painter, in_capitals(page.title), HEADLINE, room)
        painter.text(title, LEFT_EDGE, baseline, HEADLINE, page.colour)
    painter.text(cut(painter, page.subtitle.upper(), LABEL, room), LEFT_EDGE, baseline + 36, LABEL, ACCENT)


def draw_scroll_bar(painter: Painter, page: Page) -> None:
    if page.rows_in_view < len(page.items):
        height = page.rows_in_view * ROW
        x, step = LEFT_EDGE + page.width + 16, height / len(page.items)
        painter.quad(x, page.top, 4, height, WHITE, 0.2)
        painter.quad(x, page.top + page.scroll * step, 4, page.rows_in_view * step, ACCENT)


def draw_help(painter: Painter, page: Page, selected: int, right: float) -> None:
    """Under the rows, in as many lines as there is room for."""
    baseline = page.top + page.rows_in_view * page.pitch + 28
    most = max(int((painter.height - 6 - baseline) // _HELP_LINE) + 1, 1)
    lines = wrapped(painter, one_line(page.items[selected].help), BODY, right - LEFT_EDGE, most)
    for index, line in enumerate(lines):
        painter.text(line, LEFT_EDGE, baseline + index * _HELP_LINE, BODY, MUTED)


def draw_notice(
    painter: Painter, notice: str, alarming: bool = False, rise: float = 0.0, left: float = 0.0
) -> None:
    """Along the foot of the screen from `left`, or `rise` above it."""
    lines = wrapped(painter, one_line(notice), BODY, painter.width - left - 40, _NOTICE_LINES)
    top = painter.height - rise - 8 - 22 * len(lines)
    painter.quad(left, top, painter.width - left, 8 + 22 * len(lines), INK, 0.92)
    if alarming:
        painter.quad(left, top - 4, painter.width - left, 4, DANGER)
    colour = WHITE if alarming else ACCENT
    for index, line in enumerate(lines):
        painter.text(line, (left + painter.width) / 2, top + 21 + 22 * index, BODY, colour, align=CENTRE)


def draw_loading(painter: Painter, share: float, name: str = "", summary: str = "") -> None:
    """With no name, it shows the game's."""
    x, y = painter.width / 2, painter.height / 2
    painter.quad(0, 0, painter.width, painter.height, INK)
    style, room = HEADLINE if name else LOGO, painter.width - 2 * LEFT_EDGE
    painter.text(
        cut(painter, in_capitals(one_line(name)) or "KICKBACK", style, room), x, y, style, align=CENTRE
    )
    painter.text(cut(painter, summary, BODY, room), x, y + 80, BODY, MUTED, align=CENTRE)
    painter.quad(x - 250, y + 34, 500, 8, WHITE, 0.15, lean=LEAN)
    painter.quad(x - 250, y + 34, 500 * share, 8, ACCENT, lean=LEAN)


def _draw_legend(painter: Painter, column: Sequence[tuple[str, str]], x: float) -> None:
    for index, (keys, meaning) in enumerate(column):
        y = 170 + index * _LEGEND_LINE
        if keys:
            painter.text(keys, x, y - 1, LABEL, ACCENT)
            painter.text(meaning, x + 132, y, BODY)
        elif meaning:
            painter.text(meaning.upper(), x, y - 2, ITEM)


def draw_highlight(painter: Painter, top: float, width: float) -> None:
    painter.quad(LEFT_EDGE - 18, top + 2, width + 18, ROW - 4, ACCENT, lean=LEAN)


def draw_row(painter: Painter, item: Item, top: float, width: float, selected: bool) -> None:
    colour, baseline, right = INK if selected else WHITE, top + 26, LEFT_EDGE + width - 18
    if item.begins_group:
        painter.quad(LEFT_EDGE, top - 1, width - 18, 2, WHITE, 0.25, end_alpha=0.03)
    if selected:
        draw_highlight(painter, top, width)
    value = cut(painter, item.value.upper(), ITEM, width - _LEAST_LABEL)
    label = cut(painter, in_capitals(item.label), ITEM, width - 36 - painter.measure(value, ITEM))
    painter.text(label, LEFT_EDGE, baseline, ITEM, colour, shadow=not selected)
    if selected and item.nudge and item.share is None:
        apart = max(_CHOICE, painter.measure(value, ITEM) + 28)
        for text, x in (("<", right - apart), (value, right - apart / 2), (">", right)):
            painter.text(text, x, baseline, ITEM, colour, align=CENTRE, shadow=False)
    else:
        tint = colour if selected or item.nudge or item.slide else ACCENT
        painter.text(value, right, baseline, ITEM, tint, align=RIGHT, shadow=not selected)
    if item.share is not None:
        start, filled = LEFT_EDGE + _SLIDER[0], _SLIDER[1] * clamp(item.share, 0.0, 1.0)
        painter.quad(start, top + 16, _SLIDER[1], 4, colour, 0.3)
        painter.quad(start, top + 16, filled, 4, colour)
        painter.quad(start + filled - 4, top + 8, 8, 20, colour, lean=LEAN)
