"""Glyphs, rendered at the screen's own pixel size and kept in one texture."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import font_rhd
from PIL import Image as Picture
from PIL import ImageDraw, ImageFont

from kickback.view.render.gpu import Gpu, Image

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
            glyph = self._render(_font(face, pixels), character)
            self._known[key] = glyph
        return self._known[key]

    def _render(self, font: ImageFont.FreeTypeFont, character: str) -> Glyph:
        left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
        width, height = (max(right - left, 1) + 3) // 4 * 4, max(bottom - top, 1)
        if self._x + width > _SIDE:
            self._x, self._y = 0, self._bottom
        if self._y + height > _SIDE:
            self.clear()
        picture = Picture.new("L", (width, height))
        ImageDraw.Draw(picture).text((-left, -top), character, 255, font, anchor="ls")
        self.image.write(picture.tobytes(), picture.size, (self._x, self._y))
        glyph = Glyph((self._x, self._y, width, height), left, top)
        self._x, self._bottom = self._x + width, max(self._bottom, self._y + height)
        return glyph


@lru_cache(maxsize=8192)
def advance(face: str, pixels: int, character: str, following: str) -> float:
    """How far the pen moves on from a character, kerned against the next. This face's spaces are too tight."""
    font = _font(face, pixels)
    return (
        font.getlength(character + following) - font.getlength(following) + (character == " ") * pixels / 16
    )


@lru_cache(maxsize=32)
def _font(face: str, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_rhd.font_files[face], pixels, layout_engine=ImageFont.Layout.BASIC)
