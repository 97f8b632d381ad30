"""Draws rigid bodies: a sandbox's props, and debris elsewhere."""

from __future__ import annotations

from kickback.sim.world import World
from kickback.view.debris.wreckage import MOST_BODIES, Wreckage
from kickback.view.render.canvas import Canvas
from kickback.view.render.layer import Layer
from kickback.view.render.prop_fittings import Fittings
from kickback.view.render.prop_pool import PropPool
from kickback.view.render.sight import Sight

_MOST_PROPS = 1536


class _BodyLayer(Layer):
    """It packs once for a frame, however many ticks that has."""

    def __init__(self, pool: PropPool) -> None:
        self._pool = pool
        self._is_stale = True

    def forget(self) -> None:
        self._is_stale = True

    def observe(self, world: World) -> None:
        self._is_stale = True

    def draw_shadows(self, sight: Sight, world: World, blend: float) -> None:
        self._catch_up(sight, world)
        self._pool.draw_shadows(sight.view)

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        self._catch_up(sight, world)
        self._pool.draw_opaque(sight.view)

    def draw_marks(self, sight: Sight, world: World, blend: float) -> None:
        self._pool.draw_blobs(sight.view)

    def draw_translucent(self, sight: Sight, world: World, blend: float) -> None:
        self._pool.draw_clear(sight.view)

    def release(self) -> None:
        self._pool.release()

    def _catch_up(self, sight: Sight, world: World) -> None:
        if self._is_stale:
            self._is_stale = False
            self._pack(sight, world)

    def _pack(self, sight: Sight, world: World) -> None:
        raise NotImplementedError


class PropLayer(_BodyLayer):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(PropPool(canvas, _MOST_PROPS))
        self._fittings = Fittings()

    def observe(self, world: World) -> None:
        super().observe(world)
        if world.toys is not None:
            self._fittings.observe(world.toys)

    def _pack(self, sight: Sight, world: World) -> None:
        toys = world.toys
        if toys is not None:
            self._pool.follow(toys.bodies.props | self._fittings.props(toys), {}, toys.scenery)
        else:  # A mod's have gone with a retry.
            self._pool.follow({}, {}, world.space)

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        self._catch_up(sight, world)
        props = {} if world.toys is None else world.toys.bodies.props
        self._pool.pick_out(None if sight.liftable is None else props.get(sight.liftable))
        super().draw_opaque(sight, world, blend)


class DebrisLayer(_BodyLayer):
    def __init__(self, canvas: Canvas, wreckage: Wreckage) -> None:
        super().__init__(PropPool(canvas, MOST_BODIES, debris=True))
        self._wreckage = wreckage

    def _pack(self, sight: Sight, world: World) -> None:
        bodies = self._wreckage.bodies
        self._pool.follow({} if bodies is None else bodies.props, self._wreckage.fates, world.space)
