"""Loose bodies in a level that is no sandbox, where players still fight and die."""

from __future__ import annotations

from kickback.sim.props.sandbox import Sandbox
from kickback.sim.props.state import Toys
from kickback.sim.props.works import Feature
from kickback.sim.world import World


def furnish(world: World, features: tuple[Feature, ...] = (), last_id: int = 0) -> Toys:
    """The world's toys, made now if it has none. Then they last until its level is reset or left."""
    toys = world.toys
    if toys is None:
        unmoving = len(world.stage.level.chunks)
        toys = world.toys = Toys(Sandbox(features=features), world.space, unmoving, world.new_rng(), last_id)
    return toys
