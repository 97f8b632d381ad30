"""Draws the F1 panels, down the left of the window."""

from __future__ import annotations

from math import pi

from kickback.view.ui.dock_layout import (
    LIST_TOP,
    PAD,
    RESET,
    ROW,
    SCROLL_BAR,
    SEARCH,
    SLIDER,
    SLIDER_LENGTH,
    VALUE,
    VALUE_END,
    WIDTH,
    Dock,
    DockButton,
    DockLayout,
    DockRow,
    DockTab,
)
from kickback.view.ui.fitting import cut, wrapped
from kickback.view.ui.grid import Box
from kickback.view.ui.painter import CENTRE, LEFT, RIGHT, Painter
from kickback.view.ui.sheet import PANEL
from kickback.view.ui.theme import ACCENT, BODY, CYAN, INK, ITEM, KEY, LEAN, MUTED, STEEL, WHITE, Type

_TEXT = BODY._replace(size=14)
_SMALL = BODY._replace(size=12.5)
_STRONG = KEY._replace(size=14, tracking=0.2)
_CAPTION = KEY._replace(size=12.5, tracking=0.0)
_INDENT = 9.0
_DIM = 0.45


class _Pen:
    """Paints in the panels' own units."""

    def __init__(self, painter: Painter, zoom: float) -> None:
        self._painter, self._zoom = painter, zoom

    def fill(self, box: Box, colour: str, alpha: float = 1.0, lean: float = 0.0, turn: float = 0.0) -> None:
        left, top, width, height = (each * self._zoom for each in box)
        self._painter.quad(left, top, width, height, colour, alpha, lean=lean, turn=turn)

    def ring(self, x: float, y: float, radius: float, angles: tuple[float, float], colour: str) -> None:
        zoom = self._zoom
        self._painter.arc(x * zoom, y * zoom, ((radius - 1.8) * zoom, radius * zoom), angles, colour)

    def write(
        self,
        text: str,
        place: tuple[float, float],
        style: Type,
        colour: str = WHITE,
        alpha: float = 1.0,
        align: float = LEFT,
        room: float = WIDTH,
    ) -> None:
        """The place is level with the middle of its capitals."""
        zoom, sized = self._zoom, self._sized(style)
        text, baseline = cut(self._painter, text, sized, room * zoom), (place[1] + style.size * 0.36) * zoom
        self._painter.text(text, place[0] * zoom, baseline, sized, colour, alpha, align=align, shadow=False)

    def measure(self, text: str, style: Type) -> float:
        return self._painter.measure(text, self._sized(style)) / self._zoom

    def tail(self, text: str, style: Type, room: float) -> str:
        """As much of its end as fits."""
        ends = (text, *(f"…{text[start:]}" for start in range(1, len(text))))
        return next((end for end in ends if self.measure(end, style) <= room), "")

    def lines(self, text: str, style: Type, room: float, most: int) -> tuple[str, ...]:
        return wrapped(self._painter, text, self._sized(style), room * self._zoom, most)

    def _sized(self, style: Type) -> Type:
        return style._replace(size=style.size * self._zoom)


def draw_dock(painter: Painter, dock: Dock) -> None:
    """Each part is painted again only when it has changed."""
    layout = DockLayout.of(painter)
    painter.keep(_draw_frame, layout, dock._replace(rows=(), subject="", detail=""))
    painter.keep(_draw_rows, layout, dock)


def _draw_frame(painter: Painter, layout: DockLayout, dock: Dock) -> None:
    pen = _Pen(painter, layout.zoom)
    pen.fill((0, 0, WIDTH, layout.height), INK)
    pen.fill((0, layout.foot, WIDTH, layout.height - layout.foot), PANEL, 0.6)
    pen.write("TUNING", (PAD, 22), ITEM)
    if dock.unsaved:
        pen.fill((116, 19, 6, 6), ACCENT, turn=pi / 4)
        pen.write(f"{dock.unsaved:,} unsaved", (128, 22), _CAPTION, ACCENT)
    pen.write(dock.standing, (PAD, 51), _SMALL, CYAN if dock.is_warning else MUTED, room=266)
    boxes = layout.buttons()
    for button in dock.buttons:
        _draw_button(pen, boxes[button.id], button)
    for index, tab in enumerate(dock.tabs):
        _draw_tab(pen, layout.tab(index), tab)
    _draw_search(pen, dock.search, dock.is_searching)
    if dock.total > layout.rows_in_view:
        length = layout.rows_in_view * ROW
        thumb = max(length * layout.rows_in_view / dock.total, 18.0)
        top = (length - thumb) * dock.above / (dock.total - layout.rows_in_view)
        pen.fill((SCROLL_BAR + 2, LIST_TOP, 4, length), WHITE, 0.08)
        pen.fill((SCROLL_BAR + 2, LIST_TOP + top, 4, thumb), STEEL, 0.8)
    pen.write(dock.hint, (WIDTH / 2, layout.height - 13), _SMALL, STEEL, align=CENTRE, room=WIDTH - 8)


def _draw_rows(painter: Painter, layout: DockLayout, dock: Dock) -> None:
    pen, rows, room = _Pen(painter, layout.zoom), dock.rows, WIDTH - 2 * PAD
    for line, row in enumerate(rows):
        _draw_row(pen, LIST_TOP + line * ROW, row)
    if not rows:
        pen.write("Nothing matches", (WIDTH / 2, LIST_TOP + ROW), _TEXT, STEEL, align=CENTRE)
    pen.write(pen.tail(dock.subject, _CAPTION, room), (PAD, layout.foot + 12), _CAPTION)
    for index, text in enumerate(pen.lines(dock.detail, _SMALL, room, 2)):
        pen.write(text, (PAD, layout.foot + 28 + 15 * index), _SMALL, ACCENT if dock.is_fault else MUTED)
    for line, row in enumerate(rows):  # Last, as everything after an arc takes the slower shader.
        if row.changes and not row.is_dim:
            _draw_reset(pen, RESET + 10, LIST_TOP + (line + 0.5) * ROW)


def _draw_button(pen: _Pen, box: Box, button: DockButton) -> None:
    left, top, width, height = box
    if button.is_pointed_at:
        pen.fill((left - 2, top - 2, width + 4, height + 4), WHITE)
    pen.fill(box, ACCENT if button.is_lit else PANEL if button.is_usable else INK)
    pen.fill(box, WHITE, 0.08 * (not button.is_lit))
    colour, alpha = INK if button.is_lit else WHITE, 1.0 if button.is_usable else _DIM
    pen.write(button.label, (left + width / 2, top + height / 2), _CAPTION, colour, alpha, CENTRE)


def _draw_tab(pen: _Pen, box: Box, tab: DockTab) -> None:
    left, top, width, height = box
    pen.fill(box, WHITE if tab.is_open else PANEL)
    if tab.has_changes:
        pen.fill((left, top + height - 3, width, 3), ACCENT)
    colour = INK if tab.is_open else ACCENT if tab.has_changes else MUTED
    pen.write(tab.label, (left + width / 2, top + height / 2), _CAPTION, colour, align=CENTRE)


def _draw_search(pen: _Pen, text: str, is_lit: bool) -> None:
    left, top, width, height = SEARCH
    shown, middle = pen.tail(text, _TEXT, width - 20), top + height / 2
    pen.fill(SEARCH, WHITE, 0.14 if is_lit else 0.06)
    pen.fill((left, top + height - 1.5, width, 1.5), ACCENT if is_lit else STEEL, 1.0 if is_lit else 0.5)
    if text:
        pen.write(shown, (left + 8, middle), _TEXT)
    else:
        pen.write("Type to search every tab", (left + 11, middle), _TEXT, STEEL, 0.7)
    if is_lit:
        pen.fill((left + 8 + pen.measure(shown, _TEXT), middle - 8, 1.5, 16), ACCENT)


def _draw_row(pen: _Pen, top: float, row: DockRow) -> None:
    is_group = row.form in ("folded", "unfolded", "heading")
    x, middle = PAD + row.depth * _INDENT, top + ROW / 2
    colour, alpha = ACCENT if row.changes else WHITE, _DIM if row.is_dim else 1.0
    if is_group:
        pen.fill((0, top + 1, SCROLL_BAR - 1, ROW - 2), PANEL, 0.4 if row.depth else 0.85)
    if row.is_selected or row.is_pointed_at:
        pen.fill((0, top, SCROLL_BAR - 1, ROW), WHITE, 0.15 if row.is_selected else 0.05)
    if row.is_selected:
        pen.fill((0, top, 3, ROW), WHITE)
    if row.form == "heading":
        pen.write(pen.tail(row.label, _CAPTION, VALUE_END - x), (x, middle), _CAPTION, MUTED, alpha)
    elif is_group:
        _draw_chevron(pen, x + 4, middle, row.form == "unfolded")
        pen.write(row.label, (x + 15, middle), _STRONG, colour, alpha, room=VALUE_END - x - 20)
    else:
        pen.write(row.label, (x + 6, middle), _TEXT, colour, alpha, room=SLIDER - x - 10)
        (_draw_switch if row.form == "switch" else _draw_slider)(pen, middle, row, colour, alpha)
    if is_group and row.changes:
        pen.write(f"{row.changes:,}", (RESET - 4, middle), _CAPTION, ACCENT, alpha, RIGHT)


def _draw_slider(pen: _Pen, middle: float, row: DockRow, colour: str, alpha: float) -> None:
    """What lies between its default and its value is lit."""
    at, default = (SLIDER + SLIDER_LENGTH * share for share in (row.share, row.default))
    pen.fill((SLIDER, middle - 1.5, SLIDER_LENGTH, 3), STEEL, 0.28 * alpha)
    if row.changes:
        pen.fill((min(at, default), middle - 1.5, abs(at - default), 3), ACCENT, alpha)
        pen.fill((default - 0.75, middle - 4.5, 1.5, 9), STEEL, alpha)
    pen.fill((at - 3, middle - 7, 6, 14), colour, alpha, lean=LEAN)
    if row.entry is None:
        pen.write(row.value, (VALUE_END, middle), _TEXT, colour, alpha, RIGHT)
        pen.write(row.unit, (VALUE_END + 3, middle + 0.5), _SMALL, STEEL, alpha)
        return
    left = VALUE - 48
    pen.fill((left, middle - 10, RESET - left - 2, 20), WHITE)
    shown = pen.tail(row.entry or row.value, _TEXT, RESET - left - 14)
    pen.write(shown, (RESET - 9, middle), _TEXT, INK, 1.0 if row.entry else _DIM, RIGHT)
    pen.fill((RESET - 8, middle - 7, 1.5, 14), INK)


def _draw_switch(pen: _Pen, middle: float, row: DockRow, colour: str, alpha: float) -> None:
    pen.fill((SLIDER, middle - 6, 30, 12), colour if row.share else STEEL, alpha * 0.35, lean=LEAN)
    pen.fill((SLIDER + 16 * row.share, middle - 6, 14, 12), colour if row.share else STEEL, alpha, lean=LEAN)
    pen.write("On" if row.share else "Off", (VALUE_END, middle), _TEXT, colour, alpha, RIGHT)


def _draw_chevron(pen: _Pen, x: float, y: float, is_down: bool) -> None:
    for side in (-1.0, 1.0):
        across, down = (2.0 * side, 0.0) if is_down else (0.0, 2.0 * side)
        pen.fill((x + across - 3.5, y + down - 1, 7, 2), STEEL, turn=-side * pi / 4)


def _draw_reset(pen: _Pen, x: float, y: float) -> None:
    pen.ring(x, y, 6.0, (0.0, 1.6 * pi), ACCENT)
    for side in (-1.0, 1.0):
        pen.fill((x - 2.2, y - 6.0 + 1.4 * side, 5, 1.8), ACCENT, turn=side * pi / 4)
