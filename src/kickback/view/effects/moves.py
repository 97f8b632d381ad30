"""What a player's moves throw up. Most of it keeps pace with them, or they would never see it."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, Vec3
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import AIR, DUST, EMBER, SCRAP, Emitter
from kickback.view.effects.marks import cracks
from kickback.view.render.sprites import BAND, SHARD, SMOKE, SPARK, WALL

_SHOCK = linear("#40c8ff", 1.5)  # Never red: that is for an enemy's shockwave.
_GRINDS_FROM: Final = 7.0  # m/s
_HARD_LANDING: Final = 13.0


def move_event(out: Emitter, world: World, pawn: Pawn, event: Event) -> None:
    kind, at, pace = event.kind, event.position, pawn.body.velocity.flat()
    if kind is EventKind.AIR_JUMP:
        rising = pace.raised(pawn.body.velocity.y * 0.55)
        out.ripples.ring(BAND, at.raised(0.7), AIR, 0.4, (1.6, 4.2), 0.12, 0.15, rising)
        out.ripples.ring(WALL, at.raised(0.55), AIR, 0.34, (1.2, 3.6), 0.25, 0.1, rising)
    elif kind is EventKind.SLAM_LAND:
        _shockwave(out, world, at, pawn.tuning.slam.radius_after(event.amount))
    elif kind is EventKind.LAND and event.amount > _HARD_LANDING and not pawn.wet:
        _dust_ring(out, at, 2.6, 8)
    elif kind is EventKind.SLIDE_JUMP:
        _dust_ring(out, at + pace * 0.15, 2.0, 5)
    elif kind is EventKind.WALL_JUMP:
        out.smoke(at - event.vector * 0.3, 0.3, 3, DUST)
    elif kind is EventKind.HOOK and pawn.hook is not None:
        out.sparks(event.vector, (at - event.vector).unit(), EMBER, 8, 5.0)


def friction(out: Emitter, world: World, pawn: Pawn) -> None:
    """Sparks and dust from whatever the feet are grinding on."""
    body = pawn.body
    if pawn.stance is Stance.SLIDING and body.on_ground:
        _grind(out, world, body.previous, body.velocity.without(body.floor), body.floor, 1.15)
    elif pawn.ramp.y > 0.0 and body.velocity.length() > _GRINDS_FROM:
        _grind(out, world, body.previous - pawn.ramp.flat() * 0.4, body.velocity, pawn.ramp, 2.8)


def _grind(out: Emitter, world: World, feet: Vec3, velocity: Vec3, surface: Vec3, ahead: float) -> None:
    rng, heading = out.rng, velocity.unit()
    across = heading.cross(surface)
    for side in (-1.0, 1.0):
        at = feet + heading * (ahead * rng.between(0.9, 1.2)) + across * (side * 0.42) + surface * 0.03
        spray = across * (side * rng.between(0.5, 3.0)) + surface * rng.between(0.8, 3.0)
        flight = velocity * rng.between(0.85, 1.05) + spray
        out.particles.sprite(SPARK, at, flight, EMBER, rng.between(0.18, 0.35), 0.014, 0.005, 9.0, 0.3)
        if world.tick % 4 == 0:
            out.particles.sprite(SMOKE, at, velocity * 0.9 + spray * 0.6, DUST, 0.35, 0.08, 0.3, 0.0, 0.4)


def _shockwave(out: Emitter, world: World, at: Vec3, radius: float) -> None:
    """It ends where the damage does."""
    out.ripples.ring(WALL, at, _SHOCK, 0.45, (1.0, radius), 0.9, 0.6)
    out.ripples.ring(BAND, at, _SHOCK, 0.55, (1.0, radius), 0.35, 0.5)
    cracks(out, world, at, _SHOCK, radius * 0.8)
    _dust_ring(out, at, radius, 16)
    for heading in out.compass(28):
        flight = heading * out.rng.between(3.0, 8.0) + UP * out.rng.between(3.0, 7.5)
        out.particles.sprite(SHARD, at + heading * 1.8, flight, SCRAP, 0.7, 0.11, 0.05, 20.0)


def _dust_ring(out: Emitter, at: Vec3, radius: float, count: int) -> None:
    for heading in out.compass(count):
        start = (at + heading * 0.8).raised(0.2)
        out.particles.sprite(SMOKE, start, heading * (radius * 4.0), DUST, 0.6, 0.2, radius * 0.12, -1.0, 3.5)
