"""A rig's vertices, and which of its faces each level of detail draws."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from kickback.core.model import Shape
from kickback.core.rig import Rig
from kickback.view.render.mesh import Faces, unit

FULL: Final = 0
PLAIN: Final = 1  # No chamfers and no specks.
SKETCH: Final = 2  # Only the parts that make the silhouette.
MOB: Final = 3  # For the back of a crowd: the largest part of each limb.

DISTANT: Final = (SKETCH, MOB)  # These are drawn welded, and from one clip at a time.

_AREA_KEPT = {FULL: 1.0, PLAIN: 0.96, SKETCH: 0.85, MOB: 0.8}
_SLIVERS = {SKETCH: 0.1, MOB: 0.3}  # Faces smaller than this share of their part's largest are left out.
_GLOW_WEIGHT = 5.0  # Glowing parts count as large.
_COARSEST = (
    40  # A user's mesh would have holes if it lost faces, so its corners merge, on a grid so many across.
)


class Geometry:
    """With or without chamfers."""

    def __init__(self, rig: Rig, detailed: bool) -> None:
        parts = [
            (index, shape) for index, (joint, _) in enumerate(rig.root.tree()) for shape in joint.model.shapes
        ]
        self._faces = faces = faces_of([shape for _, shape in parts], detailed)
        traits = [
            (joint, shape.material.cell, round(shape.material.shine * 255), number % 256)
            for number, (joint, shape) in enumerate(parts)
        ]
        self.positions = faces.positions
        self.normals = _as_bytes(faces.normals[faces.face_of])
        self.paint = faces.paint()
        self.traits = faces.per_vertex(traits).astype(np.uint8)
        self.centres = faces.per_vertex((faces.low + faces.high) / 2)
        self._triangles = faces.triangles
        a, b, c = (faces.positions[faces.triangles[:, corner]] for corner in range(3))
        self._face_areas = np.bincount(faces.face_of_triangle, np.linalg.norm(np.cross(b - a, c - a), axis=1))
        glowing = np.array([shape.material.glow > 1.0 for shape in faces.shapes])
        self._areas = np.bincount(faces.shape_of, self._face_areas) * np.where(glowing, _GLOW_WEIGHT, 1.0)
        self._whole = np.array([shape.paints is not None for _, shape in parts])
        self._limbs = np.array([joint for joint, _ in parts]) * 2 + glowing  # Its lamps are a limb apart.

    def welded(self) -> Geometry:
        """Each part's faces share their corners: a third of the vertices, shaded a little rounder."""
        faces, welded = self._faces, copy(self)
        places = self.positions
        if self._whole.any():
            step = np.ptp(places, axis=0).max() / _COARSEST
            places = np.where(faces.per_vertex(self._whole)[:, None], np.rint(places / step), places)
        corners = np.column_stack([faces.shape_of[faces.face_of], places])
        _, kept, merged = np.unique(corners, axis=0, return_index=True, return_inverse=True)
        pulls = (faces.normals * self._face_areas[:, None])[faces.face_of]
        welded.normals = _as_bytes(unit(np.column_stack([np.bincount(merged, pull) for pull in pulls.T])))
        welded.positions, welded.paint = self.positions[kept], self.paint[kept]
        welded.traits, welded.centres = self.traits[kept], self.centres[kept]
        welded._triangles = merged[self._triangles].astype(np.int32)
        return welded

    def indices(self, detail: int) -> NDArray[np.uint32]:
        faces, parts = self._faces, _worth_drawing(self._areas, _AREA_KEPT[detail])
        if detail == MOB:
            parts &= _at_least(self._areas, self._limbs, 0.6)
        drawn = parts[faces.shape_of] & _at_least(self._face_areas, faces.shape_of, _SLIVERS.get(detail, 0.0))
        whole, (a, b, c) = self._whole[faces.shape_of[faces.face_of_triangle]], self._triangles.T
        kept = np.where(whole, (a != b) & (b != c) & (c != a), drawn[faces.face_of_triangle])
        return self._triangles[kept].astype(np.uint32).ravel()


def faces_of(shapes: Sequence[Shape], detailed: bool) -> Faces:
    """A shape with `paints` is a user's mesh, which has no plainer form."""
    if detailed or all(shape.paints is None for shape in shapes):
        return Faces(shapes, detailed=detailed)
    return Faces(
        [each if each.paints else Shape(each.plain, each.plain, each.frame, each.material) for each in shapes]
    )


def _as_bytes(normals: NDArray[Any]) -> NDArray[np.int8]:
    return np.pad(np.rint(normals * 127), ((0, 0), (0, 1))).astype(np.int8)


def _at_least(areas: NDArray[Any], groups: NDArray[Any], share: float) -> NDArray[np.bool_]:
    """Which are at least that share of the largest in their group."""
    largest = np.zeros(groups.max() + 1)
    np.maximum.at(largest, groups, areas)
    return np.asarray(areas >= largest[groups] * share)


def _worth_drawing(areas: NDArray[Any], share: float) -> NDArray[np.bool_]:
    """The largest parts, up to a share of the whole surface."""
    ranked = np.sort(areas)[::-1]
    smallest = ranked[min(int(np.searchsorted(np.cumsum(ranked), share * ranked.sum())), len(ranked) - 1)]
    return np.asarray(areas >= smallest * 0.99 * (share < 1.0))
