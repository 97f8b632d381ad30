"""Baked light: how shut in each surface is, and the glow of nearby lamps. Neither depends on the sun."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.brush import Bounds
from kickback.view.colour import linear
from kickback.view.render.mesh import Faces, Floats, Ints, floats, starts_of, unit

WIDTH = 1024

_TEXEL = 0.45  # Metres.
_VOXEL = 0.5
_MARGIN = 4.0  # How far past the level's bounds the bake reaches.
_PROBES = (
    (0.45, 0.34),
    (1.1, 0.33),
    (2.4, 0.33),
)  # How far from a surface to look, and how much that counts.
_FARTHEST = 2.4
_GLOW_REACH = 4.5
_MOST_TEXELS_A_SIDE = 512
_SMALLEST_OCCLUDER = 0.25


def face_axes(normals: Floats) -> tuple[Floats, Floats]:
    """Two directions along each face. On a wall the second is up."""
    level = np.abs(normals[:, 1:2]) > 0.999
    across = np.where(level, floats([1, 0, 0]), unit(np.cross(floats([0, 1, 0]), normals)))
    return across.astype(np.float32), np.cross(normals, across).astype(np.float32)


class Atlas:
    """A rectangle of texels for each face. A face beyond the bounds has one, which is open and unlit."""

    def __init__(self, faces: Faces, bounds: Bounds | None) -> None:
        self._faces = faces
        axes = np.stack(face_axes(faces.normals), axis=1)
        self.flat: Floats = np.einsum("vi,vai->va", faces.positions, axes[faces.face_of])
        origins = np.minimum.reduceat(self.flat, faces.starts)
        extents = np.maximum.reduceat(self.flat, faces.starts) - origins

        self._low = floats(bounds.low.triple() if bounds else (0, 0, 0)) - _MARGIN
        self._high = floats(bounds.high.triple() if bounds else (0, 0, 0)) + _MARGIN
        low, high = faces.corners()
        self._baked = np.logical_and(
            ((high > self._low) & (low < self._high)).all(axis=1), bounds is not None
        )
        # Ground that runs to the horizon would fill the atlas, and gain nothing.
        self._baked &= (high - low <= 4.0 * (self._high - self._low).max()).all(axis=1)
        spans = np.minimum(np.ceil(extents / _TEXEL), _MOST_TEXELS_A_SIDE) * self._baked[:, None]
        self._counts = spans.astype(np.int32) + 1
        self._corners, self._height = _shelved(self._counts)

        # Texels lie on the rectangle's very edges, so none is ever blended with a neighbour's.
        density = floats(spans / np.maximum(extents, 1e-6))
        texels = self._corners[faces.face_of] + (self.flat - origins[faces.face_of]) * density[faces.face_of]
        self.coordinates = floats((texels + 0.5) / (WIDTH, self._height))
        self._steps = floats(axes * (extents / np.maximum(spans, 1.0) * (spans > 0))[..., None])
        back = origins + extents / 2 * (spans == 0) - self.flat[faces.starts]
        self._firsts = floats(faces.positions[faces.starts] + np.einsum("fa,fai->fi", back, axes))

    def charts(self) -> tuple[Floats, Floats, Floats]:
        """For each face: where its first texel is in the world, its rectangle, and its two steps."""
        return self._firsts, floats(np.hstack([self._corners, self._counts])), self._steps

    def bake(self, solids: Faces) -> NDArray[np.uint8]:
        """RGBA pixels: the square root of half the glow, then openness."""
        areas = (self._counts.prod(axis=1) * self._baked).astype(np.int32)
        face = np.repeat(np.arange(len(areas), dtype=np.int32), areas)
        line, column = np.divmod(
            np.arange(len(face), dtype=np.int32) - starts_of(areas)[face], self._counts[face, 0]
        )
        points = self._firsts[face] + np.einsum(
            "ta,tai->ti", floats(np.stack([column, line], 1)), self._steps[face]
        )
        near = ((points > self._low) & (points < self._high)).all(axis=1)
        face, line, column, points = face[near], line[near], column[near], points[near]
        normals = self._faces.normals[face]

        grid = _Grid(floats(self._low - _FARTHEST - 0.1), floats(self._high + _FARTHEST))
        distances, glow = grid.distances(solids), grid.glow(solids)
        openness = sum(
            weight * np.clip(grid.sample(distances, points + normals * reach) / reach, 0.0, 1.0)
            for reach, weight in _PROBES
        )
        light = grid.sample(glow, points + normals * 0.4) * openness
        pixels = np.zeros((self._height, WIDTH, 4), np.uint8)
        pixels[..., 3] = 255
        baked = np.clip(np.hstack([np.sqrt(light / 2.0), openness]), 0.0, 1.0)
        pixels[self._corners[face, 1] + line, self._corners[face, 0] + column] = baked * 255.0 + 0.5
        return pixels


def _shelved(sizes: Ints) -> tuple[Ints, int]:
    """Packs rectangles in rows, tallest first. Returns their corners and the height."""
    order = np.argsort(-sizes[:, 1], kind="stable")
    placed, x, y, top = [], WIDTH, 0, 0
    for width, height in sizes[order].tolist():
        if x + width > WIDTH:
            x, y, top = 0, top, top + height
        placed.append((x, y))
        x += width
    corners = np.zeros_like(sizes)
    corners[order] = placed
    return corners, top


class _Grid:
    """Values at evenly spaced points of a box."""

    def __init__(self, low: Floats, high: Floats) -> None:
        self._low = low
        self._shape = np.ceil((high - low) / _VOXEL).astype(np.int32) + 2

    def distances(self, solids: Faces) -> Floats:
        """The distance to the nearest solid: the largest of its planes' and its box's distances, which is close."""
        field = np.full((*self._shape, 1), _FARTHEST, np.float32)
        heights = (solids.positions[solids.starts] * solids.normals).sum(axis=1)
        slanted = np.abs(solids.normals).max(axis=1) < 0.9999
        ends = np.searchsorted(solids.shape_of, np.arange(len(solids.shapes) + 1))
        for index in np.flatnonzero(np.median(solids.high - solids.low, axis=1) >= _SMALLEST_OCCLUDER):
            cells, (x, y, z), distance = self._around(solids.low[index], solids.high[index], _FARTHEST)
            for face in np.flatnonzero(slanted[ends[index] : ends[index + 1]]) + ends[index]:
                normal = solids.normals[face]
                np.maximum(
                    distance, (x * normal[0] - heights[face] + y * normal[1]) + z * normal[2], out=distance
                )
            np.minimum(field[cells][..., 0], distance, out=field[cells][..., 0])
        return field

    def glow(self, solids: Faces) -> Floats:
        field = np.zeros((*self._shape, 3), np.float32)
        for index, shape in enumerate(solids.shapes):
            if shape.material.glow > 1.0:
                low, high = solids.low[index], solids.high[index]
                cells, _, distance = self._around(low, high, _GLOW_REACH)
                fade = np.clip(1.0 - distance / _GLOW_REACH, 0.0, 1.0) ** 2 / (
                    1.0 + np.maximum(distance, 0.0)
                )
                power = shape.material.glow * min(float(np.linalg.norm(high - low)), 1.0) * 0.3
                light = fade[..., None] * floats(linear(shape.material.colour)) * power
                np.maximum(field[cells], light, out=field[cells])  # A strip in many pieces is still one lamp.
        return field

    def sample(self, field: Floats, points: Floats) -> Floats:
        """Trilinear, for points within the grid."""
        share, whole = np.modf((points - self._low) / np.float32(_VOXEL))
        cell = whole.astype(np.int32)
        strides = np.array([self._shape[1] * self._shape[2], self._shape[2], 1], np.int32)
        values, first = field.reshape(-1, field.shape[3]), cell @ strides
        corners = [
            values.take(first + strides @ np.array(corner, np.int32), axis=0)
            for corner in np.ndindex(2, 2, 2)
        ]
        for axis in (2, 1, 0):
            corners = [
                a + (b - a) * share[:, axis, None] for a, b in zip(corners[::2], corners[1::2], strict=True)
            ]
        return corners[0]

    def _around(
        self, low: Floats, high: Floats, reach: float
    ) -> tuple[tuple[slice, ...], list[Any], NDArray[Any]]:
        """The cells near a box, their coordinates along each axis, and their distances from the box."""
        first = np.clip(np.ceil((low - reach - self._low) / _VOXEL), 0, self._shape).astype(np.int32)
        last = np.clip(np.ceil((high + reach - self._low) / _VOXEL), 0, self._shape).astype(np.int32)
        axes = np.ix_(
            *(np.arange(first[i], last[i], dtype=np.float32) * _VOXEL + self._low[i] for i in range(3))
        )
        x, y, z = (np.maximum(low[i] - axes[i], axes[i] - high[i]) for i in range(3))
        outside = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2 + np.maximum(z, 0) ** 2)
        inside = np.minimum(np.maximum(np.maximum(x, y), z), 0)
        return tuple(map(slice, first, last)), list(axes), outside + inside
