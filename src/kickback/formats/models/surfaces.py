"""Materials as glTF has them. What it has no field for is a word in the name, which every editor keeps."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from kickback.core.material import Material, Texture
from kickback.core.vec import clamp
from kickback.formats.gltf.asset import Primitive, Surface
from kickback.formats.gltf.colours import to_linear, to_srgb, triangle_colours

LAMP = "lamp"  # The channel of whatever glows and is no cell.
MOST_CELLS = 255

_CHANNEL = re.compile(r"\bglow:(\w*)", re.IGNORECASE)
_CELL = re.compile(r"cell([1-9][0-9]{0,2})")
_TEXTURE = re.compile(r"\btexture:(\w+)", re.IGNORECASE)
_TEXTURES: dict[str, Texture] = {name: name for name in get_args(Texture)}
_POLISH = 0.7  # The roughness that full shine takes away.
_MOST_COLOURS = 1024  # Of one primitive. Beyond this, like ones are merged.
_BRIGHTEST = 8.0  # Glow. Blender users set strengths of thousands, which would light a whole level.
_DIGITS = 4


def surface_of(material: Material) -> Surface:
    red, green, blue = to_linear(np.array(list(bytes.fromhex(material.colour[1:]))) / 255.0).tolist()
    glow, shine = float(material.glow), float(material.shine)
    words = [material.colour.lower()]
    words += [f"texture:{material.texture}"] * (material.texture != "plain")
    words += [f"glow:cell{material.cell}"] if material.cell else [f"glow:{LAMP}"] * (glow > 0.0)
    glow, shine = round(glow, _DIGITS), round(shine, _DIGITS)
    emissive = (red * glow, green * glow, blue * glow)
    return Surface(" ".join(words), (red, green, blue, 1.0), emissive, shine, 1.0 - _POLISH * shine)


def channel_of(surface: Surface) -> str:
    found = _CHANNEL.search(surface.name)
    return found[1].lower() if found else LAMP


def cell_of(channel: str) -> int:
    """0 unless the channel is an ammunition cell."""
    found = _CELL.fullmatch(channel)
    return int(found[1]) if found and int(found[1]) <= MOST_CELLS else 0


def paints_of(primitive: Primitive, surface: Surface) -> tuple[list[Material], NDArray[Any]]:
    """Its materials, and which of them each triangle has. What shines brighter than its paint is that colour."""
    light, base = np.array(surface.emissive), np.array(surface.colour[:3])
    peak, glow = float(light.max()), 0.0
    is_plain = primitive.colours is None and surface.image is None
    colours = base[None] if is_plain else triangle_colours(primitive, surface)[:, :3]
    if peak > 0.0 and base.max() > 0.0 and np.allclose(light / peak, base / base.max(), atol=1e-3):
        glow = peak / float(base.max())
    elif peak > 0.0:
        colours, glow = light[None] / peak if peak >= base.max() / 2.0 else colours, peak
    named = _TEXTURE.search(surface.name)
    material = Material(
        "#ffffff",
        _TEXTURES.get(named[1].lower(), "plain") if named else "plain",
        round(min(glow, _BRIGHTEST), _DIGITS),
        round(clamp(min(surface.metallic, (1.0 - surface.roughness) / _POLISH), 0.0, 1.0), _DIGITS),
        cell_of(channel_of(surface)),
    )
    codes, which = _palette(np.rint(to_srgb(colours) * 255.0).astype(np.int32))
    materials = [replace(material, colour=f"#{code:06x}") for code in codes.tolist()]
    return materials, np.broadcast_to(which, len(primitive.triangles))


def _palette(colours: NDArray[np.int32]) -> tuple[NDArray[Any], NDArray[Any]]:
    step = 1
    while True:
        red, green, blue = (colours // step * step + step // 2).T
        codes, which = np.unique(red << 16 | green << 8 | blue, return_inverse=True)
        if len(codes) <= _MOST_COLOURS:
            return codes, which
        step *= 2
