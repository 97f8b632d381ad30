"""A pass over the faces of a level's atlas, which a changing mood repeats a slice at a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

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
_SQUARE = 72.0  # Metres.
_NEAR = 25.0  # Metres. Slices beyond it wait longer for their turn.

Visit = Callable[[Vec3], None]  # Has the near shadow map drawn about a point.


class Painting:
    def __init__(
        self,
        canvas: Canvas,
        mesh: LevelMesh,
        shader: str,
        defines: Sequence[str],
        textures: Mapping[str, tuple[Image, str]],
        detail: int = 1,
        piecemeal: bool = False,
    ) -> None:
        """It has `detail` texels to each of the lightmap's, along either side.

        If it is `piecemeal`, each slice lies within one square of the land, so that one shadow map covers it.
        """
        gpu, (width, height) = canvas.gpu, (side * detail for side in mesh.lightmap_size)
        self.image, self._viewport = Image(gpu, (width, height)), (0, 0, width, height)
        budget = _SOFTWARE_BUDGET if gpu.is_software else _HARDWARE_BUDGET
        squares = np.rint(mesh.chart_boxes.mean(axis=1) / _SQUARE) * _SQUARE * piecemeal
        order = np.lexsort(squares.T)
        squares, boxes = squares[order], mesh.chart_boxes[order]
        slice_of = np.cumsum(mesh.chart_texels[order] * detail**2 + _FACE_COST) // budget
        starts = np.flatnonzero(np.diff(np.column_stack([slice_of, squares]), axis=0, prepend=-1).any(axis=1))
        self._slices = np.split(mesh.charts[order], starts[1:])
        self._middles = [Vec3(*middle) for middle in squares[starts].tolist()] if piecemeal else []
        self._low = np.minimum.reduceat(boxes[:, 0], starts)
        self._high = np.maximum.reduceat(boxes[:, 1], starts)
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

    def advance(self, eye: Vec3, visit: Visit) -> None:
        if self._is_stale:
            point = floats(eye.triple())
            distances = np.linalg.norm(np.clip(point, self._low, self._high) - point, axis=1)
            self._paint(int(np.argmax(self._waits / np.maximum(distances, _NEAR) ** 2)), visit)
            self._waits += self._waits > 0.0

    def finish(self, visit: Visit) -> None:
        for number in np.flatnonzero(self._waits).tolist():
            self._paint(number, visit)

    def release(self) -> None:
        self.image.release()
        self._charts.release()

    def _paint(self, number: int, visit: Visit) -> None:
        if self._middles:
            visit(self._middles[number])
        self._charts.write(self._slices[number].tobytes())
        self._draw(self._viewport, 4, len(self._slices[number]))
        self._waits[number] = 0.0
        self._is_stale = bool(self._waits.any())
