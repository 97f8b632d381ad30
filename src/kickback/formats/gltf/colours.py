"""What colour a primitive is, from its material, its vertices and its texture together."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Floats, Primitive, Surface
from kickback.formats.gltf.limits import MOST_PIXELS
from kickback.formats.gltf.schema import CLAMP, MIRROR, Wrap

LONGEST_SIDE = 1024  # A larger picture is scaled down to this.
UNREADABLE = "a texture is damaged, or is neither a PNG nor a JPEG"

Decoder = Callable[[bytes], NDArray[np.uint8]]


def triangle_colours(primitive: Primitive, surface: Surface) -> Floats:
    """Linear, with alpha. It is taken at the middle of each, which a palette's edges do not reach."""
    colours, uvs = (
        None if each is None else each[primitive.triangles].mean(axis=1)
        for each in (primitive.colours, primitive.uvs)
    )
    return _colours(len(primitive.triangles), colours, uvs, surface)


def to_linear(srgb: ArrayLike) -> NDArray[np.float64]:
    shares = np.asarray(srgb, np.float64)
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: ArrayLike) -> NDArray[np.float64]:
    shares = np.clip(np.asarray(linear, np.float64), 0.0, 1.0)
    return np.where(shares <= 0.0031308, shares * 12.92, 1.055 * shares ** (1.0 / 2.4) - 0.055)


def pixels(image: bytes) -> NDArray[np.uint8]:
    """Rows from the top, of sRGB and alpha."""
    return _decoders[0](image)


def pixel_count(image: bytes) -> int:
    """From its header alone. It is 0 for one that will be refused, or that a host decodes in its own time."""
    if _decoders != [_by_pillow]:
        return 0
    from PIL import Image

    try:
        with Image.open(BytesIO(image), formats=("PNG", "JPEG")) as picture:
            return picture.width * picture.height
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return 0


def use(decoder: Decoder) -> None:
    """For a host that has one of its own."""
    _decoders[:] = [decoder]


@lru_cache(maxsize=8)
def _by_pillow(image: bytes) -> NDArray[np.uint8]:
    from PIL import Image  # Few models have a picture, and a browser has no Pillow.

    try:
        with Image.open(BytesIO(image), formats=("PNG", "JPEG")) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            coloured = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(f"a texture has more than the limit of {MOST_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(UNREADABLE) from None
    coloured.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
    return np.asarray(coloured, np.uint8)


_decoders: list[Decoder] = [_by_pillow]


def _colours(count: int, tints: Floats | None, uvs: Floats | None, surface: Surface) -> Floats:
    colours = np.tile(np.array(surface.colour, np.float64), (count, 1))
    if tints is not None:
        colours *= tints
    if uvs is not None and surface.image is not None:
        if (picture := surface.decoded.get(surface.image)) is None:
            picture = surface.decoded[surface.image] = pixels(surface.image)
        columns = _texels(uvs[:, 0], picture.shape[1], surface.wrap[0])
        texels = picture[_texels(uvs[:, 1], picture.shape[0], surface.wrap[1]), columns] / 255.0
        colours *= np.column_stack([to_linear(texels[:, :3]), texels[:, 3]])
    return np.clip(colours, 0.0, 1.0).astype(np.float32)


def _texels(shares: NDArray[Any], size: int, wrap: Wrap) -> NDArray[np.int32]:
    if wrap == MIRROR:
        shares = 1.0 - np.abs(shares % 2.0 - 1.0)
    elif wrap != CLAMP:
        shares = shares % 1.0
    return np.asarray(np.clip(shares * size, 0, size - 1), np.int32)
