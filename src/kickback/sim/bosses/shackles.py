"""Chains that bind a boss. Nothing hurts it while one holds, and each that breaks frees a move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.sim.bosses.boss import Binding, Boss, Bout, Phase
from kickback.sim.clock import ticks
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.wounds import hurt_enemy
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.movement.state import Stance

if TYPE_CHECKING:
    from kickback.sim.world import World

_WRENCHES: Final = 6  # That tear out a whole one.
_THROWN_UP: Final = 0.4  # Of the throw.


def fasten(world: World, enemy: Enemy, binding: Binding, bout: Bout, phase: Phase) -> None:
    for shackle in phase.shackles:
        staple = world.add_enemy(world.rules.enemy(binding.kind), bout.home + shackle.place, bout.home)
        staple.feeds, staple.pays = enemy.id, False
        bout.feeders.append(int(staple.id))
    bout.staples = list(bout.feeders)


def strain(world: World, enemy: Enemy, boss: Boss, binding: Binding, bout: Bout) -> None:
    """One tick. The phase's health is shared among its chains, so the last of them ends it."""
    for staple in world.living(bout.feeders):
        _wrench(world, staple, binding)
    phase, standing = boss.phases[bout.phase], [int(each.id) for each in world.living(bout.feeders)]
    for shackle, staple_id in zip(phase.shackles, bout.staples, strict=True):
        if staple_id in bout.feeders and staple_id not in standing:
            bout.combo = [enemy.kind.attack(attack_id) for attack_id in shackle.frees]
    bout.feeders, floor = standing, boss.floor(bout.phase)
    enemy.health = enemy.full_health * (floor + (phase.below - floor) * len(standing) / len(phase.shackles))


def freed_moves(phase: Phase, bout: Bout) -> list[tuple[str, ...]]:
    return [
        shackle.frees
        for shackle, staple_id in zip(phase.shackles, bout.staples, strict=False)
        if staple_id not in bout.feeders
    ]


def is_staple(world: World, enemy: Enemy) -> bool:
    """Then a hook stays in it, to be hung from."""
    boss = world.enemy(int(enemy.feeds))
    return boss is not None and boss.is_bound()


def _wrench(world: World, staple: Enemy, binding: Binding) -> None:
    """Everyone who hangs from it works it loose, and is flung clear as it comes away."""
    for player in world.players:
        pawn, hook = player.pawn, player.pawn.hook
        if (
            not player.present
            or hook is None
            or hook.quarry != staple.id
            or pawn.stance is not Stance.LATCHED
        ):
            continue
        if hook.age % ticks(binding.tears_in / _WRENCHES) == 0:
            damage = staple.full_health / _WRENCHES + 0.01
            hurt_enemy(
                world, staple, player, Blow(Means.FINISHER, damage, staple.centre(), staple.facing, 0.0)
            )
        if staple.health <= 0.0:
            hook.slipped = True
            pawn.body.push(staple.facing.raised(_THROWN_UP) * binding.throw)
