"""How much of a blow reaches a boss."""

from __future__ import annotations

from typing import Final

from kickback.sim.bosses.boss import Boss, Bout
from kickback.sim.enemies.enemy import Enemy

_A_SLIVER: Final = 0.01  # Of health: what it falls with.


def share_taken(enemy: Enemy, boss: Boss, bout: Bout, to_weak_point: bool) -> float:
    share = 1.0 - boss.feeding.resists if boss.feeding is not None and bout.feeders else 1.0
    share *= 1.0 - boss.phases[bout.phase].resists
    if boss.tackle is not None and not enemy.is_broken():
        share *= 1.0 - boss.tackle.resists
    if to_weak_point:
        return share * boss.weak_point
    if enemy.is_exposed():
        share *= boss.laid_open
    return share * (1.0 - boss.guard.resists if boss.guard is not None and not enemy.is_broken() else 1.0)


def least_health(enemy: Enemy, boss: Boss, bout: Bout) -> float:
    """No blow takes it lower, so that no phase is skipped."""
    return max(enemy.full_health * boss.floor(bout.phase), _A_SLIVER)
