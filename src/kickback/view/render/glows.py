"""The light that glowing materials and lava shed, with the shadows that walls cast."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from kickback.core.material import Material
from kickback.core.model import Shape
from kickback.view.colour import linear
from kickback.view.render.mesh import Faces, Floats, Ints, floats, starts_of
from kickback.view.render.surroundings import TILE, Boxes, Tiles
from kickback.view.render.walls import Flags, Walls

_LEAST_GLOW = 1.0  # What is no brighter than sunlit paint sheds nothing.
_LEAST_MOLTEN_GLOW = 3.0
_SHED = 0.4  # Beside a glowing thing, as a share of its own brightness.
_REACH = (5.5, 10.0)  # Metres, for a bulb or a strip and for a lake.
_STEEPNESS = 4.5
_LIFT = 0.4  # Metres off its face at which a texel is lit.
_HAZE = 0.6  # Lava shines from this far above itself, and so over its banks.
_MOST_LAMPS = 5  # For one tile: those that could light it most.
_FAINTEST = 0.004


class _Lamps(NamedTuple):
    """Each fills the part of its box that lies between two planes, which fits one that is slanted."""

    low: Floats
    high: Floats
    owners: Ints
    normals: Floats
    slabs: Floats  # The two planes' distances along the normal.
    colours: Floats


def glows_whole(solids: Faces) -> Flags:
    """A shape of one material glows as a whole; one of several, face by face."""
    return np.array([s.paints is None and s.material.glow > _LEAST_GLOW for s in solids.shapes], np.bool_)


class Glows:
    def __init__(
        self, walls: Walls, solids: Faces, solid_owners: Ints, faces: Faces, owners: Ints, molten: list[Shape]
    ) -> None:
        self._walls = walls
        kinds = (_of_solids(solids, solid_owners), _of_faces(faces, owners), _of_pools(Faces(molten)))
        self._lamps = lamps = _Lamps._make([np.concatenate(parts) for parts in zip(*kinds, strict=True)])
        sizes = lamps.high - lamps.low
        self._colours = floats(lamps.colours.T * np.minimum(np.linalg.norm(sizes, axis=1), 1.0) * _SHED)
        self._reaches = floats(np.clip(_REACH[0] + np.median(sizes, axis=1) - 1.0, *_REACH))
        reaches = self._reaches[:, None]
        self._reached = Boxes(lamps.low - reaches, lamps.high + reaches, lamps.owners)

    def light(self, tiles: Tiles) -> Floats:
        """Red, green and blue. The brightest wins, so that a strip in many pieces is still one lamp."""
        tile, lamp = self._strongest(tiles)
        points = tiles.points(_LIFT).take(tile, axis=2)
        sources = self._nearest(points, lamp)
        fade = self._fade(np.sqrt(np.square(sources - points).sum(axis=0)), lamp)
        fade *= ~self._walls.stop(points, sources, tiles.owners[tile])
        touched, firsts = np.unique(tile, return_index=True)
        result = np.zeros((3, TILE * TILE, len(tiles.firsts)), np.float32)
        result[..., touched] = np.maximum.reduceat(fade * self._colours[:, None, lamp], firsts, axis=2)
        return result.reshape(3, TILE, TILE, -1)

    def _strongest(self, tiles: Tiles) -> tuple[Ints, Ints]:
        tile, lamp = tiles.near(self._reached, _LIFT, 0.0)
        low, high = (corner.take(tile, axis=0) for corner in tiles.box(_LIFT))
        gaps = np.maximum(np.maximum(self._lamps.low[lamp] - high, low - self._lamps.high[lamp]), 0.0)
        most = self._fade(np.sqrt(np.einsum("pi,pi->p", gaps, gaps)), lamp) * self._colours.max(axis=0)[lamp]
        pairs = np.flatnonzero(most > _FAINTEST)
        pairs = pairs[np.argsort(tile[pairs] + 1.0 / (2.0 + most[pairs].astype(np.float64)))]
        pairs = pairs[np.arange(len(pairs)) - np.searchsorted(tile[pairs], tile[pairs]) < _MOST_LAMPS]
        return tile[pairs], lamp[pairs]

    def _nearest(self, points: Floats, lamp: Ints) -> Floats:
        lamps = self._lamps
        low, high, normals, slabs = (
            each.T.take(lamp, axis=1)[:, None] for each in (lamps.low, lamps.high, lamps.normals, lamps.slabs)
        )
        boxed = np.minimum(np.maximum(points, low), high)
        heights = (boxed * normals).sum(axis=0)
        return floats(boxed + normals * (np.minimum(np.maximum(heights, slabs[0]), slabs[1]) - heights))

    def _fade(self, distances: Floats, lamp: Ints) -> Floats:
        shares = distances / self._reaches[lamp]
        return floats(np.maximum(1.0 - shares, 0.0) ** 2 / (1.0 + shares * _STEEPNESS))


def _of_solids(solids: Faces, owners: Ints) -> _Lamps:
    """The planes of each are parallel to its largest face."""
    lit = glows_whole(solids)
    own = Faces([shape for shape, glows in zip(solids.shapes, lit, strict=True) if glows], detailed=False)
    a, b, c = own.positions[own.triangles.T]
    areas = np.bincount(own.face_of_triangle, np.linalg.norm(np.cross(b - a, c - a), axis=1))
    first_faces = starts_of(np.bincount(own.shape_of).astype(np.int32))
    normals = own.normals[np.lexsort(np.stack([-areas, own.shape_of]))[first_faces]]
    heights = (own.positions * own.per_vertex(normals)).sum(axis=1)
    slabs = [end.reduceat(heights, own.starts[first_faces]) for end in (np.minimum, np.maximum)]
    colours = _colours([shape.material for shape in own.shapes])
    return _Lamps(own.low, own.high, owners[lit], normals, np.column_stack(slabs), colours)


def _of_faces(faces: Faces, owners: Ints) -> _Lamps:
    painted = np.array([shape.paints is not None for shape in faces.shapes], np.bool_)[faces.shape_of]
    bright = floats([material.glow for material in faces.palette])[faces.material_of] > _LEAST_GLOW
    return _flat(faces, owners, painted & bright, _colours(faces.palette), 0.0)


def _of_pools(pools: Faces) -> _Lamps:
    bright = floats([material.glow for material in pools.palette])[pools.material_of] > 0.0
    colours = _colours(pools.palette, _LEAST_MOLTEN_GLOW)
    hazes = floats(np.maximum(pools.normals[:, 1], 0.0) * _HAZE)
    return _flat(pools, np.zeros_like(pools.shape_of), bright & (pools.normals[:, 1] > -0.5), colours, hazes)


def _flat(faces: Faces, owners: Ints, lit: Flags, palette: Floats, lifts: Floats | float) -> _Lamps:
    heights = (faces.positions[faces.starts] * faces.normals).sum(axis=1) + lifts
    every = (*faces.corners(), owners, faces.normals, np.column_stack([heights, heights]))
    return _Lamps._make([each[lit] for each in (*every, palette[faces.material_of])])


def _colours(materials: list[Material], least: float = 0.0) -> Floats:
    return floats([linear(each.colour, max(each.glow, least)) for each in materials]).reshape(-1, 3)
