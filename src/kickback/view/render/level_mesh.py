"""A level's visible shapes as one vertex buffer, in patches that can be culled and sorted."""

from __future__ import annotations

from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.brush import Bounds
from kickback.core.model import Shape
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.view.cache import cached, source_of
from kickback.view.render import lightmap, textures
from kickback.view.render.exposure import exposed
from kickback.view.render.lightmap import Atlas
from kickback.view.render.mesh import Faces, floats, interleaved, starts_of
from kickback.view.render.view import View

LAYOUT = "3f 4ni1 4nu1 2f 2f"  # Position, normal and texture layer, paint, texture and lightmap coordinates.
CHART_LAYOUT = (
    "3f 4ni1 4nu1 4f 3f 3f /i"  # A face's first texel likewise, its texels, and the step between them.
)

_PATCH = 10.0  # Metres.
_SIZE_CLASSES = (2.0, 10.0)

Arrays = dict[str, NDArray[Any]]


class LevelMesh:
    def __init__(self, level: Level) -> None:
        chunks = [[shape for shape in chunk.shapes if shape.visible] for chunk in level.models()]
        whole = Faces([shape for chunk in chunks for shape in chunk])
        inputs = [source_of(__package__, "exposure", "level_mesh", "lightmap", "mesh")]
        inputs += [whole.positions.tobytes(), whole.paint().tobytes(), _layers(whole).tobytes()]
        inputs.append(
            repr(
                [len(chunk) for chunk in chunks] + [level.bounds and (level.bounds.low, level.bounds.high)]
            ).encode()
        )
        arrays = dict(
            np.load(
                BytesIO(cached(f"level-{level.id}", b"".join(inputs), lambda: _baked(chunks, level.bounds)))
            )
        )

        self.vertices, self.charts = arrays["vertices"].tobytes(), arrays["charts"].tobytes()
        self.is_baked = level.bounds is not None
        self.chart_count = len(arrays["charts"])
        self.lightmap = arrays["lightmap"].tobytes()
        self.lightmap_size = (lightmap.WIDTH, len(arrays["lightmap"]))
        self.chunks = [Patches(arrays, index) for index in range(len(chunks))]


class Patches:
    """One chunk's faces, grouped by where they are, how big they are and which way they look."""

    def __init__(self, arrays: Arrays, chunk: int) -> None:
        own = np.flatnonzero(arrays["chunks"] == chunk)
        low, high, self._facing = arrays["lows"][own], arrays["highs"][own], floats(arrays["facings"][own])
        self._centres, self._halves = (low + high) / 2, (high - low) / 2
        # Large faces lie behind small ones, and floors behind everything.
        radii = np.linalg.norm(self._halves, axis=1)
        self._lateness = radii * np.where(self._facing[:, 1] > 0, 3.0, 0.7)
        parts = np.split(arrays["triangles"], arrays["ends"])
        self._indices = [parts[patch].tobytes() for patch in own]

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


def _layers(faces: Faces) -> NDArray[np.int8]:
    layers = [textures.LAYERS.index(shape.material.texture) for shape in faces.shapes]
    return np.asarray(faces.per_vertex(layers), np.int8)


def _baked(chunks: list[list[Shape]], bounds: Bounds | None) -> bytes:
    shown = [exposed(chunk) for chunk in chunks]  # Chunk by chunk, since one may move away from another.
    faces = Faces([shape for chunk in shown for shape in chunk])
    atlas = Atlas(faces, bounds)
    normals = np.column_stack([np.rint(faces.normals[faces.face_of] * 127), _layers(faces)]).astype(np.int8)
    paint, (first_texels, *chart) = faces.paint(), atlas.charts()
    arrays: dict[str, Any] = {
        "vertices": interleaved(
            faces.positions, normals, paint, atlas.flat / textures.METRES, atlas.coordinates
        ),
        "charts": interleaved(first_texels, normals[faces.starts], paint[faces.starts], *chart),
        "lightmap": atlas.bake(Faces([shape for chunk in chunks for shape in chunk], detailed=False)),
        **_patches(faces, np.repeat(np.arange(len(shown)), [len(chunk) for chunk in shown])[faces.shape_of]),
    }
    data = BytesIO()
    np.savez(data, **arrays)
    return data.getvalue()


def _patches(faces: Faces, chunk_of: NDArray[Any]) -> Arrays:
    low, high = faces.corners()
    sizes = (high - low).max(axis=1)
    facings = np.where(np.abs(faces.normals) > 0.9999, np.sign(faces.normals), 0)
    places = np.floor((low + high)[:, ::2] / (2 * _PATCH))
    keys = np.column_stack([chunk_of, facings, places, np.searchsorted(_SIZE_CLASSES, sizes)]).astype(
        np.int32
    )
    kinds, patch_of = np.unique(keys, axis=0, return_inverse=True)
    order = np.argsort(patch_of, kind="stable")
    firsts = starts_of(np.bincount(patch_of).astype(np.int32))
    triangle_patches = patch_of[faces.face_of_triangle]
    return {
        "chunks": kinds[:, 0],
        "facings": kinds[:, 1:4],
        "lows": np.minimum.reduceat(low[order], firsts),
        "highs": np.maximum.reduceat(high[order], firsts),
        "triangles": faces.triangles[np.lexsort([sizes[faces.face_of_triangle], triangle_patches])].astype(
            np.uint32
        ),
        "ends": np.cumsum(np.bincount(triangle_patches)),
    }
