"""What follows enemies and their attacks while they last: shadows, tells and shots."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, Vec3, clamp
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.attacks import Bash, Shot
from kickback.sim.enemies.enemy import SPAWNING, Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.movement.body import Body
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.effects.dangers import fence_off
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import (
    DIAMOND,
    HOOP,
    LASTING,
    NEEDLE,
    NO_ENTRY,
    ORB,
    SHADOW,
    SPARK,
    STAR,
    Births,
)

_BLACK = (0.0, 0.0, 0.0)
_BRIGHT_STAR = linear(TELL_COLOURS[Tell.PARRY], 3.0)
_DIM_STAR = linear(TELL_COLOURS[Tell.PARRY], 0.7)
_RETURNED: Final = "#ffc830"  # A shot that has been parried.
_TAIL_SECONDS: Final = 0.04
_SHADOW_DEPTH: Final = 20.0
_LARGEST: Final = 4.0  # Times a man's tell.
_HIGHEST_STAR: Final = 1.85  # Metres. Over a tall head it would be out of sight from within its reach.


def shadow(out: Emitter, world: World, enemy: Enemy) -> None:
    if enemy.phase != SPAWNING:
        box = enemy.kind.hitbox
        blob(out.shadows, world, enemy.body, box.y, (box.x + box.z) * 0.45)


def blob(shadows: Births, world: World, body: Body, height: float, size: float) -> None:
    """A soft shadow on whatever is under it."""
    drop = 0.0
    if not body.on_ground:
        drop = (
            world.space.ray(body.position.raised(height / 2.0), UP * -_SHADOW_DEPTH).fraction * _SHADOW_DEPTH
        )
        drop -= height / 2.0
    if drop < _SHADOW_DEPTH - 2.0:
        floor = body.previous.with_y(body.position.y - drop + 0.05)
        motion = (body.position - body.previous).flat() * TICK_RATE
        shadows.sprite(SHADOW, floor, motion, _BLACK, LASTING, size, size)


def tell(out: Emitter, enemy: Enemy) -> None:
    """Each tell has its shape as well as its colour, and it closes in as the blow comes."""
    attack = enemy.attack
    if attack is None or not enemy.kind.shows(attack):
        return
    progress = float(enemy.phase_age) / float(enemy.phase_length)
    motion = (enemy.body.position - enemy.body.previous) * TICK_RATE
    if isinstance(attack, Bash) and attack.tell is Tell.PARRY:
        _parry_star(out, enemy, attack, progress, motion)
        return
    colour = linear(TELL_COLOURS[attack.tell], 3.0 if attack.tell is Tell.PARRY else 1.5)
    at = (
        enemy.point(attack.muzzle if isinstance(attack, Shot) else _tell_place(enemy, attack)) - motion * TICK
    )
    shape = STAR if attack.tell is Tell.PARRY else DIAMOND if attack.tell is Tell.DODGE else NO_ENTRY
    size = 0.35 + 0.35 * progress if shape == STAR else 0.7 - 0.25 * progress
    size *= (
        1.0
        if enemy.bout is None or isinstance(attack, Bash)
        else clamp(enemy.kind.hitbox.y / 3.0, 1.0, _LARGEST)
    )
    out.sprites.sprite(shape, at, motion, colour, LASTING, size, size)
    if attack.danger_radius():
        fence_off(out, enemy.body.position, attack.danger_radius(), TELL_COLOURS[Tell.FLEE], progress)


def _tell_place(enemy: Enemy, attack: Attack) -> Vec3:
    """Over its head; but before a boss, whose head may be anywhere, and low for a blow from close by."""
    box = enemy.kind.hitbox
    if enemy.bout is None:
        return enemy.kind.head.raised(0.75)
    if enemy.kind.bulk:
        return Vec3(0.0, box.y * 0.22, -box.z * 1.1)
    return Vec3(0.0, _HIGHEST_STAR if isinstance(attack, Bash) else box.y * 0.7, -box.z / 2.0 - 0.9)


def _parry_star(out: Emitter, enemy: Enemy, bash: Bash, progress: float, motion: Vec3) -> None:
    """Faint for as long as a punch would be too early; then it flares, inside a ring."""
    box = enemy.kind.hitbox
    at = enemy.point(Vec3(0.0, min(box.y + 0.3, _HIGHEST_STAR), -box.z / 2.0 - 0.6)) - motion * TICK
    if bash.breaks_for(enemy, 0.0):
        out.sprites.sprite(HOOP, at, motion, _DIM_STAR, LASTING, 0.3, 0.3)
        out.sprites.sprite(STAR, at, motion, _BRIGHT_STAR, LASTING, 1.0, 1.0)
    else:
        size = 0.12 + 0.12 * progress
        out.sprites.sprite(STAR, at, motion, _DIM_STAR, LASTING, size, size)


def shots(out: Emitter, world: World) -> None:
    for shot in world.projectiles:
        size, motion = shot.attack.radius, (shot.position - shot.previous) * TICK_RATE
        glow = shot.attack.glow if shot.hostile() else _RETURNED
        colour = linear(glow, 1.8)
        tail = motion.unit() * -(size * 4.0 + motion.length() * _TAIL_SECONDS)
        out.sprites.sprite(NEEDLE, shot.previous, tail, colour, LASTING, size * 0.7, size * 0.7)
        out.sprites.sprite(ORB, shot.previous, motion, colour, LASTING, size * 1.15, size * 1.15)
        if world.tick % 4 == 0:
            drift = motion * 0.3 + out.rng.in_ball() * 2.0
            out.particles.sprite(SPARK, shot.previous, drift, colour, 0.25, size * 0.2, 0.01)
