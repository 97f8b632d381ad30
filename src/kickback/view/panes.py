"""How the window is shared between players."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # The command line reads this module, and must start fast.
    from kickback.view.render.gpu import Size, Viewport

MOST_PANES = 4

_ULTRA_WIDE = 2.0  # Times as wide as it is high. Halves of such a window are better side by side.
_INSET = 1.0 / 3.4  # Of the window's height.
_INSET_FOOT = 0.29  # Of the way up the upper half.


class Layout(NamedTuple):
    """In pixels from the bottom left, as OpenGL counts."""

    panes: tuple[Viewport, ...]  # The first is at the top left.
    overhead: Viewport
    is_inset: bool  # Whether that lies over the panes, for want of a free quarter.


@lru_cache(maxsize=8)
def layout(count: int, size: Size, side_by_side: bool | None = None) -> Layout:
    """Two go `side_by_side`, or one above the other, or with None as suits the window."""
    width, height = max(size[0], 2), max(size[1], 2)
    left, low, side = width // 2, height // 2, max(round(height * _INSET), 1)
    right, high = width - left, height - low
    # On a seam, and clear of the corners, which is where each HUD is.
    on_the_upright = (left - side // 2, low + round(high * _INSET_FOOT), side, max(round(side * 0.62), 1))
    if count == 1:
        return Layout(((0, 0, *size),), on_the_upright, True)
    if count == 2 and (width >= _ULTRA_WIDE * height if side_by_side is None else side_by_side):
        return Layout(((0, 0, left, height), (left, 0, right, height)), on_the_upright, True)
    if count == 2:
        across = max(width // 8, 1)
        return Layout(
            ((0, low, width, high), (0, 0, width, low)), (width - across, low - side // 2, across, side), True
        )
    quarters = ((0, low, left, high), (left, low, right, high), (0, 0, left, low), (left, 0, right, low))
    return Layout(quarters[:3], quarters[3], False) if count == 3 else Layout(quarters, on_the_upright, True)
