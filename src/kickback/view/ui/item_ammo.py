"""The rounds of what is wielded from the bag."""

from __future__ import annotations

from kickback.sim.combat.weapon import Weapon
from kickback.sim.items.wielding import wielded
from kickback.sim.player import Player
from kickback.view.ui.painter import Painter
from kickback.view.ui.plates import BAR
from kickback.view.ui.theme import DANGER, LABEL, MUTED
from kickback.view.ui.vitals import draw_magazine


def draw_item_ammo(painter: Painter, player: Player, right: float, y: float) -> None:
    """A grenade's magazine is the hand. An axe has nothing to count."""
    stack = wielded(player)
    if stack is None or stack.item.weapon is None or stack.item.use == "chop":
        return
    item, weapon, bag = stack.item, stack.item.weapon, player.bag
    if item.is_gun():
        rounds = (stack.loaded, weapon.magazine, bag.count(item.ammunition))
    else:
        rounds = (stack.count, item.stack, bag.count(item.id) - stack.count)
    painter.keep(_draw, right, y, weapon, rounds, player.pawn.reloading)


def _draw(
    painter: Painter, x: float, y: float, weapon: Weapon, rounds: tuple[int, int, int], reloading: int
) -> None:
    ready, most, spare = rounds
    draw_magazine(painter, x, y, weapon, ready, most, reloading)
    if spare or weapon.magazine > 1:  # Grenades in the hand need nothing behind them.
        painter.text(f"{spare or 'NONE'} SPARE", x - BAR + 10, y - 48, LABEL, MUTED if spare else DANGER)
