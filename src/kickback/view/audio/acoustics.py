"""Which room the listener is in."""

from __future__ import annotations

from typing import Final

from kickback.content.sounds.rooms import ROOMS
from kickback.core.collision import MISS, Space
from kickback.core.sound import Room
from kickback.core.vec import UP, Vec3
from kickback.formats.errors import unknown
from kickback.sim.level import Level

_REACH: Final = 40.0  # Metres.
_SIDES: Final = [Vec3(x, 0.0, z) for x, z in ((0.8, 0.6), (-0.6, 0.8), (-0.8, -0.6), (0.6, -0.8))]
_OVERHEAD: Final = [UP, *(side.plus(UP, 1.6).unit() for side in _SIDES)]
_PATHS: Final = [heading * _REACH for heading in _OVERHEAD + _SIDES]
_MOST_GAPS: Final = 1  # Among the rays that go overhead, for there to be a roof.
_NARROW: Final = 6.0  # Metres to the middling wall.
_PROBE_EVERY: Final = 3  # Ticks.


class Acoustics:
    """An open room is surveyed, one ray at a time, for a roof."""

    def __init__(self, level: Level) -> None:
        self._room = _named(level.acoustics)
        self._regions = [
            (each.bounds, _named(each.acoustics)) for each in reversed(level.regions) if each.acoustics
        ]
        self._fractions: list[float] = []
        self._ticks = 0

    def rooms(self) -> list[Room]:
        """All that the level can sound like."""
        named = [self._room, *(room for _, room in self._regions)]
        return list(dict.fromkeys(named + [_named(name) for room in named for name in room.roofed or ()]))

    def room_at(self, ear: Vec3, space: Space) -> Room:
        """Call once a tick."""
        room = next((room for bounds, room in self._regions if bounds.contains(ear)), self._room)
        if room.roofed is None:
            return room
        self._survey(ear, space)
        if self._fractions[: len(_OVERHEAD)].count(MISS.fraction) > _MOST_GAPS:
            return room
        middling = sorted(self._fractions)[len(_PATHS) // 2] * _REACH
        return ROOMS[room.roofed[middling > _NARROW]]

    def _survey(self, ear: Vec3, space: Space) -> None:
        self._ticks += 1
        if not self._fractions:
            self._fractions = [space.ray(ear, path).fraction for path in _PATHS]
        elif self._ticks % _PROBE_EVERY == 0:
            index = self._ticks // _PROBE_EVERY % len(_PATHS)
            self._fractions[index] = space.ray(ear, _PATHS[index]).fraction


def _named(name: str) -> Room:
    if name not in ROOMS:
        raise unknown("acoustics", name, ROOMS)
    return ROOMS[name]
