"""A soul's wake, and the shaft of light over the place that it is making for."""

from __future__ import annotations

from kickback.core.vec import UP, ZERO
from kickback.sim.clock import TICK_RATE
from kickback.sim.enemies.enemy import Enemy
from kickback.view.colour import linear
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import BAND, COLUMN, GLOW, LASTING, SPARK, WALL


def soul(out: Emitter, enemy: Enemy, tick: int) -> None:
    body, colour = enemy.body, linear(enemy.kind.glow, 1.0)
    motion = (body.position - body.previous) * TICK_RATE
    at = body.previous.raised(enemy.kind.hitbox.y / 2.0)
    out.sprites.sprite(GLOW, at, motion, linear(enemy.kind.glow, 0.25), LASTING, 1.2, 1.2)
    if tick % 2:
        out.particles.sprite(GLOW, at - motion * 0.14, ZERO, colour, 0.9, 0.3, 0.05)
    else:
        out.particles.sprite(SPARK, at, out.rng.in_ball() * 2.5, colour, 0.7, 0.05, 0.01, -2.0)
    haven = enemy.post
    if haven is not None:
        closing = 1.0 + min(haven.distance(body.position) * 0.08, 2.0)
        out.sprites.sprite(COLUMN, haven, UP * 14.0, linear(enemy.kind.glow, 0.8), LASTING, 0.5, 0.5)
        out.rings.ring(BAND, haven, colour, LASTING, (closing, closing), 0.2, 0.7)
        out.rings.ring(WALL, haven, colour, LASTING, (1.0, 1.0), 0.6, 0.5)
