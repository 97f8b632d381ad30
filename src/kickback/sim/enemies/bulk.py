"""A body too long and supple for a hitbox: balls that its joints carry, so that what is drawn is what is hit."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from kickback.core.collision import ray_meets_sphere
from kickback.core.track import Track
from kickback.core.vec import Vec3
from kickback.sim.enemies.kind import EnemyKind, track_of
from kickback.sim.enemies.pose import place_on

if TYPE_CHECKING:
    from kickback.sim.enemies.enemy import Enemy


def balls_of(enemy: Enemy, tick: int) -> list[tuple[Vec3, float]]:
    """Each one's place in the world, and its radius."""
    return [(place_on(enemy, track, tick), radius) for track, radius in _tracks(enemy.kind)]


def bulk_met_by(enemy: Enemy, start: Vec3, heading: Vec3, tick: int, margin: float = 0.0) -> float:
    """The distance along a ray; negative for a miss."""
    met = [ray_meets_sphere(start, heading, at, radius + margin) for at, radius in balls_of(enemy, tick)]
    return min([distance for distance in met if distance >= 0.0], default=-1.0)


def skin_nearest(enemy: Enemy, point: Vec3, tick: int) -> Vec3:
    """From inside it, that is the point itself."""
    skin = [at.toward(point, radius) for at, radius in balls_of(enemy, tick)]
    return min(skin, key=point.distance)


@lru_cache(maxsize=16)
def _tracks(kind: EnemyKind) -> list[tuple[Track, float]]:
    return [(track_of(kind.rig, ball.joint, ball.place), ball.radius) for ball in kind.bulk]
