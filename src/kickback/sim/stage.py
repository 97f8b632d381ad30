"""A level made ready to play: what is worked out once, and shared by every tick and snapshot."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, final

from kickback.core.brush import tree_of
from kickback.core.collision import Chunk, Hull, Space
from kickback.core.nav import Launch, NavGraph
from kickback.core.routes import Router
from kickback.sim.level import Level
from kickback.sim.movement.body import STEP_HEIGHT

_STAGES_KEPT: Final = 4


@final
class Stage:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._trees = [tree_of(model) for model in level.models()]
        self._routers: list[tuple[Hull, Router]] = []

    def fresh_space(self) -> Space:
        """The level's solids as they stand before anything has moved."""
        return Space([Chunk(tree) for tree in self._trees])

    def router(self, hull: Hull) -> Router | None:
        """Routes for bodies of this size, worked out on first use. A level without bounds has none."""
        for known, router in self._routers:
            if known.radius == hull.radius and known.height == hull.height:
                return router
        level = self.level
        if level.bounds is None:
            return None
        seeds = [start.position for start in level.starts] + list(level.ground_spawns)
        launches = [Launch(pad.position, pad.radius, pad.target) for pad in level.pads]
        router = Router(NavGraph(self.fresh_space(), level.bounds, hull, STEP_HEIGHT, seeds, launches))
        self._routers.append((hull, router))
        return router


@lru_cache(maxsize=_STAGES_KEPT)
def stage_of(level: Level) -> Stage:
    return Stage(level)
