"""What a player earns, as it shows in the world: drops, grenades in flight, and OVERDRIVE."""

from __future__ import annotations

from math import sin
from typing import Final

from kickback.core.vec import UP, ZERO, Triple, Vec3
from kickback.sim.clock import TICK, TICK_RATE, ticks
from kickback.sim.combat.grenades import Grenade
from kickback.sim.events import Event
from kickback.sim.progression.state import Drop, Gift
from kickback.view.colour import linear
from kickback.view.effects.emitter import EMBER, GOLD, Emitter
from kickback.view.render.sprites import BAND, BEAM, DIAMOND, GLOW, LASTING, ROPE, SMOKE, SPARK, STAR, WALL

_ORB = linear("#00e050", 0.9)
_GLINT = linear("#c0ffd0", 1.5)
_POTION = linear("#ff0018", 0.9)
_POTION_BEAM = linear("#ff0818", 1.6)
_CORK = linear("#fff0d8")
_SHARD = linear("#20c8ff", 2.2)
_SHARD_CORE = linear("#0060ff", 0.9)
_CASING = linear("#2a2438")
_FUSE = linear("#ff3818", 5.0)
_WAVE = linear("#ffb820", 2.2)
_HOVER: Final = 0.45  # Metres.
_COATS: Final = 5
_BEAM_HEIGHT: Final = 5.0
_DWINDLING: Final = ticks(2.0)  # A drop shrinks away at the end of its life.
_LAST_MOMENTS: Final = ticks(0.6)  # Of a fuse, when it blinks twice as fast.
_BLINK: Final = 8  # Ticks on, and as many off.
_CLEAR_OF_EYE: Final = 0.9  # Metres. Any nearer, a grenade would fill the view.


def drop(out: Emitter, dropped: Drop) -> None:
    body, sprites = dropped.body, out.sprites
    at = body.previous.raised(_HOVER + 0.07 * sin(dropped.life * TICK * 3.0))
    motion, size = (body.position - body.previous) * TICK_RATE, min(dropped.life / _DWINDLING, 1.0)
    if dropped.gift is Gift.ORB:
        _ball(out, at, motion, _ORB, 0.24 * size)
        sprites.sprite(STAR, at, motion, _GLINT, LASTING, 0.2 * size, 0.2 * size)
    elif dropped.gift is Gift.SHARD:
        _ball(out, at, motion, _SHARD_CORE, 0.2 * size)
        sprites.sprite(DIAMOND, at, motion, _SHARD, LASTING, 0.26 * size, 0.26 * size)
    else:
        sprites.sprite(ROPE, at, UP * (_BEAM_HEIGHT * size), _POTION_BEAM, LASTING, 0.025, 0.025)
        sprites.sprite(BEAM, at, UP * (_BEAM_HEIGHT * size), _POTION, LASTING, 0.12, 0.12)
        sprites.sprite(ROPE, at, UP * (0.36 * size), _POTION, LASTING, 0.07 * size, 0.07 * size)
        sprites.sprite(ROPE, at.raised(0.36 * size), UP * 0.08, _CORK, LASTING, 0.09 * size, 0.09 * size)
        _ball(out, at, motion, _POTION, 0.34 * size)


def grenade(out: Emitter, thrown: Grenade, eye: Vec3) -> None:
    at, motion = thrown.previous, (thrown.position - thrown.previous) * TICK_RATE
    if at.distance(eye) < _CLEAR_OF_EYE:
        return
    _ball(out, at, motion, _CASING, 0.2)
    if thrown.fuse // (_BLINK if thrown.fuse > _LAST_MOMENTS else _BLINK // 2) % 2 == 0:
        out.sprites.sprite(GLOW, at, motion, _FUSE, LASTING, 0.22, 0.22)
    out.particles.sprite(GLOW, at, ZERO, EMBER, 0.25, 0.05, 0.01)


def shockwave(out: Emitter, event: Event) -> None:
    """OVERDRIVE begins. It keeps low, so that the fight stays in view."""
    out.ripples.ring(WALL, event.position, _WAVE, 0.7, (1.0, 22.0), 0.7, 0.3)
    out.ripples.ring(BAND, event.position, _WAVE, 0.8, (0.5, 15.0), 0.5, 0.4)
    for heading in out.compass(40):
        start = (event.position + heading * 1.5).raised(out.rng.between(0.2, 1.0))
        flight = (heading * out.rng.between(10.0, 20.0)).raised(out.rng.between(0.0, 5.0))
        out.particles.sprite(SPARK, start, flight, GOLD, 0.6, 0.035, 0.012, 0.0, 1.0)


def shard_taken(out: Emitter, event: Event) -> None:
    out.sparks(event.position, UP, _SHARD, 5, 3.0)


def _ball(out: Emitter, at: Vec3, motion: Vec3, colour: Triple, radius: float) -> None:
    """Light that only adds is lost on a bright floor. Smoke covers, and enough of it is solid."""
    for _ in range(_COATS):
        out.sprites.sprite(SMOKE, at, motion, colour, LASTING, radius, radius)
