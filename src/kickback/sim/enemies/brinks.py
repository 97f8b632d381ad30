"""Over a void, walkers mind the edge. They can still be knocked off it."""

from __future__ import annotations

from typing import Final

from kickback.core.nav import DEEPEST_DROP, HOP_HEIGHT
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.world import World

_REELING: Final = 30  # Ticks after a hit.
_STEPPING_OFF: Final = 1.0  # m/s, so that it comes down where its route expects.


def mind_the_brink(world: World, enemy: Enemy) -> None:
    body = enemy.body
    if world.tick - enemy.hit_tick <= _REELING:
        return
    velocity = body.velocity
    for way in [velocity, Vec3(velocity.x, 0.0, 0.0), Vec3(0.0, 0.0, velocity.z)]:
        drop = _drop_at(world, enemy, body.position + way * (2.0 * TICK))
        if drop is not None:
            body.velocity = way if drop < HOP_HEIGHT else way.limited(_STEPPING_OFF)
            return
    body.velocity = ZERO


def _drop_at(world: World, enemy: Enemy, place: Vec3) -> float | None:
    """None where there is nothing known to land on."""
    hull, start = enemy.body.hull, place.raised(0.1)
    landing = world.space.floor_below(hull, start, DEEPEST_DROP)
    if landing is None:
        return None if world.space.fits(hull, start) else 0.0  # A wall or a step.
    router, drop = world.router(hull), place.y - landing.y
    return drop if drop < HOP_HEIGHT or router is None or router.graph.nearest(landing) is not None else None
