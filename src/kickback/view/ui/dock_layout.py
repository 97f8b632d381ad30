"""Where each part of the F1 panels lies, in units of their own, and what they are given to show."""

from __future__ import annotations

from typing import Literal, NamedTuple

from kickback.view.ui.grid import Box
from kickback.view.ui.painter import Painter

WIDTH, PAD, ROW = 400.0, 12.0, 24.0
LIST_TOP = 152.0
# Across a row.
SLIDER, SLIDER_LENGTH = 164.0, 120.0
VALUE, VALUE_END = 292.0, 338.0
RESET, SCROLL_BAR = 370.0, 391.0

FOOT_BUTTONS = ("save", "revert", "defaults", "undo")
SEARCH: Box = (PAD, 121.0, 264.0, 25.0)

_FOOT = 108.0
_TABS_ACROSS = 5
_LEAST_PIXELS = (
    0.76  # For each unit. In a window so small that there would be fewer, the panels take more of it.
)
_LEAST_HEIGHT = 400.0


class DockButton(NamedTuple):
    id: str
    label: str
    is_lit: bool = False
    is_usable: bool = True
    is_pointed_at: bool = False


class DockTab(NamedTuple):
    label: str
    is_open: bool
    has_changes: bool


class DockRow(NamedTuple):
    form: Literal["folded", "unfolded", "heading", "slider", "switch"]
    label: str
    depth: int
    changes: int  # How many of its dials differ from their defaults.
    is_selected: bool
    is_pointed_at: bool
    is_dim: bool = False
    share: float = 0.0  # Where its slider or switch stands,
    default: float = 0.0  # and would by default.
    value: str = ""
    unit: str = ""
    entry: str | None = None  # What is being typed in place of its value.


class Dock(NamedTuple):
    unsaved: int
    standing: str
    is_warning: bool
    buttons: tuple[DockButton, ...]
    tabs: tuple[DockTab, ...]
    search: str
    is_searching: bool
    rows: tuple[DockRow, ...]  # Those in view.
    above: int
    total: int
    subject: str  # The selected row's key, and what there is to know of it.
    detail: str
    is_fault: bool
    hint: str


class DockLayout(NamedTuple):
    zoom: float  # The painter's units for each of these.
    height: float

    @classmethod
    def of(cls, painter: Painter) -> DockLayout:
        zoom = min(max(_LEAST_PIXELS / painter.scale, 1.0), painter.height / _LEAST_HEIGHT)
        return cls(zoom, painter.height / zoom)

    @property
    def foot(self) -> float:
        return self.height - _FOOT

    @property
    def rows_in_view(self) -> int:
        return int((self.foot - LIST_TOP) // ROW)

    def buttons(self) -> dict[str, Box]:
        pitch = (WIDTH - 2 * PAD + 6.0) / len(FOOT_BUTTONS)
        return {
            **{
                name: (PAD + index * pitch, self.height - 52.0, pitch - 6.0, 26.0)
                for index, name in enumerate(FOOT_BUTTONS)
            },
            "changed": (282.0, 121.0, 106.0, 25.0),
            "switch": (282.0, 40.0, 106.0, 22.0),
            "freeze": (282.0, 10.0, 78.0, 24.0),
            "close": (364.0, 10.0, 24.0, 24.0),
        }

    def tab(self, index: int) -> Box:
        pitch = (WIDTH - 2 * PAD + 2.0) / _TABS_ACROSS
        return PAD + index % _TABS_ACROSS * pitch, 69.0 + index // _TABS_ACROSS * 24.0, pitch - 2.0, 22.0

    def line_at(self, x: float, y: float) -> int | None:
        """Of the rows in view."""
        line = int((y - LIST_TOP) // ROW)
        return line if 0.0 <= x <= WIDTH and 0 <= line < self.rows_in_view else None


def holds(box: Box, x: float, y: float) -> bool:
    return box[0] <= x <= box[0] + box[2] and box[1] <= y <= box[1] + box[3]
