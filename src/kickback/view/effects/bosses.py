"""What goes with a boss: its entrance, each rally, its open weak point, those that feed it, and its fall."""

from __future__ import annotations

from math import sin

from kickback.core.vec import UP, ZERO, Triple, Vec3
from kickback.sim.bosses.channel import channel_of
from kickback.sim.bosses.suction import Suction
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.phases import FALLING, RALLYING, SPAWNING, SPRINTING
from kickback.sim.enemies.pose import head_place, progress_of
from kickback.sim.events import Event, EventKind
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.beams import flow
from kickback.view.effects.blades import arc
from kickback.view.effects.blasts import explosion
from kickback.view.effects.chains import flail, shackles
from kickback.view.effects.emitter import GOLD, WHITE, Emitter
from kickback.view.effects.flurries import flurry
from kickback.view.effects.upheaval import upheaval
from kickback.view.render.sprites import BAND, COLUMN, FIRE, GLOW, HOOP, LASTING, NEEDLE, ORB, SPARK, WALL

_TARGET = linear("#40ffd0", 1.6)


def attend(out: Emitter, world: World, boss: Enemy) -> None:
    feet, box, glow = boss.body.position, boss.kind.hitbox, linear(boss.kind.glow, 2.5)
    for feeder in world.living([] if boss.bout is None or boss.is_bound() else boss.bout.feeders):
        flow(out, world, head_place(feeder, world.tick), boss.centre(), 2.2, boss.kind.glow)
    shackles(out, world, boss)
    for ties in () if boss.kind.boss is None else boss.kind.boss.flails:
        flail(out, world, boss, ties)
    arc(out, boss, world.tick)
    if boss.kind.is_cued():
        flurry(out, world, boss)
    if boss.kind.bulk:
        upheaval(out, world, boss, glow)
    channel = channel_of(boss)
    if channel is not None and boss.bout is not None and not isinstance(channel, Suction):
        _pour(out, world, boss, boss.bout.home + channel.focus, glow)
    if boss.phase >= SPRINTING and feet != boss.body.previous:  # A wake, by which to follow it from afar.
        out.particles.sprite(GLOW, boss.centre(), ZERO, glow, 0.8, 0.7, 0.1)
    if boss.is_exposed():
        size = boss.kind.head_radius * (1.35 + 0.15 * sin(world.tick * TICK * 9.0))
        # In front of the plates round it, which would hide it.
        motion = (feet - boss.body.previous) * TICK_RATE
        before = 0.0 if boss.kind.bulk else boss.kind.head_radius  # That may be seen from any side.
        outward = boss.facing if boss.shows_weak_point(-boss.facing) else -boss.facing
        at = head_place(boss, world.tick) + outward * before - motion * TICK
        if outward is not boss.facing:
            _blaze(out, at.plus(outward, -0.4 * size), outward, size, glow)
        out.sprites.sprite(HOOP, at, motion, _TARGET, LASTING, size, size)
    if boss.phase == SPAWNING or boss.phase == RALLYING:
        if boss.phase_age % 24 == 1:  # A pillar of its own light, behind it, shows from across the arena.
            behind = feet - boss.facing * (box.z + 1.5)
            out.particles.sprite(COLUMN, behind, UP * 70.0, glow, 0.6, box.x * 0.9, box.x * 0.9)
        _gather(out, feet, max(box.x, box.z), glow, boss.phase_age)
    elif boss.phase == FALLING:
        _come_apart(out, world, boss)


def boss_event(out: Emitter, event: Event, boss: Enemy) -> None:
    feet, glow = boss.body.position, linear(boss.kind.glow, 2.0)
    out.ripples.ring(BAND, feet, glow, 0.9, (2.0, 30.0), 0.8, 0.3)
    out.rays(
        event.position,
        ZERO,
        WHITE if event.kind is EventKind.BOSS_DOWN else glow,
        14,
        boss.kind.hitbox.y * 2.0,
    )
    out.particles.sprite(COLUMN, feet, UP * 60.0, glow, 0.8, boss.kind.hitbox.x * 0.5, 0.1)


def _blaze(out: Emitter, at: Vec3, outward: Vec3, size: float, glow: Triple) -> None:
    """A weak point on its back pours fire, which shows over its shoulders."""
    for slant in (-0.7, 0.0, 0.7):
        gash = UP.plus(outward.rightward(), slant).unit() * size
        out.sprites.sprite(NEEDLE, at - gash, gash * 2.0, glow, LASTING, size * 0.2, size * 0.2)
    start = at.raised(size) + out.rng.in_ball() * (
        size * 0.3
    )  # From its top, which leaves the rest in sight.
    out.particles.sprite(FIRE, start, UP * 5.0, glow, 0.8, size * 0.2, size * 0.35, -9.0, 0.5)


def _pour(out: Emitter, world: World, boss: Enemy, focus: Vec3, glow: Triple) -> None:
    """What it pours itself into swells, until that goes off."""
    flow(out, world, boss.centre(), focus, 2.2, boss.kind.glow)
    size = 0.6 + 2.6 * progress_of(boss)
    out.sprites.sprite(ORB, focus, ZERO, glow, LASTING, size, size)
    if boss.phase_age == boss.phase_length - 1:
        explosion(out, world, focus, UP, 6.0)
        out.particles.sprite(COLUMN, focus, UP * 90.0, glow, 1.2, 3.0, 0.5)


def _gather(out: Emitter, feet: Vec3, width: float, glow: Triple, age: int) -> None:
    """Light is drawn in along the floor, and up. Nothing that hurts ever moves inward."""
    if age % 24 == 1:
        out.ripples.ring(WALL, feet, glow, 0.7, (width + 7.0, width * 0.7), 0.5, 0.3)
    start = feet + out.rng.in_ball().flat().unit() * (width * 0.9)
    out.particles.sprite(SPARK, start, UP * out.rng.between(5.0, 12.0), glow, 0.6, 0.07, 0.02, -9.0)


def _come_apart(out: Emitter, world: World, boss: Enemy) -> None:
    """Shafts of light break out of it, ever faster, until it goes up."""
    box, rng, done = boss.kind.hitbox, out.rng, progress_of(boss)
    scatter = rng.in_ball()
    at = boss.centre() + Vec3(scatter.x * box.x, scatter.y * box.y, scatter.z * box.z) * 0.45
    if rng.chance(0.08 + 0.4 * done):
        shaft = scatter.unit() * (box.y * (0.8 + 1.5 * done))
        out.particles.sprite(NEEDLE, at, shaft, linear(boss.kind.glow, 3.0), 0.45, 0.16, 0.04)
        out.sparks(at, scatter, GOLD, 4, 9.0, 1.5)
    if boss.phase_age % 36 == 12:
        explosion(out, world, at, scatter.unit(), box.y * 0.35)
    if boss.phase_age == boss.phase_length - 1:
        explosion(out, world, boss.centre(), UP, box.y * 1.3)
        out.ripples.ring(WALL, boss.body.position, GOLD, 1.0, (2.0, 40.0), 1.5, 0.3)
