"""The two ways of shading a level's own chunks: at every pixel, or once into its atlas."""

from __future__ import annotations

from kickback.core.collision import Chunk
from kickback.view.render.canvas import Canvas
from kickback.view.render.chunk_batch import ChunkBatch
from kickback.view.render.finishes import Finishes
from kickback.view.render.gpu import Buffer, Image, Stream, Viewport
from kickback.view.render.level_mesh import LAYOUT, LevelMesh
from kickback.view.render.mesh import floats
from kickback.view.render.patches import Seen
from kickback.view.render.patterns.sheet import BONDS

_RULED_WITHIN = 13.0  # Metres.
_BOUNDLESS = 1e6


class LitSurface:
    """A software renderer pays for flashes even when they are dark, so there is a draw without them too."""

    def __init__(self, canvas: Canvas, finishes: Finishes, vertices: Buffer, mesh: LevelMesh) -> None:
        self._canvas, self._batch = canvas, ChunkBatch(canvas.gpu, mesh.index_bytes)
        stream, indices = Stream(vertices, LAYOUT, range(5)), self._batch.indices
        self._flashing = self._calm = finishes.lit_draw(stream, indices, vectors=["u_offset"])
        if not canvas.quality.fine:
            self._calm = finishes.lit_draw(stream, indices, ["CALM"], vectors=["u_offset"])

    def indices_of(self, seen: list[Seen]) -> list[list[bytes]]:
        """For each of its batches, those of each chunk."""
        return [[each.indices() for each in seen]]

    def choose(self, indices: list[list[bytes]]) -> None:
        self._batch.choose(indices[0])

    def draw(self, viewport: Viewport, chunks: list[Chunk]) -> None:
        self._batch.draw(self._flashing if self._canvas.is_flashing else self._calm, viewport, chunks)

    def release(self) -> None:
        self._batch.indices.release()


class PrelitSurface:
    """Its atlas is too coarse for joints, so they are ruled on near walls; or everywhere, if nothing is baked."""

    def __init__(self, canvas: Canvas, finishes: Finishes, vertices: Buffer, mesh: LevelMesh) -> None:
        gpu, self._is_baked = canvas.gpu, mesh.is_baked
        self._bonds = Image(gpu, (len(mesh.textures), 1), "rgba32float")
        rows = floats([(*BONDS.get(name, (0, 0, 0)), 0) for name in mesh.textures])
        rows[:, 3] = _RULED_WITHIN if mesh.is_baked else _BOUNDLESS
        self._bonds.write(rows.tobytes())
        self._batches = [ChunkBatch(gpu, mesh.index_bytes), ChunkBatch(gpu, mesh.index_bytes)]
        atlas = {"u_prelit": (finishes.painting.image, "smooth")}
        ruled = (["RULED"], (0, 1, -1, 3, 4), {**atlas, "u_bonds": (self._bonds, "exact")})
        self._draws = [
            canvas.draw(
                "prelit",
                defines,
                streams=[Stream(vertices, LAYOUT, locations)],
                indices=batch.indices,
                textures=textures,
                vectors=["u_offset"],
                cull=True,
            )
            for batch, (defines, locations, textures) in zip(
                self._batches, (ruled, ([], (0, 1, -1, -1, 4), atlas)), strict=True
            )
        ]

    def indices_of(self, seen: list[Seen]) -> list[list[bytes]]:
        ruled = [each.walls_within(_RULED_WITHIN) | (not self._is_baked) for each in seen]
        pairs = list(zip(seen, ruled, strict=True))
        return [[each.indices(own) for each, own in pairs], [each.indices(~own) for each, own in pairs]]

    def choose(self, indices: list[list[bytes]]) -> None:
        for batch, own in zip(self._batches, indices, strict=True):
            batch.choose(own)

    def draw(self, viewport: Viewport, chunks: list[Chunk]) -> None:
        for batch, draw in zip(self._batches, self._draws, strict=True):
            batch.draw(draw, viewport, chunks)

    def release(self) -> None:
        for resource in (self._bonds, *(batch.indices for batch in self._batches)):
            resource.release()
