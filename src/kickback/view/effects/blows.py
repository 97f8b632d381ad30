"""What shots and blows leave behind."""

from __future__ import annotations

from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event, EventKind
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import DUST, EMBER, GOLD, WHITE, Emitter
from kickback.view.render.sprites import (
    BAND,
    BEAM,
    GLOW,
    HALO,
    SCORCH,
    SMOKE,
    STAR,
    TRACER,
    WALL,
)

_FIRE = linear("#ff5a14", 2.2)
_BLAST = linear("#ffc060", 1.4)
_FLAME = linear("#ffb838", 3.0)


def gunfire(out: Emitter, event: Event, weapon: Weapon, muzzle: Vec3) -> None:
    at, colour = event.position, linear(weapon.glow, 5.0)
    if event.kind is EventKind.PELLET:
        path = event.vector - muzzle
        out.particles.sprite(TRACER, muzzle, path, colour, 0.07 + path.length() / 260.0, 0.016, 0.008)
    elif event.kind is EventKind.IMPACT:
        normal = event.vector
        out.marks.sprite(SCORCH, at + normal * 0.02, normal, colour, 9.0, 0.11, 0.11)
        out.sparks(at + normal * 0.05, normal, EMBER, 2, 6.0)
        if out.rng.chance(0.5):
            out.particles.sprite(SMOKE, at + normal * 0.2, normal * 1.6, DUST, 0.5, 0.12, 0.45, -0.6, 3.0)


def enemy_event(out: Emitter, event: Event, enemy: EnemyKind) -> None:
    kind, at, glow = event.kind, event.position, linear(enemy.glow, 4.0)
    size = enemy.hitbox.y
    if kind is EventKind.SPAWN:
        life = SPAWN_TICKS * TICK
        out.particles.sprite(
            BEAM, at, UP * (size + 7.0), linear(enemy.glow, 2.0), life, size * 0.6, size * 0.12
        )
        out.ripples.ring(BAND, at, glow, life, (size * 1.1, size * 0.3), 0.12)
    elif kind is EventKind.KILL:
        centre = at.raised(size / 2.0)
        out.particles.sprite(STAR, centre, ZERO, glow, 0.1, size * 0.3, size * 0.6)
        out.particles.sprite(HALO, centre, ZERO, linear(enemy.glow, 1.5), 0.14, size * 0.2, size * 0.7)
        out.sparks(centre, event.vector.limited(0.8), glow, 12, 11.0)
        out.sparks(centre, UP * 0.5, EMBER, 10, 8.0)
        out.smoke(centre, size * 0.4, 3)
    else:
        to_head = kind is EventKind.HEAD_HIT
        at -= event.vector * 0.2
        out.particles.sprite(STAR, at, ZERO, GOLD if to_head else WHITE, 0.08, 0.3, 0.7 if to_head else 0.45)
        out.sparks(at, -event.vector, glow, min(4 + int(event.amount / 14.0), 12), 7.0)


def burst(out: Emitter, at: Vec3, normal: Vec3, blast: float) -> None:
    at += normal * 0.15
    out.particles.sprite(
        GLOW, at, ZERO, EMBER if blast else WHITE, 0.18, 0.4 + blast * 0.4, 0.6 + blast * 0.7
    )
    out.sparks(at, normal, EMBER, 16 if blast else 5, 6.0 + blast * 2.0)
    if blast and normal.y > 0.5:
        out.ripples.ring(WALL, at, EMBER, 0.25, (0.5, blast), 0.4)
    if blast:
        out.smoke(at, blast * 0.35, 4)


def parry(out: Emitter, event: Event) -> None:
    out.particles.sprite(STAR, event.position, ZERO, GOLD, 0.14, 0.5, 1.1)
    out.sparks(event.position + event.vector, event.vector, GOLD, 8, 12.0)


def explosion(out: Emitter, world: World, event: Event) -> None:
    """A hollow fireball that is gone quickly, so that it hides little."""
    normal, radius, rng = event.vector, event.amount, out.rng
    at = event.position + normal * 0.3
    out.smoke(at + normal * (radius * 0.2), radius * 0.32, 7)
    for _ in range(16):
        heading = (rng.in_ball().unit() + normal * 0.7).unit()
        speed, size = radius * rng.between(3.0, 6.0), radius * rng.between(0.2, 0.32)
        colour = _FLAME if rng.chance(0.3) else _FIRE
        out.particles.sprite(
            GLOW, at, heading * speed, colour, rng.between(0.22, 0.4), size * 0.6, size, -5.0, 6.0
        )
    out.particles.sprite(STAR, at, ZERO, GOLD, 0.1, radius * 0.4, radius * 0.7)
    out.sparks(at, normal, EMBER, 22, radius * 4.0)
    if normal.y > 0.7:
        out.ripples.ring(WALL, event.position, _BLAST, 0.3, (0.5, radius), 0.5)
    size = _room_for_mark(world, event.position, normal, radius * 0.4)
    if size:
        out.marks.sprite(SCORCH, event.position + normal * 0.025, normal, _FIRE, 12.0, size, size)


def _room_for_mark(world: World, at: Vec3, normal: Vec3, size: float) -> float:
    """The largest that hangs over no edge. There is none on an enemy, or on anything that may move."""
    across = normal.cross(UP if abs(normal.y) < 0.9 else Vec3(1.0, 0.0, 0.0)).unit()
    along, own = normal.cross(across), len(world.stage.level.chunks)
    for tried in (size, size / 2.0, size / 4.0):
        hits = [
            world.space.ray(at + normal * 0.1 + way * (tried * 0.7), normal * -0.2)
            for way in (across, along, -across, -along)
        ]
        if all(hit.normal.dot(normal) > 0.99 and hit.chunk < own for hit in hits):
            return tried
    return 0.0
