"""A player's health and score."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.block import block
from kickback.sim.combat.harm import Harm, Tell
from kickback.sim.events import Event, EventKind
from kickback.sim.progression.style import lose_style

if TYPE_CHECKING:
    from kickback.sim.definition import Definition
    from kickback.sim.player import Player
    from kickback.sim.world import World


def hurt_player(
    world: World, player: Player, attack: Harm, source: Vec3, shove: Vec3 = ZERO, share: float = 1.0
) -> None:
    """By that share of an attack's damage, times difficulty, unless they are dodging. Red is never blocked."""
    if player.alive() and not player.is_safe(world.tick):
        damage = attack.damage * share * world.rules.difficulty.damage
        taken = 1.0 if attack.tell is Tell.FLEE else block(player.pawn, damage, source, world.events)
        fencing = player.pawn.fencing
        if taken == 1.0:
            lose_style(world, player)
        elif fencing is not None and attack.tell is Tell.DODGE:  # That guard was not raised in vain.
            fencing.parry_rest = 0
        wound_player(world, player, damage * taken, source, shove * taken, attack)


def wound_player(
    world: World,
    player: Player,
    damage: float,
    source: Vec3,
    shove: Vec3 = ZERO,
    by: Definition | None = None,
) -> None:
    """By exactly this much, but for an assist, which rivals do without."""
    damage *= 1.0 if world.stage.level.deathmatch else player.assists.damage
    player.pawn.body.push(shove)
    world.events.append(Event(EventKind.HURT, player.pawn.eye(), player.id, vector=source, amount=damage))
    if world.spares_players():
        return
    player.tally.damage_taken += min(damage, player.health)
    if damage >= player.health:
        kill_player(world, player, by)
    else:
        player.health -= damage


def kill_player(world: World, player: Player, by: Definition | None = None) -> None:
    player.health, player.killed_by, player.reviving = 0.0, by, 0
    if world.stage.level.sections:  # They are recalled as the tick ends.
        player.tally.falls += 1
    else:
        player.tally.deaths += 1
        world.events.append(Event(EventKind.DEATH, player.pawn.body.position, player.id))


def heal(world: World, player: Player, amount: float) -> None:
    """`amount` is before difficulty."""
    if player.alive():
        player.health = min(
            player.health + amount * world.rules.difficulty.healing, world.rules.player.health
        )


def award(world: World, player: Player, points: float) -> int:
    """Adds `points`, times difficulty, to the score, and says how many that was."""
    earned = int(points * world.rules.difficulty.score + 0.5)
    player.tally.score += earned
    return earned
