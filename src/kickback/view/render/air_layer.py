"""Draws what drifts in a level's air. Python says only what kinds there are: the vertex shader does the rest."""

from __future__ import annotations

from struct import pack

from kickback.core.air import Air, Motes
from kickback.view.colour import linear
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Stream, Viewport

# For each `Quality.ambience`: the most motes of one kind, and the side in metres of the box that they fill.
_AMOUNTS = ((0, 1.0), (110, 11.0), (320, 14.0), (1300, 20.0))


class AirLayer:
    def __init__(self, canvas: Canvas) -> None:
        self._most, side = _AMOUNTS[canvas.quality.ambience]
        self._buffer = Buffer(canvas.gpu, 256)
        self._kinds = 0
        streams = [Stream(self._buffer, "4f 4f 4f 3f /i", range(4))]
        self._draw = canvas.draw("air", [f"BOX {side}"], streams=streams, blend=True, writes_depth=False)
        self._gpu = canvas.gpu

    def show(self, air: Air) -> None:
        self._kinds = len(air.motes)
        self._buffer.write(b"".join(self._record(motes, number) for number, motes in enumerate(air.motes)))

    def draw(self, viewport: Viewport) -> None:
        if self._most and (self._kinds or self._gpu.rehearsing):
            self._draw(viewport, 3 * self._most, self._kinds)

    def release(self) -> None:
        self._buffer.release()

    def _record(self, motes: Motes, number: int) -> bytes:
        return pack(
            "15f",
            *(*linear(motes.colour), motes.opacity),
            *(*motes.wind.triple(), motes.streak),
            *(motes.size, motes.sway, motes.pace, motes.flutter),
            *(motes.glow, motes.amount * self._most, number),
        )
