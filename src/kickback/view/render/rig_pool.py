"""Rigs of many kinds in one draw. Each index names a record and a vertex, which the shader looks up."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.rig import Rig
from kickback.view.render.canvas import Canvas
from kickback.view.render.clips import bake_clips
from kickback.view.render.gpu import Buffer, Image, Viewport
from kickback.view.render.mesh import Floats, floats
from kickback.view.render.rig_detail import FULL, MOB, PLAIN, SKETCH, Geometry
from kickback.view.render.rig_mesh import RECORD_SIZE, pose_image

_MOST_VERTICES = 1 << 19  # Of all rigs together.
_VERTICES_A_ROW = 512
_TEXEL_SIZE = 16
_INDEX_ROOM = 1 << 16  # Bytes, to begin with.


class Wardrobe:
    """The meshes of some rigs in one texture, and their clips in another. The `stackable` may lie under others."""

    def __init__(self, canvas: Canvas, rigs: Mapping[str, Rig], stackable: Collection[str] = ()) -> None:
        self.geometry: dict[tuple[str, int], Geometry] = {}
        self.indices: dict[tuple[str, int], NDArray[np.uint32]] = {}
        clips = {name: bake_clips(rig) for name, rig in rigs.items()}
        self.columns, self.rows, size = _packed(clips, stackable)
        poses = np.zeros((*size, 8), np.float32)
        texels: list[Floats] = []
        vertices = 0
        for name, baked in clips.items():
            row, column = self.rows[name], self.columns[name]
            poses[row : row + len(baked), column : column + baked.shape[1]] = baked
            full, plain = Geometry(rigs[name], detailed=True), Geometry(rigs[name], detailed=False)
            for geometry, details in ((full, [FULL]), (plain, [PLAIN]), (plain.welded(), [SKETCH, MOB])):
                for detail in details:
                    self.geometry[name, detail] = geometry
                    self.indices[name, detail] = geometry.indices(detail) + np.uint32(vertices)
                texels.append(_texels(geometry, column))
                vertices += len(geometry.positions)
        if vertices > _MOST_VERTICES:
            raise ValueError(f"the enemies' rigs have {vertices} vertices, and {_MOST_VERTICES} is the most")
        table = np.concatenate(
            [*texels, np.zeros((_VERTICES_A_ROW - vertices % _VERTICES_A_ROW, 12), np.float32)]
        )
        self.poses = pose_image(canvas, poses)
        self.vertices = Image(canvas.gpu, (3 * _VERTICES_A_ROW, len(table) // _VERTICES_A_ROW), "rgba32float")
        self.vertices.write(table.tobytes())

    def release(self) -> None:
        self.poses.release()
        self.vertices.release()


class Pool:
    """Up to `room` rigs from a wardrobe."""

    def __init__(self, canvas: Canvas, wardrobe: Wardrobe, defines: Sequence[str], room: int) -> None:
        self._gpu, self._wardrobe = canvas.gpu, wardrobe
        self._records = Image(canvas.gpu, (RECORD_SIZE // _TEXEL_SIZE, room), "rgba32float")
        self._indices, self._no_indices = (Buffer(canvas.gpu, size, "index") for size in (_INDEX_ROOM, 0))
        self._cast: list[tuple[str, int, int]] = []
        self._index_count = 0
        # A buffer that grows binds its draw again. The second draw holds the compiled shader meanwhile.
        self._draw, self._keeper = (
            canvas.draw(
                "rig",
                [*defines, "POOLED", f"MOST_VERTICES {_MOST_VERTICES}", f"VERTICES_A_ROW {_VERTICES_A_ROW}"],
                indices=indices,
                shadowed=True,
                textures={
                    "u_poses": (wardrobe.poses, "exact"),
                    "u_vertices": (wardrobe.vertices, "exact"),
                    "u_records": (self._records, "exact"),
                },
                cull=True,
            )
            for indices in (self._indices, self._no_indices)
        )

    def fill(self, groups: Sequence[tuple[str, int, bytes]]) -> None:
        """Each group is a rig's name, a level of detail, and any number of records."""
        cast = [(name, detail, len(records) // RECORD_SIZE) for name, detail, records in groups if records]
        if cast:
            size = (RECORD_SIZE // _TEXEL_SIZE, sum(count for _, _, count in cast))
            self._records.write(b"".join([records for _, _, records in groups]), size)
        if cast != self._cast:
            self._cast = cast
            runs, first = [], 0
            for name, detail, count in cast:
                slots = np.arange(first, first + count, dtype=np.uint32) * np.uint32(_MOST_VERTICES)
                runs.append((slots[:, None] + self._wardrobe.indices[name, detail]).tobytes())
                first += count
            indices = b"".join(runs)
            self._indices.write(indices)
            self._index_count = len(indices) // 4

    def draw(self, viewport: Viewport) -> None:
        self._draw(viewport, max(self._index_count, 3 * self._gpu.rehearsing))

    def release(self) -> None:
        for resource in (self._records, self._indices, self._no_indices):
            resource.release()


def _packed(
    clips: Mapping[str, Floats], stackable: Collection[str]
) -> tuple[dict[str, int], dict[str, int], tuple[int, int]]:
    """Each rig's first column and row, and the rows and columns in all. A boss has six times a Husk's rows."""
    height = max((len(baked) for baked in clips.values()), default=1)
    columns, rows, width = {}, {}, 0
    filled: dict[int, int] = {}  # The rows that are taken under each first column.
    for name in sorted(clips, key=lambda name: -clips[name].shape[1]):  # So it fits under any before it.
        length, joints = clips[name].shape[:2]
        roomy = (column for column, taken in filled.items() if name in stackable and taken + length <= height)
        column = columns[name] = next(roomy, width)
        width += joints * (column == width)
        rows[name] = filled.get(column, 0)
        filled[column] = rows[name] + length
    return columns, rows, (height, width + 1)


def _texels(geometry: Geometry, first_joint: int) -> Floats:
    """Three for each vertex, as `read_vertex` in `rig.glsl` takes them."""
    joint, _, shine, part = geometry.traits.T.astype(np.int32)
    finish = np.column_stack([geometry.paint[:, 3], shine, part])
    looks = [_three_bytes(each) for each in (geometry.normals.astype(np.int32) + 127, geometry.paint, finish)]
    unused = np.zeros(len(joint))
    return floats(
        np.column_stack([geometry.positions, joint + first_joint, *looks, unused, geometry.centres, unused])
    )


def _three_bytes(columns: NDArray[Any]) -> NDArray[Any]:
    """As one number, which a float holds exactly."""
    return np.asarray(columns[:, :3].astype(np.int32) @ np.array([1, 1 << 8, 1 << 16]))
