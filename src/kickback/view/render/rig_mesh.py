"""A rig on the GPU: its meshes, from full to sketchy, and its baked clips."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from kickback.core.rig import ROWS, Rig
from kickback.view.render.canvas import Canvas
from kickback.view.render.clips import baked_clips
from kickback.view.render.gpu import Buffer, Image, Stream, Viewport
from kickback.view.render.mesh import Faces, Floats, interleaved

FULL: Final = 0
PLAIN: Final = 1  # No chamfers and no specks.
SKETCH: Final = 2  # Only the parts that make the silhouette.
UNCHAMFERED: Final = 3  # For what is held close.

RECORD: Final = "4f 4f 4f 4f 4f /i"  # Each variant of `rig.glsl` says what its five vectors hold.
RECORD_SIZE: Final = 80

_LAYOUT = "3f 4ni1 4nu1 4u1"  # Position, normal, paint, (joint, cell, shine, part).
_AREA_KEPT = {FULL: 1.0, PLAIN: 0.96, SKETCH: 0.85, UNCHAMFERED: 0.99}


def first_rows(rig: Rig) -> dict[str, float]:
    return {name: float(index * ROWS) for index, name in enumerate(rig.clips)}


def pose_image(canvas: Canvas, poses: Floats) -> Image:
    image = Image(canvas.gpu, (poses.shape[1] * 2, poses.shape[0]), "rgba32float")
    image.write(poses.tobytes())
    return image


class RigMesh:
    def __init__(self, canvas: Canvas, rig: Rig) -> None:
        self.rig = rig
        self.canvas = canvas
        self.poses = pose_image(canvas, baked_clips(rig))
        self.first_rows = first_rows(rig)


class Geometry:
    """A rig's vertices, with or without chamfers."""

    def __init__(self, rig: Rig, detailed: bool) -> None:
        parts = [
            (index, shape) for index, (joint, _) in enumerate(rig.root.tree()) for shape in joint.model.shapes
        ]
        self._faces = faces = Faces([shape for _, shape in parts], detailed=detailed)
        traits = [
            (joint, shape.material.cell, round(shape.material.shine * 255), number % 256)
            for number, (joint, shape) in enumerate(parts)
        ]
        self.positions = faces.positions
        self.normals = np.pad(np.rint(faces.normals[faces.face_of] * 127), ((0, 0), (0, 1))).astype(np.int8)
        self.paint = faces.paint()
        self.traits = faces.per_vertex(traits).astype(np.uint8)
        self.centres = faces.per_vertex((faces.low + faces.high) / 2)
        self._areas = _part_areas(faces)

    def indices(self, detail: int) -> NDArray[np.uint32]:
        faces, kept = self._faces, _worth_drawing(self._areas, _AREA_KEPT[detail])
        return faces.triangles[kept[faces.shape_of[faces.face_of_triangle]]].astype(np.uint32).ravel()


class Instances:
    """Any number of one rig at one level of detail, in one draw."""

    def __init__(
        self,
        canvas: Canvas,
        geometry: Geometry,
        detail: int,
        poses: Image,
        defines: Sequence[str],
        room: int = 128,
        first_joint: int = 0,
    ) -> None:
        gpu, indices = canvas.gpu, geometry.indices(detail)
        vertices = interleaved(geometry.positions, geometry.normals, geometry.paint, geometry.traits)
        self._vertices = Buffer.of(gpu, vertices.tobytes())
        self._indices = Buffer.of(gpu, indices.tobytes(), "index")
        self._records = Buffer(gpu, RECORD_SIZE * room)
        self._index_count, self._count = len(indices), 0
        self._draw = canvas.draw(
            "rig",
            defines if detail == SKETCH else [*defines, "BLENDS_POSES"],
            streams=[
                Stream(self._vertices, _LAYOUT, (0, 1, 2, 3)),
                Stream(self._records, RECORD, (5, 6, 7, 8, 9)),
            ],
            indices=self._indices,
            shadowed=True,
            textures={"u_poses": (poses, "exact")},
            vectors=["u_rig"],
            cull=True,
        )
        self._draw.set("u_rig", first_joint)

    def fill(self, records: bytes) -> None:
        self._records.write(records)
        self._count = len(records) // RECORD_SIZE

    def draw(self, viewport: Viewport) -> None:
        self._draw(viewport, self._index_count, self._count)

    def release(self) -> None:
        for buffer in (self._vertices, self._indices, self._records):
            buffer.release()


class RigBatch(Instances):
    """The same, for a rig with a pose texture of its own."""

    def __init__(self, mesh: RigMesh, detail: int, defines: Sequence[str], room: int) -> None:
        super().__init__(mesh.canvas, Geometry(mesh.rig, detail == FULL), detail, mesh.poses, defines, room)


def _part_areas(faces: Faces) -> NDArray[Any]:
    """Glowing parts count as large."""
    a, b, c = (faces.positions[faces.triangles[:, corner]] for corner in range(3))
    areas = np.bincount(
        faces.shape_of[faces.face_of_triangle], np.linalg.norm(np.cross(b - a, c - a), axis=1)
    )
    return np.asarray(areas * np.where([shape.material.glow > 1.0 for shape in faces.shapes], 5.0, 1.0))


def _worth_drawing(areas: NDArray[Any], share: float) -> NDArray[np.bool_]:
    """The largest parts, up to a share of the whole surface."""
    ranked = np.sort(areas)[::-1]
    smallest = ranked[min(int(np.searchsorted(np.cumsum(ranked), share * ranked.sum())), len(ranked) - 1)]
    return np.asarray(areas >= smallest * 0.99 * (share < 1.0))
