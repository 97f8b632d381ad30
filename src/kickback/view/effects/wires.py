"""Wires between their stakes: slack and dim as they warn, taut and humming after, and flung apart as they part."""

from __future__ import annotations

from math import sin
from typing import Final

from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Wire
from kickback.sim.combat.wires import span_of
from kickback.sim.events import Event
from kickback.sim.pawn import Pawn
from kickback.view.colour import linear
from kickback.view.effects.emitter import GOLD, Emitter
from kickback.view.render.sprites import BAND, BEAM, GLOW, LASTING, NEEDLE, RAY, SPARK

_LINKS: Final = 6
_BEADS: Final = 4
_SAG: Final = 0.95  # Metres, as it is laid.
_STAKE: Final = 1.7
_COILS: Final = [0.35, 0.7, 1.05]  # Metres up a body.


def wire(out: Emitter, danger: Danger, shape: Wire, hue: str, due: float) -> None:
    start, path = span_of(danger, shape)
    own, seconds, taut = linear(shape.glow, 2.0), danger.age * TICK, danger.age > 0
    for end in (start, start + path):
        foot = end.with_y(danger.origin.y)
        out.sprites.sprite(NEEDLE, foot.raised(-0.3), UP * (_STAKE + 0.3), own, LASTING, 0.13, 0.13)
        out.sprites.sprite(GLOW, end, ZERO, own, LASTING, 0.4, 0.4)
        out.rings.ring(BAND, foot, own, LASTING, (0.45, 0.45), 0.12, 0.8)
    out.shadows.lane(danger.origin.raised(0.07), path, linear(hue, 1.3), 0.14, due)
    # It rings like a string as it is drawn tight.
    sag = 0.2 * sin(seconds * 40.0) * max(1.0 - seconds * 2.0, 0.0) if taut else _SAG * (1.0 - due * due)
    colour, radius = linear(hue, 2.6 if taut else 1.2), 0.05 if taut else 0.025
    for link in range(_LINKS):
        near, far = _along(start, path, link / _LINKS, sag), _along(start, path, (link + 1) / _LINKS, sag)
        out.sprites.sprite(RAY, near, far - near, colour, LASTING, radius, radius)
    if taut:
        out.sprites.sprite(BEAM, start, path, linear(shape.glow, 0.5), LASTING, 0.22, 0.22)
        for bead in range(_BEADS):
            at = start + path * ((seconds * 0.25 + bead / _BEADS) % 1.0)
            out.sprites.sprite(GLOW, at, path * 0.25, own, LASTING, 0.16, 0.16)


def snap(out: Emitter, event: Event) -> None:
    for link in range(-_LINKS, _LINKS + 1):
        share = link / (2.0 * _LINKS)
        fling = event.vector.unit() * (share * 14.0) + out.rng.in_ball() * 3.0
        out.particles.sprite(
            SPARK, event.position + event.vector * share, fling, GOLD, 0.5, 0.06, 0.02, 14.0, 2.0
        )
    out.flare(event.position, GOLD, 0.1, 0.6)


def coils(out: Emitter, pawn: Pawn) -> None:
    """Round someone who is snared."""
    for height in _COILS:
        out.rings.ring(BAND, pawn.body.position.raised(height), GOLD, LASTING, (0.8, 0.8), 0.05, 0.9)


def _along(start: Vec3, path: Vec3, share: float, sag: float) -> Vec3:
    return (start + path * share).raised(-4.0 * share * (1.0 - share) * sag)
