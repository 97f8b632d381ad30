"""Menu pages: what one holds, where its rows lie, and how it is drawn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kickback.core.vec import clamp
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.theme import ACCENT, BODY, HEADLINE, INK, ITEM, LABEL, LEAN, LOGO, MUTED, NUMBER, WHITE

_LEFT = 72.0
_ROW = 40.0
_PLAIN_WIDTH = 390.0
_VALUED_WIDTH = 640.0
_CHOICE = 150.0  # Between its two arrows.
_SLIDER = (300.0, 190.0)  # Its start within a row, and its length.


@dataclass(frozen=True)
class Item:
    label: str
    help: str = ""
    choose: Callable[[], None] | None = None
    value: str = ""
    nudge: Callable[[int], None] | None = None  # By -1 or 1.
    share: float | None = None  # Where its slider stands, from 0 to 1.
    slide: Callable[[float], None] | None = None


@dataclass(frozen=True)
class Page:
    title: str
    items: Sequence[Item]
    subtitle: str = ""
    figures: Sequence[tuple[str, str]] = ()
    legend: Sequence[tuple[str, str]] = ()
    is_front: bool = False
    colour: str = WHITE

    @property
    def width(self) -> float:
        return _VALUED_WIDTH if any(item.slide for item in self.items) else _PLAIN_WIDTH

    @property
    def top(self) -> float:
        """Of the first row."""
        if self.is_front:
            return 340.0
        return (
            170.0
            + 28.0 * bool(self.subtitle)
            + 84.0 * ((len(self.figures) + 2) // 3)
            + 30.0 * len(self.legend)
        )

    def row_at(self, x: float, y: float) -> int | None:
        row = int((y - self.top) // _ROW)
        return row if 0 <= row < len(self.items) and _LEFT - 20 <= x <= _LEFT + self.width else None

    def is_on_left_arrow(self, x: float) -> bool:
        return abs(x - (_LEFT + self.width - 18 - _CHOICE)) < _ROW * 0.6

    def row_centre(self, row: int) -> tuple[float, float]:
        return _LEFT + self.width / 2, self.top + (row + 0.5) * _ROW


def slider_share(x: float) -> float:
    """Where along a slider a position is; beyond it, less than 0 or more than 1."""
    return (x - _LEFT - _SLIDER[0]) / _SLIDER[1]


def draw_page(painter: Painter, page: Page, selected: int) -> None:
    shade = 0.72 if page.is_front else 0.86
    painter.quad(0, 0, page.width, painter.height, INK, shade, end_alpha=shade - 0.1)
    painter.quad(page.width, 0, 380, painter.height, INK, shade - 0.1, end_alpha=0.0)
    baseline = 236.0 if page.is_front else 122.0
    if page.is_front:
        painter.text(page.title.upper(), _LEFT - 1, baseline + 5, LOGO, ACCENT)
    painter.text(
        page.title.upper(),
        _LEFT - 6 * page.is_front,
        baseline,
        LOGO if page.is_front else HEADLINE,
        page.colour,
        shadow=not page.is_front,
    )
    painter.text(page.subtitle.upper(), _LEFT, baseline + 36, LABEL, ACCENT)
    for index, (label, figure) in enumerate(page.figures):
        x, y = _LEFT + index % 3 * 150, 214 + index // 3 * 80
        painter.text(label.upper(), x, y, LABEL, MUTED)
        painter.text(figure, x, y + 34, NUMBER)
    for index, (keys, meaning) in enumerate(page.legend):
        painter.text(keys, _LEFT, 177 + index * 30, LABEL, ACCENT)
        painter.text(meaning, _LEFT + 150, 178 + index * 30, BODY)
    for index, item in enumerate(page.items):
        _draw_row(painter, item, page.top + index * _ROW, page.width, index == selected)
    painter.text(page.items[selected].help, _LEFT, page.top + len(page.items) * _ROW + 32, BODY, MUTED)


def draw_notice(painter: Painter, notice: str) -> None:
    """A line along the foot of the screen, shortened from the left if need be: paths come first."""
    while len(notice) > 8 and painter.measure(notice, BODY) > painter.width - 40:
        notice = "…" + notice[5:]
    painter.quad(0, painter.height - 34, painter.width, 34, INK, 0.92)
    painter.text(notice, painter.width / 2, painter.height - 11, BODY, ACCENT, align=CENTRE)


def draw_loading(painter: Painter, share: float) -> None:
    x, y = painter.width / 2, painter.height / 2
    painter.quad(0, 0, painter.width, painter.height, INK)
    painter.text("KICKBACK", x, y, LOGO, align=CENTRE)
    painter.quad(x - 250, y + 34, 500, 8, WHITE, 0.15, lean=LEAN)
    painter.quad(x - 250, y + 34, 500 * share, 8, ACCENT, lean=LEAN)


def _draw_row(painter: Painter, item: Item, top: float, width: float, selected: bool) -> None:
    colour, baseline = INK if selected else WHITE, top + 28
    if selected:
        painter.quad(_LEFT - 18, top + 2, width + 18, _ROW - 4, ACCENT, lean=LEAN)
    painter.text(item.label.upper(), _LEFT, baseline, ITEM, colour, shadow=not selected)
    right = _LEFT + width - 18
    if selected and item.nudge and item.share is None:
        for text, x in (("<", right - _CHOICE), (item.value.upper(), right - _CHOICE / 2), (">", right)):
            painter.text(text, x, baseline, ITEM, colour, align=CENTRE, shadow=False)
    else:
        painter.text(item.value.upper(), right, baseline, ITEM, colour, align=RIGHT, shadow=not selected)
    if item.share is not None:
        start, filled = _LEFT + _SLIDER[0], _SLIDER[1] * clamp(item.share, 0.0, 1.0)
        painter.quad(start, top + 18, _SLIDER[1], 4, colour, 0.3)
        painter.quad(start, top + 18, filled, 4, colour)
        painter.quad(start + filled - 4, top + 10, 8, 20, colour, lean=LEAN)
