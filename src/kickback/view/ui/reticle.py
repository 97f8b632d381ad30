"""What the HUD draws over the world: the crosshair, hit markers, where hurt came from, and stragglers."""

from __future__ import annotations

from math import atan2, cos, hypot, pi, radians, sin, tan

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.director import stragglers
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.render.view import View
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import ACCENT, DANGER, INK, WHITE

_MARKERS = {EventKind.HIT: (WHITE, 0.16), EventKind.HEAD_HIT: (ACCENT, 0.2), EventKind.KILL: (DANGER, 0.3)}
_WOUND_SECONDS = 1.0
_WOUNDS_SHOWN = 4
_EDGE = 70.0  # How far the red reaches in from the sides.


class Reticle:
    def __init__(self) -> None:
        self._marker = (WHITE, 0.0, 0.0)
        self._wounds: list[tuple[Vec3, float]] = []

    def observe(self, world: World, events_of_player: list[Event]) -> None:
        began = (world.tick - 1) * TICK
        for event in events_of_player:
            if event.kind in _MARKERS:
                colour, seconds = _MARKERS[event.kind]
                self._marker = (colour, began + seconds, seconds)
            elif event.kind is EventKind.HURT:
                self._wounds = [(event.vector, began), *self._wounds][:_WOUNDS_SHOWN]

    def draw(
        self, painter: Painter, world: World, player: Player, view: View, now: float, blend: float
    ) -> None:
        self._draw_wounds(painter, view, now)
        for enemy in stragglers(world):
            body = enemy.body
            _draw_waypoint(
                painter, view, body.previous.lerp(body.position, blend).raised(enemy.kind.hitbox.y + 1.0)
            )
        _draw_crosshair(painter, view, player.pawn.gun.weapon.primary.spread)
        colour, until, seconds = self._marker
        if now < until:
            left = (until - now) / seconds
            for quarter in range(4):
                _spoke(
                    painter, pi / 4 + quarter * pi / 2, 21 - 7 * left, (2.5, 11), colour, min(left * 2.0, 1.0)
                )

    def _draw_wounds(self, painter: Painter, view: View, now: float) -> None:
        for source, time in self._wounds:
            alpha = 1.0 - (now - time) / _WOUND_SECONDS
            if alpha > 0.0:
                offset = source - view.eye
                bearing = atan2(offset.dot(view.right), offset.dot(view.forward.flat().unit()))
                for step in range(-2, 3):
                    _spoke(
                        painter,
                        bearing + step * 0.12,
                        150,
                        (19, 9 - 2 * abs(step)),
                        DANGER,
                        min(alpha * 1.5, 1.0),
                    )
        sting = 0.6 - (now - self._wounds[0][1]) * 1.7 if self._wounds else 0.0
        if sting > 0.0:
            painter.quad(0, 0, _EDGE, painter.height, DANGER, sting, end_alpha=0.0)
            painter.quad(painter.width - _EDGE, 0, _EDGE, painter.height, DANGER, 0.0, end_alpha=sting)


def _spoke(
    painter: Painter, bearing: float, distance: float, size: tuple[float, float], colour: str, alpha: float
) -> None:
    """A bar out from the middle of the screen; bearing 0 is up."""
    x, y = painter.width / 2 + sin(bearing) * distance, painter.height / 2 - cos(bearing) * distance
    painter.quad(x - size[0] / 2, y - size[1] / 2, *size, colour, alpha, turn=bearing)


def _draw_crosshair(painter: Painter, view: View, spread: float) -> None:
    """A dot, and for a gun that spreads, corners round the square that its pellets fill."""
    x, y = painter.width / 2, painter.height / 2
    reach = round(tan(radians(spread / 2)) / view.half_height * y)
    bars = [(-2.0, -2.0, 4.0, 4.0)]
    for side in (-1, 1):
        if spread:
            for rise in (-1, 1):
                bars.append((side * (reach - 3) - 4.5, rise * reach - 1.5, 9, 3))
                bars.append((side * reach - 1.5, rise * (reach - 3) - 4.5, 3, 9))
        else:
            bars += [(side * 11 - 4, -1, 8, 2), (-1, side * 11 - 4, 2, 8)]
    for left, top, width, height in bars:
        painter.quad(x + left - 1, y + top - 1, width + 2, height + 2, INK, 0.9)
    for left, top, width, height in bars:
        painter.quad(x + left, y + top, width, height, WHITE)


def _draw_waypoint(painter: Painter, view: View, point: Vec3) -> None:
    """Over the point, or on an oval round the middle of the screen when the point is beyond that."""
    across, up, depth = view.project(point)
    x, y = across * painter.width / 2, -up * painter.height / 2
    beyond = hypot(x / 430.0, y / 280.0)
    if depth < 0.0 or beyond > 1.0:
        x, y = (x / beyond, y / beyond) if beyond > 1e-6 else (0.0, 280.0)
    for size, colour in ((13.0, INK), (9.0, ACCENT)):
        left, top = painter.width / 2 + x - size / 2, painter.height / 2 + y - size / 2
        painter.quad(left, top, size, size, colour, 0.9, turn=pi / 4)
