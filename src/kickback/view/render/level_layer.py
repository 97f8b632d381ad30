"""Draws one level's own chunks and its fixtures, and keeps their shadows up to date."""

from __future__ import annotations

from kickback.core.collision import Chunk
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.view.render.canvas import Canvas
from kickback.view.render.chunk_batch import ChunkBatch
from kickback.view.render.fixture_layer import FixtureLayer
from kickback.view.render.gpu import Buffer
from kickback.view.render.level_mesh import LevelMesh
from kickback.view.render.shadows import Shadows
from kickback.view.render.surfaces import Finishes, LitSurface, PrelitSurface
from kickback.view.render.view import View

# The level is culled again once the eye has moved or turned this far.
_SLACK_METRES = 1.5
_SLACK_ANGLE = 0.1


class LevelLayer:
    def __init__(self, canvas: Canvas, level: Level) -> None:
        mesh, lit = LevelMesh(level), canvas.quality.lit
        self._patches = mesh.chunks
        self._vertices, self._seen = Buffer.of(canvas.gpu, mesh.vertices), ChunkBatch(canvas.gpu)
        has_fixtures = bool(mesh.fixture_vertices)
        self._shadows = Shadows(
            canvas, self._vertices, mesh.chunks, canvas.shadow_follows(level.bounds), has_fixtures and lit
        )
        self._finishes = Finishes(canvas, mesh, self._shadows.whole)
        self._surface = (
            LitSurface(self._finishes, self._vertices, self._seen.indices)
            if lit
            else PrelitSurface(canvas, mesh, self._finishes, self._vertices, self._seen.indices)
        )
        self._fixtures = (
            FixtureLayer(canvas, mesh, self._finishes, self._shadows.unmoving) if has_fixtures else None
        )
        self._placements: list[Vec3 | None] | None = None
        self._culled_for: View | None = None

    def relight(self) -> None:
        """The sun has moved."""
        self._placements = None

    def follow(self, chunks: list[Chunk], blend: float, shadow_moved: bool) -> None:
        """Call before anything is drawn. It costs nothing unless the sun, its map or a chunk has changed."""
        own = chunks[: len(self._patches)]
        placements = [chunk.pose.offset if chunk.present else None for chunk in own]
        changed = placements != self._placements
        if changed:
            self._placements, self._culled_for = placements, None
            self._shadows.cast_whole(own)
            self._shadows.cast_near(own)
            self._surface.relight()
        elif shadow_moved:
            self._shadows.cast_near(own)
        else:
            self._shadows.catch_up(own)
        if self._fixtures is not None:
            self._fixtures.follow(chunks[len(own) :], blend, changed or shadow_moved)

    def draw(self, view: View, chunks: list[Chunk]) -> None:
        own = chunks[: len(self._patches)]
        if not view.is_near(self._culled_for, _SLACK_METRES, _SLACK_ANGLE):
            self._culled_for = view
            self._seen.choose(
                [
                    patches.seen_from(view, chunk.pose.offset, _SLACK_METRES, _SLACK_ANGLE * 1.3)
                    for patches, chunk in zip(self._patches, own, strict=True)
                ]
            )
        if self._fixtures is not None:
            self._fixtures.draw(view)
        self._seen.draw(self._surface.draw, view.viewport, own)

    def release(self) -> None:
        parts = (
            self._fixtures,
            self._surface,
            self._finishes,
            self._shadows,
            self._seen.indices,
            self._vertices,
        )
        for part in parts:
            if part is not None:
                part.release()
