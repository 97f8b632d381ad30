"""Draws one level's own chunks and its fixtures, and keeps their shadows up to date."""

from __future__ import annotations

from kickback.core.collision import Chunk
from kickback.core.mood import Mood
from kickback.core.vec import Vec3
from kickback.sim.level import Level
from kickback.view.render.canvas import Canvas
from kickback.view.render.culling import Culling
from kickback.view.render.finishes import Finishes
from kickback.view.render.fixture_layer import FixtureLayer
from kickback.view.render.gpu import Buffer
from kickback.view.render.level_mesh import LevelMesh
from kickback.view.render.relighting import Relighting
from kickback.view.render.shadows import Shadows
from kickback.view.render.sun import sun_over
from kickback.view.render.surfaces import LitSurface, PrelitSurface
from kickback.view.render.view import View

# The level is culled again once the eye has moved or turned this far.
_SLACK_METRES = 1.5
_SLACK_ANGLE = 0.1


class LevelLayer:
    def __init__(self, canvas: Canvas, level: Level, baked: bytes) -> None:
        mesh, lit = LevelMesh(level, baked), canvas.quality.lit
        self._canvas, self._sun = canvas, sun_over(level, canvas.quality)
        self._grid = mesh.pixels("grid_rows"), mesh.pixels("grid_light")
        self._patches = mesh.chunks
        self._vertices = Buffer.of(canvas.gpu, mesh.vertices)
        has_fixtures = bool(mesh.fixture_vertices)
        shared = has_fixtures and lit and level.sandbox is None  # In a sandbox they cast as its props do.
        self._shadows = Shadows(canvas, self._vertices, mesh, self._sun.follows, shared)
        self._receives = canvas.quality.fine or (lit and level.sandbox is not None)
        self._finishes = Finishes(canvas, mesh, self._shadows.whole, self._receives)
        self._surface = (LitSurface if lit else PrelitSurface)(canvas, self._finishes, self._vertices, mesh)
        self._fixtures = (
            FixtureLayer(canvas, mesh, self._finishes, self._shadows.unmoving) if has_fixtures else None
        )
        self._placements: list[Vec3 | None] = []
        self._culling: Culling[list[list[bytes]]] = Culling(_SLACK_METRES, _SLACK_ANGLE)

    def enter(self) -> None:
        """Gives the canvas its light. Until then another level can be drawn."""
        self._canvas.set_level(self._sun, self._shadows.whole, *self._grid)
        self._canvas.casting, self._canvas.bystanders = self._receives, self._shadows.bystanders
        self._grid = b"", b""
        self._relighting = Relighting(self._canvas, self._shadows, self._finishes.painting)

    def set_mood(self, mood: Mood) -> None:
        self._relighting.set_mood(mood)

    def plan(self, eye: Vec3, chunks: list[Chunk]) -> None:
        """Call before the canvas is given the view."""
        placements = [chunk.pose.offset if chunk.present else None for chunk in chunks[: len(self._patches)]]
        moved = placements != self._placements or self._shadows.bystanders.changed
        if moved:
            self._placements, self._shadows.bystanders.changed = placements, False
            self._culling.forget()
        self._relighting.plan(eye, moved)

    def follow(self, chunks: list[Chunk], blend: float) -> None:
        """Call before anything is drawn. It costs nothing unless the mood, a map or a chunk has changed."""
        own = len(self._patches)
        shadow_is_new = self._relighting.carry_out(chunks[:own])
        if self._fixtures is not None:
            self._fixtures.follow(chunks[own:], blend, shadow_is_new)

    def draw_shadows(self) -> None:
        """Into the map of what moves."""
        if self._fixtures is not None:
            self._fixtures.draw_shadows()

    def draw(self, view: View, chunks: list[Chunk]) -> None:
        own = chunks[: len(self._patches)]
        if (chosen := self._culling.change_for(view, lambda _: self._cull(view, own))) is not None:
            self._surface.choose(chosen)
        if self._fixtures is not None:
            self._fixtures.draw(view)
        self._surface.draw(view.viewport, own)

    def release(self) -> None:
        parts = (
            self._fixtures,
            self._finishes,
            self._shadows,
            self._surface,
            self._vertices,
        )
        for part in parts:
            if part is not None:
                part.release()

    def _cull(self, view: View, chunks: list[Chunk]) -> list[list[bytes]]:
        return self._surface.indices_of(
            [
                patches.seen_from(view, chunk.pose.offset, _SLACK_METRES, _SLACK_ANGLE * 1.3)
                for patches, chunk in zip(self._patches, chunks, strict=True)
            ]
        )
