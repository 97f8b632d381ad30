"""What the bag's page and the map's share: a heading, panels, and a line of buttons along the foot."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kickback.view.ui.capped import capped_lines, draw_capped
from kickback.view.ui.grid import Box
from kickback.view.ui.page import Item
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT, HEADLINE, INK, LABEL, WHITE

TOP, HEIGHT = 118.0, 504.0  # Of the panels.
GAP, PAD = 12.0, 16.0
PANEL = "#2c2452"

_WIDEST = 1216.0
_BUTTON = 42.0


def span_of(screen_width: float) -> tuple[float, float]:
    """The left edge and the width."""
    width = min(round(screen_width) - 2 * PAD, _WIDEST)
    return (screen_width - width) // 2, width


def button_boxes(screen_width: float, count: int) -> list[Box]:
    left, width = span_of(screen_width)
    pitch = (width + GAP) / count
    return [(left + index * pitch, TOP + HEIGHT + GAP, pitch - GAP, _BUTTON) for index in range(count)]


def draw_sheet(painter: Painter, left: float, title: str, hint: str, keys: Mapping[str, str]) -> None:
    """The hint has actions in braces."""
    painter.quad(0, 0, painter.width, painter.height, INK, 0.7, end_alpha=0.92, downward=True)
    painter.text(title.upper(), left, TOP - 20, HEADLINE)
    draw_right_aligned(painter, hint, keys, painter.width - left, TOP - 22)


def draw_right_aligned(painter: Painter, hint: str, keys: Mapping[str, str], right: float, y: float) -> None:
    if lines := capped_lines(painter, hint, keys, painter.width):
        draw_capped(painter, lines, right - lines[0][-1].right, y)


def draw_panel(painter: Painter, box: Box, heading: str) -> None:
    left, top, width, _ = box
    painter.quad(*box, PANEL, 0.94)
    painter.quad(left, top, width, 3, ACCENT)
    painter.text(heading.upper(), left + PAD, top + 29, LABEL, ACCENT)


def draw_outline(painter: Painter, box: Box, colour: str, alpha: float = 1.0, line: float = 3.0) -> None:
    left, top, width, height = box
    for y in (top, top + height - line):
        painter.quad(left, y, width, line, colour, alpha)
    for x in (left, left + width - line):
        painter.quad(x, top + line, line, height - 2 * line, colour, alpha)


def draw_buttons(painter: Painter, items: Sequence[Item], boxes: Sequence[Box], selected: int) -> None:
    """Each has its key as its value. One with no help has nothing to work on, and is dim."""
    for index, (item, box) in enumerate(zip(items, boxes, strict=True)):
        lines = capped_lines(painter, f"{{key}} {item.label}", {"key": item.value}, painter.width)
        painter.quad(*box, PANEL, 0.94)
        x = box[0] + (box[2] - lines[0][-1].right) / 2
        draw_capped(painter, lines, x, box[1] + 27, 1.0 if item.help else 0.35)
        if index == selected:
            draw_outline(painter, box, ACCENT if item.choose else WHITE, 1.0 if item.choose else 0.4)
