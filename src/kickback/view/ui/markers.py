"""Markers that lead somewhere: to a place, to a player, or to the last enemies of a wave."""

from __future__ import annotations

from math import atan2, cos, hypot, pi, sin

from kickback.core.vec import Vec3
from kickback.sim.enemies.souls import is_soul, souls
from kickback.sim.waves.director import stragglers
from kickback.sim.world import World
from kickback.view.render.view import View
from kickback.view.ui.edge import bearing_of, chevron, in_view, on_oval
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.theme import ACCENT, INK, LABEL, LEAN, WHITE

_OVERHEAD = 0.7  # Metres.
_CLOSE = 6.0  # Metres within which a distance says nothing.
_OUT = 0.88  # Of the way to the edge, which clears the plates in the corners.
_ARROW = 22.0  # Units from the diamond to the tip.
_HEADROOM = 36.0  # For a label over a marker.


def draw_stragglers(
    painter: Painter, world: World, view: View, half_width: float, blend: float, named: bool = False
) -> None:
    """Over each, with its distance; or at the edge, with an arrow, while it is out of view.

    Every soul has one too, in its own colour.
    The rest are white, so that an arrow is never taken for a wind-up's amber chevron.
    """
    for enemy in dict.fromkeys(stragglers(world) + souls(world)):
        kind, feet = enemy.kind, enemy.body.previous.lerp(enemy.body.position, blend)
        middle, colour = feet.raised(kind.hitbox.y / 2.0), kind.glow if is_soul(enemy) else WHITE
        across, up, depth = view.project(feet.raised(max(kind.hitbox.y, kind.head.y) + _OVERHEAD))
        if depth > 0.0 and in_view(middle, view):
            x, y = (1 + across) * painter.width / 2, max((1 - up) * painter.height / 2 - 6, _HEADROOM)
            if (distance := middle.distance(view.eye)) > _CLOSE:
                covered = named and not world.space.in_sight(view.eye, middle)
                words = f"{kind.name.upper()}  " * named + f"{distance:.0f} M" + "  IN COVER" * covered
                draw_label(painter, words, x, y, colour)
        else:
            bearing = bearing_of(middle, view)
            x, y = on_oval(painter, bearing, half_width, _OUT)
            _arrow(painter, x, y, bearing, colour)
        _diamond(painter, x, y, colour)


def draw_players(painter: Painter, world: World, view: View, blend: float) -> None:
    """For a free camera: each one's health over their head, or an arrow to them."""
    for player in world.players:
        body = player.pawn.body
        head = body.previous.lerp(body.position, blend).raised(body.hull.height)
        if player.present and in_view(head, view):
            across, up, _ = view.project(head)
            words = f"{player.health:.0f}" if player.alive() else "DEAD"
            draw_label(painter, words, (1 + across) * painter.width / 2, (1 - up) * painter.height / 2, WHITE)
        elif player.present:
            bearing = bearing_of(head, view)
            chevron(painter, *on_oval(painter, bearing, painter.width / 2, 0.7), bearing, 22.0, 5.0, ACCENT)


def draw_waypoint(
    painter: Painter, view: View, point: Vec3, colour: str, reach: tuple[float, float]
) -> tuple[float, float]:
    """Over the point; or with an arrow, on an oval round the middle of the screen, when the point is beyond that.

    Says where a label should stand.
    """
    across, up, depth = view.project(point)
    x, y = across * painter.width / 2, -up * painter.height / 2
    beyond = hypot(x / reach[0], y / reach[1])
    if depth >= 0.0 and beyond <= 1.0:
        x, y = painter.width / 2 + x, painter.height / 2 + y
        _diamond(painter, x, y, colour)
        return x, y
    x, y = (x / beyond, y / beyond) if beyond > 1e-6 else (0.0, reach[1])
    bearing, x, y = atan2(x, -y), painter.width / 2 + x, painter.height / 2 + y
    _arrow(painter, x, y, bearing, colour)
    _diamond(painter, x, y, colour)
    return x, y - max(cos(bearing) + 0.5, 0.0) * _ARROW / 1.5


def draw_label(painter: Painter, words: str, x: float, y: float, colour: str) -> None:
    """Over the marker at that place."""
    width = painter.measure(words, LABEL)
    painter.quad(x - width / 2 - 7, y - 31, width + 12, 19, INK, 0.72, lean=LEAN)
    painter.text(words, round(x), round(y) - 17, LABEL, colour, align=CENTRE, shadow=False)


def _arrow(painter: Painter, x: float, y: float, bearing: float, colour: str) -> None:
    chevron(painter, x + sin(bearing) * _ARROW, y - cos(bearing) * _ARROW, bearing, 22.0, 5.0, colour)


def _diamond(painter: Painter, x: float, y: float, colour: str) -> None:
    for size, fill in ((13.0, INK), (9.0, colour)):
        painter.quad(x - size / 2, y - size / 2, size, size, fill, turn=pi / 4)
