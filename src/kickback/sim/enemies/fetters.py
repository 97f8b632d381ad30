"""The field round some enemies, in which nobody can dash or grapple."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.core.vec import Vec3
from kickback.sim.combat.hindsight import AsSeenBy
from kickback.sim.command import Command
from kickback.sim.enemies.enemy import STUNNED, Enemy
from kickback.sim.events import Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World


def field_of(enemy: Enemy) -> float:
    """The metres that it reaches from its feet just now. A stun puts it out."""
    return enemy.kind.fetters if enemy.vulnerable() and enemy.phase != STUNNED else 0.0


def fetterer(enemies: list[Enemy], feet: Vec3) -> Enemy | None:
    """One whose field holds that place."""
    for enemy in enemies:
        if enemy.kind.fetters and enemy.body.position.distance(feet) < field_of(enemy):
            return enemy
    return None


def feel_fetters(world: World, player: Player, command: Command) -> None:
    """Call before the hook is cast. A field is where the player saw it, so a client foresees the same."""
    pawn = player.pawn
    pressed = (command.dash and not pawn.command.dash) or (command.grapple and not pawn.command.grapple)
    pawn.fettered = False
    if (pressed or pawn.hook is not None) and any(enemy.kind.fetters for enemy in world.enemies):
        with AsSeenBy(world, player):
            pawn.fettered = fetterer(world.enemies, pawn.body.position) is not None
    if pawn.fettered:
        world.events.append(Event(EventKind.REFUSED, pawn.body.position, player.id))
        if pawn.hook is not None:
            pawn.hook.slipped = True
