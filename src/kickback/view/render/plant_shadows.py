"""Casts standing plants into the level's own shadow maps, which are seldom drawn."""

from __future__ import annotations

from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Draw, Image
from kickback.view.render.plant_pool import INDEX_ROOM, PlantPool

# The least height in metres that casts, and the look that it casts with.
_NEAR, _COARSE = (0.75, 1), (4.0, 2)


class PlantShadows:
    def __init__(self, canvas: Canvas, pool: PlantPool) -> None:
        self._canvas, self._pool, self._bystanders = canvas, pool, canvas.bystanders
        self._left_out: list[int] = []
        self._indices = Buffer(canvas.gpu, INDEX_ROOM, "index")
        self._draws = {
            image: Draw(
                canvas.gpu,
                "plant",
                [image],
                defines=[*PlantPool.DEFINES, "CASTS", "STILL", *["WHOLE"] * self._is_coarse(image)],
                indices=self._indices,
                blocks={"Frame": canvas.frame},
                textures=pool.textures,
                cull=True,
            )
            for image in self._bystanders.maps
        }
        self._bystanders.casters.append(self._cast)

    def leave_out(self, slots: list[int]) -> None:
        if slots != self._left_out:
            self._left_out, self._bystanders.changed = slots, True

    def release(self) -> None:
        self._indices.release()

    def _is_coarse(self, image: Image) -> bool:
        return image is self._canvas.whole_shadow and image is not self._canvas.shadow

    def _cast(self, image: Image) -> None:
        pool, sun = self._pool, self._canvas.sun
        box, (lowest, look) = (sun.whole, _COARSE) if self._is_coarse(image) else (sun.near, _NEAR)
        chosen = pool.within(box.walls()) & (pool.heights > lowest) & ~pool.only(self._left_out)
        indices = pool.plainly(chosen, look)
        self._indices.write(indices)
        self._draws[image](self._canvas.shadow_viewport, len(indices) // 4)
