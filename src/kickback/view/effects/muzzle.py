"""The flame at the muzzle of the viewer's own gun."""

from __future__ import annotations

from math import cos, sin, tau
from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.view.colour import linear
from kickback.view.render.sprites import FLARE, GLOW, LASTING, NEEDLE, Births
from kickback.view.render.view import View

_TONGUES: Final = 5
_LARGEST: Final = 0.26  # Its radius, as a share of half the picture's height.


def muzzle_flash(
    sprites: Births, view: View, at: Vec3, glow: str, size: float, left: float, seed: float
) -> None:
    """`size` is in metres, `left` runs from 1 to 0 as it dies, and each `seed` gives another shape."""
    if not sprites.glare:
        return
    largest = (at - view.eye).dot(view.forward) * view.half_height * _LARGEST
    size = min(size, largest) * (0.4 + 0.6 * sprites.glare)
    colour = linear(glow, 4.0)
    sprites.sprite(GLOW, at, ZERO, linear(glow, round(0.8 * left, 1)), LASTING, size * 1.4, size * 1.4)
    for tongue in range(_TONGUES):  # They fly on as the heart of it shrinks.
        angle = tongue * tau / _TONGUES + seed * 97.0
        outward = (view.right * cos(angle) + view.up * sin(angle)) * (size * (1.1 + 0.5 * sin(angle * 7.0)))
        start, width = at + outward * (0.9 - 0.7 * left), size * (0.12 + 0.16 * left)
        sprites.sprite(NEEDLE, start, outward + view.forward * size, colour, LASTING, width, width)
    radius = size * (0.6 + 0.7 * left)
    sprites.sprite(FLARE, at, ZERO, colour, LASTING, radius, radius, seed % 10.0)
