"""Decides what each frame redraws of a level's shadows and painted light, so that a changing mood costs little."""

from __future__ import annotations

from functools import partial

from kickback.core.collision import Chunk
from kickback.core.mood import Mood
from kickback.core.vec import ZERO, Vec3
from kickback.view.colour import linear
from kickback.view.render.canvas import Canvas
from kickback.view.render.painting import Painting
from kickback.view.render.shadows import Shadows

_ABRUPT = 0.25  # Of linear light. So great a change is a cut, and all is redrawn at once.
_LULL = 4  # Frames without a change, after which a blend is over.
# A frame does one job. While the sun turns, these have first call on it in turn.
_LIT_TURNS = ("whole", "near", "paint", "near")
_PRELIT_TURNS = ("near", "paint", "paint", "paint")
_WIDE_PRELIT_TURNS = ("whole", "paint", "near", "paint")


class Relighting:
    def __init__(self, canvas: Canvas, shadows: Shadows, painting: Painting) -> None:
        prelit = _PRELIT_TURNS if shadows.whole is None else _WIDE_PRELIT_TURNS
        self._sun, self._turns = canvas.sun, _LIT_TURNS if canvas.quality.lit else prelit
        self._canvas, self._shadows, self._painting = canvas, shadows, painting
        self._light: list[float] = []
        self._abrupt = True
        self._casts_near = self._casts_whole = self._paints = False
        self._away = False  # Whether painting has borrowed the near map in this frame.
        self._frame = 0
        self._drifting_until = -1  # A frame. A slow one in the midst of a blend is no cut.
        self._eye = ZERO

    def set_mood(self, mood: Mood) -> None:
        """Call after the canvas has it."""
        light = [
            *(self._sun.toward * mood.sun_power).triple(),
            *linear(mood.sun, mood.sun_power),
            *linear(mood.sky_light, mood.ambient_power),
            *linear(mood.bounce, mood.ambient_power),
        ]
        change = max((abs(a - b) for a, b in zip(light, self._light, strict=False)), default=_ABRUPT)
        self._light = light
        self._abrupt |= change >= _ABRUPT and self._frame > self._drifting_until
        if change:
            self._drifting_until = -1 if self._abrupt else self._frame + _LULL
            self._painting.spoil()

    def plan(self, eye: Vec3, chunks_moved: bool) -> None:
        """Aims the maps that this frame will draw."""
        sun, self._frame, self._eye = self._sun, self._frame + 1, eye
        turn = self._turns[self._frame % len(self._turns)]
        whole = (
            self._shadows.whole is not None and sun.has_left(sun.whole) and (self._abrupt or turn == "whole")
        )
        near = sun.has_left(sun.near) and (self._abrupt or not (whole or turn == "paint"))
        if whole:
            sun.aim_whole()
        if near:
            sun.aim_near()
        self._casts_whole = whole or chunks_moved
        self._casts_near = sun.follow(eye) or near or chunks_moved
        if near or whole or chunks_moved:
            self._painting.spoil()
        self._paints = chunks_moved or not (whole or near)

    def carry_out(self, chunks: list[Chunk]) -> bool:
        """Whether the near map is new."""
        if self._casts_whole:
            self._shadows.cast_whole(chunks)
        if self._casts_near:
            self._shadows.cast_near(chunks)
        else:
            self._shadows.catch_up(chunks)
        visit, self._away = partial(self._visit, chunks), False
        if self._abrupt:
            self._painting.finish(visit)
        elif self._paints:
            self._painting.advance(self._eye, visit)
        self._abrupt = False
        if self._away:
            self._redraw(chunks, self._sun.follow(self._eye))
        return self._casts_near

    def _visit(self, chunks: list[Chunk], middle: Vec3) -> None:
        self._away = True
        self._redraw(chunks, self._sun.visit(middle))

    def _redraw(self, chunks: list[Chunk], moved: bool) -> None:
        self._canvas.restate_sun()
        if moved:
            self._shadows.cast_near(chunks)
