"""A pass over the faces of a level's atlas, which a changing mood repeats a slice at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from kickback.core.vec import Vec3
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Image, Stream
from kickback.view.render.level_mesh import CHART_LAYOUT, LevelMesh
from kickback.view.render.mesh import floats
from kickback.view.render.patterns.sheet import METRES

# Texels that may be painted in one frame.
_SOFTWARE_BUDGET = 110_000
_HARDWARE_BUDGET = 2_500_000
_FACE_COST = 40  # As many texels.
_NEAR = 25.0  # Metres. Slices beyond it wait longer for their turn.


class Painting:
    def __init__(
        self,
        canvas: Canvas,
        mesh: LevelMesh,
        shader: str,
        defines: Sequence[str],
        textures: Mapping[str, tuple[Image, str]],
        detail: int = 1,
    ) -> None:
        """It has `detail` texels to each of the lightmap's, along either side."""
        gpu, (width, height) = canvas.gpu, (side * detail for side in mesh.lightmap_size)
        self.image, self._viewport = Image(gpu, (width, height)), (0, 0, width, height)
        budget = _SOFTWARE_BUDGET if gpu.is_software else _HARDWARE_BUDGET
        slice_of = np.cumsum(mesh.chart_texels * detail**2 + _FACE_COST) // budget
        starts = np.flatnonzero(np.diff(slice_of, prepend=-1))
        self._slices = np.split(mesh.charts, starts[1:])
        self._low = np.minimum.reduceat(mesh.chart_boxes[:, 0], starts)
        self._high = np.maximum.reduceat(mesh.chart_boxes[:, 1], starts)
        self._charts = Buffer(gpu, max(charts.nbytes for charts in self._slices))
        self._draw = Draw(
            gpu,
            shader,
            [self.image],
            defines=defines,
            streams=[Stream(self._charts, CHART_LAYOUT, range(6))],
            blocks={"Frame": canvas.frame},
            textures=textures,
            vectors=["u_atlas"],
            strip=True,
        )
        self._draw.set("u_atlas", *mesh.lightmap_size, METRES)
        self._waits = np.zeros(len(starts), np.float32)  # Frames, plus one, that each has been stale for.
        self._is_stale = False

    def spoil(self) -> None:
        """The light has changed."""
        np.maximum(self._waits, 1.0, out=self._waits)
        self._is_stale = bool(len(self._waits))

    def advance(self, eye: Vec3) -> None:
        if self._is_stale:
            point = floats(eye.triple())
            distances = np.linalg.norm(np.clip(point, self._low, self._high) - point, axis=1)
            self._paint(int(np.argmax(self._waits / np.maximum(distances, _NEAR) ** 2)))
            self._waits += self._waits > 0.0

    def finish(self) -> None:
        for number in np.flatnonzero(self._waits).tolist():
            self._paint(number)

    def release(self) -> None:
        self.image.release()
        self._charts.release()

    def _paint(self, number: int) -> None:
        self._charts.write(self._slices[number].tobytes())
        self._draw(self._viewport, 4, len(self._slices[number]))
        self._waits[number] = 0.0
        self._is_stale = bool(self._waits.any())
