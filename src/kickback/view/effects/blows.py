"""What shots and blows leave behind."""

from __future__ import annotations

from math import sqrt
from typing import Final

from kickback.content.figure.outfit import accent_of
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event, EventKind
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.blasts import explosion
from kickback.view.effects.emitter import DUST, EMBER, GOLD, SCRAP, WHITE, Emitter
from kickback.view.effects.marks import hole
from kickback.view.render.sprites import BAND, COLUMN, FIRE, HOOP, SHARD, SMOKE, SPARK, TRACER, WALL

_PLAIN_DAMAGE: Final = 40.0  # That of a round whose tracer and hole are of the usual size.
_HEAVY: Final = 1.5  # Times that size, from which a round leaves hoops in the air.
_HOOPS: Final = [2.2, 3.6, 5.6, 8.5, 13.0]  # Metres from the muzzle.
_COLUMN_HEIGHT: Final = 9.0  # Metres over the head.


def gunfire(out: Emitter, world: World, event: Event, weapon: Weapon, muzzle: Vec3) -> None:
    at, colour = event.position, linear(weapon.glow, 4.0)
    heft = clamp(sqrt(weapon.primary.damage / _PLAIN_DAMAGE), 0.6, 2.2)
    if event.kind is EventKind.PELLET:
        path, width = event.vector - muzzle, 0.03 * heft
        out.particles.sprite(TRACER, muzzle, path, colour, 0.05 + 0.11 * heft, width, width * 0.3)
        for metres in _HOOPS:
            if heft > _HEAVY and metres < path.length():
                way = path.unit()
                out.particles.sprite(HOOP, muzzle + way * metres, way * 2.0, colour, 0.28, 0.03, 0.1 * heft)
    elif event.kind is EventKind.IMPACT:
        normal = event.vector
        hole(out, world, at, normal, colour, 0.19 * heft)
        out.flare(at + normal * 0.25, colour, 0.08, 0.55 * heft)
        out.sparks(at + normal * 0.05, normal, colour, int(4.0 * heft), 7.0)
        if out.rng.chance(heft * heft):
            out.particles.sprite(
                SMOKE, at + normal * 0.2, normal * 2.2, DUST, 0.45, 0.1, 0.3 * heft, -1.5, 4.0
            )
            out.particles.sprite(SHARD, at, (normal + out.rng.in_ball()) * 3.5, DUST, 0.5, 0.07, 0.04, 16.0)


def enemy_event(out: Emitter, event: Event, enemy: EnemyKind) -> None:
    if event.kind is EventKind.SPAWN:
        if enemy.scale == 1.0:  # A twin comes out of a split, which has its own.
            _arrival(out, event.position, enemy)
    elif event.kind is EventKind.KILL:
        _wreck(out, event, enemy)
    else:
        hit(out, event, enemy.glow)


def hit(out: Emitter, event: Event, colour: str) -> None:
    to_head, at = event.kind is EventKind.HEAD_HIT, event.position - event.vector * 0.3
    out.flare(at, GOLD if to_head else WHITE, 0.09, 0.75 if to_head else 0.42)
    out.sparks(at, -event.vector, linear(colour, 4.0), min(3 + int(event.amount / 14.0), 12), 8.0)


def frag(out: Emitter, event: Event) -> None:
    at, colour = event.position.raised(1.0), linear(accent_of(int(event.amount)), 4.0)
    out.flare(at, colour, 0.16, 1.1)
    out.sparks(at, UP, colour, 22, 7.0)


def burst(out: Emitter, world: World, event: Event, shot: Shot) -> None:
    """An enemy's shot has ended."""
    normal, glow = event.vector, linear(shot.glow, 3.0)
    if event.amount:
        explosion(out, world, event.position, normal if normal.length() else UP, event.amount)
    else:
        out.flare(event.position + normal * 0.3, glow, 0.12, 0.7)
        out.sparks(event.position + normal * 0.15, normal, glow, 6, 6.0)


def parry(out: Emitter, event: Event) -> None:
    """It opens round the crosshair, and leaves the middle clear."""
    at = event.position + event.vector * 0.5
    out.flare(at, GOLD, 0.12, 1.1)
    out.rays(at, event.vector, GOLD, 10, 1.3, flat=True)
    out.particles.sprite(HOOP, at, event.vector * 9.0, GOLD, 0.22, 0.3, 1.0)
    out.sparks(at, event.vector, GOLD, 8, 12.0)


def _arrival(out: Emitter, feet: Vec3, enemy: EnemyKind) -> None:
    """Shafts of light close on it, as rings fall and draw in."""
    life, glow, box = SPAWN_TICKS * TICK, linear(enemy.glow, 2.0), enemy.hitbox
    width = max(box.x, box.z) * 0.5 + 0.55
    out.particles.sprite(COLUMN, feet, UP * (box.y + _COLUMN_HEIGHT), glow, life, width * 0.4, width)
    out.ripples.ring(BAND, feet, glow, life, (width * 2.2, width * 1.1), 0.3, 0.5)
    out.ripples.ring(WALL, feet, glow, life, (width * 0.5, width), 0.8, 0.6)
    out.ripples.ring(BAND, feet.raised(box.y + 1.5), glow, life, (0.1, width), 0.14, 0.8, UP * (-box.y - 1.5))
    for heading in out.compass(6):
        rise = UP * out.rng.between(3.0, 7.0)
        out.particles.sprite(SPARK, feet + heading * width, rise, glow, life * 0.8, 0.05, 0.02, -9.0)


def _wreck(out: Emitter, event: Event, enemy: EnemyKind) -> None:
    """It goes up in its own colour."""
    size, rng, glow = 0.8 + enemy.hitbox.y * 0.65, out.rng, linear(enemy.glow, 4.0)
    centre, flame = event.position.raised(enemy.hitbox.y / 2.0), linear(enemy.glow, round(0.4 + out.glare, 1))
    for _ in range(6):
        way, full = rng.in_ball().unit() * (size * 5.0), size * rng.between(0.2, 0.32)
        out.particles.sprite(FIRE, centre, way, flame, rng.between(0.35, 0.5), full * 0.5, full, -6.0, 7.0)
        out.particles.sprite(SHARD, centre, (rng.in_ball() + UP * 0.6) * 8.0, SCRAP, 0.6, 0.12, 0.06, 20.0)
    out.particles.sprite(HOOP, centre, ZERO, glow, 0.2, size * 0.3, size)
    out.rays(centre, ZERO, glow, 7, size * 1.7)
    out.flare(centre, glow, 0.12, size)
    out.sparks(centre, event.vector.limited(0.8), glow, 8, 11.0, 1.4)
    out.sparks(centre, UP * 0.5, EMBER, 6, 8.0)
