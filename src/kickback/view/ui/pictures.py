"""The interface's pictures, kept in one texture."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import ceil

import numpy as np
from numpy.typing import NDArray

from kickback.view.render.gpu import Gpu, Image, Size

Pixels = NDArray[np.uint8]
"""Rows from the top, of red, green, blue and alpha. Colours are multiplied by their alpha."""
Texels = tuple[int, int, int, int]

_MOST_DETAIL = 2.0  # Pixels to a unit. On a larger screen they are stretched.
_SIDE = 1200  # Units.


class Pictures:
    """It takes no memory until the first is asked for."""

    def __init__(self, gpu: Gpu) -> None:
        self.image = Image(gpu, (1, 1))
        self.detail = 1.0
        self._clear()

    def rescale(self, scale: float) -> None:
        """In steps, so that dragging a window's edge does not make them all again in every frame."""
        detail = min(ceil(scale * 2.0) / 2.0, _MOST_DETAIL)
        if detail != self.detail:
            self.detail = detail
            self._clear()

    def get(self, place: Hashable, size: Size, shows: object, make: Callable[[], Pixels]) -> Texels:
        """A place holds one picture of each size, which is made again only when what it `shows` changes."""
        known = self._known.get((place, size))
        texels = self._room_for(size) if known is None else known[0]
        if known is None or known[1] != shows:
            self.image.write(make().tobytes(), size, texels[:2])
            self._known[place, size] = texels, shows
        return texels

    def _room_for(self, size: Size) -> Texels:
        """In the corner of the smallest space that it fits. If there is none, all the rest are let go."""
        self.image.resize((self._side(), self._side()))
        width, height = size
        fitting = [space for space in self._spaces if space[2] >= width and space[3] >= height]
        if not fitting:
            self._clear()
        x, y, across, down = space = min(fitting or self._spaces, key=lambda space: space[2] * space[3])
        self._spaces.remove(space)
        self._spaces += [(x + width, y, across - width, height), (x, y + height, across, down - height)]
        return x, y, width, height

    def _side(self) -> int:
        return round(_SIDE * self.detail) | 1

    def _clear(self) -> None:
        self._known: dict[tuple[Hashable, Size], tuple[Texels, object]] = {}
        self._spaces: list[Texels] = [(0, 0, self._side(), self._side())]
