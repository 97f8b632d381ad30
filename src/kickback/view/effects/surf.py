"""Dangers that are made of water: a ring is a swell, and a patch is a geyser."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, Vec3
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Patch, Ring
from kickback.view.colour import linear
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import BAND, COLUMN, LASTING, SMOKE, SPARK, SWELL, WALL

FOAM = linear("#e0f6ff", 0.9)
MIST = linear("#e8f8ff", 1.5)

_BACK: Final = 3.0  # Metres from its crest back to still water,
_FACE: Final = 0.7  # and on to its foot.
_CREST: Final = 1.35  # Times the height at which it hurts. The top is only foam.


def swell(out: Emitter, danger: Danger, ring: Ring, hue: str) -> None:
    """A line of its tell's colour runs before it."""
    radius, rng, floor = danger.radius(danger.age), out.rng, danger.origin
    height = ring.high * _CREST * min((ring.radius - radius) / 2.0, 1.0)
    for foot in (max(radius - _BACK, 0.0), radius + _FACE):
        out.rings.ring(SWELL, floor, linear(ring.water, 1.2), LASTING, (foot, radius), height, 0.92)
    out.rings.ring(BAND, floor, linear(hue, 1.3), LASTING, (radius + 1.3, radius + 1.3), 0.3, 1.0)
    for heading in out.compass(5):
        flight = (heading * (ring.speed * rng.between(0.8, 1.1))).raised(rng.between(2.0, 5.0))
        crest = floor.plus(heading, radius).raised(height)
        out.particles.sprite(SPARK, crest, flight, FOAM, 0.35, 0.07, 0.03, 20.0)


def geyser(out: Emitter, danger: Danger, patch: Patch, due: float) -> None:
    """It bubbles while it warns."""
    floor, reach, rng = danger.origin, patch.radius, out.rng
    at = floor + rng.in_ball().flat() * (reach * 0.8)
    out.particles.sprite(SPARK, at, UP * (2.0 + 5.0 * due), FOAM, 0.4, 0.06, 0.03, 18.0)
    if danger.age == 1:
        for heading in out.compass(5):
            jet = (UP + heading * 0.12) * (patch.high * rng.between(1.5, 2.2))
            foot = floor.plus(heading, reach * 0.45)
            out.particles.sprite(COLUMN, foot, jet, linear(patch.water, 2.0), 0.6, min(reach * 0.5, 2.0), 0.3)
        plume(out, floor, reach)


def plume(out: Emitter, at: Vec3, reach: float) -> None:
    """Something huge has broken the surface."""
    rng = out.rng
    out.ripples.ring(WALL, at, FOAM, 0.7, (reach * 0.5, reach), reach * 0.7, 0.5)
    for heading in out.compass(12):
        flight = (heading * rng.between(0.3, 1.0)).raised(rng.between(1.5, 3.2)) * (reach * 1.1)
        foot = at.plus(heading, reach * 0.5)
        out.particles.sprite(SMOKE, foot, flight, MIST, 0.9, reach * 0.08, reach * 0.22, 20.0)
        out.particles.sprite(SPARK, foot, flight * 1.3, FOAM, 0.9, 0.12, 0.05, 22.0)
