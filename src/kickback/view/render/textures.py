"""The surface textures, as pixels. Each is a quiet, tiling pattern that shades a material's own colour."""

from __future__ import annotations

from zlib import crc32

import numpy as np

from kickback.view.cache import cached, source_of
from kickback.view.render import patterns
from kickback.view.render.patterns.sheet import METRES, Field, Finish, Sheet

_DEPTH = 0.128  # Metres between the least and the greatest height, as in `relief.glsl`.
_SOURCES = ("sheet", "masonry", "metal", "nature")


def shades(name: str, size: int) -> bytes:
    """RGB in which 128 leaves a colour unchanged, and gloss."""
    return cached(f"texture-{name}-{size}", _source(), lambda: _shades(finish_of(name, size), size))


def relief(name: str, size: int) -> bytes:
    """The slope along and up, and the height, each about 128."""
    return cached(f"relief-{name}-{size}", _source(), lambda: _relief(finish_of(name, size), size))


def finish_of(name: str, size: int) -> Finish:
    return patterns.PATTERNS[name](Sheet(size, crc32(name.encode())))


def _source() -> bytes:
    return source_of(patterns.__name__, *_SOURCES) + source_of(__package__, "textures")


def _shades(finish: Finish, size: int) -> bytes:
    # Lighter is a little warmer and darker a little cooler, as paint weathers.
    shade, warmth = finish.shade, finish.warmth
    red = (1.0 + 1.08 * shade) * (1.0 + warmth)
    green = (1.0 + shade) * (1.0 - 0.25 * warmth)
    blue = (1.0 + 0.86 * shade) * (1.0 - 1.3 * warmth)
    return _pixels(size, red / 2.0, green / 2.0, blue / 2.0, finish.gloss)


def _relief(finish: Finish, size: int) -> bytes:
    height = np.broadcast_to(finish.height, (size, size))
    along, up = (
        (np.roll(height, -1, axis) - np.roll(height, 1, axis)) * size / METRES / 2 for axis in (1, 0)
    )
    return _pixels(size, 0.5 + along / 2.0, 0.5 + up / 2.0, 0.5 + (height - height.mean()) / _DEPTH, 1.0)


def _pixels(size: int, *channels: Field) -> bytes:
    pixels = np.empty((size, size, 4), np.uint8)
    for index, channel in enumerate(channels):
        pixels[..., index] = np.clip(channel * 255.0 + 0.5, 0.0, 255.0)
    return pixels.tobytes()
