"""Draws a landscape's flags and sails, all at once. The vertex shader moves them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from kickback.sim.landscape import Ornament
from kickback.sim.world import World
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Stream
from kickback.view.render.layer import Layer
from kickback.view.render.mesh import Faces, floats, interleaved
from kickback.view.render.sight import Sight

_LAYOUT = (
    "3f 3f 4nu1 4f 2f"  # Position, normal and paint; then its ornament's place and yaw, spin and flutter.
)


class OrnamentLayer(Layer):
    def __init__(self, canvas: Canvas, ornaments: Sequence[Ornament]) -> None:
        faces = Faces([shape for each in ornaments for shape in each.model.shapes], detailed=False)
        motions = [
            (*each.place.triple(), each.yaw, each.spin, each.flutter)
            for each in ornaments
            for _ in each.model.shapes
        ]
        vertices = interleaved(
            faces.positions, faces.normals[faces.face_of], faces.paint(), faces.per_vertex(floats(motions))
        )
        self._vertices = Buffer.of(canvas.gpu, vertices.tobytes())
        self._indices = Buffer.of(canvas.gpu, faces.triangles.astype(np.uint32).tobytes(), "index")
        self._count = faces.triangles.size
        self._draw = canvas.draw(
            "ornament", streams=[Stream(self._vertices, _LAYOUT, range(5))], indices=self._indices, cull=True
        )

    def draw_opaque(self, sight: Sight, world: World, blend: float) -> None:
        self._draw(sight.view.viewport, self._count)

    def release(self) -> None:
        self._vertices.release()
        self._indices.release()
