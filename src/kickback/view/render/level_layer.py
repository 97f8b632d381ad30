"""Draws the level, its shadow and its sky."""

from __future__ import annotations

from functools import partial

from kickback.core.collision import Chunk
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Image, Stream, Viewport
from kickback.view.render.level_mesh import LAYOUT, LevelMesh, Patches
from kickback.view.render.surfaces import LitSurface, PrelitSurface
from kickback.view.render.view import View

# The level is culled again once the eye has moved or turned this far.
_SLACK_METRES = 1.5
_SLACK_ANGLE = 0.1

_SKY_COLUMNS, _SKY_ROWS = 14, 14
_CLOUDS, _CLOUD_SEGMENTS = 14, 24
_RIDGES, _RIDGE_SEGMENTS = 3, 120


class LevelLayer:
    def __init__(self, canvas: Canvas) -> None:
        gpu = canvas.gpu
        self._canvas = canvas
        self._vertices, self._indices = Buffer(gpu, 0), Buffer(gpu, 0, "index")
        self._lightmap = Image(gpu, (1, 1))
        self._surface = (LitSurface if canvas.quality.lit else PrelitSurface)(
            canvas, self._vertices, self._indices, self._lightmap
        )
        self._draw_shadow = Draw(
            gpu,
            "shadow",
            [canvas.shadow],
            streams=[Stream(self._vertices, LAYOUT, (0, -1, -1, -1, -1))],
            indices=self._indices,
            blocks={"Frame": canvas.frame},
            vectors=["u_offset"],
        )
        backdrop = partial(canvas.draw, strip=True, writes_depth=False)
        # Each is some strips of so many quads.
        self._sky = [
            (backdrop("sky", [f"GRID vec2({_SKY_COLUMNS}, {_SKY_ROWS})"]), _SKY_ROWS, _SKY_COLUMNS),
            (backdrop("sun", blend=True), 1, 1),
            (
                backdrop("horizon", ["CLOUDS true", f"SEGMENTS {_CLOUD_SEGMENTS}.0"], blend=True),
                _CLOUDS,
                _CLOUD_SEGMENTS,
            ),
            (
                backdrop("horizon", ["CLOUDS false", f"SEGMENTS {_RIDGE_SEGMENTS}.0"]),
                _RIDGES,
                _RIDGE_SEGMENTS,
            ),
        ]

        self._chunks: list[Patches] = []
        self._placements: list[Vec3 | None] | None = None
        self._culled_for: View | None = None
        self._counts: list[int] = []

    def load(self, level: Level) -> None:
        mesh = LevelMesh(level)
        self._vertices.write(mesh.vertices)
        self._lightmap.resize(mesh.lightmap_size)
        self._lightmap.write(mesh.lightmap)
        self._surface.load(mesh)
        self._chunks = mesh.chunks
        self.relight()

    def relight(self) -> None:
        """The sun has moved."""
        self._placements = None

    def draw(self, view: View, chunks: list[Chunk]) -> None:
        if not view.is_near(self._culled_for, _SLACK_METRES, _SLACK_ANGLE):
            self._culled_for = view
            self._upload(
                [
                    patches.seen_from(view, chunk.pose.offset, _SLACK_METRES, _SLACK_ANGLE * 1.3)
                    for patches, chunk in zip(self._chunks, chunks, strict=True)
                ]
            )
        self._draw_chunks(self._surface.draw, view.viewport, chunks)

    def draw_sky(self, view: View) -> None:
        for draw, strips, quads in self._sky:
            draw(view.viewport, 2 * (quads + 1), strips)

    def cast_shadow(self, chunks: list[Chunk]) -> None:
        """Costs nothing unless the sun or a chunk has changed."""
        placements = [chunk.pose.offset if chunk.present else None for chunk in chunks]
        if placements != self._placements:
            self._placements, self._culled_for = placements, None
            self._upload([patches.everything() for patches in self._chunks])
            size = self._canvas.quality.shadow_size
            self._canvas.shadow.clear()
            self._draw_chunks(self._draw_shadow, (0, 0, size, size), chunks)
            self._surface.relight()

    def release(self) -> None:
        for resource in (self._vertices, self._indices, self._lightmap, self._surface):
            resource.release()

    def _upload(self, indices: list[bytes]) -> None:
        self._indices.write(b"".join(indices))
        self._counts = [len(part) // 4 for part in indices]

    def _draw_chunks(self, draw: Draw, viewport: Viewport, chunks: list[Chunk]) -> None:
        first = 0
        for chunk, count in zip(chunks, self._counts, strict=True):
            if chunk.present:
                draw.set("u_offset", *chunk.pose.offset.triple())
                draw(viewport, count, first=first)
            first += count
