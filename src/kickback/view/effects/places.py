"""What the level does for a player: pads, barriers, the ceiling, pickups, checkpoints, and arrivals."""

from __future__ import annotations

from math import sqrt
from typing import Final

from kickback.core.brush import Bounds
from kickback.core.collision import Space
from kickback.core.rng import Rng
from kickback.core.trig import direction
from kickback.core.vec import UP, ZERO, Triple, Vec3
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.sim.player import Mark
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import DUST, EMBER, Emitter
from kickback.view.render.sprites import BAND, BEAM, HOOP, LASTING, SHARD, SPARK, WALL, Births

_PAD = linear("#50ffe0", 1.4)
_FIELD = linear("#60c8ff", 2.2)
_HEALTH = linear("#50ff90", 2.2)
_POWER = linear("#ff7a20", 3.0)
_CHECKPOINT = linear("#ffe070", 2.0)
_WARP = linear("#c080ff", 2.4)
_MARK = linear("#70e0ff", 1.5)
_SMALL_HEAL: Final = 12.0
_SHARDS: Final = 56
_CHIPS: Final = 0.3  # Of their number and their size.
_MESH: Final = 0.9  # Metres between the force field's lines.
_FIELD_LINES: Final = 5  # Each way from where it is struck.
_MARKER_HIDDEN_WITHIN: Final = 2.0  # Metres.


def place_event(out: Emitter, world: World, pawn: Pawn, event: Event) -> None:
    kind = event.kind
    if kind is EventKind.PAD_LAUNCH:
        out.ripples.ring(WALL, event.vector, _PAD, 0.4, (1.2, 3.0), 0.5)
    elif kind is EventKind.SMASH:
        _smash(out, world.stage.bounds[int(event.amount)], event.vector)
    elif kind is EventKind.CEILING:
        _light_field(out, event.vector, pawn.body.velocity.flat())
    elif kind is EventKind.HEALED or kind is EventKind.POWER_UP:
        colour = _HEALTH if kind is EventKind.HEALED else _POWER
        out.sparks(event.position, UP, colour, 5 if is_small_heal(event) else 12, 4.0)
        if not is_small_heal(event):
            _aura(out, pawn, colour)
    elif kind is EventKind.REVIVE:
        out.sparks(event.position, UP, _HEALTH, 12, 4.0)
        _aura(out, pawn, _HEALTH)
    elif kind is EventKind.CHECKPOINT:
        _aura(out, pawn, _CHECKPOINT)
    elif kind is EventKind.TELEPORT:
        out.sparks(event.vector.raised(1.0), UP, _WARP, 14, 5.0)
        _aura(out, pawn, _WARP)
    elif kind is EventKind.RECALL or kind is EventKind.MARK:
        _aura(out, pawn, _MARK)


def is_small_heal(event: Event) -> bool:
    """Orbs come often, and get less of a show."""
    return event.kind is EventKind.HEALED and event.amount < _SMALL_HEAL


def pads(out: Emitter, world: World) -> None:
    if world.tick % 36 == 1:
        for pad in world.ground().pads:
            radii = (pad.radius * 0.9, pad.radius * 0.55)
            out.ripples.ring(WALL, pad.position, _PAD, 0.9, radii, 0.35, drift=UP * 2.2)
    # One that a layout brings leads somewhere new each time, so motes fly its arc.
    gravity = world.rules.movement.gravity
    for number, pad in enumerate(world.ground().layout.pads if gravity > 0.0 else ()):
        if (world.tick + number) % 27 == 0:
            velocity, flight = pad.arc(pad.position, gravity)
            out.particles.sprite(SPARK, pad.position, velocity, _PAD, flight, 0.11, 0.09, gravity)


def marker(out: Emitter, mark: Mark, space: Space, eye: Vec3) -> None:
    """A saved position, with a pointer the way that it faces."""
    at = mark.place.point(space)
    out.rings.ring(BAND, at, _MARK, LASTING, (0.55, 0.55), 0.07)
    out.sprites.sprite(BEAM, at.raised(0.07), direction(mark.pawn.yaw) * 1.3, _MARK, LASTING, 0.06, 0.06)
    if (at - eye).flat_length() > _MARKER_HIDDEN_WITHIN:
        out.sprites.sprite(BEAM, at, UP * 1.5, _MARK, LASTING, 0.035, 0.035)
        out.sprites.sprite(HOOP, at.raised(1.65), ZERO, _MARK, LASTING, 0.22, 0.22)


def _aura(out: Emitter, pawn: Pawn, colour: Triple) -> None:
    """A ring spreads from the feet, and light rises on either hand but not ahead."""
    at, pace, rng = pawn.body.position, pawn.body.velocity.flat(), out.rng
    out.ripples.ring(BAND, at, colour, 0.5, (1.5, 4.5), 0.1, 0.3, pace)
    for index in range(24):
        heading = direction(pawn.yaw + rng.between(0.5, 1.0) * (1.0 if index % 2 else -1.0))
        start = (at + heading * rng.between(1.4, 2.2)).raised(rng.between(0.0, 1.4))
        flight = UP * rng.between(2.5, 6.0) + pace
        out.particles.sprite(SPARK, start, flight, colour, rng.between(0.3, 0.55), 0.025, 0.01, -6.0)


def crumble(particles: Births, world: World, smash: Event, as_bodies: bool) -> None:
    """Pieces of its own colours, from all through it, that fly on ahead of whoever broke it.

    Where its shards are rigid bodies, these are only the chips.
    """
    chunk, blow, share = int(smash.amount), smash.vector, _CHIPS if as_bodies else 1.0
    level, bounds, rng = world.stage.level, world.stage.bounds[chunk], Rng(world.tick, chunk)
    shapes, size = level.fixtures[chunk - len(level.chunks)].model.shapes, bounds.high - bounds.low
    for _ in range(int(_SHARDS * share)):
        at = bounds.low + Vec3(size.x * rng.random(), size.y * rng.random(), size.z * rng.random())
        flight = (blow.limited(40.0) + blow.unit() * 7.0) * rng.between(0.8, 1.4) + (
            (at - bounds.centre()).unit() + rng.in_ball()
        ) * 4.0
        colour = linear(shapes[rng.below(len(shapes))].material.colour)
        life, radius = rng.between(0.6, 1.1), rng.between(0.12, 0.4) * share
        particles.sprite(SHARD, at, flight, colour, life, radius, 0.08 * share, 16.0, 0.3)


def _smash(out: Emitter, bounds: Bounds, blow: Vec3) -> None:
    size = bounds.high - bounds.low
    out.sparks(bounds.centre(), blow.unit() * 2.0, EMBER, 16, 12.0)
    out.smoke(bounds.centre(), min(size.length() * 0.25, 1.5), 5, DUST)


def _light_field(out: Emitter, at: Vec3, pace: Vec3) -> None:
    """A round patch of its mesh. The eye is level with it, so rings hang below it as well."""
    reach = (_FIELD_LINES + 0.5) * _MESH
    for index in range(-_FIELD_LINES, _FIELD_LINES + 1):
        half = sqrt(reach * reach - index * _MESH * index * _MESH)
        for along in (Vec3(1.0, 0.0, 0.0), Vec3(0.0, 0.0, 1.0)):
            start = at + pace * 0.2 + along.rightward() * (index * _MESH) - along * half
            out.particles.sprite(BEAM, start.raised(0.3), along * (2.0 * half), _FIELD, 0.7, 0.03, 0.012)
    out.ripples.ring(WALL, at.raised(0.3), _FIELD, 0.55, (1.0, reach * 1.3), -0.18, 0.2)
    out.sparks(at + pace * 0.1, -UP, _FIELD, 12, 6.0)
