"""A beam that is held on, and creeps after its target."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from kickback.core.collision import ray_meets_box
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.damage import hurt_player
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import STRIKING, Enemy
from kickback.sim.enemies.kind import Attack

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_OVERSHOOT: Final = 1.5  # Times `far`: how long the beam is where nothing stops it.


@dataclass(frozen=True, kw_only=True, eq=False)
class Gaze(Attack):
    """It passes through the enemy's `focus`, which starts behind the target and follows at `pursuit`."""

    muzzle: Vec3
    glow: str
    duration: float = dial("s", 0.1, 60.0)
    pursuit: float = dial("m/s", 0.0, 100.0)
    start: float = dial("m to one side of the target", 0.0, 50.0)
    radius: float = dial("m", 0.01, 5.0)
    pulse: float = dial("s from each dose of its damage to the next", 0.02, 10.0)
    fresh: float = dial("s after it is fired in which a blade can turn it back", 0.0, 10.0, 0.35)
    dazzles: float = dial("s for which that breaks its caster", 0.02, 30.0, 2.0)

    def lasts(self) -> float:
        return self.duration

    def is_spoiled(self, world: World, enemy: Enemy, target: Player) -> bool:
        return not world.space.in_sight(enemy.eye(), target.pawn.eye())

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        body = target.pawn.body
        across = enemy.facing.rightward()
        drift = body.velocity.dot(across)
        side = enemy.side if abs(drift) < 1.0 else -1.0 if drift > 0.0 else 1.0
        enemy.focus = body.centre().plus(across, side * self.start)

    def sustain(self, world: World, enemy: Enemy) -> None:
        enemy.focus = self.pursue(world, enemy, enemy.focus, TICK)
        if enemy.phase_age % ticks(self.pulse) == 0:
            start, path = self.beam(world, enemy)
            for player in world.players:
                body = player.pawn.body
                wide, tall = body.hull.radius + self.radius, body.hull.height / 2.0 + self.radius
                distance = ray_meets_box(start - body.centre(), path.unit(), Vec3(wide, tall, wide))
                if 0.0 <= distance <= path.length() and world.space.in_sight(start, body.centre()):
                    hurt_player(world, player, self, start)

    def pursue(self, world: World, enemy: Enemy, focus: Vec3, seconds: float) -> Vec3:
        """Where that focus gets to."""
        target = world.players[enemy.target].pawn
        in_sight = world.space.in_sight(enemy.eye(), target.eye())
        return focus.toward(target.body.centre(), self.pursuit * seconds) if in_sight else focus

    def beam(self, world: World, enemy: Enemy) -> tuple[Vec3, Vec3]:
        """Where it starts, and the way from there to whatever stops it."""
        start = enemy.point(self.muzzle)
        path = (enemy.focus - start).unit() * (self.far * _OVERSHOOT)
        return start, path * world.space.ray(start, path).fraction


def gaze_of(enemy: Enemy) -> Gaze | None:
    """If its beam is on."""
    attack = enemy.attack
    return attack if enemy.phase == STRIKING and isinstance(attack, Gaze) else None
