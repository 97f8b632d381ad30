"""What is written round a model: its name and counts, its clips, their timeline, its joints and sockets."""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, hypot, pi, tau
from typing import NamedTuple

from kickback.core.vec import Vec3
from kickback.view.render.view import View
from kickback.view.ui.fitting import cut, one_line
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.plates import TAG_HEIGHT, TOP, plate, steady_digits, tag, tag_width
from kickback.view.ui.theme import (
    ACCENT,
    BODY,
    CYAN,
    INK,
    ITEM,
    KEY,
    LABEL,
    LEAN,
    MARGIN,
    MUTED,
    NUMBER,
    STEEL,
    WHITE,
)
from kickback.view.ui.timeline import Bar, draw_button

_TITLE_WIDTH, _LIST_WIDTH, _LINE = 250.0, 190.0, 22.0
_LIST_TOP = TOP + 32.0
_POINTED = 30.0  # Units from a joint within which the pointer names it.

Point = tuple[float, float]


class Pin(NamedTuple):
    name: str
    place: Vec3
    parent: Vec3 | None = None  # Of a joint.
    is_guide: bool = False  # Of a socket.


def draw_title(painter: Painter, name: str, source: str, counts: Sequence[tuple[str, str]]) -> None:
    left, right = MARGIN - 12, MARGIN + _TITLE_WIDTH - 24
    painter.quad(left, TOP, _TITLE_WIDTH, 78 + _LINE * len(counts), INK, 0.8)
    painter.quad(left, TOP, 3, 78 + _LINE * len(counts), ACCENT)
    title, room = one_line(name).replace("_", " ").upper(), right - MARGIN
    style = NUMBER if painter.measure(title, NUMBER) <= room else ITEM
    painter.text(cut(painter, title, style, room), MARGIN + 2, TOP + 36, style)
    painter.text(cut(painter, one_line(source), KEY, room), MARGIN + 2, TOP + 58, KEY, ACCENT, shadow=False)
    for index, (label, value) in enumerate(counts):
        baseline = TOP + 86 + _LINE * index
        painter.text(label.upper(), MARGIN + 2, baseline, LABEL, MUTED, shadow=False)
        painter.text(value, right, baseline, KEY, align=RIGHT, shadow=False)


def clips_listed(painter: Painter, count: int, chosen: int) -> range:
    room = max(int((Bar.on(painter).top - 80 - _LIST_TOP) / _LINE), 1)
    first = max(min(chosen // room * room, count - room), 0)
    return range(first, min(first + room, count))


def clip_at(painter: Painter, count: int, chosen: int, point: Point) -> int | None:
    listed, row = clips_listed(painter, count, chosen), (point[1] - _LIST_TOP) // _LINE
    is_on = 0 <= painter.width - MARGIN + 12 - point[0] <= _LIST_WIDTH and 0 <= row < len(listed)
    return listed[int(row)] if is_on else None


def draw_clips(painter: Painter, names: Sequence[str], chosen: int, edited: Sequence[bool]) -> None:
    """One that differs from the built-in's has a dot."""
    listed, left = clips_listed(painter, len(names), chosen), painter.width - MARGIN + 12 - _LIST_WIDTH
    painter.quad(left, TOP, _LIST_WIDTH, 40 + _LINE * len(listed), INK, 0.8)
    painter.text("CLIPS", left + 12, TOP + 22, LABEL, ACCENT, shadow=False)
    place = f"{chosen + 1} / {len(names)}"
    painter.text(place, left + _LIST_WIDTH - 12, TOP + 22, KEY, MUTED, align=RIGHT, shadow=False)
    for row, number in enumerate(listed):
        top, colour = _LIST_TOP + row * _LINE, INK if number == chosen else WHITE
        if number == chosen:
            painter.quad(left + 4, top, _LIST_WIDTH - 8, _LINE, ACCENT)
        words = cut(painter, one_line(names[number]), KEY, _LIST_WIDTH - 40)
        painter.text(words, left + 12, top + 16, KEY, colour, shadow=False)
        if edited[number]:
            _dot(painter, (left + _LIST_WIDTH - 16, top + _LINE / 2), 3.5, INK if number == chosen else CYAN)


def draw_deck(painter: Painter, name: str, progress: float, seconds: float, playing: bool) -> None:
    bar = Bar.on(painter)
    baseline, here = bar.top - 25, bar.left + bar.width * progress
    plate(painter, bar.left - 14, bar.top - 58, bar.width + 24, 82, 1.15)
    draw_button(painter, bar.left + 10, baseline - 17, not playing)
    painter.text(cut(painter, one_line(name), ITEM, bar.width - 210), bar.left + 40, baseline, ITEM)
    steady_digits(
        painter,
        f"{progress * seconds:.2f} / {seconds:.2f} s",
        bar.left + bar.width,
        baseline,
        BODY,
        MUTED,
        RIGHT,
    )
    painter.quad(bar.left, bar.top, bar.width, 8, WHITE, 0.2)
    painter.quad(bar.left, bar.top, here - bar.left, 8, ACCENT)
    painter.quad(here - 3, bar.top - 7, 6, 22, WHITE, lean=LEAN)


def draw_joints(painter: Painter, view: View, joints: Sequence[Pin], pointer: Point) -> None:
    """Names would hide the model, so only the one under the pointer is given."""
    shown = [(pin, at) for pin in joints if (at := _on_screen(painter, view, pin.place))]
    for pin, at in shown:
        if pin.parent is not None and (start := _on_screen(painter, view, pin.parent)):
            _line(painter, start, at, ACCENT)
    for _, at in shown:
        _dot(painter, at, 5.0, INK)
        _dot(painter, at, 3.5, ACCENT)
    gaps = [hypot(x - pointer[0], y - pointer[1]) for _, (x, y) in shown]
    if gaps and min(gaps) < _POINTED:
        pin, (x, y) = shown[gaps.index(min(gaps))]
        tag(painter, one_line(pin.name), x + 10, y - TAG_HEIGHT / 2, ACCENT)


def draw_sockets(painter: Painter, view: View, sockets: Sequence[Pin]) -> None:
    """Each name is above its socket, and above any other that is in the way."""
    shown = [(pin, at) for pin in sockets if (at := _on_screen(painter, view, pin.place))]
    taken: list[tuple[float, float, float]] = []
    tags: list[tuple[str, float, float, str]] = []
    for pin, (x, y) in sorted(shown, key=lambda each: -each[1][1]):
        colour, left, top, width = (
            STEEL if pin.is_guide else CYAN,
            x + 26,
            y - 62,
            tag_width(painter, pin.name),
        )
        for start, end, other in sorted(taken, key=lambda box: -box[2]):
            if left < end + 8 and start < left + width + 8 and abs(top - other) < TAG_HEIGHT + 3:
                top = other - TAG_HEIGHT - 3
        taken.append((left, left + width, top))
        _line(painter, (x, y), (left, top + TAG_HEIGHT - 2), colour)
        painter.quad(x - 5.5, y - 5.5, 11, 11, INK, turn=pi / 4)
        painter.quad(x - 3.5, y - 3.5, 7, 7, colour, turn=pi / 4)
        tags.append((pin.name, left, top, colour))
    for each in tags:
        tag(painter, *each)


def _on_screen(painter: Painter, view: View, place: Vec3) -> Point | None:
    across, up, depth = view.project(place)
    is_seen = depth > 0.0 and max(abs(across), abs(up)) < 1.0
    return ((1.0 + across) * painter.width / 2, (1.0 - up) * painter.height / 2) if is_seen else None


def _dot(painter: Painter, at: Point, radius: float, colour: str) -> None:
    painter.arc(*at, (0.0, radius), (0.0, tau), colour)


def _line(painter: Painter, start: Point, end: Point, colour: str) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    length = hypot(across, down)
    left, top = start[0] + (across - length) / 2, start[1] + down / 2 - 1
    painter.quad(left, top, length, 2, colour, 0.9, turn=atan2(down, across))
