"""Draws a layer of snow and the tracks in it, in one call. Only tiles that have changed are sent again."""

from __future__ import annotations

import numpy as np

from kickback.sim.level import Level
from kickback.sim.nature.snow import Snow, SnowCover
from kickback.sim.nature.snowpack import CELL, TILE, Snowpack
from kickback.sim.world import World
from kickback.view.render import ripples
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Image
from kickback.view.render.layer import Layer
from kickback.view.render.sight import Sight

_STRIPS = 40  # Along each side.
_COARSER = 4  # Cells a side, to each of those that stand in for them far away.
_SEEN_WITHIN = 300.0  # Metres. From further off, the land's own white does as well.


class SnowLayer(Layer):
    def __init__(self, canvas: Canvas, cover: SnowCover) -> None:
        self._cover, bounds = cover, cover.bounds
        side = bounds.high.x - bounds.low.x
        cells = round(side / CELL)
        self._fine = Image(canvas.gpu, (cells, cells), "r8unorm")
        self._coarse = Image(canvas.gpu, (cells // _COARSER, cells // _COARSER), "r8unorm")
        self._drifts = Image(canvas.gpu, (ripples.SIZE, ripples.SIZE), mipmapped=True)
        self._drifts.write(ripples.ripples())
        self._shown: Snowpack | None = None
        self._stale: dict[int, None] = {}
        self._draw = canvas.ground_draw(
            "snow",
            [f"STRIPS {_STRIPS}.0", f"STEPS {10 if canvas.quality.fine else 5}"],
            textures={
                "u_fine": (self._fine, "smooth"),
                "u_coarse": (self._coarse, "smooth"),
                "u_drifts": (self._drifts, canvas.tiled),
            },
            vectors=["u_corner", "u_depth"],
            strip=True,
        )
        self._draw.set("u_corner", *bounds.low.triple(), side)
        self._draw.set("u_depth", bounds.high.y - bounds.low.y)

    def forget(self) -> None:
        self._shown = None

    def observe(self, world: World) -> None:
        if self._shown is not None and self._shown.changed:
            self._stale.update(dict.fromkeys(self._shown.changed))

    def draw_ground(self, sight: Sight, world: World, blend: float) -> None:
        view, bounds = sight.view, self._cover.bounds
        if bounds.nearest(view.eye).distance(view.eye) < _SEEN_WITHIN and view.sees(bounds):
            for works in () if world.toys is None else world.toys.works:
                if isinstance(works, Snow) and works.cover is self._cover:
                    self._catch_up(works.pack)
                    self._draw(view.viewport, 2 * (_STRIPS + 1), _STRIPS)

    def release(self) -> None:
        for image in (self._fine, self._coarse, self._drifts):
            image.release()

    def _catch_up(self, pack: Snowpack) -> None:
        if pack is not self._shown:  # A reset or a restore has made another.
            self._shown, self._stale = pack, dict.fromkeys(pack.tiles)
            self._fine.clear()
            self._coarse.clear()
        few = TILE // _COARSER
        for number in self._stale:
            (row, column), tile = divmod(number, pack.across), pack.tiles[number]
            blocks = np.frombuffer(tile, np.uint8).reshape(few, _COARSER, few, _COARSER)
            means = blocks.mean(axis=(1, 3)).astype(np.uint8)
            self._fine.write(tile, (TILE, TILE), (column * TILE, row * TILE))
            self._coarse.write(means.tobytes(), (few, few), (column * few, row * few))
        self._stale.clear()


def snow_layers(canvas: Canvas, level: Level) -> list[Layer]:
    features = () if level.sandbox is None else level.sandbox.features
    return [SnowLayer(canvas, each) for each in features if isinstance(each, SnowCover)]
