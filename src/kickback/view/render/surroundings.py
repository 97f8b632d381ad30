"""How far the solids near a surface shut it in.

Texels are taken in square tiles, and each tile is measured against only the boxes that come near it.
Arrays of texels run by column, by line and then by tile, which is the order that NumPy is quickest in.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.view.render.atlas import Atlas
from kickback.view.render.mesh import Faces, Floats, Ints, floats, ragged, starts_of
from kickback.view.render.overlaps import overlaps

TILE = 4  # Texels a side.

# How far from a surface to look, and how much that counts.
_PROBES = ((0.45, 0.34), (1.1, 0.33), (2.4, 0.33))
_FELT = 0.97  # Of a probe's reach. Further solids are passed over, and with them the surface's own.
_SMALLEST_OCCLUDER = 0.25
_STEPS = np.arange(TILE, dtype=np.float32)


class Boxes(NamedTuple):
    low: Floats
    high: Floats
    owners: Ints  # Only what has the same owner keeps its distance, and so can be baked.


@dataclass(frozen=True)
class Tiles:
    firsts: Floats  # Where each one's first texel is,
    steps: Floats  # the way to the next along and up,
    spans: Floats  # and how many more there are each way.
    normals: Floats
    owners: Ints
    side: int = TILE  # At 1, only the first texel of each is measured.

    @classmethod
    def on(cls, atlas: Atlas, face: Ints, places: Ints, owners: Ints) -> Tiles:
        spans = floats(np.minimum(atlas.counts[face] - places, TILE) - 1)
        return cls(atlas.points(face, places), atlas.steps[face], spans, atlas.normals[face], owners)

    @classmethod
    def level(cls, firsts: Floats, step: float) -> Tiles:
        """In the open air, along X and Z."""
        count = len(firsts)
        steps = np.broadcast_to(floats([[step, 0, 0], [0, 0, step]]), (count, 2, 3))
        spans = np.full((count, 2), TILE - 1, np.float32)
        return cls(firsts, steps, spans, np.zeros_like(firsts), np.zeros(count, np.int32))

    @classmethod
    def spots(cls, points: Floats, normals: Floats, owners: Ints) -> Tiles:
        count = len(points)
        return cls(
            points, np.zeros((count, 2, 3), np.float32), np.zeros((count, 2), np.float32), normals, owners, 1
        )

    def only(self, kept: NDArray[np.bool_]) -> Tiles:
        return Tiles(
            self.firsts[kept], self.steps[kept], self.spans[kept], self.normals[kept], self.owners[kept]
        )

    @cached_property
    def _corners(self) -> tuple[Floats, Floats]:
        across, up = (self.steps[:, side] * self.spans[:, side, None] for side in (0, 1))
        low = self.firsts + np.minimum(across, 0) + np.minimum(up, 0)
        return low, self.firsts + np.maximum(across, 0) + np.maximum(up, 0)

    def box(self, lift: float) -> tuple[Floats, Floats]:
        """The low and high corners of each, lifted off its face."""
        lifts = self.normals * lift
        return floats(self._corners[0] + lifts), floats(self._corners[1] + lifts)

    def points(self, lift: float) -> Floats:
        """By axis, by texel and by tile. Those past the edge of a face repeat the last."""
        across, up = (
            np.ascontiguousarray(self.steps[:, side].T)[:, None]
            * np.minimum(_STEPS[:, None], self.spans[:, side])
            for side in (0, 1)
        )
        across += (self.firsts + self.normals * lift).T[:, None]
        return floats(across[:, :, None] + up[:, None]).reshape(3, TILE * TILE, -1)

    def near(self, boxes: Boxes, lift: float, reach: float) -> tuple[Ints, Ints]:
        """Pairs of a tile, lifted off its face, and a box within reach of it."""
        tile, box = overlaps(*self.box(lift), boxes.low - reach, boxes.high + reach)
        shared = self.owners[tile] == boxes.owners[box]
        return tile[shared], box[shared]

    def distances(self, tile: Ints, lift: float, boxes: Boxes, box: Ints) -> Floats:
        """From each lifted texel of each pair to its box; 0 inside it."""
        halves = ((boxes.high - boxes.low) / 2)[box].T
        offsets = ((self.firsts + self.normals * lift)[tile] - ((boxes.low + boxes.high) / 2)[box]).T
        across, up = self.steps[tile].transpose(1, 2, 0)
        total = np.zeros((self.side, self.side, len(tile)), np.float32)
        for axis in range(3):
            gaps = _over_tile(offsets[axis], across[axis], up[axis], self.side)
            np.abs(gaps, out=gaps)
            gaps -= np.ascontiguousarray(halves[axis])
            np.maximum(gaps, 0.0, out=gaps)
            total += np.square(gaps, out=gaps)
        return np.sqrt(total, out=total)


class Occluders:
    """The distance to a solid is taken as the largest of its box's and its planes', which is close."""

    def __init__(self, solids: Faces, owners: Ints) -> None:
        large = np.median(solids.high - solids.low, axis=1) >= _SMALLEST_OCCLUDER
        slanted = np.abs(solids.normals).max(axis=1) < 0.9999
        # A lone slanting face, such as a pennant's, would count as all of its box that is behind it.
        lone = np.bincount(solids.shape_of, minlength=len(large))[solids.shape_of] == 1
        large[solids.shape_of[slanted & lone]] = False
        self._boxes = Boxes(solids.low[large], solids.high[large], owners[large])
        slanted &= large[solids.shape_of]
        self._normals = solids.normals[slanted]
        self._heights = (solids.positions[solids.starts[slanted]] * self._normals).sum(axis=1)
        self._plane_counts = np.bincount(solids.shape_of[slanted], minlength=len(large)).astype(np.int32)[
            large
        ]
        self._first_planes = starts_of(self._plane_counts)

    def openness(self, tiles: Tiles) -> Floats:
        """From 0, shut in, to 1."""
        result = np.ones((tiles.side, tiles.side, len(tiles.firsts)), np.float32)
        for reach, weight in _PROBES:
            tile, solid = tiles.near(self._boxes, reach, reach * _FELT)
            distances = tiles.distances(tile, reach, self._boxes, solid)
            self._allow_for_slants(distances, tiles, tile, reach, solid)
            touched, firsts = np.unique(tile, return_index=True)
            nearest = np.minimum.reduceat(distances, firsts, axis=2)
            result[..., touched] -= weight * np.maximum(1.0 - nearest / reach, 0.0)
        return result

    def _allow_for_slants(
        self, distances: Floats, tiles: Tiles, tile: Ints, lift: float, solid: Ints
    ) -> None:
        pair, number = ragged(self._plane_counts[solid])
        plane, of_tile = self._first_planes[solid[pair]] + number, tile[pair]
        normals = self._normals[plane]
        firsts = np.einsum("pi,pi->p", (tiles.firsts + tiles.normals * lift)[of_tile], normals)
        firsts -= self._heights[plane]
        across, up = np.einsum("pai,pi->ap", tiles.steps[of_tile], normals)
        # A plane counts only if some of the tile is further in front of it than any of it is from the box.
        most = firsts + (np.maximum(across, 0.0) + np.maximum(up, 0.0)) * (tiles.side - 1)
        least = distances.min(axis=(0, 1))[pair]
        counts = (most > least) & (least < lift)
        pairs, starts = np.unique(pair[counts], return_index=True)
        heights = np.maximum.reduceat(
            _over_tile(firsts[counts], across[counts], up[counts], tiles.side), starts, axis=2
        )
        distances[..., pairs] = np.maximum(distances[..., pairs], heights)


def _over_tile(first: Floats, across: Floats, up: Floats, side: int) -> Floats:
    """A value that changes evenly over each tile, at all its texels."""
    columns, lines = (
        np.ascontiguousarray(across) * _STEPS[:side, None],
        np.ascontiguousarray(up) * _STEPS[:side, None],
    )
    return floats((columns + first)[:, None] + lines)
