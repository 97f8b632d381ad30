"""Collects a frame's quads and text, and draws them as one batch. What has not changed is not rebuilt."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property, lru_cache
from struct import Struct
from typing import TYPE_CHECKING, NamedTuple, TypeVarTuple

import numpy as np

from kickback.view.render.gpu import Buffer, Draw, Gpu, Image, Size, Stream, Viewport
from kickback.view.ui.glyphs import Glyphs, advance
from kickback.view.ui.pictures import Pictures, Pixels
from kickback.view.ui.theme import INK, WHITE, Type

if TYPE_CHECKING:
    from kickback.view.ui.photographer import Photographer

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_QUAD = Struct("8f4s4s3f")
_SOLID = (1.0, 1.0, 1.0, 1.0)
_PICTURE = 2.0  # In place of whether it fades downward.
_SMALLEST = (960.0, 720.0)  # The units that every screen has room for.
_TEXTS_KEPT = 512

Values = TypeVarTuple("Values")


class Ruler(NamedTuple):
    """Measures text in one style, at one scale."""

    face: str
    pixels: int
    tracking: float
    scale: float

    def stops(self, text: str) -> list[float]:
        """In units: where each character starts, and where the last ends."""
        return [stop / self.scale for stop in _pen_stops(text, self.face, self.pixels, self.tracking)]


class _Batch:
    def __init__(
        self, gpu: Gpu, output: Image, textures: Mapping[str, tuple[Image, str]], defines: Sequence[str] = ()
    ) -> None:
        self._buffer, self._count = Buffer(gpu, _QUAD.size * 4096), 0
        self.draw = Draw(
            gpu,
            "ui",
            [output],
            defines=defines,
            streams=[Stream(self._buffer, "4f 4f 4nu1 4nu1 3f /i", range(5))],
            textures=textures,
            vectors=["u_screen"],
            strip=True,
            blend=True,
        )

    def fill(self, quads: bytes) -> None:
        self._buffer.write(quads)
        self._count = len(quads) // _QUAD.size

    def show(self, viewport: Viewport) -> None:
        if self._count:
            self.draw.set("u_screen", *viewport[2:])
            self.draw(viewport, 4, self._count)


class Painter:
    """Positions are in units, from the top left; `width` and `height` say how many there are."""

    def __init__(self, gpu: Gpu, output: Image, size: Size, whole: Painter | None = None) -> None:
        """One that is for a part of the window shares the glyphs of the `whole`."""
        self._gpu, self._pictures, self._whole = gpu, Pictures(gpu), whole
        self._glyphs: Glyphs = Glyphs(gpu) if whole is None else whole._glyphs
        glyphs = {"u_glyphs": (self._glyphs.image, "exact")}
        self._plain = _Batch(gpu, output, glyphs)
        self._rich = _Batch(gpu, output, glyphs | {"u_pictures": (self._pictures.image, "smooth")}, ["RICH"])
        self._parts: list[bytes] = []
        self._uploaded = b""
        self._texts: dict[object, bytes] = {}
        self._kept: dict[str, tuple[object, bytes]] = {}
        self.place((0, 0, *size))

    def resize(self, size: Size) -> None:
        self._glyphs.clear()
        self.place((0, 0, *size))

    def place(self, viewport: Viewport, smallest: tuple[float, float] = _SMALLEST) -> None:
        """It paints only there, at a scale that leaves it so many units at least."""
        self.viewport, (width, height) = viewport, viewport[2:]
        self.scale = min(width / smallest[0], height / smallest[1])
        self.width, self.height = width / self.scale, height / self.scale
        self._texts.clear()
        self._kept.clear()
        self._pictures.rescale(self.scale)

    @cached_property
    def photographer(self) -> Photographer:
        from kickback.view.ui.photographer import Photographer  # The title has no need of the figure.

        return Photographer(self._gpu) if self._whole is None else self._whole.photographer

    def prepare(self, style: Type, characters: str) -> None:
        """Renders glyphs now, so that a fight never has to."""
        for character in characters:
            self._glyphs.get(style.face, self._pixels(style), character)

    def keep(self, paint: Callable[[Painter, *Values], None], *values: *Values) -> None:
        """Calls `paint`, unless the values are as they were last time: then its quads are used again."""
        key, kept = (self._glyphs.generation, paint, values), self._kept.get(paint.__qualname__)
        if kept is not None and kept[0] == key:
            self._parts.append(kept[1])
        else:
            start = len(self._parts)
            paint(self, *values)
            self._kept[paint.__qualname__] = (key, b"".join(self._parts[start:]))

    def quad(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: str,
        alpha: float = 1.0,
        *,
        end_alpha: float | None = None,
        downward: bool = False,
        lean: float = 0.0,
        turn: float = 0.0,
    ) -> None:
        scale = self.scale
        start, end = (
            _rgba(colour, int(alpha * 255)),
            _rgba(colour, int((alpha if end_alpha is None else end_alpha) * 255)),
        )
        left, top = round(x * scale), round(y * scale)
        rect = (left, top, max(round((x + width) * scale) - left, 1), max(round(height * scale), 1))
        self._parts.append(_QUAD.pack(*rect, *_SOLID, start, end, lean, turn, downward))

    def arc(
        self,
        x: float,
        y: float,
        radii: tuple[float, float],
        angles: tuple[float, float],
        colour: str,
        alpha: float = 1.0,
        *,
        start_alpha: float | None = None,
        piece: float = 0.0,
    ) -> None:
        """Round a middle. Angles run clockwise from the top, and it is cut into pieces of the angle `piece`."""
        scale, (inner, outer), (start, end) = self.scale, radii, angles
        half = outer * scale + 1.0  # With a pixel for its soft edge.
        thickness = (outer - inner) * scale if inner else 2.0 * half
        tints = (
            _rgba(colour, int(each * 255)) for each in (alpha if start_alpha is None else start_alpha, alpha)
        )
        rect = (x * scale - half, y * scale - half, 2.0 * half, 2.0 * half)
        if end > start:
            form = (thickness, piece, (end - start) / 2.0, -1.0)
            self._parts.append(_QUAD.pack(*rect, *form, *tints, 0.0, (start + end) / 2.0, 0.0))

    def picture(
        self,
        place: Hashable,
        box: tuple[float, float, float, float],
        make: Callable[[Size, *Values], Pixels],
        *values: *Values,
        colour: str = "#ffffff",
        alpha: float = 1.0,
        turn: float = 0.0,
        made_at: tuple[float, float] | None = None,
    ) -> None:
        """Calls `make` unless that `place` shows those values already. Not for use within `keep`."""
        across, down = (max(round(side * self._pictures.detail), 2) for side in made_at or box[2:])
        texels = self._pictures.get(place, (across, down), values, lambda: make((across, down), *values))
        rect, tint = [round(each * self.scale) for each in box], _rgba(colour, int(alpha * 255))
        self._parts.append(_QUAD.pack(*rect, *texels, tint, tint, 0.0, turn, _PICTURE))

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        style: Type,
        colour: str = WHITE,
        alpha: float = 1.0,
        *,
        align: float = LEFT,
        shadow: bool = True,
    ) -> None:
        key = (text, x, baseline, style, colour, int(alpha * 255), align, shadow, self._glyphs.generation)
        quads = self._texts.get(key)
        if quads is None:
            if len(self._texts) >= _TEXTS_KEPT:
                del self._texts[next(iter(self._texts))]
            left = (x - self.measure(text, style) * align) * self.scale
            drop = max(round(self.scale * (0.8 + style.size / 28.0)), 1)
            layers = [(drop, _rgba(INK, int(alpha * 190)))] * shadow + [(0, _rgba(colour, int(alpha * 255)))]
            quads = self._texts[key] = self._typeset(text, left, round(baseline * self.scale), style, layers)
        self._parts.append(quads)

    def measure(self, text: str, style: Type) -> float:
        return _pen_stops(text, style.face, self._pixels(style), style.tracking * self.scale)[-1] / self.scale

    def ruler(self, style: Type) -> Ruler:
        return Ruler(style.face, self._pixels(style), style.tracking * self.scale, self.scale)

    def rehearse(self) -> None:
        """Between frames. What was painted is not shown, but its pictures are ready, and so is their shader."""
        self._parts.clear()
        self._rich.draw.rehearse()

    def flush(self) -> None:
        """Software OpenGL runs every branch of a shader, so quads before the first picture or arc have a plainer."""
        quads = b"".join(self._parts)
        self._parts.clear()
        if quads != self._uploaded:
            records = np.frombuffer(quads, np.float32).reshape(-1, _QUAD.size // 4)
            rich = np.flatnonzero((records[:, 7] < 0.0) | (records[:, -1] == _PICTURE))
            split = int(rich[0]) * _QUAD.size if rich.size else len(quads)
            self._plain.fill(quads[:split])
            self._rich.fill(quads[split:])
            self._uploaded = quads
        for batch in (self._plain, self._rich):
            batch.show(self.viewport)

    def _pixels(self, style: Type) -> int:
        return max(round(style.size * self.scale), 1)

    def _typeset(
        self, text: str, left: float, baseline: int, style: Type, layers: list[tuple[int, bytes]]
    ) -> bytes:
        pixels = self._pixels(style)
        stops = _pen_stops(text, style.face, pixels, style.tracking * self.scale)
        glyphs = [self._glyphs.get(style.face, pixels, character) for character in text]
        return b"".join(
            _QUAD.pack(
                *(round(left + stop) + glyph.left + drop, baseline + glyph.top + drop, *glyph.texels[2:]),
                *(*glyph.texels, colour, colour, 0.0, 0.0, 0.0),
            )
            for drop, colour in layers
            for glyph, stop in zip(glyphs, stops, strict=False)
        )


@lru_cache(maxsize=512)
def _pen_stops(text: str, face: str, pixels: int, tracking: float) -> array[float]:
    """Where each character starts, and where the last ends."""
    stops = array("d", [0.0])  # One object, as hundreds of these are kept.
    for index, character in enumerate(text):
        stops.append(stops[-1] + advance(face, pixels, character, text[index + 1 : index + 2]) + tracking)
    return stops


@lru_cache(maxsize=2048)
def _rgba(colour: str, alpha: int) -> bytes:
    return bytes.fromhex(colour[1:]) + bytes([min(max(alpha, 0), 255)])
