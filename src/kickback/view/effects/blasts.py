"""Explosions: a flash, a fireball that cools into smoke, debris, a ring and a scorch."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import EMBER, SCRAP, Emitter
from kickback.view.effects.marks import scorch
from kickback.view.render.sprites import BAND, FIRE, HOOP, SHARD, WALL

_FLAME: Final = "#ff7414"
_FLASH = linear("#ffc040", 4.0)
_WAVE = linear("#ffe0b0", 1.2)
_DIMMEST: Final = 0.12  # Of its flames, with no glare allowed.
_OUTER_PUFFS: Final = 9
_INNER_PUFFS: Final = 5
_SPOKES: Final = 3
_DRAG: Final = 7.0  # So a puff flies a seventh of its speed, in metres.
_NEAR_FLOOR: Final = 1.0  # Metres.


def explosion(out: Emitter, world: World, centre: Vec3, normal: Vec3, radius: float) -> None:
    """The fireball is hollow and is eaten away from the middle of the screen, so that it hides little."""
    at, rng = centre + normal * 0.3, out.rng
    flame = linear(_FLAME, round(2.0 * (_DIMMEST + (1.0 - _DIMMEST) * out.glare), 2))
    grand = out.glare > 0.5  # One of many at once is smaller and briefer, or together they would be a wall.
    for _ in range(_SPOKES if grand else 0):  # Trails of ever smaller puffs break the ball's outline.
        way = (rng.in_ball().unit() + normal * 0.8 + UP * 0.3).unit() * (radius * _DRAG)
        for out_by, size in ((1.0, 0.06), (0.88, 0.09), (0.73, 0.13)):
            size *= radius
            out.particles.sprite(
                FIRE, at, way * out_by, flame, rng.between(0.45, 0.6), size * 0.5, size, 0.0, _DRAG
            )
    for count, out_by, size, life in ((_OUTER_PUFFS, 0.5, 0.25, 0.62), (_INNER_PUFFS, 0.2, 0.3, 0.72)):
        for _ in range(count if grand else count // 2):
            way = (rng.in_ball().unit() + normal * 0.75).unit() * (
                radius * _DRAG * out_by * rng.between(0.75, 1.15)
            )
            full, seconds = (
                radius * size * rng.between(0.8, 1.2),
                life * rng.between(0.8, 1.15) * (1.0 if grand else 0.7),
            )
            out.particles.sprite(FIRE, at, way, flame, seconds, full * 0.4, full, -radius * 1.6, _DRAG)
    for _ in range(10 if grand else 3):
        flight = (rng.in_ball().unit() + normal + UP * 0.4) * (radius * rng.between(1.2, 2.4))
        out.particles.sprite(SHARD, at, flight, SCRAP, rng.between(0.6, 0.85), 0.2, 0.1, 20.0, 0.4)
    out.sparks(at, normal, EMBER, 16, radius * 4.5, 2.0)
    if grand:
        out.rays(at, normal, _FLASH, 8, radius * 1.1)
        out.particles.sprite(HOOP, at, ZERO, _WAVE, 0.14, radius * 0.3, radius * 0.9)
        out.flare(at + normal * 0.3, _FLASH, 0.11, radius * 0.8)
    _mark(out, world, centre, normal, radius)


def _mark(out: Emitter, world: World, centre: Vec3, normal: Vec3, radius: float) -> None:
    """On the surface that it burst against, or just over. The ring ends where the damage does."""
    probe = normal * -(_NEAR_FLOOR + 0.1)
    hit = world.space.ray(centre + normal * 0.1, probe)
    if hit.fraction < 1.0 and not hit.stuck:
        at = centre + normal * 0.1 + probe * hit.fraction
        scorch(out, world, at, hit.normal, linear(_FLAME, 0.6 * round(out.glare, 1)), radius * 0.45)
        if hit.normal.y > 0.95:
            out.ripples.ring(BAND, at, _WAVE, 0.4, (0.5, radius), 0.35, 0.3 * out.glare)
            out.ripples.ring(WALL, at, linear(_FLAME, 1.4), 0.35, (0.5, radius), 0.7, 0.7 * out.glare)
