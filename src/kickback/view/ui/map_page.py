"""The world map's page: the land, with its districts listed beside it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple

from kickback.content.figure.outfit import accent_of
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.level import Level
from kickback.sim.props.sandbox import District
from kickback.sim.props.travel import district_at
from kickback.view.ui.dots import draw_arrow, draw_disc, draw_glow, draw_plane
from kickback.view.ui.fitting import cut, wrapped
from kickback.view.ui.grid import Box, GridPage
from kickback.view.ui.map_labels import label_boxes
from kickback.view.ui.name_tags import NAME_WIDTH
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.relief import relief
from kickback.view.ui.sheet import GAP, PANEL, draw_buttons, draw_outline, draw_right_aligned, span_of
from kickback.view.ui.theme import ACCENT, CLOCK, CYAN, GOLD, INK, ITEM, KEY, LABEL, MUTED, WHITE

_TOP, _SIDE = 32.0, 656.0
_NARROWEST_LIST, _WIDEST_LIST = 336.0, 420.0
_LIST_TOP, _LIST_FOOT = 116.0, 640.0
_SCALE_BAR = 200.0  # Metres.
_BARE = 1000.0  # Metres to the edge of a map with no terrain.
_REACH = 14.0  # Units round a plot in which a click is on it.
_TAG = 18.0  # The height of a player's name.


class Marker(NamedTuple):
    position: Vec3
    yaw: float
    is_plane: bool = False


class Companion(NamedTuple):
    id: int
    name: str
    marker: Marker


@dataclass(frozen=True)
class MapPage(GridPage):
    """Its items are the districts, and then the way out. Its subtitle has actions in braces."""

    level: Level | None = None
    districts: Sequence[District] = ()
    you: Marker = Marker(ZERO, 0.0)
    vehicles: Sequence[Marker] = ()
    others: Sequence[Companion] = ()
    keys: Mapping[str, str] = field(default_factory=dict)
    screen_width: float = 1280.0

    @property
    def chart(self) -> Box:
        _, width = span_of(self.screen_width)
        side = min(_SIDE, width - GAP - _NARROWEST_LIST)
        whole = min(width, side + GAP + _WIDEST_LIST)
        return (self.screen_width - whole) // 2, _TOP + (_SIDE - side) / 2, side, side

    def boxes(self) -> list[Box]:
        margin, _, side, _ = self.chart
        left, count = margin + side + GAP, len(self.districts)
        width, pitch = self.screen_width - margin - left, (_LIST_FOOT - _LIST_TOP + 6) / max(count, 7)
        rows = [(left, _LIST_TOP + index * pitch, width, pitch - 6) for index in range(count)]
        return [*rows, (left, _LIST_FOOT + 6, width, _TOP + _SIDE - _LIST_FOOT - 6)]

    def row_at(self, x: float, y: float) -> int | None:
        """On the list, or on the map."""
        gaps = [
            (dist((x, y), (clamp(x, left, left + width), clamp(y, top, top + height))), row)
            for row, (left, top, width, height) in enumerate(map(self.plot_of, self.districts))
        ]
        gap, row = min(gaps, default=(_REACH, 0))
        return row if gap < _REACH else super().row_at(x, y)

    def plot_of(self, district: District) -> Box:
        (left, top), (right, foot) = self._at(district.bounds.low), self._at(district.bounds.high)
        return left, top, right - left, foot - top

    def draw(self, painter: Painter, selected: int) -> None:
        boxes, here = self.boxes(), district_at(self.districts, self.you.position)
        left, _, width, _ = boxes[0]
        painter.quad(0, 0, painter.width, painter.height, INK, 0.7, end_alpha=0.92, downward=True)
        painter.text(self.title.upper(), left, _TOP + 32, CLOCK)
        draw_right_aligned(painter, self.subtitle, self.keys, left + width, _LIST_TOP - 16)
        draw_buttons(painter, self.items[-1:], boxes[-1:], selected - len(self.districts))
        for row, district in enumerate(self.districts):
            far = (
                "HERE"
                if district is here
                else f"{district.arrival.position.flat_distance(self.you.position):.0f} m"
            )
            _draw_row(painter, boxes[row], row + 1, district, far, row == selected)
        self._draw_chart(painter, selected)

    def name_boxes(self, painter: Painter) -> list[Box]:
        """Beside each of the others, toward the middle. The names of a group make a list."""
        left, top, side, _ = self.chart
        boxes: list[Box] = []
        for other in self.others:
            (x, y), width = self._at(other.marker.position), _name_width(painter, other)
            step = _TAG + 1 if y < top + side / 2 else -_TAG - 1
            x, y = x + 15 if x < left + side / 2 else x - 15 - width, y - _TAG / 2
            while any(
                x < at + across and at < x + width and abs(y - down) < _TAG for at, down, across, _ in boxes
            ):
                y += step
            boxes.append((x, y, width, _TAG))
        return boxes

    def _at(self, position: Vec3) -> tuple[float, float]:
        left, top, side, _ = self.chart
        half = _BARE if self.level is None or self.level.terrain is None else self.level.terrain.half
        x, z = (clamp(0.5 + metres / half / 2.0, 0.02, 0.98) for metres in (position.x, position.z))
        return left + side * x, top + side * z

    def _draw_chart(self, painter: Painter, selected: int) -> None:
        left, top, side, _ = chart = self.chart
        draw_relief(painter, self.level, chart)
        draw_outline(painter, chart, WHITE, 0.9)
        plots = tuple(map(self.plot_of, self.districts))
        widths = tuple(painter.measure(district.name.upper(), LABEL) + 32 for district in self.districts)
        for row, label in enumerate(label_boxes(plots, widths)):
            _draw_place(painter, plots[row], label, row + 1, self.districts[row], row == selected)
        for vehicle in self.vehicles:
            _draw_vehicle(painter, *self._at(vehicle.position), vehicle)
        for other, tag in zip(self.others, self.name_boxes(painter), strict=True):
            _draw_companion(painter, *self._at(other.marker.position), other, tag)
        _draw_you(painter, *self._at(self.you.position), self.you.yaw)
        draw_disc(painter, left + side - 34, top + 38, 22, INK, 0.85)
        draw_arrow(painter, left + side - 34, top + 30, 8, 0.0, WHITE)
        painter.text("N", left + side - 34, top + 52, KEY, align=CENTRE)
        x, y, length = left + 24, top + side - 28, self._at(Vec3(_SCALE_BAR, 0.0, 0.0))[0] - self._at(ZERO)[0]
        painter.quad(x - 12, y - 16, length + 276, 32, INK, 0.85)
        _draw_you(painter, x + 8, y, 0.0)
        _draw_vehicle(painter, x + 68, y, Marker(ZERO, 0.0))
        _draw_vehicle(painter, x + 128, y, Marker(ZERO, 0.0, is_plane=True))
        for words, offset in (("You", 24), ("Car", 80), ("Plane", 144), (f"{_SCALE_BAR:g} m", length + 210)):
            painter.text(words, x + offset, y + 5, KEY)
        painter.quad(x + 202, y - 2, length, 4, WHITE)


def draw_relief(painter: Painter, level: Level | None, box: Box) -> None:
    if level is None or level.terrain is None:
        painter.quad(*box, PANEL)
    else:
        painter.picture(relief, box, relief, level, level.terrain, made_at=(_SIDE, _SIDE))


def _draw_row(painter: Painter, box: Box, number: int, district: District, far: str, selected: bool) -> None:
    left, top, width, height = box
    ink, faint = (INK, INK) if selected else (WHITE, MUTED)
    painter.quad(*box, ACCENT if selected else PANEL, 1.0 if selected else 0.94)
    _draw_badge(painter, left + 26, top + height / 2, 14, number, district.colour)
    x, right = left + 52, left + width - 12
    lines = wrapped(painter, district.summary, KEY, right - x, 2)
    y = top + height / 2 + 7 - 8 * len(lines)
    painter.text(far, right, y - 3, KEY, faint, align=RIGHT, shadow=False)
    name = cut(painter, district.name.upper(), ITEM, right - x - painter.measure(far, KEY) - 6)
    painter.text(name, x, y, ITEM, ink, shadow=False)
    for index, line in enumerate(lines):
        painter.text(line, x, y + 18 + 16 * index, KEY, faint, shadow=False)


def _draw_badge(painter: Painter, x: float, y: float, radius: float, number: int, colour: str) -> None:
    draw_disc(painter, x, y, radius + 2, INK)
    draw_disc(painter, x, y, radius, colour)
    painter.text(str(number), x, y + 4.5, KEY, INK, align=CENTRE, shadow=False)


def _draw_place(
    painter: Painter, plot: Box, label: Box, number: int, district: District, selected: bool
) -> None:
    (left, top, across, down), (x, y, width, height) = plot, label
    if selected:
        draw_outline(painter, (left - 4, top - 4, across + 8, down + 8), INK, 1.0, 5.0)
        draw_outline(painter, (left - 3, top - 3, across + 6, down + 6), WHITE)
    painter.quad(x + 10, y, width - 10, height, ACCENT if selected else INK, 1.0 if selected else 0.85)
    _draw_badge(painter, x + 10, y + height / 2, 9, number, district.colour)
    painter.text(district.name.upper(), x + 26, y + 15, LABEL, INK if selected else WHITE, shadow=False)


def _draw_you(painter: Painter, x: float, y: float, yaw: float) -> None:
    draw_glow(painter, (x - 26, y - 26, 52, 52), GOLD, 0.7)
    draw_disc(painter, x, y, 12, INK)
    draw_arrow(painter, x, y, 10, yaw, GOLD)


def _name_width(painter: Painter, other: Companion) -> float:
    return painter.measure(cut(painter, other.name, KEY, NAME_WIDTH), KEY) + 12


def _draw_companion(painter: Painter, x: float, y: float, other: Companion, tag: Box) -> None:
    colour, (left, top, width, height) = accent_of(other.id), tag
    draw_disc(painter, x, y, 11, INK)
    draw_arrow(painter, x, y, 9, other.marker.yaw, colour)
    painter.quad(*tag, INK, 0.95)
    painter.quad(left, top + height - 2, width, 2, colour)
    painter.text(cut(painter, other.name, KEY, NAME_WIDTH), left + 6, top + 13, KEY, colour, shadow=False)


def _draw_vehicle(painter: Painter, x: float, y: float, vehicle: Marker) -> None:
    draw_disc(painter, x, y, 11 if vehicle.is_plane else 6, INK)
    if vehicle.is_plane:
        draw_plane(painter, x, y, 9, vehicle.yaw, CYAN)
    else:
        draw_disc(painter, x, y, 4, CYAN)
