"""A level made ready to play: what is worked out once, and shared by every tick and snapshot."""

from __future__ import annotations

from functools import lru_cache
from math import inf
from typing import Final, final

from kickback.core.brush import Bounds, bounds_of_model, tree_of
from kickback.core.collision import Chunk, Hull, Space
from kickback.core.model import Model
from kickback.core.nav import NavGraph
from kickback.core.routes import Router
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.fixtures import Barrier, Breakable, Carriage, Door, Fixture, Platform
from kickback.sim.level import SHAFT_WIDTH, Layout, Level
from kickback.sim.movement.body import STEP_HEIGHT
from kickback.sim.rules import Rules
from kickback.sim.ways import launches_of, open_doors
from kickback.sim.zones import ZoneMap

_STAGES_KEPT: Final = 8
_WIDE: Final = 1e5  # Metres that a ceiling reaches each way.
_LONG: Final = 1e3  # And a strip of one beside a hole: Rapier cannot make a hull that is much thinner.


@final
class Ground:
    """What one layout makes of a level."""

    def __init__(self, level: Level, layout: Layout) -> None:
        bounds = layout.bounds
        self.layout = layout
        self.starts = layout.starts or level.starts
        self.pads = level.pads + layout.pads
        self.bounds = level.bounds if bounds is None else bounds
        self.low = level.void_height if bounds is None else bounds.low.y
        self.high = inf if bounds is None else bounds.high.y
        self.routers: list[tuple[Hull, float, Router]] = []

    def loses(self, position: Vec3) -> bool:
        """Whether that is a fall."""
        return position.y < self.low or position.y > self.high


@final
class Stage:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.timed = level.is_timed()
        self.zones = ZoneMap(level.zones, max([wave.tide for wave in level.waves], default=0.0))
        models = level.models()
        if level.ceiling is not None:
            models[0] += _lid(level, level.ceiling).hidden()
        self._trees = [tree_of(model) for model in models]
        # These two go by the chunks' numbers.
        first = len(level.chunks)
        self.bounds = {
            first + index: bounds_of_model(each.model) for index, each in enumerate(level.fixtures)
        }
        self.platforms = {
            first + index: each for index, each in enumerate(level.fixtures) if isinstance(each, Platform)
        }
        self.carriages = {
            first + index: each for index, each in enumerate(level.fixtures) if isinstance(each, Carriage)
        }
        self.breakables = [
            first + index for index, each in enumerate(level.fixtures) if isinstance(each, Breakable)
        ]
        self._haunts = [
            (first + index, _haunt(each, self.bounds[first + index]))
            for index, each in enumerate(level.fixtures)
            if isinstance(each, (Barrier, Breakable, Door))
        ]
        self.grounds = [Ground(level, layout) for layout in level.layouts or (Layout(),)]
        # What routes take the tide to be in each wave. Only a buoyant liquid changes them.
        self.tides = [wave.tide if self.zones.buoyant else 0.0 for wave in level.waves] or [0.0]
        self.between_layouts = Ground(level, Layout())

    def fresh_space(self, tick: int = 0, layout: int = 0) -> Space:
        """The level's solids as they stand at a tick, if nobody has touched them."""
        space = Space([Chunk(tree) for tree in self._trees], self.level.terrain)
        for number, platform in self.platforms.items():
            chunk = space.chunks[number]
            chunk.pose = chunk.previous = platform.pose(tick * TICK, self.bounds[number].centre())
        for number, carriage in self.carriages.items():
            chunk, berth = space.chunks[number], self.grounds[layout].layout.berth(carriage)
            chunk.pose = chunk.previous = berth.pose(berth, 0.0, self.bounds[number].centre())
        for number, bounds in self._haunts:
            space.chunks[number].confine(bounds)
        return space

    def router(self, hull: Hull, layout: int = 0, tide: float = 0.0) -> Router | None:
        """Routes for bodies of this size, worked out on first use. A level without bounds has none."""
        ground = self.grounds[layout]
        for known, its_tide, router in ground.routers:
            if known.radius == hull.radius and known.height == hull.height and its_tide == tide:
                return router
        level = self.level
        if ground.bounds is None:
            return None
        seeds = [start.position for start in ground.starts] + list(level.ground_spawns)
        seeds += [resident.position for resident in level.residents]
        seeds += [spawn for wave in level.waves for spawn in wave.ground_spawns]
        space = self.fresh_space(0, layout)
        open_doors(space, level, self.bounds)
        launches = launches_of(level, ground.pads, space, self.zones, hull)
        router = Router(
            NavGraph(
                space,
                ground.bounds,
                hull,
                STEP_HEIGHT,
                seeds,
                launches,
                self.zones.voids,
                lambda body, floor: self.zones.ever_burns(body, floor) or self.zones.is_deep(floor, tide),
            )
        )
        ground.routers.append((hull, tide, router))
        return router

    def prepare(self, rules: Rules) -> None:
        """Works out now the routes that a fight here may need, so that none of its ticks has to."""
        named = self.level.targets()
        for kind in rules.enemies:
            if kind.boss is None or (kind.id in named and not kind.gait.is_rooted()):
                for layout in range(len(self.grounds)):
                    for tide in self.tides:
                        self.router(kind.hull, layout, tide)


def _lid(level: Level, height: float) -> Model:
    """A force field, with a hole for each shaft that passes through it."""
    ways = ((level.entrance, level.way_in.y < 0.0), (level.exit, level.way_out.y > 0.0))
    holes = sorted([(middle.x, middle.z) for middle, pierces in ways if middle is not None and pierces])
    half, top, west, lid = SHAFT_WIDTH / 2.0, height + 8.0, -_WIDE, Model([])
    for x, z in holes:  # Each has a strip of its own, from north to south.
        if x - half < west:
            raise ValueError(f"{level.id}: shafts through a ceiling must be {SHAFT_WIDTH} m apart along X")
        lid += block((west, height, -_WIDE), (x - half, top, _WIDE))
        lid += block((x - half, height, -_LONG), (x + half, top, z - half))
        lid += block((x - half, height, z + half), (x + half, top, _LONG))
        west = x + half
    return lid + block((west, height, -_WIDE), (_WIDE, top, _WIDE))


def _haunt(fixture: Fixture, bounds: Bounds) -> Bounds:
    if isinstance(fixture, Door):
        return bounds.merged(Bounds(bounds.low + fixture.travel, bounds.high + fixture.travel))
    return bounds


@lru_cache(maxsize=_STAGES_KEPT)
def stage_of(level: Level) -> Stage:
    return Stage(level)
