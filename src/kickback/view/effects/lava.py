"""The steam and sparks of a pour, and the flames and smoke of what stands in it."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, Vec3
from kickback.sim.props.melt import LAVA, Melt
from kickback.view.colour import linear
from kickback.view.effects.emitter import EMBER, FLAME, SOOT, Emitter
from kickback.view.render.sprites import FIRE, GLOW, SMOKE, SPARK

_STEAM = linear("#f0f4ff", 0.3)
_SEEN_WITHIN: Final = 20.0  # Metres.
_MOST_PUFFS: Final = 1  # In a tick.
_SPITS_FROM: Final = 950.0  # Degrees.
# These are chances in a tick.
_SPITTING: Final = 0.9  # That a particle is tried.
_FLAMING: Final = 0.6  # For each body in the lava.
_SMOKING: Final = 0.1
_SPARKING: Final = 0.5


def simmer(out: Emitter, melt: Melt, eye: Vec3) -> None:
    fluid, rng = melt.fluid, out.rng
    if not melt.awake or eye.distance(fluid.low) > _SEEN_WITHIN:
        return
    for at in melt.boiled[:_MOST_PUFFS]:
        drift = rng.in_ball() * 0.4 + UP * 0.7
        out.particles.sprite(GLOW, at.raised(0.1), drift, _STEAM, 1.5, 0.12, 0.4, -1.2, 1.0)
    for at in melt.seared:
        _scorch(out, at.raised(0.08))
    if fluid.liquid and rng.chance(_SPITTING):
        particle = rng.below(fluid.liquid)
        if fluid.kind[particle] == LAVA and fluid.heat[particle] > _SPITS_FROM and fluid.vy[particle] > -1.0:
            _spit(out, fluid.position(particle).raised(0.05))


def _scorch(out: Emitter, at: Vec3) -> None:
    rng = out.rng
    if rng.chance(_FLAMING):
        out.particles.sprite(FIRE, at, UP * 0.4, FLAME, rng.between(0.35, 0.6), 0.14, 0.06, -4.5, 1.0)
    if rng.chance(_SMOKING):
        drift = rng.in_ball() * 0.25 + UP * 0.7
        out.particles.sprite(SMOKE, at.raised(0.25), drift, SOOT, 1.2, 0.04, 0.16, -0.8, 0.5)
    if rng.chance(_SPARKING):
        _spit(out, at)


def _spit(out: Emitter, at: Vec3) -> None:
    flight = out.rng.in_ball() * 1.6 + UP * 2.2
    out.particles.sprite(SPARK, at, flight, EMBER, out.rng.between(0.4, 0.8), 0.02, 0.008, 7.0, 0.5)
