"""Burning barrels, ringing plates, and the smoke that hangs after a great blast."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, ZERO
from kickback.sim.events import Event, EventKind
from kickback.sim.props.state import Toys
from kickback.sim.range.barrels import Fire, Fires
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import DUST, EMBER, FLAME, GOLD, SOOT, Emitter
from kickback.view.effects.eyes import Eyes
from kickback.view.render.sprites import FIRE, GLOW, HOOP, LASTING, SMOKE

_HALO = linear("#ff6010", 0.7)
_SEEN_WITHIN: Final = 160.0  # Metres.
_GREAT: Final = 6.0  # The radius from which a blast leaves a column of smoke.
_ROARING: Final = 25  # The last ticks of a fuse.
_PUFFS: Final = 7


def ordnance(out: Emitter, world: World, toys: Toys, eyes: Eyes) -> None:
    """Call after each tick."""
    for event in world.events:
        if event.kind is EventKind.PLATE:
            out.particles.sprite(HOOP, event.position, ZERO, GOLD, 0.3, 0.4, 1.3)
            out.sparks(event.position, UP, EMBER, 8, 6.0, 1.5)
        elif event.kind is EventKind.EXPLOSION and event.amount >= _GREAT:
            _pall(out, event)
    for works in toys.works:
        if isinstance(works, Fires):
            for fire in works.burning.values():
                if eyes.distance(fire.prop.position) < _SEEN_WITHIN:
                    _burn(out, fire, world.tick)


def _burn(out: Emitter, fire: Fire, tick: int) -> None:
    """From whichever end is up. It roars as it is about to go."""
    prop, rng, size = fire.prop, out.rng, 1.0 if fire.fuse > _ROARING else 1.5
    at = prop.position.raised(0.8 * prop.form.radius)
    out.sprites.sprite(GLOW, at, prop.velocity, _HALO, LASTING, 0.9 * size, 0.9 * size)
    if tick % 2 == 0:
        rise = (rng.in_ball() * 0.7).raised(2.6 * size)
        out.particles.sprite(FIRE, at, rise, FLAME, rng.between(0.5, 0.7), 0.2 * size, 0.36 * size, -3.0, 1.0)
    if tick % 6 == 0:
        out.sparks(at, UP * 2.0, EMBER, 2, 3.5)


def _pall(out: Emitter, blast: Event) -> None:
    """A column that rises out of the fireball, over a skirt of dust."""
    at, radius, rng = blast.position, blast.amount, out.rng
    for puff in range(_PUFFS):
        height = (puff + 1.0) / _PUFFS
        rise = (rng.in_ball() * (0.25 * radius)).raised(1.5 * radius * height)
        size = radius * (0.1 + 0.13 * height)
        out.particles.sprite(SMOKE, at, rise, SOOT, rng.between(1.4, 2.2), 0.3 * size, size, -0.8, 1.6)
    for heading in out.compass(_PUFFS):
        flight = heading * (2.4 * radius)
        out.particles.sprite(SMOKE, at, flight, DUST, rng.between(0.7, 1.0), 0.2, 0.11 * radius, -0.6, 3.5)
