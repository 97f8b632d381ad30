"""Draws blades of grass near the eye. Python says only which tiles of ground are in view."""

from __future__ import annotations

from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from kickback.core.terrain import Terrain
from kickback.sim.nature.forest_plan import Sward
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.render.canvas import Canvas
from kickback.view.render.culling import Culling
from kickback.view.render.gpu import Buffer, Image, Stream
from kickback.view.render.grass_map import LONGEST, grass_lengths
from kickback.view.render.land_cover import Cover
from kickback.view.render.layer import Layer
from kickback.view.render.legs import Legs
from kickback.view.render.mesh import Floats, floats
from kickback.view.render.sight import Sight
from kickback.view.render.view import View

_BLADES = (0, 24, 48, 160)  # In one sowing of a tile, for each `Quality.ambience`.
_REACH = (0.0, 22.0, 28.0, 44.0)  # Metres to which the first sowing of the longest grass shows.
_SOWINGS = floats([1.0, 0.6, 0.42, 0.32, 0.25, 0.2, 0.17])  # And the share of that to which each does.
_SHORT_REACH = 0.3  # The share of it for the shortest grass.
_SLACK_METRES = 1.0
_SLACK_ANGLE = 0.12
_ROOM = 1 << 17  # Bytes of tiles.


class GrassLayer(Layer):
    def __init__(self, canvas: Canvas, terrain: Terrain, cover: Cover, sward: Sward) -> None:
        self._terrain, self._legs = terrain, Legs()
        self._blades, self._reach = _BLADES[canvas.quality.ambience], _REACH[canvas.quality.ambience]
        self._tile = terrain.spacing / 2  # So that the ground on each is two triangles, split as a cell is.
        self._heights, self._colours = cover.heights, np.square(cover.grass)
        lengths = grass_lengths(terrain, cover, sward)
        starts = (np.arange(2 * terrain.cells) * self._tile).astype(np.int32)
        self._longest = np.maximum.reduceat(np.maximum.reduceat(lengths, starts), starts, axis=1)
        self._map = Image(canvas.gpu, (len(lengths), len(lengths)), "r8unorm")
        self._map.write(lengths.tobytes())
        self._tiles, self._count = Buffer(canvas.gpu, _ROOM), 0
        numbers = {"TILE": self._tile, "HALF": terrain.half, "LONGEST": LONGEST, "SHORT_REACH": _SHORT_REACH}
        receives = {"u_rig_shadow": (canvas.rig_shadow, "shadow")} if canvas.quality.lit else {}
        self._draw = canvas.draw(
            "grass",
            [f"{name} {value}" for name, value in numbers.items()]
            + [f"BLADES {self._blades}.0", *["RECEIVES"] * bool(receives)],
            shadowed=True,
            textures={"u_lengths": (self._map, "smooth"), **receives},
            streams=[Stream(self._tiles, "4f 4f 3f /i", range(3))],
            vectors=["u_tip", *Legs.VECTORS],
        )
        self._draw.set("u_tip", *linear(sward.tip))
        self._culling: Culling[Floats] = Culling(_SLACK_METRES, _SLACK_ANGLE)

    def forget(self) -> None:
        self._legs = Legs()

    def observe(self, world: World) -> None:
        self._legs.observe(world)

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        view = sight.view
        if (tiles := self._culling.change_for(view, self._tiles_for)) is not None:
            self._tiles.write(tiles.tobytes())
            self._count = len(tiles)
        if self._count:
            self._legs.part(self._draw, world, view.eye, blend)
            self._draw(view.viewport, 3 * self._blades, self._count)

    def release(self) -> None:
        self._map.release()
        self._tiles.release()

    def _tiles_for(self, view: View) -> Floats:
        """Nearest first, and once for each sowing that shows: its corner, number, reach, heights and colour."""
        half, tile, eye = self._terrain.half, self._tile, view.eye
        first_row, first_column = (max(floor((at - self._reach + half) / tile), 0) for at in (eye.z, eye.x))
        side = ceil(2 * self._reach / tile) + 1
        near = self._longest[first_row : first_row + side, first_column : first_column + side]
        rows, columns = np.nonzero(near)
        if not len(rows):
            return np.zeros((0, 11), np.float32)
        lushness = _SHORT_REACH + (1 - _SHORT_REACH) * near[rows, columns] / 255
        rows, columns = rows + first_row, columns + first_column
        x, z = columns * tile - half, rows * tile - half
        heights = self._corners(rows, columns)
        offsets = np.column_stack([x + tile / 2, heights[:, 0], z + tile / 2]) - eye.triple()
        sides = floats([side.triple() for side in view.sides(_SLACK_ANGLE * 1.3)])
        radius = 0.75 * tile + _SLACK_METRES
        ranges = np.linalg.norm(offsets, axis=1) - radius
        order = np.argsort(ranges)
        order = order[(sides @ offsets.T).min(axis=0)[order] > -radius]
        reaches = self._reach * _SOWINGS
        which, sowing = np.nonzero(ranges[order, None] < lushness[order, None] * reaches)
        which = order[which]
        colours = self._colours[(rows[which] + 1) // 2, (columns[which] + 1) // 2]
        return floats(np.column_stack([x[which], z[which], sowing, reaches[sowing], heights[which], colours]))

    def _corners(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> Floats:
        """The heights of tiles' corners, which are cells' corners or lie halfway between two."""
        z, x = rows[:, None] + np.array([0, 0, 1, 1]), columns[:, None] + np.array([0, 1, 0, 1])
        return floats((self._heights[z // 2, x // 2] + self._heights[(z + 1) // 2, (x + 1) // 2]) / 2)
