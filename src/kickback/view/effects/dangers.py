"""Rings, patches, strips and beams. Each is fenced in stripes while it warns, and fills as its moment comes."""

from __future__ import annotations

from math import ceil
from typing import Final

from kickback.core.vec import UP, ZERO, Triple, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Beam, Patch, Ray, Ring, Strip, Tell, Wire
from kickback.sim.world import World
from kickback.view.colour import TELL_COLOURS, linear
from kickback.view.effects.blaze import blaze, jet
from kickback.view.effects.chains import wielded
from kickback.view.effects.emitter import EMBER, Emitter
from kickback.view.effects.surf import geyser, swell
from kickback.view.effects.wires import wire
from kickback.view.render.sprites import BAND, BEAM, COLUMN, FENCE, FIRE, LASTING, RAY, WALL

_MOST_FLAMES: Final = 3.0  # Metres tall, so that they hide little.
_THICKEST_BEAM: Final = 0.3
_RUNGS: Final = 0.9  # Metres between the rays of a beam that is too tall for one.


def dangers(out: Emitter, world: World) -> None:
    for danger in world.dangers:
        shape = danger.shape
        hue = TELL_COLOURS[Tell.DODGE if danger.harm.tell is Tell.DODGE else Tell.FLEE]
        # From 0 as it is marked to 1 as it comes.
        due = 1.0 if danger.age > 0 else 1.0 + danger.age / max(ticks(shape.warning), 1)
        if isinstance(shape, Ring):
            _ring(out, danger, shape, hue, due)
        elif isinstance(shape, Patch):
            _patch(out, danger, shape, hue, due)
        elif isinstance(shape, Beam) and shape.blazing:
            blaze(out, world, danger, shape, hue, due)
        elif isinstance(shape, Beam) and shape.wielded:
            wielded(out, danger, shape, hue)
        elif isinstance(shape, Beam):
            _beam(out, world, danger, shape, hue, due)
        elif isinstance(shape, Ray):
            _ray(out, danger, shape, hue, due)
        elif isinstance(shape, Wire):
            wire(out, danger, shape, hue, due)
        elif isinstance(shape, Strip):
            _strip(out, danger, shape, hue, due)


def fence_off(out: Emitter, floor: Vec3, reach: float, hue: str, due: float) -> None:
    """A fence round the danger, and a stain that spreads to meet it."""
    out.rings.ring(BAND, floor, linear(hue, 0.45), LASTING, (reach * due, reach * due), reach, 0.4)
    out.rings.ring(FENCE, floor, linear(hue, 1.3), LASTING, (reach, reach), 0.45, 1.0)
    out.rings.ring(WALL, floor, linear(hue, 1.3), LASTING, (reach, reach), 0.55, 0.7)


def _ring(out: Emitter, danger: Danger, ring: Ring, hue: str, due: float) -> None:
    foot, colour = danger.origin.raised(ring.low), linear(hue, 1.3)
    if danger.age <= 0:  # It is drawn in, before it is let go.
        closing = ring.start + 0.5 + 5.0 * (1.0 - due)
        out.rings.ring(FENCE, foot, colour, LASTING, (closing, closing), 0.6, 1.0)
        out.rings.ring(
            WALL, foot, colour, LASTING, (ring.start + 0.5, ring.start + 0.5), 1.0 + 4.0 * due, 0.7
        )
        return
    if ring.water:
        swell(out, danger, ring, hue)
        return
    radius = danger.radius(danger.age)
    out.rings.ring(WALL, foot, colour, LASTING, (radius, radius), (ring.high - ring.low) * 2.0, 0.9)
    out.rings.ring(BAND, foot, EMBER, LASTING, (radius, radius), 0.3, 1.0)
    out.sparks(foot + out.rng.in_ball().flat().unit() * radius, UP, EMBER, 3, 6.0)


def _patch(out: Emitter, danger: Danger, patch: Patch, hue: str, due: float) -> None:
    floor, reach = danger.origin, patch.radius
    fence_off(out, floor, reach, hue, due)
    if patch.water:
        geyser(out, danger, patch, due)
        return
    if danger.age == 1:
        out.particles.sprite(
            COLUMN, floor, UP * (patch.high + 8.0), linear(hue, 2.0), 0.35, min(reach, 3.0), 0.2
        )
        out.ripples.ring(WALL, floor, EMBER, 0.4, (reach * 0.6, reach), min(patch.high, _MOST_FLAMES), 0.6)
        out.sparks(floor, UP * 2.0, EMBER, 10, 9.0)
    if danger.age > 0:
        _flame(out, danger, floor + out.rng.in_ball().flat() * reach, linear(hue, 1.4))


def _lane(out: Emitter, danger: Danger, strip: Strip, near: float, hue: str, due: float) -> tuple[Vec3, Vec3]:
    """Marks it from `near` metres out. Returns that place, and the way from there to its end."""
    start, path = danger.origin.plus(danger.heading, near), danger.heading * (strip.length - near)
    out.shadows.lane(start.raised(0.07), path, linear(hue, 1.3), strip.width / 2.0, due)
    side = danger.heading.rightward() * (strip.width / 2.0)
    for edge in (side, -side):  # These show from afar, where the floor is seen edge on.
        out.sprites.sprite(RAY, (start + edge).raised(0.15), path, linear(hue, 1.3), LASTING, 0.04, 0.04)
    return start, path


def _ray(out: Emitter, danger: Danger, ray: Ray, hue: str, due: float) -> None:
    """Only what it has yet to cross is marked."""
    foot, _ = _lane(out, danger, ray, min(danger.foot(danger.age), ray.length - 0.1), hue, due)
    if danger.age > 0:
        source, radius = danger.origin.raised(ray.source), ray.width / 2.0
        out.sprites.sprite(RAY, source, foot - source, linear(hue, 3.0), LASTING, 0.2, radius * 0.4)
        out.sprites.sprite(BEAM, source, foot - source, linear(hue, 0.7), LASTING, 0.5, radius)
        out.rings.ring(WALL, foot, linear(hue, 1.6), LASTING, (radius, radius), _MOST_FLAMES, 0.8)
        out.sparks(foot, UP, EMBER, 3, 8.0)
        _flame(out, danger, foot, linear(hue, 1.4))


def _strip(out: Emitter, danger: Danger, strip: Strip, hue: str, due: float) -> None:
    start, path = _lane(out, danger, strip, strip.start, hue, due)
    if strip.jet:
        jet(out, danger, strip, due)
        return
    side = danger.heading.rightward() * (strip.width / 2.0)
    count = min(ceil(path.length() / 2.5), 24) if danger.age == 1 else 0
    for index in range(count):
        at = start + path * ((index + 0.5) / count)
        height = UP * (min(strip.high, _MOST_FLAMES) * out.rng.between(1.2, 2.0))
        out.particles.sprite(COLUMN, at, height, linear(hue, 2.0), 0.3, min(strip.width / 2.0, 1.5), 0.1)
    if danger.age > 0:
        _flame(
            out, danger, start + path * out.rng.random() + side * out.rng.between(-1.0, 1.0), linear(hue, 1.4)
        )


def _beam(out: Emitter, world: World, danger: Danger, beam: Beam, hue: str, due: float) -> None:
    """It is a thread while it warns, with a fan of fainter ones the way that it will turn."""
    way, tall = danger.way(danger.age), beam.high - beam.low
    rungs = min(ceil(tall / _RUNGS), 6)
    for rung in range(rungs):
        pivot = danger.origin.raised(beam.low + tall * (rung + 0.5) / rungs)
        start, path = pivot.plus(way, beam.start), way * (beam.length - beam.start)
        path *= world.space.ray(start, path).fraction
        if danger.age <= 0:
            out.sprites.sprite(
                RAY, start, path, linear(hue, 1.5), LASTING, 0.02 + 0.05 * due, 0.02 + 0.05 * due
            )
            continue
        radius = min(tall / rungs / 2.0, _THICKEST_BEAM)
        out.sprites.sprite(RAY, start, path, linear(hue, 3.0), LASTING, radius, radius)
        out.sprites.sprite(BEAM, start, path, linear(hue, 0.5), LASTING, radius * 2.2, radius * 2.2)
        out.sparks(start + path, -way, EMBER, 1, 7.0)
    # The floor just ahead of it is marked, which shows the way that it turns.
    ahead = danger.way(max(danger.age, 0) + (8 if danger.age > 0 else int(due * 3.0 % 1.0 * 16.0)))
    foot = danger.origin.plus(ahead, beam.start).raised(0.07)
    out.shadows.lane(foot, ahead * (beam.length - beam.start), linear(hue, 1.3), 0.3, 1.0)


def _flame(out: Emitter, danger: Danger, at: Vec3, colour: Triple) -> None:
    if danger.age % 2:
        out.particles.sprite(FIRE, at.raised(0.3), ZERO, colour, 0.4, 0.35, 0.7, -14.0, 1.0)
