"""A level's faces in groups that can be culled and sorted: by where they are, their size and which way they look."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.core.brush import Plane
from kickback.core.vec import Vec3
from kickback.view.render.mesh import Faces, Ints, floats, starts_of
from kickback.view.render.view import View

_PATCH = 10.0  # Metres.
_SIZE_CLASSES = (2.0, 10.0)
_SPECK_CLASSES = (0.2, 0.4, 0.8)  # Metres: the side of a square as large as a face.
_SPECK_RANGE = 380.0  # Times that side, from which a face covers under two pixels at 720 lines.

Arrays = dict[str, NDArray[Any]]


class Seen(NamedTuple):
    """Some patches, front to back."""

    all_indices: list[bytes]
    patches: NDArray[Any]
    gaps: NDArray[Any]  # From the eye to each, along each axis.
    upright: NDArray[np.bool_]
    slack: float  # How far the eye may yet move.

    def indices(self, which: NDArray[np.bool_] | slice = slice(None)) -> bytes:
        return _joined(self.all_indices, self.patches[which])

    def walls_within(self, metres: float) -> NDArray[np.bool_]:
        distances = np.linalg.norm(np.maximum(self.gaps, 0.0), axis=1)
        return np.asarray(self.upright & (distances < metres + self.slack))


class Patches:
    """Those of one chunk."""

    def __init__(self, arrays: Arrays, chunk: int) -> None:
        own = np.flatnonzero(arrays["chunks"] == chunk)
        low, high, self._facing = arrays["lows"][own], arrays["highs"][own], floats(arrays["facings"][own])
        self._centres, self._halves = (low + high) / 2, (high - low) / 2
        self._ranges = arrays["ranges"][own]
        # Large faces lie behind small ones, and floors behind everything.
        radii = np.linalg.norm(self._halves, axis=1)
        self._lateness = radii * np.where(self._facing[:, 1] > 0, 3.0, 0.7)
        triangles, ends = arrays["triangles"], [0, *arrays["ends"].tolist()]
        self._indices = [triangles[ends[patch] : ends[patch + 1]].tobytes() for patch in own.tolist()]

    def within(self, walls: list[Plane], offset: Vec3) -> bytes:
        """Indices of what may lie behind all these planes."""
        normals = floats([wall.normal.triple() for wall in walls]).T
        nearest = (self._centres + floats(offset.triple())) @ normals - self._halves @ np.abs(normals)
        return _joined(
            self._indices, np.flatnonzero((nearest <= [wall.distance for wall in walls]).all(axis=1))
        )

    def seen_from(self, view: View, offset: Vec3, metres: float, angle: float) -> Seen:
        """What may show from any view within these margins of the one given."""
        offsets = self._centres - floats((view.eye - offset).triple())
        sides = floats([side.triple() for side in view.sides(angle)]).T
        in_view = (offsets @ sides + self._halves @ np.abs(sides) > -metres).all(axis=1)
        faces_eye = (offsets * self._facing - self._halves * np.abs(self._facing)).sum(axis=1) < metres
        distances = np.linalg.norm(offsets, axis=1)
        shown = np.flatnonzero(
            in_view & faces_eye & (distances < self._ranges * view.magnification() + _PATCH)
        )
        shown = shown[np.argsort(distances[shown] + self._lateness[shown])]
        gaps = np.abs(offsets[shown]) - self._halves[shown]
        return Seen(self._indices, shown, gaps, self._facing[shown, 1] == 0, metres)


def _joined(indices: list[bytes], patches: NDArray[Any]) -> bytes:
    return b"".join([indices[patch] for patch in patches.tolist()])


def patch_arrays(faces: Faces, chunk_of: Ints, is_vast: bool) -> Arrays:
    """What `Patches` are made from. Where a level `is_vast`, small faces are left out from far away."""
    a, b, c = faces.positions[faces.triangles.T]
    areas = np.bincount(faces.face_of_triangle, np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2.0)
    sides = floats(np.sqrt(areas) if is_vast else np.full(len(areas), np.inf))
    low, high = faces.corners()
    sizes = (high - low).max(axis=1)
    facings = np.where(np.abs(faces.normals) > 0.9999, np.sign(faces.normals), 0)
    places = np.floor((low + high)[:, ::2] / (2 * _PATCH))
    classes = np.searchsorted(_SIZE_CLASSES, sizes), np.searchsorted(_SPECK_CLASSES, sides)
    keys = np.column_stack([chunk_of, facings, places, *classes])
    kinds, patch_of = np.unique(keys.astype(np.int32), axis=0, return_inverse=True)
    order = np.argsort(patch_of, kind="stable")
    firsts = starts_of(np.bincount(patch_of).astype(np.int32))
    triangle_patches = patch_of[faces.face_of_triangle]
    small_first = np.lexsort([sizes[faces.face_of_triangle], triangle_patches])
    return {
        "chunks": kinds[:, 0],
        "facings": kinds[:, 1:4],
        "lows": np.minimum.reduceat(low[order], firsts),
        "highs": np.maximum.reduceat(high[order], firsts),
        "ranges": np.maximum.reduceat(sides[order], firsts) * _SPECK_RANGE,
        "triangles": faces.triangles[small_first].astype(np.uint32),
        "ends": np.cumsum(np.bincount(triangle_patches)),
    }
