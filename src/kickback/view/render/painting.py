"""A pass over the faces of a level's atlas, which a changing mood repeats a slice at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Image, Stream
from kickback.view.render.level_mesh import CHART_LAYOUT, LevelMesh
from kickback.view.render.patterns.sheet import METRES

# Texels that may be painted in one frame.
_SOFTWARE_BUDGET = 110_000
_HARDWARE_BUDGET = 2_500_000
_FACE_COST = 40  # As many texels.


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
        self._slices = np.split(mesh.charts, np.flatnonzero(np.diff(slice_of)) + 1)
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
        self._next = self._stale = 0

    def spoil(self) -> None:
        """The light has changed."""
        self._stale = len(self._slices)

    def advance(self) -> None:
        if self._stale:
            charts = self._slices[self._next]
            self._charts.write(charts.tobytes())
            self._draw(self._viewport, 4, len(charts))
            self._next, self._stale = (self._next + 1) % len(self._slices), self._stale - 1

    def finish(self) -> None:
        while self._stale:
            self.advance()

    def release(self) -> None:
        self.image.release()
        self._charts.release()
