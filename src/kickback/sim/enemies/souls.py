"""What a death may set free. It flees to a far spawn point, and there takes a body again unless it is caught."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.wounds import kill_enemy, to_blame
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import SPAWN_TICKS, SPAWNING, Enemy
from kickback.sim.enemies.kind import Gait
from kickback.sim.player import Player
from kickback.sim.world import World

_HOVER: Final = 1.0  # Metres over its haven.
_HOME: Final = 2.0  # Metres from there within which it has arrived.
_BREAKING_FREE: Final = 0.4  # Shares of its speed, both up and away.
_ARCH: Final = 0.25  # Metres that it aims above its haven for each that it has yet to go.
_SWAY: Final = 0.55
_SWAYS_A_SECOND: Final = 0.6


@dataclass(frozen=True, kw_only=True)
class Homing(Gait):
    """A soul's flight. Its haven is its `post`, and its `cooldown` counts down to its return."""

    becomes: str
    distance: float = dial("m to the spawn point that suits it best", 1.0, 500.0)
    linger: float = dial("s there, as its body forms", 0.0, 60.0)
    longest: float = dial("s after which it is there, whatever was in its way", 0.1, 600.0)
    reach: float = dial("m within which a touch catches it", 0.0, 20.0)

    def flies(self) -> bool:
        return True

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        position, haven = enemy.body.position, enemy.post or enemy.body.position
        offset = haven.raised(_HOVER) - position
        if offset.length() < _HOME:
            return offset * (0.5 / _HOME)
        router = world.router(enemy.body.hull)
        if enemy.body.blocked or not world.space.in_sight(enemy.centre(), haven.raised(_HOVER)):
            waypoint = None if router is None else router.waypoint(position, haven)
            if waypoint is not None:
                return (waypoint.raised(_HOVER) - position).unit()
            return offset.flat().unit().raised(1.0 if enemy.body.blocked else 0.0).unit()
        way = offset.raised(offset.flat_length() * _ARCH).unit()
        sway = sin_cos_of_turns(float(enemy.cooldown) * TICK * _SWAYS_A_SECOND)[0]
        return way.plus(way.rightward(), sway * _SWAY).unit()


def is_soul(enemy: Enemy) -> bool:
    return isinstance(enemy.kind.gait, Homing)


def souls(world: World) -> list[Enemy]:
    return [enemy for enemy in world.enemies if is_soul(enemy)]


def haunt(world: World, soul: Enemy, homing: Homing) -> bool:
    """One tick of it. Says whether it is still at large."""
    position = soul.body.position
    if soul.post is None:
        soul.post, soul.cooldown = _haven(world, soul, homing.distance), ticks(homing.longest)
        soul.wish = position.heading_to(soul.post).raised(1.0) * _BREAKING_FREE
    haven = soul.post
    if position.distance(haven.raised(_HOVER)) < _HOME:
        soul.cooldown = min(soul.cooldown, ticks(homing.linger))
    catcher = _catcher(world, soul, homing.reach)
    if catcher is not None:
        kill_enemy(world, soul, catcher, Blow(Means.FIST, soul.health, soul.centre(), ZERO, 0.0))
    elif soul.cooldown == 0 and soul.yanked_until < 0:
        _embody(world, soul, homing, haven)
    return catcher is None


def _haven(world: World, soul: Enemy, distance: float) -> Vec3:
    """Where there are no spawn points, it goes as far from the players as the floor lets it."""
    level, wave, position = world.stage.level, world.wave(), soul.body.position
    feared = to_blame(world, soul).pawn.body.position
    places = list((wave.ground_spawns if wave is not None else ()) or level.ground_spawns)
    if not places:
        start, path = position.raised(0.1), feared.heading_to(position) * distance
        end = start + path * world.space.sweep(soul.body.hull, start, path).fraction
        places = [world.space.floor_below(soul.body.hull, end, distance) or world.ground().starts[0].position]
    misfits = [
        abs(each.distance(position) - distance) + abs(each.distance(feared) - distance) for each in places
    ]
    return places[misfits.index(min(misfits))]


def _catcher(world: World, soul: Enemy, reach: float) -> Player | None:
    """Whoever has reeled it in, or is touching it."""
    if 0 <= soul.yanked_until <= world.tick:
        return to_blame(world, soul)
    for player in world.players:
        if soul.vulnerable() and player.alive() and player.pawn.body.centre().distance(soul.centre()) < reach:
            return player
    return None


def _embody(world: World, soul: Enemy, homing: Homing, haven: Vec3) -> None:
    """It earns nothing the second time, or it would be farmed."""
    kind = world.rules.enemy(homing.becomes)
    soul.health = soul.full_health = soul.full_health * kind.health / soul.kind.health
    soul.kind, soul.body.hull, soul.pays = kind, kind.hull, False
    soul.post, soul.wish = None, ZERO
    soul.body.teleport(world.space, haven, ZERO)
    soul.enter(SPAWNING, SPAWN_TICKS)
