"""All of a sandbox that changes."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Space
from kickback.core.rng import Rng
from kickback.sim.props.blow import Blow
from kickback.sim.props.bodies import Bodies
from kickback.sim.props.melt import Melt
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.props.walker import Walker
from kickback.sim.props.works import Works

NO_PROP: Final = 0


@final
@mypyc_attr(serializable=True)
class Toys:
    def __init__(self, sandbox: Sandbox, space: Space, unmoving: int, rng: Rng, last_id: int) -> None:
        self.bodies = Bodies(space.chunks, unmoving, last_id, space.terrain)
        for assembly in sandbox.contents:
            self.bodies.set_down(assembly)
        self.rng = rng
        self.age = 0  # Ticks since it was set out.
        self.batches = 0  # How many have been spawned.
        self.spawners: dict[int, int] = {}  # The ids of players, by the batches that they asked for.
        self.blows: dict[int, Blow] = {}  # Those yet to be felt, by the ids of their props.
        self.pieces_made = 0  # In this tick.
        self.melt = None if sandbox.pour is None else Melt(sandbox.pour)
        self.scenery = Space(
            list(space.chunks), space.terrain
        )  # The world's own space has more chunks after these,
        self.stood_in_for: list[int] = []  # which stand in for the props with these ids.
        self.walkers: dict[int, Walker] = {}  # By the ids of their players.
        self.works: list[Works] = []
        for feature in sandbox.features:
            self.works.append(feature.begin(self))
