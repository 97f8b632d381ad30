"""Draws a pool's water, in one call."""

from __future__ import annotations

from collections import deque
from math import sqrt
from typing import NamedTuple

from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind
from kickback.sim.props.pool import Pool
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.render import ripples
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Draw, Image
from kickback.view.render.layer import Layer
from kickback.view.render.sight import Sight

_WAVES = [f"u_wave_{number}" for number in range(4)]
_RINGS = [f"u_ring_{number}" for number in range(4)]
_CELLS = 22  # Along each side.
_MARGIN = Vec3(0.05, 0.25, 0.05)  # Metres that the water may reach past its bounds.
_RING_SECONDS = 1.9
_RING_REACH = 2.0  # Metres.
_HARDEST_PLUNGE = 4.0  # m/s
_WAKE_EVERY = ticks(0.6)
_WAKE_STRENGTH = 0.45
_WADING = 0.4  # m/s


class _Ring(NamedTuple):
    middle: Vec3
    born: int  # The tick.
    strength: float


class PoolLayer(Layer):
    def __init__(self, canvas: Canvas, pool: Pool) -> None:
        if len(pool.waves) > len(_WAVES):
            raise ValueError(f"a pool has at most {len(_WAVES)} waves, not {len(pool.waves)}")
        self._pool, self._reach = pool, pool.bounds.grown(_MARGIN)
        self._rings: deque[_Ring] = deque(maxlen=len(_RINGS))  # The newest first.
        self._pattern = Image(canvas.gpu, (ripples.SIZE, ripples.SIZE), mipmapped=True)
        self._pattern.write(ripples.ripples())
        self._shown_rings = _RINGS if canvas.quality.lit else _RINGS[:2]
        # Software OpenGL pays for rings at every pixel, whether there are any or not.
        self._smooth, self._ringed = self._surface(canvas, []), self._surface(canvas, self._shown_rings)

    def forget(self) -> None:
        self._rings.clear()

    def observe(self, world: World) -> None:
        for event in world.events:
            if event.kind is EventKind.PLUNGE:
                self._stir(world, event.position, event.vector.length() / _HARDEST_PLUNGE)
            elif event.kind is EventKind.SPLASH:
                self._stir(world, world.players[event.player].pawn.body.position, 1.0)
        if world.tick % _WAKE_EVERY == 0:
            for player in world.players:
                body = player.pawn.body
                if player.present and player.pawn.wet and body.velocity.flat_length() > _WADING:
                    self._stir(world, body.position, _WAKE_STRENGTH)

    def draw_translucent(self, sight: Sight, world: World, blend: float) -> None:
        if world.toys is None or not sight.view.sees(self._reach):
            return
        pool, tick = self._pool, world.tick - 1 + blend
        is_ringed = bool(self._rings) and (tick - self._rings[0].born) * TICK < _RING_SECONDS
        draw = self._ringed if is_ringed else self._smooth
        swell, time = pool.swell(world.players), (world.toys.age - 1 + blend) * TICK
        for name, wave in zip(_WAVES, pool.waves, strict=False):
            across = wave.heading * wave.number
            draw.set(name, across.x, across.z, wave.phase(time), swell * wave.height)
        for number, name in enumerate(self._shown_rings if is_ringed else ()):
            draw.set(name, *self._spread(number, tick))
        draw(sight.view.viewport, 2 * (_CELLS + 1), _CELLS)

    def release(self) -> None:
        self._pattern.release()

    def _surface(self, canvas: Canvas, rings: list[str]) -> Draw:
        quality, bounds = canvas.quality, self._pool.bounds
        draw = canvas.draw(
            "pool",
            [f"RINGS {len(rings)}", "SHADOWED" if quality.lit else "PLAIN", *["FINE"] * quality.fine],
            shadowed=quality.lit,
            textures={"u_ripples": (self._pattern, canvas.tiled)},
            vectors=["u_plan", "u_basin", "u_paint", *_WAVES, *rings],
            strip=True,
            blend=True,
            writes_depth=False,
        )
        middle, size = bounds.centre(), bounds.high - bounds.low
        draw.set("u_plan", middle.x, middle.z, size.x / 2.0, size.z / 2.0)
        draw.set("u_basin", bounds.high.y, size.y, _CELLS)
        draw.set("u_paint", *linear(self._pool.water.colour))
        return draw

    def _stir(self, world: World, point: Vec3, strength: float) -> None:
        if self._reach.contains(point):
            self._rings.appendleft(_Ring(point, world.tick, min(strength, 1.0)))

    def _spread(self, number: int, tick: float) -> tuple[float, float, float, float]:
        if number >= len(self._rings):
            return 0.0, 0.0, 0.0, 0.0
        middle, born, strength = self._rings[number]
        age = clamp((tick - born) * TICK / _RING_SECONDS, 0.0, 1.0)
        return middle.x, middle.z, _RING_REACH * (age + sqrt(age)) / 2.0, strength * (1.0 - age)
