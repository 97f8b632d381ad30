"""Keeping enemies apart, at a cost that grows only with their number."""

from __future__ import annotations

from math import floor
from typing import Final, final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.movement.body import Body

_CELL: Final = 3.0  # Metres: at least the room that the two widest enemies need.
_ELBOW_ROOM: Final = 0.55
_MOST_NEIGHBOURS: Final = 8


@final
class Crowd:
    """Who stands where, for one tick."""

    def __init__(self, enemies: list[Enemy]) -> None:
        self._cells: dict[int, list[Enemy]] = {}
        for enemy in enemies:
            position = enemy.body.position
            key = _key(floor(position.x / _CELL), floor(position.z / _CELL))
            cell = self._cells.get(key)
            if cell is None:
                self._cells[key] = [enemy]
            else:
                cell.append(enemy)

    def pressure_on(self, enemy: Enemy) -> Vec3:
        """Which way its neighbours press it: about 1 long when two stand in one place."""
        body, total, neighbours = enemy.body, ZERO, 0
        x, z = floor(body.position.x / _CELL), floor(body.position.z / _CELL)
        for step in _AROUND:
            for other in self._cells.get(_key(x, z) + step, _NOBODY):
                push = ZERO if other is enemy else pressure(body, other.body, enemy.id < other.id)
                if push is not ZERO:
                    total += push
                    neighbours += 1
                    if neighbours == _MOST_NEIGHBOURS:
                        return total
        return total


def pressure(body: Body, other: Body, eastward: bool) -> Vec3:
    """How `other` presses `body` away. `eastward` decides it when they stand on the same spot."""
    here, there = body.position, other.position
    room = body.hull.radius + other.hull.radius + _ELBOW_ROOM
    if abs(here.x - there.x) >= room or abs(here.z - there.z) >= room:
        return ZERO
    offset = here - there
    distance = offset.flat_length()
    if distance >= room or offset.y > other.hull.height or -offset.y > body.hull.height:
        return ZERO
    if distance < 1e-6:
        return Vec3(1.0 if eastward else -1.0, 0.0, 0.0)
    return offset.flat() * ((room - distance) / (room * distance))


def _key(x: int, z: int) -> int:
    return x * 4093 + z


_AROUND: Final = [_key(x, z) for x in (0, -1, 1) for z in (0, -1, 1)]
_NOBODY: Final[list[Enemy]] = []
