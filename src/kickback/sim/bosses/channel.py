"""An attack that takes its time, and that enough harm breaks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.dangers import Danger, begin
from kickback.sim.combat.harm import Patch
from kickback.sim.combat.wounds import stun
from kickback.sim.dials import dial, dials
from kickback.sim.enemies.enemy import STRIKING, Enemy
from kickback.sim.enemies.kind import Attack

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World


@dataclass(frozen=True, kw_only=True, eq=False)
class Channel(Attack):
    """A boss pours itself into `focus` for as long as the `flare` under that is marked.

    Unless it is broken first, the flare goes off, and the boss is mended, though never past its phase's start.
    """

    focus: Vec3  # From its home, on whose floor the flare lies.
    flare: Patch = dials()
    breaks_at: float = dial("share of its health, lost meanwhile", 0.001, 1.0)
    broken_for: float = dial("s", 0.1, 60.0)
    mends: float = dial("share of its health", 0.0, 1.0)

    def lasts(self) -> float:
        return self.flare.warning

    def carries(self) -> bool:
        return True

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        bout = enemy.bout
        if bout is not None:
            bout.channelled_from = enemy.health / enemy.full_health
            begin(world, Danger(self, self.flare, self.flare_place(enemy, bout.home), enemy.facing, enemy))

    def sustain(self, world: World, enemy: Enemy) -> None:
        boss, bout = enemy.kind.boss, enemy.bout
        if boss is None or bout is None:
            return
        enemy.body.velocity = ZERO.raised(min(enemy.body.velocity.y, 0.0))
        if enemy.phase_age >= enemy.phase_length:
            most = enemy.full_health * boss.phases[bout.phase].below
            enemy.health = min(enemy.health + enemy.full_health * self.mends, most)
        elif self.strain(enemy) >= 1.0:
            world.dangers = [danger for danger in world.dangers if danger.shape is not self.flare]
            self.give_way(world, enemy)

    def flare_place(self, enemy: Enemy, home: Vec3) -> Vec3:
        return home + self.focus.flat()

    def give_way(self, world: World, enemy: Enemy) -> None:
        stun(world, enemy, self.broken_for, True)

    def strain(self, enemy: Enemy) -> float:
        """How near it is to breaking, from 0 to 1."""
        lost = 0.0 if enemy.bout is None else enemy.bout.channelled_from - enemy.health / enemy.full_health
        return min(lost / self.breaks_at, 1.0)


def channel_of(enemy: Enemy) -> Channel | None:
    """The one that it is pouring itself into."""
    attack = enemy.attack
    return attack if isinstance(attack, Channel) and enemy.phase == STRIKING else None
