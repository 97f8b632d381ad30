"""Walls and jets of fire. They are drawn only where they hurt, so whatever gives shelter cuts a gap in a wall."""

from __future__ import annotations

from math import sin
from typing import Final

from kickback.core.trig import TAU
from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Beam, Strip
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import EMBER, Emitter
from kickback.view.render.sprites import BAND, DIAMOND, LASTING, RAY, TONGUE

_TIERS: Final = 8  # Heights at which its reach is found.
_SPACING: Final = 2.4  # Metres between tongues of flame.
_LOOPS: Final = 3
_LOOP_PIECES: Final = 9
_LOOP_SECONDS: Final = 1.3
_AHEAD: Final = (10, 22, 36)  # Ticks. The floor is marked where it will be by then.
_LEAN: Final = 0.7  # Metres that a jet's tongues are blown along it, for each that they rise.
_GUTTERING: Final = 8  # Ticks.
_BLAZE = linear("#ff7010", 1.0)
_LOOP = linear("#ffa020", 1.5)


def blaze(out: Emitter, world: World, danger: Danger, beam: Beam, hue: str, due: float) -> None:
    """While it warns it is a low fence of flame, and its loops swell at its root."""
    way, burning = danger.way(danger.age), danger.age > 0
    root, tall = danger.origin.raised(beam.low).plus(way, beam.start), beam.high - beam.low
    span = beam.length - beam.start
    reaches = [
        span * world.space.ray(root.raised(tall * (tier + 0.4) / _TIERS), way * span).fraction
        for tier in range(_TIERS)
    ]
    _tongues(out, root, way, reaches, tall, 1.0 if burning else 0.04 + 0.14 * due, world.tick * TICK)
    _loops(out, root, way * (max(reaches) * (0.8 if burning else 0.3 * due)), tall * due, world.tick * TICK)
    for ticks_on in _AHEAD:
        ahead = danger.way(max(danger.age, 0) + ticks_on)
        start = danger.origin.plus(ahead, beam.start)
        path = ahead * (span * world.space.ray(start.raised(1.0), ahead * span).fraction)
        out.shadows.lane(start.raised(0.07), path, linear(hue, 1.3), 4.0 / ticks_on, due)
    if burning:
        at = root.plus(way, reaches[0] * out.rng.random())
        out.sparks(at, UP * 2.0, EMBER, 2, 9.0, 2.0)
        out.sparks(
            root.plus(way, reaches[0]).raised(tall * 0.3 * out.rng.random()), -way, EMBER, 3, 12.0, 2.0
        )
    else:
        closing = beam.start * (2.0 - due)
        out.rings.ring(BAND, danger.origin, linear(hue, 1.3), LASTING, (closing, closing), 0.5, 0.8)
        out.sprites.sprite(DIAMOND, root.raised(tall * 0.6), ZERO, linear(hue, 1.6), LASTING, 1.6, 1.6)


def jet(out: Emitter, danger: Danger, strip: Strip, due: float) -> None:
    """While it warns it only licks from its mouth."""
    way, span = danger.heading, strip.length - strip.start
    if danger.age > 0:
        share = min(0.5 + (ticks(strip.seconds) - danger.age) / _GUTTERING / 2.0, 1.0)
        out.sparks(danger.origin.plus(way, span * out.rng.random()).raised(1.0), way * 3.0, EMBER, 3, 14.0)
    else:
        span, share = _SPACING * 2.0 * due, due
    for index in range(int(span / _SPACING) + 1):
        place = danger.origin.plus(way, strip.start + index * _SPACING).raised(strip.low)
        place = place.plus(way.rightward(), strip.width * 0.25 * (index % 3 - 1))
        height = (strip.high - strip.low) * share * (1.1 + 0.25 * sin(index * 0.9 - danger.age * 0.5))
        radius, flame = strip.width * 0.3 * share, UP.plus(way, _LEAN) * height
        out.sprites.sprite(TONGUE, place, flame, _BLAZE, LASTING, radius, radius, float(index))


def _tongues(
    out: Emitter, root: Vec3, way: Vec3, reaches: list[float], tall: float, share: float, now: float
) -> None:
    """Each stands on the lowest tier that comes so far."""
    for index in range(int(max(reaches) / _SPACING) + 1):
        along = index * _SPACING
        foot = tall * min([tier for tier in range(_TIERS) if reaches[tier] >= along]) / _TIERS
        height = (tall * (1.15 + 0.2 * sin(index * 2.4 - now * 7.0)) - foot) * share
        radius, place = _SPACING * (0.3 + 0.6 * share), root.plus(way, along).raised(foot)
        out.sprites.sprite(TONGUE, place, UP * height, _BLAZE, LASTING, radius, radius, float(index))


def _loops(out: Emitter, root: Vec3, path: Vec3, tall: float, now: float) -> None:
    """Arches that leave its root one after another, and thin as they grow."""
    for loop in range(_LOOPS):
        grown = (now / _LOOP_SECONDS + loop / _LOOPS) % 1.0
        girth, last = 0.5 * (1.0 - grown), root
        for piece in range(1, _LOOP_PIECES + 1):
            turn = TAU * 0.5 * piece / _LOOP_PIECES
            along = 0.5 + 0.5 * sin(turn - TAU / 4.0)
            knot = root.plus(path, along * grown).raised(tall * 1.3 * grown * sin(turn))
            out.sprites.sprite(RAY, last, knot - last, _LOOP, LASTING, girth, girth)
            last = knot
