"""What a driver is shown: dials, times, warnings, the controls, and why they cannot get out."""

from __future__ import annotations

import re
from collections.abc import Mapping
from math import inf

from kickback.formats.layouts import CAR, PLANE
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.props.state import Toys
from kickback.sim.props.works import status_for
from kickback.sim.vehicles.car import Motor
from kickback.sim.vehicles.seat import STOPPED
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.view.easing import Eased
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.capped import CAPPED_LINE, capped_lines, draw_capped
from kickback.view.ui.dial import RADIUS, draw_dial
from kickback.view.ui.painter import CENTRE, LEFT, Painter
from kickback.view.ui.plates import TOP, fade, plate, steady_digits, tag
from kickback.view.ui.theme import ACCENT, DANGER, INK, ITEM, LABEL, LEAN, MARGIN, MUTED, NUMBER, WHITE

_ANY_SEAT = (("{camera}", "Camera"), ("{get_out}", "Get out"))
_CONTROLS = {
    CAR: (
        ("{gas} {reverse}", "Gas; brake, reverse"),
        ("{steer}", "Steer"),
        ("{handbrake}", "Handbrake"),
        ("{recover}", "Right the car"),
        *_ANY_SEAT,
    ),
    PLANE: (
        ("{throttle} {brake}", "Throttle up, down"),
        ("{pitch}", "Nose down, up"),
        ("{steer}", "Roll, steer"),
        ("{handbrake}", "Brakes"),
        *_ANY_SEAT,
    ),
}
_TIME = re.compile(r"(.*?) ?(\d+:\d\d\.\d\d)(.*)")
_CELLS_APART = "   "  # In a status.

_CONTROLS_SHOWN = 7.0  # Seconds after getting in. They come back
_IDLE = 1.5  # after so many at a standstill.
_REFUSAL_SHOWN = 2.0
_FOOT = 12.0  # Units by which it passes the margin.
DIAL_HEIGHT = 2.0 * RADIUS - _FOOT  # Over the margin.


class Dashboard:
    """Make a new one for each time in a seat."""

    def __init__(self, vehicle: Vehicle, now: float) -> None:
        self.vehicle, self._boarded_at = vehicle, -inf
        self._moved_at = now
        self._revs, self._helping = Eased(vehicle.revs), Eased()
        self._status = ""
        self._refusal, self._refused_at = "", -inf
        self._was_leaving = True  # The press that got them in.

    def observe(self, toys: Toys, player: Player, own: list[Event], now: float) -> None:
        vehicle, leaving = self.vehicle, player.pawn.command.punch
        moving = vehicle.prop.velocity.length() >= STOPPED
        self._moved_at = now if moving else self._moved_at
        self._boarded_at = now if any(event.kind is EventKind.BOARD for event in own) else self._boarded_at
        wants_help = now < self._boarded_at + _CONTROLS_SHOWN or now > self._moved_at + _IDLE
        self._helping.approach(float(wants_help and not vehicle.wrecked), 0.25)
        self._revs.ease(vehicle.revs, 0.35)
        self._status = status_for(toys, player)
        if any(event.kind is EventKind.NO_ROOM for event in own):
            self._refusal, self._refused_at = "NO ROOM TO GET OUT", now
        elif leaving and not self._was_leaving and not vehicle.wrecked:
            aloft = not any(tyre.on_ground for tyre in vehicle.tyres)
            self._refusal, self._refused_at = f"{'LAND AND ' * aloft}STOP TO GET OUT", now
        self._was_leaving = leaving

    def draw(
        self, painter: Painter, left: float, briefing: Briefing, now: float, blend: float, in_full: bool
    ) -> None:
        vehicle, bottom = self.vehicle, painter.height - MARGIN + _FOOT
        by_hand = not (briefing.is_replay or briefing.caption)
        if self._status:
            painter.keep(_draw_times, self._status)
        if warning := vehicle.warning():
            stranded = isinstance(vehicle, Motor) and vehicle.is_stranded()
            remedy = "{recover} Right the car" if stranded and by_hand else ""
            painter.keep(_draw_warning, warning, remedy, briefing.keys)
        if in_full and by_hand and (alpha := self._helping.at(blend)):
            machine = vehicle.machine
            painter.keep(
                _draw_controls, left - 12.0, bottom, machine.name, machine.controls, briefing.keys, alpha
            )
        if alpha := fade(now - self._refused_at, _REFUSAL_SHOWN):
            tag(painter, self._refusal, painter.width / 2, painter.height / 2 - 84, ACCENT, alpha, CENTRE)
        if not vehicle.wrecked:  # Last, as all that follows an arc is dearer to draw.
            x = painter.width - left + _FOOT - RADIUS
            draw_dial(painter, x, bottom - RADIUS, self._revs.at(blend), vehicle.gauges())


def _draw_times(painter: Painter, status: str) -> None:
    """Side by side, each under its label. Any other words go beneath."""
    matches = {cell: _TIME.fullmatch(cell) for cell in status.split(_CELLS_APART)}
    times = [match for match in matches.values() if match]
    if words := _CELLS_APART.join(cell for cell, match in matches.items() if not match).upper():
        tag(painter, words, painter.width / 2, TOP + 58.0 * bool(times), ACCENT, align=CENTRE)
    cells = [(f"{time[1]} {time[3].strip()}".strip().upper(), time[2]) for time in times]
    widths = [
        max(painter.measure(label, LABEL), painter.measure(re.sub(r"\d", "0", time), NUMBER)) + 30.0
        for label, time in cells
    ]
    x = (painter.width - sum(widths)) / 2
    for index, ((label, time), width) in enumerate(zip(cells, widths, strict=True)):
        painter.quad(x + 2.0, TOP, width - 4.0, 52.0, INK, 0.8, lean=LEAN)
        painter.text(label, x + 17.0, TOP + 17.0, LABEL, MUTED if index else ACCENT)
        steady_digits(painter, time, x + 12.0, TOP + 44.0, NUMBER, MUTED if index else WHITE, LEFT)
        x += width


def _draw_warning(painter: Painter, warning: str, remedy: str, keys: Mapping[str, str]) -> None:
    """Whatever follows a colon is advice."""
    heading, _, advice = warning.partition(": ")
    lines = capped_lines(painter, remedy or advice.capitalize(), keys, painter.width)
    heading, middle, top = heading.upper(), painter.width / 2, TOP + 104.0
    width = painter.measure(heading, ITEM) + 36.0
    painter.quad(middle - width / 2, top, width, 34.0, DANGER, 0.95, lean=LEAN)
    painter.text(heading, middle, top + 25.0, ITEM, WHITE, align=CENTRE)
    if lines:
        width = lines[0][-1].right
        plate(painter, middle - width / 2 - 6.0, top + 37.0, width + 4.0, 32.0, 1.1)
        draw_capped(painter, lines, middle - width / 2 - 2.0, top + 59.0)


def _draw_controls(
    painter: Painter, x: float, bottom: float, name: str, context: str, keys: Mapping[str, str], alpha: float
) -> None:
    rows = [[capped_lines(painter, text, keys, painter.width) for text in row] for row in _CONTROLS[context]]
    caps, words = (max(lines[0][-1].right for lines in column) for column in zip(*rows, strict=True))
    width, height = caps + words + 44.0, CAPPED_LINE * len(rows) + 50.0
    top = bottom - height
    painter.quad(x, top, width, height, INK, alpha * 0.84, end_alpha=alpha * 0.68)
    painter.quad(x, top, 4.0, height, ACCENT, alpha)
    painter.text(name.upper(), x + 16.0, top + 31.0, ITEM, WHITE, alpha)
    for index, (cap, meaning) in enumerate(rows, 1):
        draw_capped(painter, cap, x + 14.0, top + 34.0 + CAPPED_LINE * index, alpha)
        draw_capped(painter, meaning, x + caps + 28.0, top + 34.0 + CAPPED_LINE * index, alpha)
