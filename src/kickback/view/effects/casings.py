"""Spent cases. Each flight is traced once, as it begins, and the shader plays it out."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, Triple, Vec3
from kickback.sim.world import World
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import BOUNCE_SECONDS, CASING_GRAVITY, Pair

_REST_SECONDS: Final = 5.0
_STEP: Final = 0.08  # Seconds of flight to a ray.
_STEPS: Final = 20
_SCATTER: Final = 0.35  # m/s
_SKID: Final = 0.35  # The share of its level speed that a bounce leaves,
_FASTEST_SKID: Final = 2.0  # up to this, in m/s.


def eject(out: Emitter, world: World, start: Vec3, velocity: Vec3, colour: Triple, size: Pair) -> None:
    """It rests only on the level's own floor. Whatever else it meets ends it."""
    velocity += out.rng.in_ball() * _SCATTER
    for step in range(_STEPS):
        here = _flown(start, velocity, step * _STEP)
        path = _flown(start, velocity, (step + 1) * _STEP) - here
        hit = world.space.ray(here, path)
        if hit.fraction < 1.0:
            lands = (step + hit.fraction) * _STEP
            if hit.is_floor() and hit.chunk < len(world.stage.level.chunks):
                skid = _skid(world, here + path * hit.fraction, velocity.flat())
                out.litter.casing(start, velocity, colour, lands + _REST_SECONDS, size, lands, skid)
            elif lands:
                out.litter.casing(start, velocity, colour, lands, size, lands, 0.0)
            return
    out.litter.casing(start, velocity, colour, _STEPS * _STEP, size, _STEPS * _STEP, 0.0)


def _flown(start: Vec3, velocity: Vec3, seconds: float) -> Vec3:
    return (start + velocity * seconds).raised(-0.5 * CASING_GRAVITY * seconds * seconds)


def _skid(world: World, landing: Vec3, pace: Vec3) -> float:
    """None where it would end in a wall, on a slope or over an edge."""
    skid = min(_SKID, _FASTEST_SKID / max(pace.length(), 1e-3))
    above = landing.raised(0.02)
    rest = above + pace * (skid * BOUNCE_SECONDS)
    return skid if world.space.in_sight(above, rest) and world.space.ray(rest, UP * -0.04).is_floor() else 0.0
