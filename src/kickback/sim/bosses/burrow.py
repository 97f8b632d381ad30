"""Travel beneath the floor, from one opening in it to another."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World


@dataclass(frozen=True, kw_only=True, eq=False)
class Burrow(Attack):
    """A boss makes for its target, and then for the opening nearest them. The last burrow of a combo takes it home.

    Its clips take it under the floor. Its body skims the top of that, which must be clear.
    """

    openings: tuple[Vec3, ...]  # From its home.
    duration: float = dial("s", 0.1, 60.0)
    stalks: float = dial("s for which it makes for the target", 0.0, 60.0)
    speed: float = dial("m/s meanwhile", 0.0, 200.0)
    commits: float = dial("s before it arrives, until when it may choose another opening", 0.0, 60.0)

    def lasts(self) -> float:
        return self.duration

    def carries(self) -> bool:
        return True

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        enemy.body.velocity = ZERO

    def sustain(self, world: World, enemy: Enemy) -> None:
        body, bout = enemy.body, enemy.bout
        if bout is None:
            return
        left = float(enemy.phase_length - enemy.phase_age) * TICK
        quarry = world.players[enemy.target].pawn.body.position
        hunts = any(isinstance(attack, Burrow) for attack in bout.combo)
        near = quarry if left > self.commits else body.position.plus(body.velocity, left)
        goal = (
            min([bout.home + each for each in self.openings], key=near.flat_distance) if hunts else bout.home
        )
        if left <= 0.0:
            body.teleport(world.space, goal, ZERO)
            enemy.facing = goal.heading_to(quarry) if goal.flat_distance(quarry) > 0.1 else enemy.facing
        elif hunts and self.duration - left < self.stalks:
            body.velocity = ((quarry - body.position).flat() * self.speed).limited(self.speed)
        else:
            body.velocity = (goal - body.position) * (1.0 / left)
