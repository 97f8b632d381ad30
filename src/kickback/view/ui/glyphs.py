"""Glyphs, rendered at the screen's own pixel size and kept in one texture."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kickback.view.render.gpu import Gpu, Image
from kickback.view.ui.faces import Ink, face_of
from kickback.view.ui.lettering import drawn_as

_SIDE = 2048
_SOLID_SIDE = 4  # The corner that plain quads show. Rows are uploaded in fours of bytes.


class Glyph(NamedTuple):
    texels: tuple[int, int, int, int]
    left: int
    top: int  # From the baseline.


class Glyphs:
    def __init__(self, gpu: Gpu) -> None:
        self.image = Image(gpu, (_SIDE, _SIDE), "r8unorm")
        self.image.write(b"\xff" * _SOLID_SIDE**2, (_SOLID_SIDE, _SOLID_SIDE))
        self.generation = 0
        self.clear()

    def clear(self) -> None:
        self.generation += 1
        self._known: dict[tuple[str, int, str], Glyph] = {}
        self._x, self._y, self._bottom = _SOLID_SIDE, 0, _SOLID_SIDE

    def get(self, face: str, pixels: int, character: str) -> Glyph:
        key = (face, pixels, character)
        if key not in self._known:
            glyph = self._place(face_of(face, pixels).ink(drawn_as(character)))
            self._known[key] = glyph
        return self._known[key]

    def _place(self, ink: Ink) -> Glyph:
        width, height = (ink.width + 3) // 4 * 4, ink.height
        if self._x + width > _SIDE:
            self._x, self._y = 0, self._bottom
        if self._y + height > _SIDE:
            self.clear()
        padded = np.zeros((height, width), np.uint8)
        padded[:, : ink.width] = np.frombuffer(ink.cover, np.uint8).reshape(height, ink.width)
        self.image.write(padded.tobytes(), (width, height), (self._x, self._y))
        glyph = Glyph((self._x, self._y, width, height), ink.left, ink.top)
        self._x, self._bottom = self._x + width, max(self._bottom, self._y + height)
        return glyph


@lru_cache(maxsize=8192)
def advance(face: str, pixels: int, character: str, following: str) -> float:
    """How far the pen moves on from a character, kerned against the next. This face's spaces are too tight."""
    font, character, following = face_of(face, pixels), drawn_as(character), drawn_as(following)
    return font.length(character + following) - font.length(following) + (character == " ") * pixels / 16
