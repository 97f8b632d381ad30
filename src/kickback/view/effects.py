"""Which particles each event makes, and which sprites follow things that are alive."""

from __future__ import annotations

from typing import Final, final

from kickback.core.rng import Rng
from kickback.core.vec import UP, ZERO, Triple, Vec3
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.combat import shockwaves
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import SPAWN_TICKS, SPAWNING, WINDING_UP, Enemy
from kickback.sim.enemies.kind import EnemyKind, Tell
from kickback.sim.events import Event, EventKind
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.render.sprites import (
    BAND,
    BEAM,
    DIAMOND,
    GLOW,
    HALO,
    LASTING,
    SCORCH,
    SHADOW,
    SMOKE,
    SPARK,
    STAR,
    TRACER,
    WALL,
    Births,
)

_EMBER: Final = linear("#ffb050", 5.0)
_WHITE: Final = linear("#ffffff", 5.0)
_GOLD: Final = linear("#ffd060", 4.0)
_DUST: Final = linear("#c8a898")
_SOOT: Final = linear("#483c50")
_PAD: Final = linear("#50ffe0", 1.4)
_ALARM: Final = linear(TELL_COLOURS[Tell.FLEE], 1.3)
_STAIN: Final = linear(TELL_COLOURS[Tell.FLEE], 0.45)
_BLACK: Final = (0.0, 0.0, 0.0)
_SHADOW_DEPTH: Final = 20.0
_SHADOW_DISTANCE: Final = 45.0


@final
class Effects:
    """One tick's worth. `particles`, `marks` and `ripples` play out; `sprites` and `rings` last a tick."""

    def __init__(self, world: World, rng: Rng, eye: Vec3, muzzles: dict[int, Vec3]) -> None:
        began = (world.tick - 1) * TICK  # The picture runs from the previous tick to this one.
        self.particles, self.marks, self.ripples = Births(began), Births(began), Births(began)
        self.sprites, self.rings = Births(began), Births(began)
        self._world = world
        self._rng = rng
        for event in world.events:
            self._react(event, muzzles.get(event.player, event.position))
        for enemy in world.enemies:
            if enemy.body.position.distance(eye) < _SHADOW_DISTANCE:
                self._shadow(enemy)
        for enemy in world.enemies:
            if enemy.phase == WINDING_UP:
                self._tell(enemy)
        self._hazards()
        self._pads()

    def _react(self, event: Event, muzzle: Vec3) -> None:
        kind, subject, at = event.kind, event.subject, event.position
        if isinstance(subject, Weapon):
            self._gunfire(event, subject, muzzle)
        elif isinstance(subject, EnemyKind):
            self._enemy(event, subject)
        elif isinstance(subject, Shot) and kind is EventKind.BURST:
            self._burst(at, event.vector, event.amount)
        elif kind is EventKind.PARRY:
            self.particles.sprite(STAR, at, ZERO, _GOLD, 0.14, 0.5, 1.1)
            self._sparks(at + event.vector, event.vector, _GOLD, 8, 12.0)
        elif kind is EventKind.PAD_LAUNCH:
            self.ripples.ring(WALL, event.vector, _PAD, 0.4, (1.2, 3.0), 0.5)

    def _gunfire(self, event: Event, weapon: Weapon, muzzle: Vec3) -> None:
        at, colour = event.position, linear(weapon.glow, 5.0)
        if event.kind is EventKind.PELLET:
            path = event.vector - muzzle
            self.particles.sprite(TRACER, muzzle, path, colour, 0.07 + path.length() / 260.0, 0.016, 0.008)
        elif event.kind is EventKind.IMPACT:
            out = event.vector
            self.marks.sprite(SCORCH, at + out * 0.02, out, colour, 9.0, 0.11, 0.11)
            self._sparks(at + out * 0.05, out, _EMBER, 2, 6.0)
            if self._rng.chance(0.5):
                self.particles.sprite(SMOKE, at + out * 0.2, out * 1.6, _DUST, 0.5, 0.12, 0.45, -0.6, 3.0)

    def _enemy(self, event: Event, enemy: EnemyKind) -> None:
        kind, at, glow = event.kind, event.position, linear(enemy.glow, 4.0)
        size = enemy.hitbox.y
        if kind is EventKind.SPAWN:
            life = SPAWN_TICKS * TICK
            self.particles.sprite(
                BEAM, at, UP * (size + 7.0), linear(enemy.glow, 2.0), life, size * 0.6, size * 0.12
            )
            self.ripples.ring(BAND, at, glow, life, (size * 1.1, size * 0.3), 0.12)
        elif kind is EventKind.KILL:
            centre = at.raised(size / 2.0)
            self.particles.sprite(STAR, centre, ZERO, glow, 0.1, size * 0.3, size * 0.6)
            self.particles.sprite(HALO, centre, ZERO, linear(enemy.glow, 1.5), 0.14, size * 0.2, size * 0.7)
            self._sparks(centre, event.vector.limited(0.8), glow, 12, 11.0)
            self._sparks(centre, UP * 0.5, _EMBER, 10, 8.0)
            self._smoke(centre, size * 0.4, 3)
        else:
            to_head = kind is EventKind.HEAD_HIT
            at -= event.vector * 0.2
            self.particles.sprite(
                STAR, at, ZERO, _GOLD if to_head else _WHITE, 0.08, 0.3, 0.7 if to_head else 0.45
            )
            self._sparks(at, -event.vector, glow, min(4 + int(event.amount / 14.0), 12), 7.0)

    def _burst(self, at: Vec3, normal: Vec3, blast: float) -> None:
        at += normal * 0.15
        self.particles.sprite(
            GLOW, at, ZERO, _EMBER if blast else _WHITE, 0.18, 0.4 + blast * 0.4, 0.6 + blast * 0.7
        )
        self._sparks(at, normal, _EMBER, 16 if blast else 5, 6.0 + blast * 2.0)
        if blast and normal.y > 0.5:
            self.ripples.ring(WALL, at, _EMBER, 0.25, (0.5, blast), 0.4)
        if blast:
            self._smoke(at, blast * 0.35, 4)

    def _sparks(self, at: Vec3, bias: Vec3, colour: Triple, count: int, speed: float) -> None:
        rng = self._rng
        for _ in range(count):
            velocity = (rng.in_ball() + bias * 0.7) * speed
            self.particles.sprite(
                SPARK, at, velocity, colour, rng.between(0.2, 0.55), 0.022, 0.008, 14.0, 1.5
            )

    def _smoke(self, at: Vec3, size: float, count: int) -> None:
        for _ in range(count):
            drift = self._rng.in_ball()
            self.particles.sprite(
                SMOKE, at + drift * size, drift * 3.0, _SOOT, 0.7, size * 0.5, size * 1.2, -2.0, 3.0
            )

    def _shadow(self, enemy: Enemy) -> None:
        body, drop = enemy.body, 0.0
        if not body.on_ground:
            drop = self._world.space.ray(enemy.centre(), UP * -_SHADOW_DEPTH).fraction * _SHADOW_DEPTH
            drop -= enemy.kind.hitbox.y / 2.0
        if enemy.phase != SPAWNING and drop < _SHADOW_DEPTH - 2.0:
            size = (enemy.kind.hitbox.x + enemy.kind.hitbox.z) * 0.45
            floor = body.previous.with_y(body.position.y - drop + 0.05)
            motion = (body.position - body.previous).flat() * TICK_RATE
            self.sprites.sprite(SHADOW, floor, motion, _BLACK, LASTING, size, size)

    def _tell(self, enemy: Enemy) -> None:
        """Each tell has its shape as well as its colour, and it closes in as the blow comes."""
        attack = enemy.attack
        if attack is None:
            return
        progress = float(enemy.phase_age) / float(enemy.phase_length)
        colour = linear(TELL_COLOURS[attack.tell], 3.0 if attack.tell is Tell.PARRY else 1.5)
        motion = (enemy.body.position - enemy.body.previous) * TICK_RATE
        at = (
            enemy.point(attack.muzzle if isinstance(attack, Shot) else enemy.kind.head.raised(0.75))
            - motion * TICK
        )
        shape = STAR if attack.tell is Tell.PARRY else DIAMOND if attack.tell is Tell.DODGE else HALO
        size = 0.35 + 0.6 * progress if shape == STAR else 0.7 - 0.35 * progress
        self.sprites.sprite(shape, at, motion, colour, LASTING, size, size)
        reach, floor = attack.danger_radius(), enemy.body.position
        if reach:  # A fence round the danger, and a stain that spreads to meet it.
            self.rings.ring(WALL, floor, _ALARM, LASTING, (reach, reach), 0.7, 0.9)
            self.rings.ring(BAND, floor, _ALARM, LASTING, (reach, reach), 0.35, 0.9)
            self.rings.ring(BAND, floor, _STAIN, LASTING, (reach * progress, reach * progress), reach, 0.6)

    def _hazards(self) -> None:
        for shot in self._world.projectiles:
            size, motion = shot.attack.radius, (shot.position - shot.previous) * TICK_RATE
            colour = linear(shot.attack.glow, 2.2) if shot.hostile() else _GOLD
            self.sprites.sprite(GLOW, shot.previous, motion, colour, LASTING, size * 1.9, size * 1.9)
            self.sprites.sprite(GLOW, shot.previous, motion, _WHITE, LASTING, size * 0.9, size * 0.9)
            if self._world.tick % 2 == 0:
                self.particles.sprite(GLOW, shot.previous, ZERO, colour, 0.16, size * 1.1, 0.0)
        for wave in self._world.shockwaves:
            radii = (wave.radius, wave.radius)
            self.rings.ring(WALL, wave.centre, _ALARM, LASTING, radii, shockwaves.HEIGHT * 1.8, 1.0)
            self.rings.ring(BAND, wave.centre, _EMBER, LASTING, radii, 0.3, 1.0)
            self._sparks(wave.centre + self._rng.in_ball().flat().unit() * wave.radius, UP, _EMBER, 3, 6.0)

    def _pads(self) -> None:
        if self._world.tick % 24 == 1:
            for pad in self._world.stage.level.pads:
                self.ripples.ring(
                    WALL, pad.position, _PAD, 0.9, (pad.radius * 0.9, pad.radius * 0.55), 0.2, rise=2.2
                )
