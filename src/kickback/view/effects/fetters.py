"""A field that fetters is a cage: chains curve down from over its enemy to a ring on the floor."""

from __future__ import annotations

from math import sqrt
from typing import Final

from kickback.core.trig import TAU, direction
from kickback.core.vec import UP
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.fetters import fetterer, field_of
from kickback.sim.events import Event
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import Emitter
from kickback.view.render.sprites import BAND, LASTING, RAY, ROPE, WALL

_CHAINS: Final = 10
_LINKS: Final = 6
_TURN: Final = 0.015  # Turns a second.
_HOOPS: Final = 3
_SINKING: Final = 0.12  # Times a second that a hoop runs down the whole cage.


def cage(out: Emitter, enemy: Enemy, tick: int) -> None:
    radius, hue, now = field_of(enemy), enemy.kind.glow, tick * TICK
    if not radius:
        return
    feet, motion = enemy.body.previous, (enemy.body.position - enemy.body.previous) * TICK_RATE
    bright, rim = linear(hue, 1.6), (radius, radius)
    out.rings.ring(BAND, feet, bright, LASTING, rim, 0.5, 0.8, motion)
    out.rings.ring(WALL, feet, bright, LASTING, rim, 1.3, 0.45, motion)
    for hoop in range(_HOOPS):
        share = (now * _SINKING + hoop / _HOOPS) % 1.0
        height = radius * (1.0 - share)
        girth = sqrt(radius * radius - height * height)
        out.rings.ring(WALL, feet.raised(height), bright, LASTING, (girth, girth), 0.35, 0.6, motion)
        drawn_in = radius * (1.0 - (share * 3.0 + hoop / _HOOPS) % 1.0)
        out.rings.ring(BAND, feet, linear(hue, 0.8), LASTING, (drawn_in, drawn_in), 0.14, 0.5, motion)
    crown = feet.raised(radius)
    out.sprites.sprite(ROPE, enemy.centre(), crown - enemy.centre(), bright, LASTING, 0.07, 0.07)
    for chain in range(_CHAINS):
        outward, start = direction((chain / _CHAINS + now * _TURN) * TAU), crown
        for link in range(1, _LINKS + 1):
            arc = direction(-link / _LINKS * TAU / 4.0)
            end = feet.plus(outward, abs(arc.x) * radius).plus(UP, abs(arc.z) * radius)
            out.sprites.sprite(ROPE, start, end - start, linear(hue, 2.2), LASTING, 0.07, 0.07)
            start = end


def refusal(out: Emitter, world: World, event: Event) -> None:
    """A line snaps taut from whatever holds them."""
    holder = fetterer(world.enemies, event.position)
    if holder is not None:
        colour, ankles = linear(holder.kind.glow, 2.5), event.position.raised(0.4)
        out.particles.sprite(RAY, holder.centre(), ankles - holder.centre(), colour, 0.3, 0.1, 0.02)
        out.ripples.ring(BAND, event.position, colour, 0.3, (3.0, 0.6), 0.25, 0.8)
