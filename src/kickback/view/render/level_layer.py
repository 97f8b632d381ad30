"""Draws the level, its shadow and its sky."""

from __future__ import annotations

from pathlib import Path

from kickback.core.collision import Chunk
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.view.cache import cached
from kickback.view.render import textures
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Image, Stream
from kickback.view.render.level_mesh import LAYOUT, LevelMesh, Patches
from kickback.view.render.view import View

# The level is culled again once the eye has moved or turned this far.
_SLACK_METRES = 1.5
_SLACK_ANGLE = 0.1

_SKY_STRIP = 2 * 121
_SKY_STRIPS = 3 + 14  # Ridges and clouds.


class LevelLayer:
    def __init__(self, canvas: Canvas) -> None:
        gpu, quality = canvas.gpu, canvas.quality
        self._canvas = canvas
        self._vertices, self._indices = Buffer(gpu, 0), Buffer(gpu, 0, "index")
        self._lightmap = Image(gpu, (1, 1))
        self._surfaces = Image(
            gpu, (textures.SIZE, textures.SIZE), layers=len(textures.LAYERS), mipmapped=True
        )
        self._surfaces.write(
            cached("textures", Path(textures.__file__).read_bytes(), textures.texture_pixels)
        )

        samplers = {"u_lightmap": (self._lightmap, "smooth")}
        if quality.textures:
            samplers["u_surfaces"] = (self._surfaces, "tiled")
        self._draw = canvas.draw(
            "level",
            streams=[Stream(self._vertices, LAYOUT, (0, 1, 2, 3 if quality.textures else -1, 4))],
            indices=self._indices,
            shadowed=True,
            textures=samplers,
            vectors=["u_offset"],
            cull=True,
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
        self._draw_sky = canvas.draw("sky", writes_depth=False)
        self._draw_horizon = canvas.draw("horizon", strip=True, blend=True, writes_depth=False)

        self._chunks: list[Patches] = []
        self._placements: list[Vec3 | None] | None = None
        self._culled_for: View | None = None
        self._counts: list[int] = []

    def load(self, level: Level) -> None:
        mesh = LevelMesh(level)
        self._vertices.write(mesh.vertices)
        self._lightmap.resize(mesh.lightmap_size)
        self._lightmap.write(mesh.lightmap)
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
                    patches.seen_from(view, chunk.offset, _SLACK_METRES, _SLACK_ANGLE * 1.3)
                    for patches, chunk in zip(self._chunks, chunks, strict=True)
                ]
            )
        self._draw_chunks(self._draw, view.viewport, chunks)

    def draw_sky(self, view: View) -> None:
        self._draw_sky(view.viewport, 3)
        self._draw_horizon(view.viewport, _SKY_STRIP, _SKY_STRIPS)

    def cast_shadow(self, chunks: list[Chunk]) -> None:
        """Costs nothing unless the sun or a chunk has changed."""
        placements = [chunk.offset if chunk.present else None for chunk in chunks]
        if placements != self._placements:
            self._placements, self._culled_for = placements, None
            self._upload([patches.everything() for patches in self._chunks])
            size = self._canvas.quality.shadow_size
            self._canvas.shadow.clear()
            self._draw_chunks(self._draw_shadow, (0, 0, size, size), chunks)

    def release(self) -> None:
        for resource in (self._vertices, self._indices, self._lightmap, self._surfaces):
            resource.release()

    def _upload(self, indices: list[bytes]) -> None:
        self._indices.write(b"".join(indices))
        self._counts = [len(part) // 4 for part in indices]

    def _draw_chunks(self, draw: Draw, viewport: tuple[int, int, int, int], chunks: list[Chunk]) -> None:
        first = 0
        for chunk, count in zip(chunks, self._counts, strict=True):
            if chunk.present:
                draw.set("u_offset", *chunk.offset.triple())
                draw(viewport, count, first=first)
            first += count
