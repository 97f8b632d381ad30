"""A rig on the GPU: its meshes and its baked clips."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from kickback.core.rig import ROWS, Rig
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Image, Stream, Viewport
from kickback.view.render.mesh import Floats, interleaved
from kickback.view.render.rig_detail import DISTANT, Geometry

RECORD: Final = "4f 4f 4f 4f 4f /i"  # Each variant of `rig.glsl` says what its five vectors hold.
RECORD_SIZE: Final = 80

_LAYOUT = "3f 4ni1 4nu1 4u1"  # Position, normal, paint, (joint, cell, shine, part).


def first_rows(rig: Rig, first: int = 0) -> dict[str, float]:
    return {name: float(first + index * ROWS) for index, name in enumerate(rig.clips)}


def pose_image(canvas: Canvas, poses: Floats) -> Image:
    """Its sides are odd, as Mesa's software renderer compiles a shader again for each that is a power of two."""
    width, height = poses.shape[1] * 2, poses.shape[0]
    image = Image(canvas.gpu, (width | 1, height | 1), "rgba32float")
    image.write(poses.tobytes(), (width, height))
    return image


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
            defines if detail in DISTANT else [*defines, "BLENDS_POSES"],
            streams=[
                Stream(self._vertices, _LAYOUT, (0, -1, -1, 3) if "CASTS" in defines else (0, 1, 2, 3)),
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
