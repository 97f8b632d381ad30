"""A terrain's triangles in square tiles, each as coarse as its distance allows and sewn to its neighbours."""

from __future__ import annotations

from itertools import product

import numpy as np
from numpy.typing import NDArray

from kickback.core.terrain import Terrain
from kickback.view.render.land_cover import Cover
from kickback.view.render.mesh import Floats, Ints, floats, ragged, starts_of
from kickback.view.render.view import View

EXACT_WITHIN = 70.0  # Metres. Nearer tiles have the very triangles that are traced.
TILE = 8  # Cells a side.

_GRADES = 4  # Each has half the cells a side of the one before.
_TOLERANCE = (
    0.0035  # Metres that a tile may be out, for each metre from the eye: under 2 pixels at 720 lines.
)
_UNDER_ROADS = 7.0  # Times less, there.
ROAD_TOLERANCE = _TOLERANCE / _UNDER_ROADS
_PAINT_ERROR = 4.0 / 255.0  # Metres that count as much as one step of colour.


class Tiles:
    """Arrays run by tile, in rows of one Z."""

    def __init__(self, terrain: Terrain, cover: Cover) -> None:
        self._side = terrain.cells // TILE
        corners = np.arange(cover.heights.size, dtype=np.int32).reshape(cover.heights.shape)
        self._firsts = corners[:-1:TILE, :-1:TILE].ravel()
        self._own = self._firsts[:, None, None] + corners[: TILE + 1, : TILE + 1]
        points = cover.points[self._own]
        low, high = points.min(axis=(1, 2)), points.max(axis=(1, 2))
        self.centres, self.halves = (low + high) / 2, (high - low) / 2

        errors = self._errors(cover.heights) * np.where(self._under_roads(terrain), _UNDER_ROADS, 1.0)
        for channel in (0, 4, 5):
            errors = np.maximum(errors, self._errors(floats(cover.paints[..., channel])) * _PAINT_ERROR)
        # From how far each coarser grade will serve.
        least = (EXACT_WITHIN + 2.0 * terrain.spacing) * floats(
            [[1.0], [2.0], [3.0]]
        )  # A seam reaches inward.
        self._ranges = np.maximum(np.maximum.accumulate(errors) / _TOLERANCE, least)
        self._patterns, self._counts = _patterns(len(corners))
        self._starts = starts_of(self._counts)
        self.most_indices = 6 * terrain.cells**2

    def gaps(self, view: View) -> Floats:
        """From the eye to each."""
        outside = np.maximum(np.abs(self.centres - floats(view.eye.triple())) - self.halves, 0.0)
        return floats(np.sqrt((outside * outside).sum(axis=1)))

    def in_view(self, view: View, metres: float, angle: float) -> NDArray[np.bool_]:
        """What may show from any view within these margins."""
        sides = floats([side.triple() for side in view.sides(angle)]).T
        offsets = self.centres - floats(view.eye.triple())
        return np.asarray((offsets @ sides + self.halves @ np.abs(sides) > -metres).all(axis=1))

    def grades(self, gaps: Floats) -> Ints:
        return np.asarray((gaps > self._ranges).sum(axis=0), np.int32)

    def indices(self, chosen: Ints, grades: Ints) -> Ints:
        """The triangles of the chosen tiles, given the grades of all."""
        grid = grades.reshape(self._side, self._side)
        north, west, east, south = (np.full_like(grid, _GRADES - 1) for _ in range(4))  # As the outland is.
        north[1:], west[:, 1:], east[:, :-1], south[:-1] = grid[:-1], grid[:, :-1], grid[:, 1:], grid[1:]
        kinds = np.ravel_multi_index((grid, north, west, east, south), (_GRADES,) * 5).ravel()[chosen]
        tile, number = ragged(self._counts[kinds])
        return np.asarray(self._patterns[self._starts[kinds][tile] + number] + self._firsts[chosen][tile])

    def _errors(self, values: Floats) -> Floats:
        """How far each coarser grade strays from these values."""
        own = values.ravel()[self._own]
        row, column = np.indices((TILE + 1, TILE + 1))
        errors = []
        for step in (1 << grade for grade in range(1, _GRADES)):
            north, west = (np.minimum(line // step * step, TILE - step) for line in (row, column))
            down, across = floats((row - north) / step), floats((column - west) / step)
            first, last = own[:, north, west], own[:, north + step, west + step]
            between = own[:, north + step * (down > across), west + step * (down <= across)]
            coarse = first + (between - first) * np.maximum(down, across)
            coarse += (last - between) * np.minimum(down, across)
            errors.append(np.abs(coarse - own).max(axis=(1, 2)))
        return floats(errors)

    def _under_roads(self, terrain: Terrain) -> NDArray[np.bool_]:
        points = floats([(point.x, point.z) for road in terrain.roads for point in road.points]).reshape(
            -1, 2
        )
        gaps = np.abs(self.centres[:, None, ::2] - points) - self.halves[:, None, ::2]
        return np.asarray((gaps.max(axis=2) < 2.0 * terrain.spacing).any(axis=1))


def _patterns(stride: int) -> tuple[Ints, Ints]:
    """The indices of a tile for each grade of its own and of its four neighbours, end to end; and their counts.

    Along a coarser neighbour, the corners that it lacks are moved onto those that it has. Each triangle
    ends on its cell's north west corner, whose crop it bears.
    """
    steps = 1 << np.array(list(product(range(_GRADES), repeat=4)), np.int32).T[:, :, None, None]
    patterns, counts = [], []
    for step in (1 << grade for grade in range(_GRADES)):
        cells = np.indices((TILE // step,) * 2, np.int32).reshape(2, -1, 1, 1)
        halves = np.array([[(1, 0, 0), (1, 1, 0)], [(1, 1, 0), (0, 1, 0)]], np.int32)[:, None]
        row, column = ((cells + halves) * step).reshape(2, -1, 3)
        north, west, east, south = steps
        across = np.where(row == 0, north, np.where(row == TILE, south, 1))
        down = np.where(column == 0, west, np.where(column == TILE, east, 1))
        triangles = row // down * down * stride + column // across * across
        whole = (triangles != np.roll(triangles, 1, axis=2)).all(axis=2)
        patterns.append(triangles[whole].ravel())
        counts.append(3 * whole.sum(axis=1))
    return np.concatenate(patterns).astype(np.int32), np.concatenate(counts).astype(np.int32)
