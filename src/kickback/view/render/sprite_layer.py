"""Draws particles and rings."""

from __future__ import annotations

from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Stream, Viewport
from kickback.view.render.sprites import LAYOUT, RECORD_SIZE

_CORNERS = {"sprite": 4, "ring": 2 * 41}


class SpriteBatch:
    """Records in one draw: either a ring buffer that overwrites its oldest, or a list that is replaced."""

    def __init__(self, canvas: Canvas, shader: str, room: int, largest: float = 0.11) -> None:
        self._size = room * RECORD_SIZE
        self._buffer = Buffer(canvas.gpu, self._size)
        self._corners = _CORNERS[shader]
        self._cursor = self._filled = 0
        streams = [Stream(self._buffer, LAYOUT, (0, 1, 2, 3))]
        vectors = ["u_largest"] if shader == "sprite" else []
        self._draw = canvas.draw(
            shader, streams=streams, vectors=vectors, strip=True, blend=True, writes_depth=False
        )
        for name in vectors:
            self._draw.set(name, largest)

    def add(self, records: bytes) -> None:
        records = records[-self._size :]
        while records:
            room = self._size - self._cursor
            part, records = records[:room], records[room:]
            self._buffer.write(part, self._cursor)
            self._filled = max(self._filled, self._cursor + len(part))
            self._cursor = (self._cursor + len(part)) % self._size

    def replace(self, records: bytes) -> None:
        self._buffer.write(records)
        self._cursor, self._filled = 0, len(records)

    def draw(self, viewport: Viewport) -> None:
        self._draw(viewport, self._corners, self._filled // RECORD_SIZE)

    def release(self) -> None:
        self._buffer.release()
