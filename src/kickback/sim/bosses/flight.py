"""A boss that walks, but makes some of its attacks from the air, and flies back from over a drop."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.boss import Boss, Bout, Flight
from kickback.sim.bosses.leap import Leap
from kickback.sim.combat.harm import Ray
from kickback.sim.enemies.enemy import WINDING_UP, Enemy
from kickback.sim.movement.body import fly
from kickback.sim.world import World

_CROUCH: Final = 14  # Ticks of a wind-up, before it leaves the floor.
_EAGERNESS: Final = 3.5  # m/s for each metre that it is out of place.
_SWERVE: Final = 0.25  # Of the way to facing its target, each tick.
_LOWEST_FLOOR: Final = 6.0  # Metres below its home.


def keep_aloft(world: World, enemy: Enemy, boss: Boss, bout: Bout) -> bool:
    """One tick, in place of its gait and of gravity. Says whether it is flying."""
    flight, body = boss.flight, enemy.body
    if flight is None or (isinstance(enemy.attack, Leap) and enemy.phase != WINDING_UP):
        return False
    target = world.players[max(enemy.target, 0)]
    place = target.pawn.body.position
    toward = body.position.heading_to(place)
    toward = enemy.facing if toward is ZERO else toward
    if _has_taken_off(enemy, flight) and any(isinstance(mark.shape, Ray) for mark in world.dangers):
        _fly(world, enemy, ZERO, flight)  # A ray comes from where it was cast.
    elif _has_taken_off(enemy, flight):
        height = max(target.trail.y, bout.home.y) + flight.height
        offset = place.plus(toward, -flight.distance).with_y(height) - body.position
        _fly(world, enemy, (offset * _EAGERNESS).plus(toward.rightward(), enemy.side * flight.wheel), flight)
    elif _is_over_nothing(world, enemy, bout):
        enemy.wants_hop = False  # Or it would steer straight back over the edge, and never land.
        _fly(
            world,
            enemy,
            (bout.home.raised(flight.height * 2.0) - body.position).unit() * enemy.kind.gait.speed,
            flight,
        )
    else:
        return False
    enemy.previous_facing, enemy.facing = enemy.facing, enemy.facing.lerp(toward, _SWERVE).unit()
    return True


def _has_taken_off(enemy: Enemy, flight: Flight) -> bool:
    is_crouching = enemy.phase == WINDING_UP and enemy.body.on_ground and enemy.phase_age < _CROUCH
    return enemy.attack is not None and enemy.attack.id in flight.attacks and not is_crouching


def _is_over_nothing(world: World, enemy: Enemy, bout: Bout) -> bool:
    body = enemy.body
    depth = body.position.y - bout.home.y + _LOWEST_FLOOR
    return (
        not body.on_ground
        and depth > 0.0
        and world.space.floor_below(body.hull, body.position, depth) is None
    )


def _fly(world: World, enemy: Enemy, velocity: Vec3, flight: Flight) -> None:
    body = enemy.body
    body.previous, body.velocity = body.position, velocity.limited(flight.speed)
    fly(body, world.space)
