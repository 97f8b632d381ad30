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
_SIDE = 1152  # Units.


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
        texels, shown = self._known.get((place, size)) or (self._room_for(size), self)
        if shown != shows:
            self.image.write(make().tobytes(), size, texels[:2])
            self._known[place, size] = texels, shows
        return texels

    def _room_for(self, size: Size) -> Texels:
        """On the lowest shelf that it fits, or else a new one."""
        side = round(_SIDE * self.detail) | 1
        self.image.resize((side, side))
        width, height = size
        fitting = [shelf for shelf in self._shelves if shelf[0] >= height and shelf[2] + width <= side]
        if not fitting:
            if sum(shelf[0] for shelf in self._shelves) + height > side:
                self._clear()
            fitting = [[height, sum(shelf[0] for shelf in self._shelves), 0]]
            self._shelves += fitting
        shelf = min(fitting)
        shelf[2] += width
        return shelf[2] - width, shelf[1], width, height

    def _clear(self) -> None:
        self._known: dict[tuple[Hashable, Size], tuple[Texels, object]] = {}
        self._shelves: list[list[int]] = []  # The height of each, its top, and the width that is taken.
