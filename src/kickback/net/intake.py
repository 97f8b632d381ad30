"""A client's end of a `Feed`: snapshots back into whole trees."""

from __future__ import annotations

from typing import Final, final

from kickback.net.feed import ACKNOWLEDGED, NEWS_LASTS
from kickback.net.news import BLANK
from kickback.net.tree import GarbledError, Reader, Tree

_REMEMBERED: Final = 2 * NEWS_LASTS  # Ticks for which an event may be told again.


@final
class Snapshot:
    def __init__(self, tick: int) -> None:
        self.tick = tick
        self.events: list[tuple[int, Tree]] = []  # Each with its tick. None has been told before.
        self.records: list[tuple[int, Tree]] = []  # By key.


@final
class Intake:
    def __init__(self) -> None:
        self.newest = 0
        self.bits = 0  # The lowest is for the newest.
        self._bases: dict[int, dict[int, Tree]] = {}  # By key, and then by snapshot.
        self._told: dict[int, list[int]] = {}  # By tick.

    def read(self, reader: Reader, tick: int) -> Snapshot | None:
        """None for one that a later one has overtaken."""
        number = reader.count()
        if number <= self.newest:
            return None
        snapshot = Snapshot(tick)
        for _ in range(reader.count()):
            when = tick - reader.count()
            event = reader.tree(BLANK)
            told = self._told.setdefault(when, [])
            if event[-1] not in told:
                told.append(event[-1])
                snapshot.events.append((when, event))
        while not reader.is_spent():
            key = reader.count()
            snapshot.records.append((key, self._read_record(reader, key, number)))
        self.bits = (self.bits << min(number - self.newest, ACKNOWLEDGED) | 1) & ((1 << ACKNOWLEDGED) - 1)
        self.newest = number
        self._told = {when: told for when, told in self._told.items() if when > tick - _REMEMBERED}
        return snapshot

    def _read_record(self, reader: Reader, key: int, number: int) -> Tree:
        ago, bases = reader.count(), self._bases.setdefault(key, {})
        if ago and number - ago not in bases:
            raise GarbledError("a record changes one that never came")
        tree = bases[number] = reader.tree(bases[number - ago] if ago else None)
        if tree is None:
            del self._bases[key]
        elif ago:  # The server never goes back to an older base.
            for older in [each for each in bases if each < number - ago]:
                del bases[older]
        return tree
