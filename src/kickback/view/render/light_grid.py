"""Light in the open air, at the points of a coarse grid: what rigs are lit by, and what the ground throws back.

Arrays run by channel, by layer from the ground up, by Z and then by X.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.view.render.glows import Glows
from kickback.view.render.lamplight import Lamplight
from kickback.view.render.mesh import Floats, floats
from kickback.view.render.surroundings import TILE, Tiles
from kickback.view.render.walls import Flags, Walls

SHEET = (512, 512)  # The texture that its layers are laid out in, as in `grid.glsl`.

_FINEST = 1.5  # Metres between points, unless the level is too large for that.
_COARSENING = 1.05
_BATCH = 1500  # Tiles.
_HEADROOM = 30.0  # Metres above the top layer at which a roof still hides the sky.
_SKY_HALVED = 4.0  # Metres in from an opening.
_SKY_REACH = 14.0
_BOUNCE_HALVED = 4.5  # Metres above a floor.
_RIM_BOUNCE = 0.45
_DEEPEST_DROP = 16.0  # As in `bounce.glsl`.
_AXES = (2, 0, 1)  # Of an array, for X, Y and Z.


class LightGrid:
    def __init__(self, low: Floats, high: Floats, walls: Walls) -> None:
        self.cell, self._low, counts = _fitted(low, high)
        self._shape = (counts[1], counts[2], counts[0])
        self._floors = np.zeros((5, *self._shape), np.float32)  # Colour, height and area, each times area.
        rays = [[self._stopped(tiles, walls, axis) for axis in (None, 0, 1, 2)] for tiles in self._batches()]
        buried, *self._barred = self._arranged(np.concatenate(rays, axis=-1))
        self._clear = ~buried
        self._sky = self._filled(self._flooded()[None])[0]
        self._rim = np.zeros(self._shape, np.bool_)
        self._rim_bounce = np.zeros(3, np.float32)

    def open_rim(self, ground: Floats) -> None:
        """Its outermost points, which serve for all that is beyond, have the whole sky and ground of this colour."""
        self._rim[:, (0, -1)] = self._rim[..., (0, -1)] = True
        self._sky[self._rim], self._rim_bounce = 1.0, ground * _RIM_BOUNCE

    def sky_at(self, points: Floats) -> Floats:
        """From 0, deep indoors, to 1. Points run by axis."""
        last = np.array(self._shape, np.int32)[:, None] - 1
        places = np.clip(((points - self._low[:, None]) / self.cell)[[1, 2, 0]], 0.0, floats(last) - 0.001)
        firsts = places.astype(np.int32)
        strides = np.array(self._sky.strides, np.int32) // self._sky.itemsize
        first = (firsts * strides[:, None]).sum(axis=0)
        values = np.stack([self._sky.take(first + strides @ step) for step in product((0, 1), repeat=3)])
        for share in floats(places - firsts):
            below, above = np.split(values, 2)
            values = below + (above - below) * share
        return floats(values[0])

    def add_floor(self, points: Floats, colours: Floats, areas: Floats) -> None:
        """Each piece belongs to the grid point above it."""
        x, y, z = np.floor((points - self._low) / self.cell + floats([0.5, 1.0, 0.5])).astype(np.int32).T
        within = (x >= 0) & (z >= 0) & (x < self._shape[2]) & (z < self._shape[1])
        index = np.ravel_multi_index((y, z, x), self._shape, mode="clip")
        for sums, values in zip(self._floors.reshape(5, -1), (*colours.T, points[:, 1], 1.0), strict=True):
            np.add.at(sums, index, floats(values * areas * within))

    def rows(self) -> Floats:
        """`u_grid` and `u_grid_size`, as in `common.glsl`."""
        layers, depth, width = self._shape
        return floats([*self._low, 1.0 / self.cell, width, layers, depth, SHEET[0] // width])

    def light_pixels(self, glows: Glows, lamps: Lamplight | None) -> NDArray[np.uint8]:
        """The square root of half the light of lamps, then how much sky there is."""
        light = self._arranged(np.concatenate([glows.light(tiles) for tiles in self._batches()], axis=-1))
        if lamps is not None:
            points = self._low + floats(np.argwhere(self._clear)[:, _AXES]) * self.cell
            light[:, self._clear] += lamps.in_air(points)
        return self._sheet(np.vstack([np.sqrt(self._filled(light) * ~self._rim / 2.0), self._sky[None]]))

    def floor_pixels(self) -> NDArray[np.uint8]:
        """The square root of the colour that the floor below throws up to each point, then its drop."""
        areas = self._floors[4]
        covers = np.minimum(1.3 * areas / self.cell**2, 1.0)
        floors = self._floors[:4] / np.maximum(areas, 1e-6)
        floors[3] = (
            self._low[1] + np.arange(len(areas), dtype=np.float32)[:, None, None] * self.cell - floors[3]
        )
        floors[:3] *= 0.5 ** (np.clip(floors[3], 0.0, _DEEPEST_DROP) / _BOUNCE_HALVED)
        rising = np.zeros_like(floors[:, 0])
        for layer, cover in enumerate(covers):
            floors[:, layer] = rising = rising + (floors[:, layer] - rising) * cover
            rising = rising * ~self._barred[1][layer]
            rising[:3] *= 0.5 ** (self.cell / _BOUNCE_HALVED)
            rising[3] += self.cell
        floors = self._filled(floors)
        floors[:3, self._rim], floors[3, self._rim] = self._rim_bounce[:, None], 0.0
        return self._sheet(np.vstack([np.sqrt(np.maximum(floors[:3], 0.0)), floors[3:] / _DEEPEST_DROP]))

    def _batches(self) -> Iterator[Tiles]:
        layers, depth, width = self._shape
        places = np.indices((layers, depth // TILE, width // TILE), np.float32).reshape(3, -1).T[:, _AXES]
        firsts = self._low + places * floats([TILE, 1, TILE]) * self.cell
        for start in range(0, len(firsts), _BATCH):
            yield Tiles.level(firsts[start : start + _BATCH], self.cell)

    def _stopped(self, tiles: Tiles, walls: Walls, axis: int | None) -> Flags:
        """Whether a wall lies between each point and the next along an axis; with no axis, on the point."""
        starts = tiles.points(0.0)
        ends = starts.copy()
        if axis is not None:
            ends[axis] += self.cell
        if axis == 1:
            ends[1] += _HEADROOM * (ends[1] > self._low[1] + (self._shape[0] - 0.5) * self.cell)
        return walls.stop(starts, ends, tiles.owners).reshape(TILE, TILE, -1)

    def _arranged(self, by_tile: NDArray[Any]) -> NDArray[Any]:
        layers, depth, width = self._shape
        split = by_tile.reshape(-1, TILE, TILE, layers, depth // TILE, width // TILE)
        return split.transpose(0, 3, 4, 2, 5, 1).reshape(-1, *self._shape)

    def _flooded(self) -> Floats:
        """The sky falls straight down, and fades as it spreads from there."""
        sky = floats(~np.logical_or.accumulate(self._barred[1][::-1])[::-1])
        passed = [floats(~barred) * 0.5 ** (self.cell / _SKY_HALVED) for barred in self._barred]
        for _ in range(round(_SKY_REACH / self.cell)):
            for axis, shares in zip(_AXES, passed, strict=True):
                along, share = np.moveaxis(sky, axis, 0), np.moveaxis(shares, axis, 0)[:-1]
                np.maximum(along[1:], along[:-1] * share, out=along[1:])
                np.maximum(along[:-1], along[1:] * share, out=along[:-1])
        return sky

    def _filled(self, values: Floats) -> Floats:
        """Points in walls take after their neighbours, lest their darkness leak out."""
        sums = floats(np.vstack([values * self._clear, self._clear[None]]))
        for axis in (1, 2, 3):
            along = np.moveaxis(sums, axis, 0)
            own = along.copy()
            along[1:] += 0.1 * own[:-1]
            along[:-1] += 0.1 * own[1:]
        return floats(np.ascontiguousarray(np.where(self._clear, values, sums[:-1] / (sums[-1] + 1e-9))))

    def _sheet(self, values: Floats) -> NDArray[np.uint8]:
        layers, depth, width = self._shape
        across = SHEET[0] // width
        pixels = np.zeros((-(-layers // across) * depth, SHEET[0], 4), np.uint8)
        for layer, own in enumerate(np.moveaxis(np.clip(values, 0.0, 1.0) * 255.0 + 0.5, 0, -1)):
            y, x = layer // across * depth, layer % across * width
            pixels[y : y + depth, x : x + width] = own
        return pixels


def _fitted(low: Floats, high: Floats) -> tuple[float, Floats, list[int]]:
    """The finest grid that fits: its cell, its first point, and how many it has along each axis."""
    cell = _FINEST
    while True:
        first = (np.floor(low / cell - 0.5) + 0.5) * cell  # Off the round numbers that walls stand on.
        counts = np.maximum(np.ceil((high - first) / cell).astype(np.int32) + 1, 2)
        width, layers, depth = (-(-counts // (TILE, 1, TILE)) * (TILE, 1, TILE)).tolist()
        if (SHEET[0] // width) * (SHEET[1] // depth) >= layers:
            return cell, floats(first), [width, layers, depth]
        cell *= _COARSENING
