"""The attacks that enemies are given."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Final, Protocol

from kickback.core.pose import Pose
from kickback.core.trig import DEGREE
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blasts import blast_others, exposure
from kickback.sim.combat.damage import hurt_player
from kickback.sim.combat.dangers import RING_HEIGHT, Danger
from kickback.sim.combat.harm import Ring
from kickback.sim.combat.projectiles import Projectile
from kickback.sim.combat.wounds import destroy_enemy
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import WINDING_UP, Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.events import Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_CHARGE_SHOVE: Final = 5.0  # m/s
_BOMB_SHOVE: Final = 10.0
_BASH_ARC: Final = 0.35  # The cosine of the widest angle from its facing.
_PARRY_SLACK: Final = 0.6  # Metres beyond its reach.
_WIDEST_WINDOW: Final = 0.6  # Of an exacting wind-up, so that even a hurried one can be punched too early.
_SAME_FLOOR: Final = 2.0  # Metres.


def shares_floor(enemy: Enemy, target: Player) -> bool:
    """Whether it can see them, and could come straight at them."""
    return enemy.sees_target and abs(target.trail.y - enemy.body.position.y) < _SAME_FLOOR


@dataclass(frozen=True, kw_only=True, eq=False)
class Shot(Attack):
    """Projectiles: straight, or lobbed if they have gravity. Several come `gap` apart, or at once in a fan."""

    muzzle: Vec3
    glow: str = "#a0d8ff"  # The halo round its white core.
    speed: float = dial("m/s", 1.0, 200.0)
    gravity: float = dial("m/s^2", 0.0, 100.0, 0.0)
    radius: float = dial("m", 0.01, 5.0, 0.25)
    blast: float = dial("m", 0.0, 30.0, 0.0)
    lead: float = dial("chance that a round is aimed where the target is going", 0.0, 1.0, 0.35)
    parry_worth: float = dial("factor on a parry's damage", 0.0, 100.0, 1.0)
    count: int = dial("rounds", 1, 100, 1)
    gap: float = dial("s", 0.0, 5.0, 0.0)
    fan: float = dial("degrees from one to the next", 0.0, 90.0, 0.0)
    plough: float = dial("health, to enemies in its way", 0.0, 1e5, 0.0)
    homes: bool = False  # Once parried, it seeks its shooter's head, and counts as a blow to that.
    splays: bool = False  # Its fan tilts with its aim. A level one closes up on whoever stands beneath it.
    paints: bool = False  # It shows a laser as it winds up, and gives up if that is broken.

    def lasts(self) -> float:
        return ticks(self.gap) * (self.count - 1) * TICK

    def beat(self) -> float:
        return self.gap

    def is_spoiled(self, world: World, enemy: Enemy, target: Player) -> bool:
        return self.paints and not world.space.in_sight(enemy.eye(), target.pawn.eye())

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        start, velocity = self._aimed(world, enemy, target)
        at_once = 1 if self.lasts() else self.count
        for index in range(at_once):
            turn = Pose(ZERO, (index - (at_once - 1) / 2.0) * self.fan * DEGREE)
            thrown = _splayed(velocity, turn, enemy.facing) if self.splays else turn.turn(velocity)
            world.projectiles.append(Projectile(self, enemy, start, thrown))

    def sustain(self, world: World, enemy: Enemy) -> None:
        gap = ticks(self.gap)  # It may have been tuned to nothing since the burst began.
        if gap and enemy.phase_age % gap == 0:
            world.events.append(Event(EventKind.STRIKE, enemy.body.position, enemy=enemy.id, subject=self))
            self.release(world, enemy, world.players[enemy.target])

    def _aimed(self, world: World, enemy: Enemy, target: Player) -> tuple[Vec3, Vec3]:
        """Where a round starts, and its velocity."""
        start, body = enemy.point(self.muzzle), target.pawn.body
        if not world.space.in_sight(enemy.eye(), start):  # The muzzle is through a wall.
            start = enemy.eye()
        goal = body.position.raised(body.hull.height * 0.7)
        if enemy.rng.chance(self.lead):  # So that neither standing nor one steady strafe is safe.
            drift = body.velocity.flat() * (1.0 / self.speed)
            goal = goal.plus(drift, start.distance(goal.plus(drift, start.distance(goal))))
        flight = max(start.distance(goal), 0.1) / self.speed
        return start, ((goal - start) * (1.0 / flight)).raised(self.gravity * flight / 2.0)


def _splayed(velocity: Vec3, turn: Pose, facing: Vec3) -> Vec3:
    """Turned by that much to one side, however steep it is."""
    ahead = velocity.flat().unit() if velocity.flat_length() > 0.01 else facing
    turned, right = turn.turn(ahead), ahead.rightward()
    return (velocity * turned.dot(ahead)).plus(right, turned.dot(right) * velocity.length())


@dataclass(frozen=True, kw_only=True, eq=False)
class Charge(Attack):
    """Throws itself at where the target stands, and cannot turn: a lunge, or from the air a dive."""

    speed: float = dial("m/s", 1.0, 100.0)
    duration: float = dial("s", 0.02, 5.0)
    reach: float = dial("m from its centre", 0.1, 10.0, 1.1)
    leap: float = dial("m/s upward", 0.0, 30.0, 0.0)
    lead: float = dial("share of the target's run that it allows for", 0.0, 1.0, 0.0)
    level: bool = False  # It is made only at someone in sight on the same floor.

    def suits(self, enemy: Enemy, target: Player) -> bool:
        return super().suits(enemy, target) and (not self.level or shares_floor(enemy, target))

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        offset = target.pawn.body.centre() - enemy.centre()
        if self.lead:  # Never for more than a run, so that a dash always beats it.
            run = target.pawn.body.velocity.flat().limited(target.pawn.tuning.run_speed)
            offset = offset.plus(run, self.lead * offset.length() / self.speed)
        if enemy.kind.gait.flies():
            enemy.body.velocity = offset.unit() * self.speed
        else:
            enemy.body.velocity = offset.flat().unit() * self.speed
            enemy.body.push(Vec3(0.0, self.leap + max(offset.y - 0.5, 0.0) * 2.0, 0.0))

    def lasts(self) -> float:
        return self.duration

    def carries(self) -> bool:
        return True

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
                hurt_player(world, player, self, centre - heading, heading * _CHARGE_SHOVE)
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
        world.dangers.append(Danger(self, _shockwave(self), enemy.body.position, enemy.facing, enemy))


@lru_cache(maxsize=64)
def _shockwave(slam: Slam) -> Ring:
    return Ring(radius=slam.radius, speed=slam.speed, high=RING_HEIGHT, hurts_enemies=True)


@dataclass(frozen=True, kw_only=True, eq=False)
class Bash(Attack):
    """A blow at what is in front of it. A punch in its last moment breaks the enemy instead."""

    reach: float = dial("m from its centre", 0.1, 20.0)
    shove: float = dial("m/s", 0.0, 100.0, 10.0)
    splash: float = dial("m round the blow in which enemies are hurt too", 0.0, 30.0, 0.0)
    parry_window: float = dial("s; at 0 it cannot be parried", 0.0, 5.0, 0.3)
    broken_time: float = dial("s", 0.02, 30.0, 2.0)
    closing: float = dial("m/s at which it steps in as it winds up", 0.0, 100.0, 0.0)
    mends: int = dial("parries that a boss's guard wins back when it lands", 0, 100, 0)
    exacting: bool = False  # A punch thrown too early in the wind-up forfeits the parry.

    def suits(self, enemy: Enemy, target: Player) -> bool:
        return super().suits(enemy, target) and (not self.closing or shares_floor(enemy, target))

    def is_timed(self, enemy: Enemy) -> bool:
        return enemy.phase == WINDING_UP

    def close_in(self, enemy: Enemy, target: Player) -> None:
        if self.closing and enemy.kind.gait.speed:
            offset = (target.pawn.body.position - enemy.body.position).flat()
            share = clamp(offset.length() / self.reach * 2.0 - 1.0, 0.0, 1.0)  # It stops at half its reach.
            enemy.wish = offset.unit() * (share * self.closing / enemy.kind.gait.speed)

    def breaks_for(self, enemy: Enemy, distance: float) -> float:
        in_reach = distance <= self.reach + _PARRY_SLACK
        return self.broken_time if in_reach and self._is_open(enemy) and not enemy.attack_landed else 0.0

    def meet_punch(self, enemy: Enemy) -> None:
        """One has just been thrown at it. Once `attack_landed` is set, nothing stops the blow."""
        if self.exacting and not self._is_open(enemy):
            enemy.attack_landed = True

    def _is_open(self, enemy: Enemy) -> bool:
        left = float(enemy.phase_length - enemy.phase_age)
        if self.exacting and left > float(enemy.phase_length) * _WIDEST_WINDOW:
            return False
        return self.parry_window > 0.0 and left <= ticks(self.parry_window)

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        centre = enemy.centre()
        for player in world.players:
            offset = player.pawn.body.centre() - centre
            heading = offset.flat().unit()
            in_front = heading.dot(enemy.facing) >= _BASH_ARC or offset.flat_length() < enemy.kind.hull.radius
            if in_front and offset.length() <= self.reach and world.space.in_sight(centre, centre + offset):
                if enemy.bout is not None and player.alive() and not player.is_safe(world.tick):
                    enemy.bout.parried = max(enemy.bout.parried - self.mends, 0)
                hurt_player(world, player, self, centre, (heading * self.shove).raised(self.shove / 3.0))
        if self.splash:
            blast_others(world, enemy, centre + enemy.facing * (self.reach / 2.0), self.splash, self.damage)


@dataclass(frozen=True, kw_only=True, eq=False)
class Detonate(Attack):
    """It blows itself up. Killed before it can, it still goes off, but then hurts only its own kind."""

    radius: float = dial("m", 0.5, 100.0)
    friendly_damage: float = dial("health", 0.0, 1e5)

    def danger_radius(self) -> float:
        return self.radius

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        centre = enemy.centre()
        for player in world.players:
            body = player.pawn.body
            share = exposure(world.space, body, centre, self.radius)
            if share:
                shove = (body.centre() - centre).unit() * (_BOMB_SHOVE * share)
                hurt_player(world, player, self, centre, shove, share)
        destroy_enemy(world, enemy)

    def outlives(self) -> bool:
        return True

    def after_death(self, world: World, enemy: Enemy) -> None:
        world.events.append(
            Event(
                EventKind.BURST, enemy.centre(), enemy=enemy.id, subject=self, vector=UP, amount=self.radius
            )
        )
        blast_others(world, enemy, enemy.centre(), self.radius, self.friendly_damage)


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

    def carries(self) -> bool:
        return True

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        self.script.release(world, enemy, target, self)

    def sustain(self, world: World, enemy: Enemy) -> None:
        self.script.sustain(world, enemy, self)
