"""Pictures of items, and of a figure that wears them."""

from __future__ import annotations

from kickback.sim.items.item import Item
from kickback.view.ui.grid import Box
from kickback.view.ui.painter import Painter

Outfit = tuple[tuple[str, Item], ...]
"""Each slot that is taken, and by what."""

_ARMS, _CLOTHING, _GOODS = "#b4c6e4", "#4f7fd0", "#7a66b8"


def draw_backdrop(painter: Painter, item: Item, box: Box, alpha: float = 1.0) -> None:
    """Its colour says what sort of thing it is."""
    tint = _ARMS if item.use else _CLOTHING if item.slots else _GOODS
    painter.quad(*box, tint, 0.5 * alpha, end_alpha=0.9 * alpha, downward=True)


def draw_item(
    painter: Painter, item: Item, box: Box, roll: float = 0.0, alpha: float = 1.0, place: str = ""
) -> None:
    """Rolled anticlockwise by so many degrees. Pictures of one `place` are shown one at a time."""
    painter.picture(place or (item, roll), box, painter.photographer.item, item, roll, alpha=alpha)


def draw_wearer(painter: Painter, player: int, outfit: Outfit, from_behind: bool, box: Box) -> None:
    painter.picture("wearer", box, painter.photographer.wearer, player, outfit, from_behind)


def slant_of(item: Item) -> float:
    """The roll at which it best fills a square."""
    across, down = item.size
    return 38.0 if across > 2 * down else -38.0 if down > 2 * across else 0.0
