"""What the player has earned: the style meter, OVERDRIVE, and XP."""

from __future__ import annotations

from kickback.sim.clock import ticks
from kickback.sim.player import Player
from kickback.sim.progression.armory import level_cost
from kickback.sim.progression.state import FRESHNESS, FULL_METER, RANK_FLOORS, RANKS
from kickback.sim.world import World
from kickback.view.ui.painter import RIGHT, Painter
from kickback.view.ui.plates import plate, tag
from kickback.view.ui.theme import (
    ACCENT,
    CLOCK,
    CYAN,
    DANGER,
    GOLD,
    GOOD,
    INK,
    ITEM,
    LABEL,
    LEAN,
    MUTED,
    STEEL,
    WHITE,
)

STANDING_WIDTH = 176.0
STYLE_HEIGHT = 70.0
XP_HEIGHT = 39.0

RANK_COLOURS = (STEEL, CYAN, GOOD, ACCENT, "#ff6a4d", GOLD)
_FRESHNESS_COLOURS = (GOOD, WHITE, ACCENT, DANGER)


def has_fight(world: World) -> bool:
    """Whether there is, or has been, anything to earn from."""
    return bool(world.stage.level.waves or world.enemies_spawned)


def points_text(points: int) -> str:
    return f"{points} point{'s' * (points != 1)}"


def draw_style(painter: Painter, world: World, player: Player, right: float, top: float) -> None:
    style, pawn, rules = player.style, player.pawn, world.rules.overdrive
    x = right - STANDING_WIDTH
    if pawn.overdrive:
        painter.keep(_draw_burning, x, top, _length(pawn.overdrive / ticks(rules.longest)))
        return
    freshness = style.freshness(pawn.gun.weapon.slot - 1)
    painter.keep(_draw_rank, x, top, style.rank(), freshness)
    painter.keep(_draw_meter, x, top + 48, _length(style.meter / FULL_METER), style.rank())
    if style.recharge:
        painter.quad(x - 3, top + 61, _length(1.0 - style.recharge / ticks(rules.recharge)), 3, GOLD)


def draw_xp(painter: Painter, world: World, player: Player, x: float, top: float, key: str) -> None:
    share = player.xp / level_cost(world.rules.growth, player.level)
    painter.keep(_draw_xp, x, top, player.level, _length(share), player.points, key)


def _length(share: float) -> int:
    """Of a bar. In whole units, so that its quads are seldom rebuilt."""
    return round(STANDING_WIDTH * min(share, 1.0))


def _draw_rank(painter: Painter, x: float, top: float, rank: int, freshness: int) -> None:
    plate(painter, x, top, STANDING_WIDTH, STYLE_HEIGHT)
    painter.text(RANKS[rank], x + STANDING_WIDTH - 2, top + 40, CLOCK, RANK_COLOURS[rank], align=RIGHT)
    painter.text("STYLE", x + 8, top + 20, LABEL)
    painter.text(FRESHNESS[freshness], x + 4, top + 39, LABEL, _FRESHNESS_COLOURS[freshness])


def _draw_meter(painter: Painter, x: float, top: float, length: int, rank: int) -> None:
    _bar(painter, x, top, length, 9, RANK_COLOURS[rank])
    for floor in RANK_FLOORS[1:]:
        painter.quad(x + _length(floor / FULL_METER) - 1, top, 2, 9, INK, lean=LEAN)


def _draw_burning(painter: Painter, x: float, top: float, length: int) -> None:
    painter.quad(x - 10, top, STANDING_WIDTH + 24, STYLE_HEIGHT, GOLD, lean=LEAN)
    painter.text("OVERDRIVE", x + 8, top + 34, ITEM, INK, shadow=False)
    painter.quad(x, top + 46, STANDING_WIDTH, 12, INK, 0.25, lean=LEAN)
    painter.quad(x, top + 46, length, 12, INK, lean=LEAN)


def _draw_xp(painter: Painter, x: float, top: float, level: int, length: int, points: int, key: str) -> None:
    plate(painter, x, top, STANDING_WIDTH, XP_HEIGHT)
    painter.text(f"LEVEL {level}", x + 6, top + 18, LABEL)
    painter.text("XP", x + STANDING_WIDTH, top + 18, LABEL, MUTED, align=RIGHT)
    _bar(painter, x, top + 25, length, 7, CYAN)
    if points:
        tag(
            painter,
            f"{key}  SPEND {points_text(points).upper()}".strip(),
            x - 16,
            top + XP_HEIGHT + 4,
            ACCENT,
        )


def _bar(painter: Painter, x: float, top: float, length: int, height: float, colour: str) -> None:
    painter.quad(x, top, STANDING_WIDTH, height, WHITE, 0.18, lean=LEAN)
    if length:
        painter.quad(x, top, length, height, colour, lean=LEAN)
