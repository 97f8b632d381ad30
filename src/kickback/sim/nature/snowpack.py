"""How far each point of a square of snow has been pressed. Only the tiles that have been touched are kept."""

from __future__ import annotations

from math import floor, sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.vec import Vec3, clamp

CELL: Final = 0.0625  # Metres a side: a boot is five cells long.
TILE: Final = 32  # Cells a side.

_FRESH: Final = bytes(TILE * TILE)
_WALL: Final = 0.07  # Metres over which a hollow's side rises, at the least.


@final
@mypyc_attr(serializable=True)
class Snowpack:
    def __init__(self, corner: Vec3, side: float) -> None:
        """`corner` has its least x and z."""
        self.corner = corner
        self.across = int(side / CELL) // TILE  # Tiles.
        self.tiles: dict[int, bytes] = {}  # By row and then column, as are their cells. 255 is to the ground.
        self.changed: list[int] = []  # The tiles, since whoever presses it last emptied this.

    def pressed(self, x: float, z: float) -> float:
        """From 0, untouched, to 1."""
        column, row = floor((x - self.corner.x) / CELL), floor((z - self.corner.z) / CELL)
        if min(column, row) < 0 or max(column, row) >= self.across * TILE:
            return 0.0
        tile = self.tiles.get(row // TILE * self.across + column // TILE, _FRESH)
        return tile[row % TILE * TILE + column % TILE] / 255.0

    def press(self, start: Vec3, end: Vec3, radius: float, depth: float, wall: float = _WALL) -> None:
        """All that is within a radius of a line, as seen from above. Nothing ever rises again."""
        start, end, reach = start - self.corner, end - self.corner, radius + wall
        west, east = self._cell(min(start.x, end.x) - reach), self._cell(max(start.x, end.x) + reach)
        north, south = self._cell(min(start.z, end.z) - reach), self._cell(max(start.z, end.z) + reach)
        dx, dz = end.x - start.x, end.z - start.z
        per_length = 1.0 / max(dx * dx + dz * dz, 1e-9)
        for tile_row in range(north // TILE, south // TILE + 1):
            for tile_column in range(west // TILE, east // TILE + 1):
                number, top, left = tile_row * self.across + tile_column, tile_row * TILE, tile_column * TILE
                before = self.tiles.get(number, _FRESH)
                after = bytearray(before)
                for row in range(max(north, top), min(south + 1, top + TILE)):
                    z = (row + 0.5) * CELL - start.z
                    for column in range(max(west, left), min(east + 1, left + TILE)):
                        x = (column + 0.5) * CELL - start.x
                        along = clamp((x * dx + z * dz) * per_length, 0.0, 1.0)
                        x, away = x - dx * along, z - dz * along
                        inward = min((reach - sqrt(x * x + away * away)) / wall, 1.0)
                        cell, level = (row - top) * TILE + column - left, int(255.0 * depth * inward)
                        if level > before[cell]:
                            after[cell] = level
                if after != before:
                    self.tiles[number] = bytes(after)
                    self.changed.append(number)

    def _cell(self, metres: float) -> int:
        return min(max(floor(metres / CELL), 0), self.across * TILE - 1)
