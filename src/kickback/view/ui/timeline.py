"""The replay viewer's deck: the timeline with its marks, the clock and the speed."""

from __future__ import annotations

from math import pi
from typing import NamedTuple

from kickback.core.vec import clamp
from kickback.sim.clock import TICK_RATE, clock_text
from kickback.view.ui.fitting import cut
from kickback.view.ui.marks import Mark, MarkKind
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.plates import steady_digits, tag
from kickback.view.ui.theme import ACCENT, CYAN, DANGER, INK, ITEM, LABEL, LEAN, MUTED, WHITE

_WIDTH, _HEIGHT = 620.0, 82.0  # Of the deck, which fits between the HUD's lower plates,
_ROOM_FOR_THAT = 1240.0  # on a screen so wide. On a narrower one it rides above them.
_FOOT, _RAISED_FOOT = 25.0, 160.0
_BAR_DROP, _BAR_HEIGHT = 58.0, 8.0  # From the deck's top.
_BAR_INSET = 14.0
_GRASP = 18.0  # Units round the bar that take hold of it.
_NEAR_A_MARK = 5.0
_MARK_COLOURS = {MarkKind.WAVE: WHITE, MarkKind.ARRIVAL: CYAN, MarkKind.DEATH: DANGER}


class Transport(NamedTuple):
    tick: int
    length: int
    surveyed: int  # Marks are known so far.
    marks: tuple[Mark, ...]
    speed: float
    stopped: bool
    place: str
    sought: float | None  # The share of a long seek that is done.
    pointed: int | None  # The tick under the pointer.


class Bar(NamedTuple):
    """Where the timeline lies."""

    left: float
    top: float
    width: float

    @classmethod
    def on(cls, painter: Painter) -> Bar:
        foot = _FOOT if painter.width >= _ROOM_FOR_THAT else _RAISED_FOOT
        top = painter.height - foot - _HEIGHT + _BAR_DROP
        return cls((painter.width - _WIDTH) / 2 + _BAR_INSET, top, _WIDTH - 2 * _BAR_INSET)

    def holds(self, x: float, y: float) -> bool:
        return (
            abs(y - self.top - _BAR_HEIGHT / 2) <= _GRASP and -_GRASP <= x - self.left <= self.width + _GRASP
        )

    def has_button_at(self, x: float, y: float) -> bool:
        """That which plays and stops."""
        return abs(x - self.left - 16) <= _GRASP and abs(y - self.top + 34) <= _GRASP

    def tick_at(self, x: float, length: int) -> int:
        return round(clamp((x - self.left) / self.width, 0.0, 1.0) * length)

    def x_of(self, tick: int, length: int) -> float:
        return self.left + self.width * min(tick / max(length, 1), 1.0)


def headroom(painter: Painter) -> float:
    """How far down the side of the screen is clear of the deck and of the HUD."""
    beside = painter.width >= _ROOM_FOR_THAT
    return painter.height - _RAISED_FOOT - (0.0 if beside else _HEIGHT + _BAR_INSET)


def draw_timeline(painter: Painter, transport: Transport) -> None:
    bar, length = Bar.on(painter), transport.length
    top = bar.top - _BAR_DROP
    painter.quad(bar.left - _BAR_INSET - 10, top, _WIDTH + 20, _HEIGHT, INK, 0.84, lean=LEAN)
    _draw_status(painter, transport, bar, top + 33)
    here = bar.x_of(transport.tick, length)
    painter.quad(bar.left, bar.top, bar.width, _BAR_HEIGHT, WHITE, 0.12)
    painter.quad(bar.left, bar.top, bar.x_of(transport.surveyed, length) - bar.left, _BAR_HEIGHT, WHITE, 0.2)
    painter.quad(bar.left, bar.top, here - bar.left, _BAR_HEIGHT, ACCENT)
    painter.keep(_draw_marks, transport.marks, bar, length)
    painter.quad(here - 5, bar.top - 9, 10, _BAR_HEIGHT + 18, INK, lean=LEAN)
    painter.quad(here - 3, bar.top - 7, 6, _BAR_HEIGHT + 14, WHITE, lean=LEAN)
    if transport.pointed is not None:
        _draw_pointed(painter, transport, transport.pointed, bar, top)


def _draw_status(painter: Painter, transport: Transport, bar: Bar, baseline: float) -> None:
    draw_button(painter, bar.left + 10, baseline - 17, transport.stopped)
    clock = _exact_time(transport.tick)
    after_clock = bar.left + 46 + painter.measure("".join("0" if c.isdigit() else c for c in clock), ITEM)
    steady_digits(painter, clock, bar.left + 38, baseline, ITEM, WHITE, 0.0)
    painter.text(f"/ {clock_text(transport.length)}", after_clock, baseline, LABEL, MUTED)
    right, left = bar.left + bar.width + 4, after_clock + 76
    painter.text(
        f"{transport.speed:g}x",
        right,
        baseline,
        ITEM,
        WHITE if transport.speed == 1.0 else ACCENT,
        align=RIGHT,
    )
    if transport.sought is not None:
        words, colour = f"Seeking   {transport.sought:.0%}", ACCENT
    else:
        passed = [mark for mark in transport.marks if mark.tick <= transport.tick]
        last = next((mark for mark in reversed(passed) if mark.kind is not MarkKind.DEATH), None)
        words, colour = transport.place if last is None else last.name, MUTED
    painter.text(
        cut(painter, words.upper(), LABEL, right - 70 - left),
        right - 70,
        baseline - 2,
        LABEL,
        colour,
        align=RIGHT,
    )


def draw_button(painter: Painter, x: float, top: float, stopped: bool) -> None:
    if not stopped:
        for left in (x, x + 10):
            painter.quad(left, top, 6, 18, ACCENT, lean=LEAN)
    else:  # A triangle, of slats.
        for slat in range(8):
            painter.quad(x + slat * 2, top + slat * 1.1, 2, 18 - slat * 2.2, ACCENT)


def _draw_marks(painter: Painter, marks: tuple[Mark, ...], bar: Bar, length: int) -> None:
    """Each kind has its own shape: a notch for a wave, a post for a level, a cross for a death."""
    for mark in marks:
        x, colour = bar.x_of(mark.tick, length), _MARK_COLOURS[mark.kind]
        if mark.kind is MarkKind.DEATH:
            for turn in (-pi / 4, pi / 4):
                painter.quad(x - 1.5, bar.top - 14, 3, 12, colour, turn=turn)
        elif mark.kind is MarkKind.ARRIVAL:
            painter.quad(x - 2, bar.top - 10, 4, _BAR_HEIGHT + 20, colour)
        else:
            painter.quad(x - 1.5, bar.top, 3, _BAR_HEIGHT, INK)
            painter.quad(x - 3, bar.top + _BAR_HEIGHT + 3, 6, 6, colour, turn=pi / 4)


def _draw_pointed(painter: Painter, transport: Transport, tick: int, bar: Bar, top: float) -> None:
    x = bar.x_of(tick, transport.length)
    near = [
        mark for mark in transport.marks if abs(bar.x_of(mark.tick, transport.length) - x) <= _NEAR_A_MARK
    ]
    words = "   ".join([clock_text(tick), *(mark.name.upper() for mark in near[:1])])
    painter.quad(x - 1, bar.top - 4, 2, _BAR_HEIGHT + 8, WHITE, 0.8)
    tag(painter, words, x, top - 28, _MARK_COLOURS[near[0].kind] if near else ACCENT, align=CENTRE)


def _exact_time(tick: int) -> str:
    return f"{clock_text(tick)}.{tick % TICK_RATE * 100 // TICK_RATE:02}"
