"""A boss that fights in flurries: each blow is called, and a flurry that hits nothing leaves it winded."""

from __future__ import annotations

from typing import Final

from kickback.sim.bosses.boss import Bout
from kickback.sim.bosses.cues import call_cues
from kickback.sim.combat.harm import Tell
from kickback.sim.combat.wounds import stun
from kickback.sim.enemies.enemy import MOVING, RECOVERING, Enemy
from kickback.sim.events import EventKind
from kickback.sim.waves.director import boss_of
from kickback.sim.world import World

_FOLLOW_THROUGH: Final = 9  # Ticks of its last blow's recovery.


def follow_flurry(world: World) -> None:
    """Call once all that can hurt a player has had its tick."""
    enemy = boss_of(world)
    if enemy is None or enemy.kind.boss is None or enemy.bout is None:
        return
    cues, guard = enemy.kind.boss.cues, enemy.kind.boss.guard
    if cues is not None:
        call_cues(world, enemy, enemy.bout, cues)
    if guard is not None and guard.winded_for and enemy.bout.blows:
        _judge(world, enemy, enemy.bout, guard.winded_for)


def _judge(world: World, enemy: Enemy, bout: Bout, winded_for: float) -> None:
    if _has_landed(world, enemy) or not enemy.vulnerable() or enemy.is_broken():
        bout.blows = 0
    elif _is_spent(world, enemy, bout):
        stun(world, enemy, winded_for * bout.blows, True)
        bout.blows = 0


def _has_landed(world: World, enemy: Enemy) -> bool:
    """On its target, so that no bystander spoils a duel. A block answers gold, though some harm gets through."""
    felt = [event.kind for event in world.events if event.player == enemy.target]
    is_gold = enemy.attack is not None and enemy.attack.tell is Tell.DODGE
    return EventKind.HURT in felt and not (is_gold and EventKind.BLOCK in felt)


def _is_spent(world: World, enemy: Enemy, bout: Bout) -> bool:
    is_over = enemy.phase == MOVING or (enemy.phase == RECOVERING and enemy.phase_age >= _FOLLOW_THROUGH)
    return (
        is_over
        and not bout.combo
        and not any(mark.passed[0] == enemy.id for mark in world.dangers)
        and not any(shot.hostile() and shot.passed[0] == enemy.id for shot in world.projectiles)
    )
