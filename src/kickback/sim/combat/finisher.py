"""Finishers: a lunge that ends a failing enemy, for health, a full gun and a moment of safety."""

from __future__ import annotations

from typing import Final

from kickback.sim.clock import ticks
from kickback.sim.combat.blow import Blow, Means, squareness
from kickback.sim.combat.damage import heal
from kickback.sim.combat.hindsight import AsSeenBy
from kickback.sim.combat.reactions import Reactions
from kickback.sim.combat.wounds import kill_enemy
from kickback.sim.enemies.enemy import STUNNED, Enemy
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.movement.moves.dash import lunge
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.world import World

_IN_FRONT: Final = 0.75  # The cosine of the widest angle from the aim.
_ARMS_LENGTH: Final = 1.2  # Metres short of the enemy that the lunge ends.
_THROW: Final = 9.0  # m/s at which the pieces fly.


def is_finishable(enemy: Enemy, reactions: Reactions, at_least: float = 0.0) -> bool:
    kind = enemy.kind
    below = reactions.finish_heavy_below if kind.is_heavy() else reactions.finish_below
    if enemy.phase == STUNNED:
        below = max(below, reactions.finish_stunned_below)
    failing = enemy.health < enemy.full_health * max(below, at_least)
    return (
        failing
        and not kind.gait.is_rooted()
        and enemy.bout is None
        and enemy.vulnerable()
        and enemy.warded_by == NOBODY
    )


def finisher_target(world: World, pawn: Pawn) -> Enemy | None:
    """Of those in reach, the one nearest to the crosshair."""
    eye, aim, reactions = pawn.eye(), pawn.aim(), world.rules.reactions
    best: Enemy | None = None
    straightest = _IN_FRONT
    for enemy in world.enemies:
        if is_finishable(enemy, reactions, world.rules.overdrive.finish_below if pawn.overdrive else 0.0):
            offset = enemy.centre() - eye
            facing = squareness(offset, aim)
            near = offset.length() - enemy.kind.hull.radius <= reactions.finish_reach
            if near and facing >= straightest and world.space.in_sight(eye, enemy.centre()):
                best, straightest = enemy, facing
    return best


def finish(world: World, player: Player) -> bool:
    """Says whether there was anything to finish."""
    pawn, reactions, fist = player.pawn, world.rules.reactions, world.rules.fist
    with AsSeenBy(world, player):
        enemy = finisher_target(world, pawn)
    if enemy is None:
        return False
    offset = enemy.centre() - pawn.eye()
    world.events.append(Event(EventKind.FINISHER, enemy.centre(), player.id, enemy.id, fist, offset.unit()))
    lunge(pawn, offset.flat().unit(), offset.flat_length() - enemy.kind.hull.radius - _ARMS_LENGTH)
    enemy.body.velocity = offset.unit() * _THROW
    kill_enemy(world, enemy, player, Blow(Means.FINISHER, enemy.health, enemy.centre(), offset.unit(), 0.0))
    heal(world, player, reactions.finish_heavy_heal if enemy.kind.is_heavy() else reactions.finish_heal)
    pawn.gun.ammo, pawn.reloading = pawn.gun.weapon.magazine, 0
    pawn.punch_cooldown = min(pawn.punch_cooldown, ticks(fist.interval_after_parry))
    player.safe_until = world.tick + ticks(reactions.finish_safety)
    return True
