"""A rig on the GPU: its meshes, from full to sketchy, and its baked clips."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import numpy as np

from kickback.core.rig import Rig
from kickback.view.render.canvas import Canvas
from kickback.view.render.clips import ROWS, baked_clips
from kickback.view.render.gpu import Buffer, Image, Stream, Viewport
from kickback.view.render.mesh import Faces, interleaved

FULL: Final = 0
PLAIN: Final = 1  # No chamfers and no specks.
SKETCH: Final = 2  # Only the parts that make the silhouette.
UNCHAMFERED: Final = 3  # For what is held close.

RECORD: Final = "4f 4f 4f 4f 4f /i"  # Each variant of `rig.glsl` says what its five vectors hold.
RECORD_SIZE: Final = 80

_LAYOUT = "3f 4ni1 4nu1 4u1 3f"  # Position, normal, paint, (joint, cell, shine, part), the part's centre.
_AREA_KEPT = {FULL: 1.0, PLAIN: 0.96, SKETCH: 0.85, UNCHAMFERED: 0.99}


class RigMesh:
    def __init__(self, canvas: Canvas, rig: Rig) -> None:
        self.rig = rig
        self.canvas = canvas
        poses = baked_clips(rig)
        self.poses = Image(canvas.gpu, (poses.shape[1] * 2, poses.shape[0]), "rgba32float")
        self.poses.write(poses.tobytes())
        self.first_rows = {name: float(index * ROWS) for index, name in enumerate(rig.clips)}


class RigBatch:
    """Any number of one rig at one level of detail, in one draw."""

    def __init__(self, mesh: RigMesh, detail: int, defines: Sequence[str] = (), room: int = 128) -> None:
        gpu = mesh.canvas.gpu
        vertices, indices = _geometry(mesh.rig, detail)
        self._vertices, self._indices = Buffer.of(gpu, vertices), Buffer.of(gpu, indices, "index")
        self._records = Buffer(gpu, RECORD_SIZE * room)
        self._index_count, self._count = len(indices) // 4, 0
        debris = "DEBRIS" in defines
        self._draw = mesh.canvas.draw(
            "rig",
            defines if detail == SKETCH else [*defines, "BLENDS_POSES"],
            streams=[
                Stream(self._vertices, _LAYOUT, (0, 1, 2, 3, 4 if debris else -1)),
                Stream(self._records, RECORD, (5, 6, 7, 8, 9)),
            ],
            indices=self._indices,
            shadowed=True,
            textures={"u_poses": (mesh.poses, "exact")},
            cull=True,
        )

    def fill(self, records: bytes) -> None:
        self._records.write(records)
        self._count = len(records) // RECORD_SIZE

    def draw(self, viewport: Viewport) -> None:
        self._draw(viewport, self._index_count, self._count)

    def release(self) -> None:
        for buffer in (self._vertices, self._indices, self._records):
            buffer.release()


def _geometry(rig: Rig, detail: int) -> tuple[bytes, bytes]:
    parts = [
        (index, shape) for index, (joint, _) in enumerate(rig.root.tree()) for shape in joint.model.shapes
    ]
    faces = Faces([shape for _, shape in parts], detailed=detail == FULL)
    traits = [
        (joint, shape.material.cell, round(shape.material.shine * 255), number % 256)
        for number, (joint, shape) in enumerate(parts)
    ]
    normals = np.pad(np.rint(faces.normals[faces.face_of] * 127), ((0, 0), (0, 1))).astype(np.int8)
    centres = faces.per_vertex((faces.low + faces.high) / 2)
    vertices = interleaved(
        faces.positions, normals, faces.paint(), faces.per_vertex(traits).astype(np.uint8), centres
    )
    return vertices.tobytes(), faces.triangles[_worth_drawing(faces, _AREA_KEPT[detail])].astype(
        np.uint32
    ).tobytes()


def _worth_drawing(faces: Faces, share: float) -> np.typing.NDArray[np.bool_]:
    """The triangles of the largest parts, up to a share of the whole surface. Glowing parts count as large."""
    a, b, c = (faces.positions[faces.triangles[:, corner]] for corner in range(3))
    part_of = faces.shape_of[faces.face_of_triangle]
    areas = np.bincount(part_of, np.linalg.norm(np.cross(b - a, c - a), axis=1))
    areas = areas * np.where([shape.material.glow > 1.0 for shape in faces.shapes], 5.0, 1.0)
    ranked = np.sort(areas)[::-1]
    smallest = ranked[min(int(np.searchsorted(np.cumsum(ranked), share * ranked.sum())), len(ranked) - 1)]
    return np.asarray(areas[part_of] >= smallest * 0.99 * (share < 1.0))
