"""Carriages that run on rails: how fast they are going, and the sparks from their shoes."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import TICK_RATE
from kickback.sim.fixtures import Carriage
from kickback.sim.world import World
from kickback.view.effects.emitter import EMBER, FLAME, Emitter
from kickback.view.render.sprites import GLOW, LASTING

_FULL_SHOWER: Final = 6.0  # m/s


def running_shoes(world: World) -> list[tuple[Vec3, Vec3]]:
    """The place and velocity of each, while the ground moves."""
    level = world.stage.level
    shoes: list[tuple[Vec3, Vec3]] = []
    for index, fixture in enumerate(level.fixtures if world.is_shifting() else ()):
        if isinstance(fixture, Carriage):
            chunk = world.space.chunks[len(level.chunks) + index]
            for shoe in fixture.shoes:
                place = chunk.pose.place(shoe)
                shoes.append((place, (place - chunk.previous.place(shoe)) * TICK_RATE))
    return shoes


def haulage(out: Emitter, world: World) -> None:
    for place, velocity in running_shoes(world):
        if out.rng.chance(velocity.length() / _FULL_SHOWER):
            out.sparks(place, -velocity.unit(), EMBER, 2, 6.0, 2.2)
            out.sprites.sprite(GLOW, place, ZERO, FLAME, LASTING, 0.9, 0.9)
