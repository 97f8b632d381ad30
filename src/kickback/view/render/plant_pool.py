"""Any number of plants, for one draw. As with props, an index names a record and a vertex, both in textures."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kickback.core.brush import Plane
from kickback.core.vec import Vec3
from kickback.sim.nature.forest_plan import Plant
from kickback.view.render.gpu import Gpu, Image
from kickback.view.render.mesh import Floats, Ints, floats
from kickback.view.render.plant_mesh import MOST_VERTICES, VERTICES_A_ROW, PlantMeshes

INDEX_ROOM = 1 << 21  # Bytes. A buffer that grew would have its shaders compiled again.

_RECORDS_A_ROW = 128
_TEXELS = 4  # Of a record.
_FELLING = 2  # The first of those that tell of an axe's work.
_NEVER = 1e5  # Metres.

Mask = NDArray[np.bool_]


class PlantPool:
    DEFINES = (
        f"MOST_VERTICES {MOST_VERTICES}",
        f"VERTICES_A_ROW {VERTICES_A_ROW}",
        f"RECORDS_A_ROW {_RECORDS_A_ROW}",
    )

    def __init__(self, gpu: Gpu, plants: Sequence[Plant], reach: float) -> None:
        """Each look of a species serves for `reach` times the distance that it names."""
        kinds = {species: n for n, species in enumerate(dict.fromkeys(plant.species for plant in plants))}
        meshes = PlantMeshes(list(kinds))
        self._indices = meshes.indices
        kind = np.array([kinds[plant.species] for plant in plants], np.int32)
        counts = np.array([len(species.looks) for species in kinds], np.int32)
        self._first_look, self._looks = (np.cumsum(counts, dtype=np.int32) - counts)[kind], counts[kind]
        limits = np.full((counts.max(), len(kinds)), _NEVER, np.float32)
        for species, number in kinds.items():
            limits[: len(species.looks), number] = [min(far * reach, _NEVER) for _, far in species.looks]
        self._limits = limits[:, kind]
        self._nearer_first = np.argsort([far for species in kinds for _, far in species.looks]).tolist()

        places = floats([(*plant.foot.triple(), plant.size, plant.yaw) for plant in plants])
        height, spread, sway = floats([(each.height, each.spread, each.sway) for each in kinds])[kind].T
        self.heights: Floats = height  # Of their species.
        self._middles = places[:, :3] + np.outer(height * places[:, 3] / 2, floats([0, 1, 0]))
        self._radii = np.hypot(height / 2, spread * 1.2) * places[:, 3]
        gone_at = self._limits[self._looks - 1, np.arange(len(plants))]
        self._gone_at: Floats = gone_at

        rows = -(-len(plants) // _RECORDS_A_ROW)
        records = np.zeros((rows * _RECORDS_A_ROW, _TEXELS * 4), np.float32)
        records[: len(plants), :8] = np.column_stack([places, height, sway, gone_at])
        self._records = Image(gpu, (_RECORDS_A_ROW * _TEXELS, rows), "rgba32float")
        self._records.write(records.tobytes())
        self._vertices = Image(gpu, (VERTICES_A_ROW * 2, meshes.rows), "rgba32float")
        self._vertices.write(meshes.texels)
        self.textures = {"u_records": (self._records, "exact"), "u_vertices": (self._vertices, "exact")}

    def within(self, walls: Sequence[Plane], slack: float = 0.0) -> Mask:
        """Which of them reach behind all these planes."""
        normals = floats([wall.normal.triple() for wall in walls])
        beyond = normals @ self._middles.T - floats([[wall.distance + slack] for wall in walls])
        inside: Mask = beyond.max(axis=0) < self._radii
        return inside

    def only(self, slots: list[int]) -> Mask:
        chosen = np.zeros(len(self.heights), np.bool_)
        chosen[slots] = True
        return chosen

    def seen_from(self, chosen: Mask, eye: Vec3, magnification: float) -> bytes:
        """Indices: each as it looks from there, and the nearer first."""
        slots = np.flatnonzero(chosen).astype(np.int32)
        ranges = np.linalg.norm(self._middles[slots] - floats(eye.triple()), axis=1)
        order = np.flatnonzero(ranges < self._gone_at[slots])
        order = order[np.argsort(ranges[order])]
        slots = slots[order]
        return self._joined(slots, (ranges[order] > self._limits[:, slots] * magnification).sum(axis=0))

    def plainly(self, chosen: Mask, look: int) -> bytes:
        """Indices: each in that look, or else in its last."""
        return self._joined(np.flatnonzero(chosen).astype(np.int32), look)

    def set_felling(self, slot: int, numbers: Sequence[float]) -> None:
        """The last two texels of its record."""
        row, column = divmod(slot, _RECORDS_A_ROW)
        self._records.write(floats(numbers).tobytes(), (2, 1), (column * _TEXELS + _FELLING, row))

    def release(self) -> None:
        self._records.release()
        self._vertices.release()

    def _joined(self, slots: Ints, detail: Ints | int) -> bytes:
        looks = self._first_look[slots] + np.minimum(detail, self._looks[slots] - 1)
        bases, counts = slots * np.int32(MOST_VERTICES), np.bincount(looks, minlength=len(self._indices))
        return b"".join(
            [(bases[looks == n, None] + self._indices[n]).tobytes() for n in self._nearer_first if counts[n]]
        )
