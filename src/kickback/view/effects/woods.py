"""Chips, leaves and a falling tree."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP
from kickback.sim.events import Event, EventKind
from kickback.sim.nature.forest import Forest, Woods
from kickback.sim.nature.tree_felling import LIES_FOR, Felling
from kickback.sim.props.state import Toys
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.effects.emitter import DUST, EMBER, FLAME, Emitter
from kickback.view.effects.eyes import Eyes
from kickback.view.render.sprites import FIRE, SHARD, SMOKE, SPARK

_CHIP = linear("#f8dca0", 1.2)
_WOODSMOKE = linear("#f0f0f8")
_AT_THE_BARK: Final = 0.05  # Metres.
_SEEN_WITHIN: Final = 70.0


def woods(out: Emitter, world: World, toys: Toys, eyes: Eyes) -> None:
    """Call after each tick."""
    for works in toys.works:
        if isinstance(works, Woods):
            for event in world.events:
                if event.kind is EventKind.CHOP and event.subject is works.forest:
                    _blow(out, works, event)
            for number in works.moving:
                _falling(out, works.fellings[number])
            _hearths(out, works.forest, eyes)


def _hearths(out: Emitter, forest: Forest, eyes: Eyes) -> None:
    rng = out.rng
    for fire in forest.fires:
        if eyes.distance(fire) < _SEEN_WITHIN and rng.chance(0.5):
            at = fire.plus(rng.in_ball().flat(), 0.3)
            out.particles.sprite(FIRE, at, UP * 0.5, FLAME, rng.between(0.5, 0.8), 0.3, 0.1, -3.0, 1.0)
            if rng.chance(0.2):
                out.particles.sprite(SPARK, at, rng.in_ball().raised(2.0), EMBER, 1.2, 0.02, 0.008, -0.5, 0.6)
    for chimney in forest.chimneys:
        if eyes.distance(chimney) < _SEEN_WITHIN and rng.chance(0.07):
            drift = (rng.in_ball() * 0.2).raised(0.9)
            out.particles.sprite(SMOKE, chimney, drift, _WOODSMOKE, 3.0, 0.2, 0.6, -0.2, 0.2)


def _blow(out: Emitter, works: Woods, event: Event) -> None:
    rng, back = out.rng, -event.vector.flat().unit()
    for _ in range(16):
        flight = (rng.in_ball().plus(back, 0.6) + UP * 0.7) * 3.2
        chip = rng.between(0.025, 0.06)
        out.particles.sprite(
            SHARD, event.position, flight, _CHIP, rng.between(0.5, 0.9), chip, chip, 9.8, 0.6
        )
    out.particles.sprite(SMOKE, event.position, back * 1.2, _CHIP, 0.35, 0.06, 0.22, -0.4, 3.0)
    for felling in works.fellings.values():
        if felling.tree.hinge.distance(event.position) < felling.tree.radius + _AT_THE_BARK:
            _shed(out, felling, 14, 0.8)


def _falling(out: Emitter, felling: Felling) -> None:
    if felling.lain == 0:
        _shed(out, felling, 1, 0.8)
    elif felling.lain == 1:
        _shed(out, felling, 70, 5.0)
        for step in range(14):
            drift = out.rng.in_ball().flat().unit()
            at = felling.along(0.15 + 0.06 * step).plus(drift, 0.6)
            out.particles.sprite(SMOKE, at, drift * 5.0 + UP, DUST, 1.0, 0.3, 0.9, -0.3, 2.5)
    elif felling.lain > LIES_FOR - 14:
        _shed(out, felling, 6, 3.0)


def _shed(out: Emitter, felling: Felling, count: int, speed: float) -> None:
    rng, plant = out.rng, felling.tree.plant
    colour = linear(plant.species.leaf)
    for _ in range(count):
        drift = rng.in_ball()
        at = felling.along(rng.between(0.35, 0.9)).plus(drift, plant.species.spread * plant.size)
        flight = drift.raised(0.6) * speed
        out.particles.sprite(SHARD, at, flight, colour, rng.between(1.2, 2.4), 0.13, 0.08, 3.0, 1.6)
