"""Draws the sky: its gradient, the sun, clouds and far ridges."""

from __future__ import annotations

from functools import partial

from kickback.core.mood import Mood
from kickback.view.render.canvas import Canvas
from kickback.view.render.view import View

_SKY_COLUMNS, _SKY_ROWS = 14, 14
_CLOUDS, _CLOUD_SEGMENTS = 14, 24
_RIDGES, _RIDGE_SEGMENTS = 3, 120


class SkyLayer:
    def __init__(self, canvas: Canvas) -> None:
        backdrop = partial(canvas.draw, strip=True, writes_depth=False)
        # Each is some strips of so many quads.
        self._sky = [
            (backdrop("sky", [f"GRID vec2({_SKY_COLUMNS}, {_SKY_ROWS})"]), _SKY_ROWS, _SKY_COLUMNS),
            (backdrop("sun", blend=True), 1, 1),
            (
                backdrop("horizon", ["CLOUDS true", f"SEGMENTS {_CLOUD_SEGMENTS}.0"], blend=True),
                _CLOUDS,
                _CLOUD_SEGMENTS,
            ),
            (
                backdrop("horizon", ["CLOUDS false", f"SEGMENTS {_RIDGE_SEGMENTS}.0"]),
                _RIDGES,
                _RIDGE_SEGMENTS,
            ),
        ]

    def set_mood(self, mood: Mood) -> None:
        """Its colours come from the frame's uniforms."""

    def draw(self, view: View) -> None:
        for draw, strips, quads in self._sky:
            draw(view.viewport, 2 * (quads + 1), strips)
