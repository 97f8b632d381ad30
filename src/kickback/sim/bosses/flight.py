"""A boss that walks, but makes some of its attacks from the air."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO
from kickback.sim.bosses.boss import Boss, Bout
from kickback.sim.bosses.leap import Leap
from kickback.sim.enemies.enemy import WINDING_UP, Enemy
from kickback.sim.movement.body import fly
from kickback.sim.world import World

_CROUCH: Final = 14  # Ticks of a wind-up, before it leaves the floor.
_EAGERNESS: Final = 3.5  # m/s for each metre that it is out of place.
_SWERVE: Final = 0.25  # Of the way to facing its target, each tick.


def keep_aloft(world: World, enemy: Enemy, boss: Boss, bout: Bout) -> bool:
    """One tick, in place of its gait and of gravity. Says whether it is flying."""
    flight, attack, body = boss.flight, enemy.attack, enemy.body
    if flight is None or attack is None or attack.id not in flight.attacks:
        return False
    winding_up = enemy.phase == WINDING_UP
    if (isinstance(attack, Leap) and not winding_up) or (
        winding_up and body.on_ground and enemy.phase_age < _CROUCH
    ):
        return False
    target = world.players[enemy.target]
    place = target.pawn.body.position
    toward = body.position.heading_to(place)
    toward = enemy.facing if toward is ZERO else toward
    station = place.plus(toward, -flight.distance).with_y(max(target.trail.y, bout.home.y) + flight.height)
    wheel = toward.rightward() * (enemy.side * flight.wheel)
    body.velocity = ((station - body.position) * _EAGERNESS + wheel).limited(flight.speed)
    body.previous = body.position
    fly(body, world.space)
    enemy.previous_facing, enemy.facing = enemy.facing, enemy.facing.lerp(toward, _SWERVE).unit()
    return True
