"""A choice of triangles from each of a level's own chunks."""

from __future__ import annotations

from kickback.core.collision import Chunk
from kickback.view.render.gpu import Buffer, Draw, Gpu, Viewport


class ChunkBatch:
    def __init__(self, gpu: Gpu, room: int = 0) -> None:
        """With `room` for all that it will hold, no shader that draws it is ever compiled again."""
        self.indices = Buffer(gpu, room, "index")
        self._counts: list[int] = []

    def choose(self, indices: list[bytes]) -> None:
        self.indices.write(b"".join(indices))
        self._counts = [len(part) // 4 for part in indices]

    def draw(self, draw: Draw, viewport: Viewport, chunks: list[Chunk]) -> None:
        first = 0
        for chunk, count in zip(chunks, self._counts, strict=True):
            if chunk.present:
                draw.set("u_offset", *chunk.pose.offset.triple())
                draw(viewport, count, first=first)
            first += count
