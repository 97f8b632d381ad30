"""The corners of the minimal HUD: health, the rounds in hand and the style rank, a figure each."""

from __future__ import annotations

from math import ceil

from kickback.sim.clock import ticks
from kickback.sim.player import Player
from kickback.sim.progression.state import RANKS
from kickback.sim.world import World
from kickback.view.ui.painter import CENTRE, Painter
from kickback.view.ui.plates import TOP, plate
from kickback.view.ui.standing import RANK_COLOURS, has_fight
from kickback.view.ui.theme import CLOCK, DANGER, GOLD, LEAN, WHITE
from kickback.view.ui.vitals import health_colour

_WIDTH = 64.0
_HEIGHT = 56.0


def draw_corners(
    painter: Painter, world: World, player: Player, left: float, right: float, bottom: float
) -> None:
    pawn, gun, full = player.pawn, player.pawn.gun, world.rules.player.health
    top, colour = bottom + 12 - _HEIGHT, health_colour(player.health, full)
    painter.keep(_draw_figure, left, top, str(ceil(player.health)), colour, player.health / full, colour)
    loaded = 1.0 - pawn.reloading / ticks(gun.weapon.reload) if pawn.reloading else None
    share, bar = (gun.ammo / gun.weapon.magazine, gun.weapon.glow) if loaded is None else (loaded, WHITE)
    painter.keep(_draw_figure, right - _WIDTH, top, str(gun.ammo), WHITE if gun.ammo else DANGER, share, bar)
    if has_fight(world):
        rank = player.style.rank()
        painter.keep(_draw_rank, right - _WIDTH, RANKS[rank], GOLD if pawn.overdrive else RANK_COLOURS[rank])


def _draw_figure(
    painter: Painter, x: float, top: float, figure: str, colour: str, share: float, bar: str
) -> None:
    plate(painter, x, top, _WIDTH, _HEIGHT)
    painter.text(figure, x + _WIDTH / 2 + 2, top + 38, CLOCK, colour, align=CENTRE)
    painter.quad(x - 3, top + 45, _WIDTH, 5, WHITE, 0.18, lean=LEAN)
    if share > 0.0:
        painter.quad(x - 3, top + 45, _WIDTH * min(share, 1.0), 5, bar, lean=LEAN)


def _draw_rank(painter: Painter, x: float, rank: str, colour: str) -> None:
    plate(painter, x, TOP, _WIDTH, _HEIGHT - 8)
    painter.text(rank, x + _WIDTH / 2 + 1, TOP + 38, CLOCK, colour, align=CENTRE)
