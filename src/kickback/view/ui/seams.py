"""What is painted across a split screen: the lines between panes, and the marks on the overhead view."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, pi, sin, tau

from kickback.content.figure.outfit import accent_of
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.render.gpu import Viewport
from kickback.view.render.view import View
from kickback.view.ui.edge import chevron
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.theme import DANGER, INK, KEY, WHITE

_SEAM = 4.0  # Units.
_BADGE = 9.0
_MOST_DOTS = 60

Box = tuple[float, float, float, float]


def draw_blank(painter: Painter, viewport: Viewport) -> None:
    painter.quad(*_box(painter, viewport), INK)


def draw_seams(painter: Painter, panes: Sequence[Viewport], inset: Viewport | None) -> None:
    """They stop at the `inset`, which has a frame."""
    width, height = painter.width, painter.height
    left, top, across, down = (0.0, 0.0, 0.0, 0.0) if inset is None else _box(painter, inset)
    _, _, x, y = _box(painter, panes[0])
    if x < width - 1.0:
        gap = (top, top + down) if left < x < left + across else (0.0, 0.0)
        for start, end in ((0.0, gap[0]), (gap[1], height)):
            painter.quad(x - _SEAM / 2, start, _SEAM, end - start, INK)
    if y < height - 1.0:
        painter.quad(0.0, y - _SEAM / 2, left if top < y < top + down else width, _SEAM, INK)
    if inset is not None:
        for edge in (top, top + down):
            painter.quad(left - _SEAM / 2, edge - _SEAM / 2, across + _SEAM, _SEAM, INK)
        for edge in (left, left + across):
            painter.quad(edge - _SEAM / 2, top, _SEAM, down, INK)


def draw_from_above(
    painter: Painter, view: View, world: World, players: Sequence[Player], blend: float
) -> None:
    """The `players` have numbers and headings, at the edge if they are beyond it. Anyone else is a dot."""
    left, top, across, down = _box(painter, view.viewport)
    middle_x, middle_y = left + across / 2, top + down / 2
    others = [each.pawn.body for each in world.players if each.alive() and each not in players]
    dots = [(body, DANGER if world.stage.level.deathmatch else WHITE) for body in others]
    for body, fill in dots + [(enemy.body, DANGER) for enemy in world.enemies[:_MOST_DOTS]]:
        right, up, depth = view.project(body.previous.lerp(body.position, blend))
        if depth > 0.0 and max(abs(right), abs(up)) < 0.96:
            x, y = middle_x + right * across / 2, middle_y - up * down / 2
            for side, colour in ((8.0, INK), (5.0, fill)):
                painter.quad(x - side / 2, y - side / 2, side, side, colour, turn=pi / 4)
    for pane, player in enumerate(players):
        body = player.pawn.body
        right, up, _ = view.project(body.previous.lerp(body.position, blend))
        beyond = max(abs(right) / (1.0 - 4 * _BADGE / across), abs(up) / (1.0 - 4 * _BADGE / down), 1.0)
        x, y = middle_x + right / beyond * across / 2, middle_y - up / beyond * down / 2
        colour, alpha = accent_of(player.id), 1.0 if player.alive() else 0.45
        bearing = -(player.pawn.yaw if player.seat is None else player.seat.yaw())
        chevron(painter, x + sin(bearing) * 15.0, y - cos(bearing) * 15.0, bearing, 12.0, 3.0, WHITE)
        painter.arc(x, y, (0.0, _BADGE + 1.5), (0.0, tau), INK, alpha)
        painter.arc(x, y, (0.0, _BADGE), (0.0, tau), colour, alpha)
        painter.text(str(pane + 1), round(x), round(y + 4.5), KEY, INK, align=CENTRE, shadow=False)


def _box(painter: Painter, viewport: Viewport) -> Box:
    x, y, width, height = (side / painter.scale for side in viewport)
    return x, painter.height - y - height, width, height
