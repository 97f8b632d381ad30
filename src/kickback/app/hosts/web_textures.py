"""Models' textures. The page decodes them only in its own time, so it does so before any model is used."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kickback.app.hosts.web_page import page, to_js
from kickback.formats.errors import InputError
from kickback.formats.gltf import colours
from kickback.formats.gltf.reading import read_gltf

_decoded: dict[bytes, NDArray[np.uint8]] = {}


async def decode_textures(path: Path) -> None:
    """It raises `InputError` for a model that cannot be read."""
    colours.use(_pixels)
    for image in (surface.image for surface in read_gltf(path).surfaces):
        if image is None or image in _decoded:
            continue
        if (picture := await page.decodePicture(to_js(image), colours.LONGEST_SIDE)) is None:
            raise InputError(f"{path.name}: {colours.UNREADABLE}")
        rgba, width, height = picture
        _decoded[image] = np.frombuffer(rgba.to_bytes(), np.uint8).reshape(height, width, 4)


def _pixels(image: bytes) -> NDArray[np.uint8]:
    if image not in _decoded:
        raise InputError("a texture has not been decoded yet; reload the page")
    return _decoded[image]
