"""Keeping enemies apart, at a cost that grows only with their number."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kickback.core.vec import ZERO, Vec3
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.movement.body import Body

_CELL: Final = 3.0  # Metres: at least the room that the two widest enemies need.
_SIDE: Final = 32  # Cells. The grid then repeats, so that it covers a level of any size.
_FAR: Final = 1048576.0  # Cells, added so that a coordinate is positive and rounds down.
_ELBOW_ROOM: Final = 0.55
_MOST_NEIGHBOURS: Final = 8
_END: Final = -1
_NO_ONE: Final = vec[i64]([_END] * (_SIDE * _SIDE))
_OWN_FIRST: Final = vec[i64]([0, -1, 1])


@final
class Crowd:
    """Who stood where as the tick began, in flat arrays: each cell holds the first of a chain of indices."""

    def __init__(self, enemies: list[Enemy]) -> None:
        self._enemies = enemies
        self._first = _NO_ONE[:]
        self._next = vec[i64]([_END] * len(enemies))
        self._x = vec[float]([enemy.body.position.x for enemy in enemies])
        self._z = vec[float]([enemy.body.position.z for enemy in enemies])
        self._radius = vec[float]([enemy.body.hull.radius for enemy in enemies])
        for index in range(i64(len(enemies))):
            cell = _cell(_line(self._x[index]), _line(self._z[index]))
            self._next[index], self._first[cell] = self._first[cell], index

    def pressure_on(self, enemy: Enemy) -> Vec3:
        """Which way its neighbours press it: about 1 long when two stand in one place."""
        body, total, neighbours = enemy.body, ZERO, 0
        x, z, room = body.position.x, body.position.z, body.hull.radius + _ELBOW_ROOM
        xs, zs, radii, following = self._x, self._z, self._radius, self._next
        for across in _OWN_FIRST:
            for along in _OWN_FIRST:
                index = self._first[_cell(_line(x) + across, _line(z) + along)]
                while index != _END:
                    dx, dz, reach = xs[index] - x, zs[index] - z, radii[index] + room
                    if dx * dx + dz * dz < reach * reach:
                        other = self._enemies[index]
                        push = ZERO if other is enemy else pressure(body, other.body, enemy.id < other.id)
                        if push is not ZERO:
                            total += push
                            neighbours += 1
                            if neighbours == _MOST_NEIGHBOURS:
                                return total
                    index = following[index]
        return total


def pressure(body: Body, other: Body, eastward: bool) -> Vec3:
    """How `other` presses `body` away. `eastward` decides it when they stand on the same spot."""
    here, there = body.position, other.position
    room, distance = body.hull.radius + other.hull.radius + _ELBOW_ROOM, here.flat_distance(there)
    if distance >= room or here.y - there.y > other.hull.height or there.y - here.y > body.hull.height:
        return ZERO
    if distance < 1e-6:
        return Vec3(1.0 if eastward else -1.0, 0.0, 0.0)
    force = (room - distance) / (room * distance)
    return Vec3((here.x - there.x) * force, 0.0, (here.z - there.z) * force)


def _line(coordinate: float) -> i64:
    return i64(coordinate / _CELL + _FAR)


def _cell(column: i64, row: i64) -> i64:
    return (column & (_SIDE - 1)) * _SIDE + (row & (_SIDE - 1))
