"""A halo, which keeps most harm from an enemy until it is broken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.sim.combat.blow import Blow, Means
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.pose import head_place
from kickback.sim.events import Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World


def meet_halo(world: World, enemy: Enemy, player: Player, blow: Blow) -> float:
    """Returns the share of the blow that gets through. The one that breaks it lands in full."""
    # What holds no head above its body is hard to shoot in the head, and may have nothing to parry.
    punched_off = blow.means is Means.FIST and not enemy.kind.holds_head_high()
    if blow.to_head or blow.means is Means.PARRY or punched_off:
        break_halo(world, enemy, player)
    variant = enemy.kind.variant
    return 1.0 - variant.halo if enemy.haloed and variant is not None else 1.0


def break_halo(world: World, enemy: Enemy, player: Player) -> None:
    if enemy.haloed:
        enemy.haloed = False
        world.events.append(
            Event(EventKind.SHATTER, head_place(enemy, world.tick), player.id, enemy.id, enemy.kind)
        )
