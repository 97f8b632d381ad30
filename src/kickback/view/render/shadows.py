"""Draws the shadows of a level's own chunks, as seldom as it can."""

from __future__ import annotations

from kickback.core.collision import Chunk
from kickback.view.render.canvas import Bystanders, Canvas
from kickback.view.render.chunk_batch import ChunkBatch
from kickback.view.render.gpu import Buffer, Draw, Image, Stream
from kickback.view.render.level_mesh import LAYOUT, LevelMesh


class Shadows:
    def __init__(self, canvas: Canvas, vertices: Buffer, mesh: LevelMesh, wide: bool, shared: bool) -> None:
        """A `wide` level has a coarse map as well. If fixtures share the near one, a copy is kept without them."""
        self._canvas, self._patches = canvas, mesh.chunks
        self._batch = ChunkBatch(canvas.gpu, mesh.index_bytes)
        self._copy_is_due = False
        self.whole, self.unmoving = (
            Image(canvas.gpu, canvas.shadow.size, "depth16unorm") if wanted else None
            for wanted in (wide, shared)
        )
        self._draws = {
            image: Draw(
                canvas.gpu,
                "shadow",
                [image],
                defines=["WHOLE"] if image is self.whole else [],
                streams=[Stream(vertices, LAYOUT, (0, -1, -1, -1, -1))],
                indices=self._batch.indices,
                blocks={"Frame": canvas.frame},
                vectors=["u_offset"],
            )
            for image in (canvas.shadow, self.whole, self.unmoving)
            if image is not None
        }
        self.bystanders = Bystanders(list(self._draws))

    def cast_whole(self, chunks: list[Chunk]) -> None:
        if self.whole is not None:
            self._choose(chunks, whole=True)
            self._cast(self.whole, chunks)

    def cast_near(self, chunks: list[Chunk]) -> None:
        self._choose(chunks, whole=False)
        self._cast(self._canvas.shadow, chunks)
        self._copy_is_due = True

    def catch_up(self, chunks: list[Chunk]) -> None:
        """The copy is not needed until the frame after, so no one frame draws both."""
        if self._copy_is_due and self.unmoving is not None:
            self._cast(self.unmoving, chunks)
        self._copy_is_due = False

    def release(self) -> None:
        for resource in (self._batch.indices, self.whole, self.unmoving):
            if resource is not None:
                resource.release()

    def _choose(self, chunks: list[Chunk], whole: bool) -> None:
        walls = (self._canvas.sun.whole if whole else self._canvas.sun.near).walls()
        self._batch.choose(
            [own.within(walls, chunk.pose.offset) for own, chunk in zip(self._patches, chunks, strict=True)]
        )

    def _cast(self, image: Image, chunks: list[Chunk]) -> None:
        image.clear()
        self._batch.draw(self._draws[image], self._canvas.shadow_viewport, chunks)
        for cast in self.bystanders.casters:
            cast(image)
