"""A level's visible shapes as one vertex buffer, in patches that can be culled and sorted."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.view.cache import cached
from kickback.view.render import lightmap, textures
from kickback.view.render.lightmap import Atlas
from kickback.view.render.mesh import Faces, floats, interleaved, starts_of
from kickback.view.render.view import View

LAYOUT = "3f 4ni1 4nu1 2f 2f"  # Position, normal and texture layer, paint, texture and lightmap coordinates.

_PATCH = 10.0  # Metres.


class LevelMesh:
    def __init__(self, level: Level) -> None:
        visible = [[shape for shape in chunk.shapes if shape.visible] for chunk in level.chunks]
        shapes = [shape for chunk in visible for shape in chunk]
        faces = Faces(shapes)
        atlas = Atlas(faces, level.bounds)
        layers = faces.per_vertex([textures.LAYERS.index(shape.material.texture) for shape in shapes])
        normals = np.column_stack([np.rint(faces.normals[faces.face_of] * 127), layers]).astype(np.int8)
        tiling = atlas.flat / textures.METRES
        self.vertices = interleaved(faces.positions, normals, faces.paint(), tiling, atlas.coordinates)

        recipe = Path(lightmap.__file__).read_bytes()  # A change to the baker invalidates what it baked.
        self.lightmap_size = (lightmap.WIDTH, atlas.height)
        self.lightmap = cached(
            f"light-{level.id}", recipe + self.vertices, lambda: atlas.bake(Faces(shapes, detailed=False))
        )

        chunk_of = np.repeat(np.arange(len(visible)), [len(chunk) for chunk in visible])[faces.shape_of]
        self.chunks = [Patches(faces, chunk_of == index) for index in range(len(visible))]


class Patches:
    """One chunk's faces, grouped by where they are, how big they are and which way they look."""

    def __init__(self, faces: Faces, chosen: NDArray[np.bool_]) -> None:
        low = np.minimum.reduceat(faces.positions, faces.starts)[chosen]
        high = np.maximum.reduceat(faces.positions, faces.starts)[chosen]
        normals = faces.normals[chosen]
        facing = np.where(np.abs(normals) > 0.9999, np.sign(normals), 0)
        is_large = (high - low).max(axis=1) > _PATCH
        keys = np.column_stack([np.floor((low + high)[:, ::2] / (2 * _PATCH)), facing, is_large]).astype(
            np.int32
        )
        kinds, patch_of = np.unique(keys, axis=0, return_inverse=True)

        order = np.argsort(patch_of, kind="stable")
        firsts = starts_of(np.bincount(patch_of).astype(np.int32))
        low, high = np.minimum.reduceat(low[order], firsts), np.maximum.reduceat(high[order], firsts)
        self._centres, self._halves = (low + high) / 2, (high - low) / 2
        self._facing = kinds[:, 2:5].astype(np.float32)
        # Large faces, floors above all, are mostly behind small ones.
        self._lateness = np.linalg.norm(self._halves, axis=1) * 0.5 + 1000.0 * kinds[:, 5] * (kinds[:, 3] > 0)

        patch_of_face = np.full(len(faces.sizes), len(kinds), np.int32)
        patch_of_face[chosen] = patch_of
        patch_of_triangle = patch_of_face[faces.face_of_triangle]
        triangles = faces.triangles[np.argsort(patch_of_triangle, kind="stable")].astype(np.uint32)
        ends = np.cumsum(np.bincount(patch_of_triangle))
        self._indices = [part.tobytes() for part in np.split(triangles, ends)[: len(kinds)]]

    def everything(self) -> bytes:
        return b"".join(self._indices)

    def seen_from(self, view: View, offset: Vec3, metres: float, angle: float) -> bytes:
        """Indices, front to back, of what may show from any view within these margins of the one given."""
        offsets = self._centres - floats((view.eye - offset).triple())
        sides = floats([side.triple() for side in view.sides(angle)]).T
        in_view = (offsets @ sides + self._halves @ np.abs(sides) > -metres).all(axis=1)
        faces_eye = (offsets * self._facing - self._halves * np.abs(self._facing)).sum(axis=1) < metres
        shown = np.flatnonzero(in_view & faces_eye)
        order = shown[np.argsort(np.linalg.norm(offsets[shown], axis=1) + self._lateness[shown])]
        return b"".join([self._indices[patch] for patch in order.tolist()])
