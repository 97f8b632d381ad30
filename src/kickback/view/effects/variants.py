"""What sets a varied enemy apart from afar: flames, or a halo; and how a halo breaks, and an enemy splits."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import TAU, direction
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.enemies.enemy import SPAWNING, Enemy
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.pose import head_place
from kickback.sim.enemies.variant import Variant
from kickback.sim.events import Event, EventKind
from kickback.view.colour import linear
from kickback.view.effects.emitter import EMBER, WHITE, Emitter
from kickback.view.render.sprites import FIRE, HOOP, LASTING, NEEDLE, SHARD, SPARK

_HEART = linear("#ffb010", 1.0)
_TONGUES: Final = 5
_RAYS: Final = 10
_HALO_TURN: Final = 0.07  # Turns a second.
_PIECES: Final = 16


def adorn(out: Emitter, enemy: Enemy, variant: Variant, tick: int, eye: Vec3) -> None:
    if enemy.phase == SPAWNING:
        return
    motion = (enemy.body.position - enemy.body.previous) * TICK_RATE
    if variant.burns:
        _flames(out, enemy, variant, tick, eye, motion)
    if enemy.haloed:
        _halo(out, enemy.kind, variant, head_place(enemy, tick) - motion * TICK, tick, eye, motion)


def variant_event(out: Emitter, event: Event, kind: EnemyKind) -> None:
    at, bright, rng = event.position, linear((kind.variant or kind).glow, 3.0), out.rng
    if event.kind is EventKind.SPLIT:  # A seam opens, and each side is flung from it.
        across, height = event.vector.rightward(), kind.hitbox.y + 2.0
        out.particles.sprite(NEEDLE, at.raised(-height / 2.0), UP * height, bright, 0.3, 0.2, 0.04)
        for way in (across, -across):
            out.particles.sprite(HOOP, at, way * 5.0, bright, 0.35, 0.3, kind.hitbox.y * 0.5, 0.0, 3.0)
            out.sparks(at, way * 2.0, bright, 8, 6.0)
        return
    radius = _halo_radius(kind)
    out.flare(at, WHITE, 0.12, radius * 1.6)
    out.particles.sprite(HOOP, at, ZERO, bright, 0.3, radius, radius * 3.0)
    out.rays(at, ZERO, bright, _RAYS, radius * 3.5)
    for _ in range(_PIECES):
        way = rng.in_ball().unit()
        flight = (way * rng.between(3.0, 6.0)).raised(3.0)
        out.particles.sprite(SHARD, at.plus(way, radius), flight, bright, 0.9, 0.17, 0.09, 16.0)


def _flames(out: Emitter, enemy: Enemy, variant: Variant, tick: int, eye: Vec3, motion: Vec3) -> None:
    """They stand behind it, so that they hide neither its head nor its pose."""
    box, rng, place = enemy.kind.hitbox, out.rng, enemy.body.position
    toward, larger = place.heading_to(eye), _larger_than_life(place, eye)
    wide, size = min(box.x, 2.0) / 2.0 * larger, (0.22 + 0.12 * min(box.x, box.y)) * larger
    back = enemy.body.previous.raised(box.y * 0.7).plus(toward, -min(box.x, box.z) / 2.0 - size)
    for tongue in range(_TONGUES):
        aside = (tongue - (_TONGUES - 1) / 2.0) * 2.0 / (_TONGUES - 1)
        flicker = direction(tick * TICK * (9.0 + tongue) + tongue * 2.4 + float(enemy.id))
        height = (box.y * 0.5 + 1.3 * larger) * (1.0 - 0.35 * abs(aside) + 0.16 * flicker.x)
        path = (toward.rightward() * (aside * 0.45 + 0.1 * flicker.z) - motion * 0.06).raised(height)
        foot = back.plus(toward.rightward(), aside * wide * 0.8)
        out.sprites.sprite(NEEDLE, foot, path, linear(variant.glow, 1.0), LASTING, size * 0.9, size * 0.9)
        out.sprites.sprite(NEEDLE, foot, path * 0.8, _HEART, LASTING, size * 0.5, size * 0.5)
    if (tick + int(enemy.id)) % 6 == 0:
        at = back.raised(box.y * 0.3).plus(toward.rightward(), rng.between(-wide, wide))
        out.particles.sprite(FIRE, at, motion * 0.6, linear(variant.glow, 2.2), 0.4, size, size * 0.4, -18.0)
        out.particles.sprite(SPARK, at, rng.in_ball() * 2.0, EMBER, 0.8, 0.04, 0.02, -9.0)


def _halo(
    out: Emitter, kind: EnemyKind, variant: Variant, head: Vec3, tick: int, eye: Vec3, motion: Vec3
) -> None:
    """It rings the head from wherever it is seen, which shows where to shoot."""
    larger, colour, sight = _larger_than_life(head, eye), linear(variant.glow, 1.0), (head - eye).unit()
    radius, girth = _halo_radius(kind) * larger, 0.07 * larger * larger
    across = sight.flat().unit().rightward()
    up = across.cross(sight)
    out.sprites.sprite(HOOP, head, motion, colour, LASTING, radius, radius)
    for ray in range(_RAYS):
        turn = direction((ray / _RAYS + tick * TICK * _HALO_TURN) * TAU)
        way = (across * turn.x).plus(up, turn.z)
        length = radius * (0.5 if ray % 2 else 0.95)
        out.sprites.sprite(NEEDLE, head.plus(way, radius * 0.9), way * length, colour, LASTING, girth, girth)


def _larger_than_life(place: Vec3, eye: Vec3) -> float:
    """So that it still reads across an arena."""
    return clamp(0.75 + place.distance(eye) / 40.0, 1.0, 1.6)


def _halo_radius(kind: EnemyKind) -> float:
    return kind.head_radius + 0.25 + 0.1 * kind.hitbox.x
