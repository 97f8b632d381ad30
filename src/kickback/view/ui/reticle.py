"""What the HUD draws over the world: the crosshair, what is in reach, hit markers and wounds."""

from __future__ import annotations

from collections.abc import Mapping
from math import atan2, cos, hypot, pi, radians, sin, tan
from typing import NamedTuple

from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.moves.hook_aim import hook_target
from kickback.sim.movement.state import Hook
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.easing import share_between
from kickback.view.effects.lookout import Lookout
from kickback.view.render.view import View
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import tag
from kickback.view.ui.theme import ACCENT, CYAN, DANGER, GOOD, INK, STEEL, WHITE

_MARKERS = {
    EventKind.HIT: (WHITE, 0.16),
    EventKind.HEAD_HIT: (ACCENT, 0.2),
    EventKind.KILL: (DANGER, 0.3),
    EventKind.FRAG: (DANGER, 0.3),
}
_CROSSHAIRS = {
    "white": WHITE,
    "green": GOOD,
    "yellow": "#fff23c",
    "cyan": CYAN,
    "pink": "#ff5cf0",
    "red": DANGER,
}
_BLOCKED_SECONDS = 0.45
_CLOSING_SECONDS = 0.14
_UNDER_CROSSHAIR = 56.0
_WOUND_SECONDS = 1.0
_WOUNDS_SHOWN = 4
_EDGE = 70.0  # How far the red reaches in from the sides.
_STING = 0.6  # How much it covers at first,
_STING_FADE = 1.7  # and loses in a second.
_BRACKETS = (20.0, 130.0)  # The least and the most that they reach round a platform.

_ASTRAY = (40.0, 80.0)  # How far from the middle the crosshair is as a dot appears there.

Bar = tuple[float, float, float, float]
Place = tuple[float, float]


class Mark(NamedTuple):
    """Where a shot lands, for a camera that is not at the eye."""

    across: float  # From -1 to 1.
    up: float
    scale: float  # Of the pellets' spread.


class Reticle:
    def __init__(self) -> None:
        self._marker = (WHITE, -1.0, 0.0)
        self._wounds: list[tuple[Vec3, float]] = []
        self._sting = (0.0, 0.0)  # How red the sides went, and when.
        self._catch: Hook | None = None
        self._has_quarry = False
        self._blocked_until = 0.0
        self._finishable_since: float | None = None

    def observe(
        self, world: World, pawn: Pawn, events_of_player: list[Event], lookout: Lookout, glare: float
    ) -> None:
        self._has_quarry = lookout.has_quarry
        ready = pawn.hook is None and not (pawn.hook_rest or self._has_quarry or lookout.fettered)
        self._catch = hook_target(pawn, world.space, world.stage) if ready else None
        began = (world.tick - 1) * TICK
        if lookout.finishable is None:
            self._finishable_since = None
        elif self._finishable_since is None:
            self._finishable_since = began
        for event in events_of_player:
            if event.kind in _MARKERS:
                colour, seconds = _MARKERS[event.kind]
                self._marker = (colour, began + seconds, seconds)
                self._blocked_until = 0.0
            elif event.kind is EventKind.DEFLECT and self._marker[1] - self._marker[2] < began - TICK / 2:
                self._blocked_until = began + _BLOCKED_SECONDS  # Unless another pellet got through.
            elif event.kind is EventKind.HURT:
                self._wounds = [(event.vector, began), *self._wounds][:_WOUNDS_SHOWN]
                if _STING * glare > self._stinging(began):
                    self._sting = (_STING * glare, began)

    def draw(
        self,
        painter: Painter,
        world: World,
        player: Player,
        view: View,
        keys: Mapping[str, str],
        now: float,
        blend: float,
        crosshair: str = "white",
        mark: Mark | None = None,
    ) -> None:
        self._draw_wounds(painter, view, now)
        spread = tan(radians(player.pawn.gun.weapon.primary.spread / 2)) / view.half_height
        across, up, scale = mark or (0.0, 0.0, 1.0)
        at = (1 + across) * painter.width / 2, (1 - up) * painter.height / 2
        reach = round(spread * scale * painter.height / 2)
        if mark is not None:
            _draw_middle(painter, at)
        if mark is not None or player.pawn.aiming < 0.5:  # Or it would cover the sights.
            catches = self._has_quarry or self._catch is not None
            painter.keep(_draw_crosshair, at, reach, catches, _CROSSHAIRS[crosshair])
        if self._finishable_since is not None:
            closed = share_between(now - self._finishable_since, 0.0, _CLOSING_SECONDS)
            painter.keep(_draw_finish, at, reach, closed, keys.get("use", ""))
        if now < self._blocked_until:
            alpha = min((self._blocked_until - now) / _BLOCKED_SECONDS * 2.0, 1.0)
            _draw_blocked(painter, at, alpha, self._finishable_since is None)
        if self._catch is not None and self._catch.boarding:
            _bracket_platform(painter, world, view, self._catch.anchor.chunk, blend)
        colour, until, seconds = self._marker
        if now < until:
            left = (until - now) / seconds
            for quarter in range(4):
                _spoke(
                    painter,
                    at,
                    pi / 4 + quarter * pi / 2,
                    21 - 7 * left,
                    (2.5, 11),
                    colour,
                    min(left * 2.0, 1.0),
                )

    def _stinging(self, now: float) -> float:
        return self._sting[0] - max(now - self._sting[1], 0.0) * _STING_FADE

    def _draw_wounds(self, painter: Painter, view: View, now: float) -> None:
        for source, time in self._wounds:
            alpha = 1.0 - (now - time) / _WOUND_SECONDS
            if alpha > 0.0:
                offset = source - view.eye
                bearing = atan2(offset.dot(view.right), offset.dot(view.forward.flat().unit()))
                for step in range(-2, 3):
                    _spoke(
                        painter,
                        (painter.width / 2, painter.height / 2),
                        bearing + step * 0.12,
                        150,
                        (19, 9 - 2 * abs(step)),
                        DANGER,
                        min(alpha * 1.5, 1.0),
                    )
        sting = self._stinging(now)
        if sting > 0.0:
            painter.quad(0, 0, _EDGE, painter.height, DANGER, sting, end_alpha=0.0)
            painter.quad(painter.width - _EDGE, 0, _EDGE, painter.height, DANGER, 0.0, end_alpha=sting)


def _spoke(
    painter: Painter,
    at: Place,
    bearing: float,
    distance: float,
    size: tuple[float, float],
    colour: str,
    alpha: float,
) -> None:
    """A bar out from a place; bearing 0 is up."""
    x, y = at[0] + sin(bearing) * distance, at[1] - cos(bearing) * distance
    painter.quad(x - size[0] / 2, y - size[1] / 2, *size, colour, alpha, turn=bearing)


def _draw_middle(painter: Painter, crosshair: Place) -> None:
    """Where the crosshair would be, if nothing near were in the shot's way."""
    x, y = painter.width / 2, painter.height / 2
    if alpha := share_between(hypot(crosshair[0] - x, crosshair[1] - y), *_ASTRAY):
        painter.quad(x - 3, y - 3, 6, 6, INK, 0.35 * alpha, turn=pi / 4)
        painter.quad(x - 2, y - 2, 4, 4, WHITE, 0.6 * alpha, turn=pi / 4)


def _draw_crosshair(painter: Painter, at: Place, reach: int, catches: bool, colour: str) -> None:
    """A dot; corners round the square that pellets fill; and brackets when the grapple would catch."""
    x, y = at
    bars: list[Bar] = [(-2.0, -2.0, 4.0, 4.0)]
    if reach:
        bars += _corners(reach, reach, 9)
    else:
        bars += [bar for side in (-11, 11) for bar in ((side - 4, -1, 8, 2), (-1, side - 4, 2, 8))]
    _draw_bars(painter, x, y, bars, colour)
    if catches:
        out = max(reach, 15) + 10
        uprights: list[Bar] = [(side * out - 1.5, -8, 3, 16) for side in (-1, 1)]
        tips = [(side * (out - 1.5) - 3, rise * 8 - 1.5, 6, 3) for side in (-1, 1) for rise in (-1, 1)]
        _draw_bars(painter, x, y, [*uprights, *tips], CYAN)


def _draw_finish(painter: Painter, at: Place, reach: int, closed: float, key: str) -> None:
    """Four ticks close on the crosshair's corners."""
    distance = max(reach, 12) * 1.42 + 14 + 34 * (1.0 - closed) ** 2
    for colour, size in ((INK, (8.0, 17.0)), (ACCENT, (5.0, 14.0))):
        for quarter in range(4):
            _spoke(painter, at, pi / 4 + quarter * pi / 2, distance, size, colour, 0.3 + 0.7 * closed)
    words = f"{key}  FINISH".strip()
    tag(painter, words, at[0], at[1] + _UNDER_CROSSHAIR, ACCENT, closed, CENTRE)


def _draw_blocked(painter: Painter, at: Place, alpha: float, worded: bool) -> None:
    """A closed diamond, where a hit's marker flies open."""
    for colour, size in ((INK, (29.0, 7.0)), (STEEL, (26.0, 4.0))):
        for quarter in range(4):
            _spoke(painter, at, pi / 4 + quarter * pi / 2, 11.0, size, colour, alpha)
    if worded:
        tag(painter, "BLOCKED", at[0], at[1] + _UNDER_CROSSHAIR, STEEL, alpha, CENTRE)


def _bracket_platform(painter: Painter, world: World, view: View, number: int, blend: float) -> None:
    chunk, bounds = world.space.chunks[number], world.stage.bounds[number]
    across, up, depth = view.project(chunk.previous.lerp(chunk.pose, blend).place(bounds.centre()))
    if depth > 0.0:
        size, units_a_metre = bounds.high - bounds.low, painter.height / 2 / view.half_height / depth
        tall = size.y + size.flat_length() * abs((view.forward + view.up * (up * view.half_height)).unit().y)
        wide, high = (clamp(side / 2 * units_a_metre + 6, *_BRACKETS) for side in (size.flat_length(), tall))
        x, y = (1 + across) * painter.width / 2, (1 - up) * painter.height / 2
        _draw_bars(painter, x, y, _corners(wide, high, 14), CYAN)


def _corners(wide: float, high: float, arm: float) -> list[Bar]:
    inset, bars = arm / 2 - 1.5, []
    for side in (-1, 1):
        for rise in (-1, 1):
            bars.append((side * (wide - inset) - arm / 2, rise * high - 1.5, arm, 3.0))
            bars.append((side * wide - 1.5, rise * (high - inset) - arm / 2, 3.0, arm))
    return bars


def _draw_bars(painter: Painter, x: float, y: float, bars: list[Bar], colour: str) -> None:
    for left, top, width, height in bars:
        painter.quad(x + left - 1, y + top - 1, width + 2, height + 2, INK, 0.9)
    for left, top, width, height in bars:
        painter.quad(x + left, y + top, width, height, colour)
