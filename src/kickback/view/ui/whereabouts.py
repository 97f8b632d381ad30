"""The name of the district that a player is in, and the fade that follows travelling to one."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from kickback.core.vec import Vec3
from kickback.sim.events import Event, EventKind
from kickback.sim.props.sandbox import District
from kickback.sim.props.travel import district_at
from kickback.view.easing import smooth
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.plates import fade
from kickback.view.ui.theme import INK, ITEM, KEY, LEAN, MUTED, WHITE

WHEREABOUTS_HEIGHT = 58.0

_ELSEWHERE = "Open country"
_INTRODUCED = 5.0  # Seconds for which a district's summary shows.
_FADE = 0.5


class Whereabouts:
    def __init__(self, districts: Sequence[District], feet: Vec3) -> None:
        self._districts, self._district = districts, district_at(districts, feet)
        self._entered = self._arrived = -inf

    def observe(self, feet: Vec3, own: list[Event], now: float) -> None:
        here = district_at(self._districts, feet)
        if here is not self._district:
            self._district, self._entered = here, now
        if self._districts and any(event.kind is EventKind.TELEPORT for event in own):
            self._arrived = now

    def draw(self, painter: Painter, right: float, top: float, now: float) -> None:
        if self._districts:
            painter.keep(_draw_name, self._district, right, top, fade(now - self._entered, _INTRODUCED))

    def draw_fade(self, painter: Painter, now: float) -> None:
        if now - self._arrived < _FADE:
            dark = 1.0 - smooth(max(now - self._arrived, 0.0) / _FADE)
            painter.quad(0, 0, painter.width, painter.height, INK, dark)


def _draw_name(painter: Painter, district: District | None, right: float, top: float, news: float) -> None:
    name = (_ELSEWHERE if district is None else district.name).upper()
    width = painter.measure(name, ITEM) + 34
    painter.quad(right - width, top, width, 36, INK, 0.78, lean=LEAN)
    painter.quad(right, top, 10, 36, MUTED if district is None else district.colour, lean=LEAN)
    painter.text(name, right - 16, top + 26, ITEM, WHITE, align=RIGHT)
    if district is not None and news:
        width = painter.measure(district.summary, KEY) + 24
        painter.quad(right + 4 - width, top + 36, width, 22, INK, 0.7 * news, lean=LEAN)
        painter.text(district.summary, right - 8, top + 51, KEY, MUTED, news, align=RIGHT)
