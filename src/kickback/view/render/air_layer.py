"""Draws what drifts in a level's air. Python says only what kinds there are: the vertex shader does the rest."""

from __future__ import annotations

from struct import pack

from kickback.core.air import Air, Motes
from kickback.core.vec import Vec3
from kickback.view.colour import linear
from kickback.view.render.canvas import Canvas
from kickback.view.render.gpu import Buffer, Stream
from kickback.view.render.view import View

# For each `Quality.ambience`: the most motes of one kind, and the side in metres of the box that they fill.
_AMOUNTS = ((0, 1.0), (110, 11.0), (320, 14.0), (1300, 20.0))
_THINNING = 12  # Metres outside their place at which the last of a kind are gone.


class AirLayer:
    def __init__(self, canvas: Canvas) -> None:
        self._most, side = _AMOUNTS[canvas.quality.ambience]
        self._buffer = Buffer(canvas.gpu, 256)
        self._motes: tuple[Motes, ...] = ()
        self._thicknesses: list[float] = []
        streams = [Stream(self._buffer, "4f 4f 4f 3f /i", range(4))]
        self._draw = canvas.draw("air", [f"BOX {side}"], streams=streams, blend=True, writes_depth=False)
        self._gpu = canvas.gpu

    def show(self, air: Air) -> None:
        self._motes, self._thicknesses = air.motes, []

    def draw(self, view: View) -> None:
        thicknesses = [_thickness(motes, view.eye) for motes in self._motes]
        shown = [number for number, thickness in enumerate(thicknesses) if thickness]
        if thicknesses != self._thicknesses:
            self._thicknesses = thicknesses
            self._buffer.write(b"".join(map(self._record, shown)))
        if self._most and (shown or self._gpu.rehearsing):
            self._draw(view.viewport, 3 * self._most, len(shown))

    def release(self) -> None:
        self._buffer.release()

    def _record(self, number: int) -> bytes:
        motes = self._motes[number]
        return pack(
            "15f",
            *(*linear(motes.colour), motes.opacity),
            *(*motes.wind.triple(), motes.streak),
            *(motes.size, motes.sway, motes.pace, motes.flutter),
            *(motes.glow, motes.amount * self._thicknesses[number] * self._most, number),
        )


def _thickness(motes: Motes, eye: Vec3) -> float:
    if motes.within is None:
        return 1.0
    return max(1.0 - motes.within.nearest(eye).distance(eye) / _THINNING, 0.0)
