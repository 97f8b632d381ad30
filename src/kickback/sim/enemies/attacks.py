"""The attacks that enemies are given."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Protocol

from kickback.core.vec import Vec3
from kickback.sim.combat.damage import hurt_player
from kickback.sim.combat.projectiles import Projectile
from kickback.sim.combat.shockwaves import Shockwave
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_CHARGE_SHOVE: Final = 5.0  # m/s


@dataclass(frozen=True, kw_only=True, eq=False)
class Shot(Attack):
    """One projectile: straight, or lobbed if it has gravity."""

    muzzle: Vec3
    glow: str = "#a0d8ff"  # The halo round its white core.
    speed: float = dial("m/s", 1.0, 200.0)
    gravity: float = dial("m/s^2", 0.0, 100.0, 0.0)
    radius: float = dial("m", 0.01, 5.0, 0.25)
    blast: float = dial("m", 0.0, 30.0, 0.0)
    lead: float = dial("most of the target's motion allowed for", 0.0, 1.0, 0.6)
    parry_worth: float = dial("factor on a parry's damage", 0.0, 100.0, 1.0)

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        start, body = enemy.point(self.muzzle), target.pawn.body
        if not world.space.in_sight(enemy.centre(), start):  # The muzzle is through a wall.
            start = enemy.centre()
        goal = body.position.raised(body.hull.height * 0.7)
        goal += body.velocity.flat() * (start.distance(goal) / self.speed * enemy.rng.between(0.0, self.lead))
        flight = max(start.distance(goal), 0.1) / self.speed
        velocity = ((goal - start) * (1.0 / flight)).raised(self.gravity * flight / 2.0)
        world.projectiles.append(Projectile(self, start, velocity))


@dataclass(frozen=True, kw_only=True, eq=False)
class Charge(Attack):
    """Throws itself at where the target stands, and cannot turn: a lunge, or from the air a dive."""

    speed: float = dial("m/s", 1.0, 100.0)
    duration: float = dial("s", 0.02, 5.0)
    reach: float = dial("m from its centre", 0.1, 10.0, 1.1)
    leap: float = dial("m/s upward", 0.0, 30.0, 0.0)

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        offset = target.pawn.body.centre() - enemy.centre()
        if enemy.kind.gait.flies():
            enemy.body.velocity = offset.unit() * self.speed
        else:
            enemy.body.velocity = offset.flat().unit() * self.speed
            enemy.body.push(Vec3(0.0, self.leap + max(offset.y - 0.5, 0.0) * 2.0, 0.0))

    def lasts(self) -> float:
        return self.duration

    def sustain(self, world: World, enemy: Enemy) -> None:
        centre = enemy.centre()
        for player in world.players:
            body = player.pawn.body
            offset = body.centre() - centre
            touching = (
                offset.flat_length() < self.reach and abs(offset.y) < (body.hull.height + self.reach) / 2.0
            )
            if (
                touching
                and player.alive()
                and not enemy.attack_landed
                and world.space.in_sight(centre, body.centre())
            ):
                enemy.attack_landed = True
                heading = enemy.body.velocity.flat().unit()
                hurt_player(world, player, self.damage, centre - heading, heading * _CHARGE_SHOVE)
                enemy.body.velocity *= 0.2


@dataclass(frozen=True, kw_only=True, eq=False)
class Slam(Attack):
    """Strikes the floor and sends a shockwave along it."""

    radius: float = dial("m", 0.5, 100.0)
    speed: float = dial("m/s", 1.0, 200.0)

    def suits(self, enemy: Enemy, target: Player) -> bool:
        return super().suits(enemy, target) and abs(target.trail.y - enemy.body.position.y) < 1.0

    def danger_radius(self) -> float:
        return self.radius

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        world.shockwaves.append(Shockwave(self, enemy.body.position))


class AttackScript(Protocol):
    """An attack's own behaviour. Whatever it must remember belongs in the world, never in itself."""

    def release(self, world: World, enemy: Enemy, target: Player, attack: Attack) -> None: ...

    def sustain(self, world: World, enemy: Enemy, attack: Attack) -> None: ...


@dataclass(frozen=True, kw_only=True, eq=False)
class Scripted(Attack):
    """How content brings an attack of its own, since interpreted code cannot subclass a compiled class."""

    script: AttackScript
    duration: float = dial("s", 0.0, 60.0, 0.0)

    def lasts(self) -> float:
        return self.duration

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        self.script.release(world, enemy, target, self)

    def sustain(self, world: World, enemy: Enemy) -> None:
        self.script.sustain(world, enemy, self)
