"""What one client is sent: the records that matter most to it, each as a change from one that it has acknowledged.

A snapshot is its number, a count of events and each with its age, and then records to its end. A record is its
key, how many snapshots ago its base was sent (or 0), and a tree. None is the tree of what has gone.
"""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from librt.strings import BytesWriter

from kickback.core.vec import Vec3
from kickback.net import records
from kickback.net.census import Census, Thing
from kickback.net.news import Story
from kickback.net.records import KINDS
from kickback.net.tree import Tree, difference, write_count
from kickback.sim.player import Player

ACKNOWLEDGED: Final = 32
"""So many snapshots are acknowledged at once, by a bit each."""

NEWS_LASTS: Final = 50  # Ticks.

_NEWS_SHARE: Final = 0.35  # Of a snapshot, at the most.
_TELLINGS: Final = 3  # Of an event that matters.
_TOLD: Final = 0.3  # What each telling adds to its rank. Only what ranks below 0 waits for room.
_MOST_NEWS: Final = 200
_MOST_IN_FLIGHT: Final = 400
_HEAD: Final = 4  # Bytes of a record, about, before its tree.
_MISFITS: Final = 6  # Records that are tried for the last of the room.

_NEAR: Final = 12.0  # Metres at which a thing matters half as much.
_UNHEARD_OF: Final = 12.0  # Each of these is a factor on how much it does.
_IN_VIEW: Final = 3.0
_IN_THE_SIGHTS: Final = 12.0
_VIEW_COSINE: Final = 0.45
_SIGHTS_WIDTH: Final = 2.5  # Metres from the line of aim.

_GONE: Final = difference(None, None)


@final
class _Known:
    """What a client has of one thing."""

    def __init__(self, thing: Thing) -> None:
        self.thing = thing
        self.base: Tree = None
        self.base_number = 0
        self.sent: Tree = None
        self.sent_number = 0  # Or 0, if it was lost.
        self.was_ever_sent = False
        self.urgency = 0.0


@final
class _Telling:
    def __init__(self, story: Story, times: int) -> None:
        self.story = story
        self.times = times
        self.rank = 0.0


@final
class Feed:
    def __init__(self, census: Census, player: Player, last_number: int) -> None:
        self.number = last_number
        self.census, self._player = census, player
        self._own, self._predicted = Thing(records.OWN, player, 0.0), Thing(records.PREDICTED, player, 0.0)
        self._known: dict[int, _Known] = {}
        self._in_flight: dict[int, list[tuple[_Known, Tree]]] = {}
        self._news: list[_Telling] = []
        self._carried: list[tuple[_Known, Tree]] = []

    def hear(self, stories: list[Story]) -> None:
        me, eye = self._player.id, self._player.pawn.body.position
        for story in stories:
            event = story.event
            is_mine, distance = event.player == me, event.position.distance(eye)
            if distance < story.reach:
                telling = _Telling(
                    story, _TELLINGS if story.is_for_all or (is_mine and story.reach > 1e6) else 1
                )
                telling.rank = -2.0 if story.is_for_all else -1.0 if is_mine else distance
                self._news.append(telling)

    def is_new(self) -> bool:
        """Until the client has been told where its pawn is."""
        return not self._know(self._predicted).base_number

    def acknowledge(self, newest: int, bits: int) -> None:
        """A client drops a snapshot that comes after a later one, so what it lacks by now is lost."""
        for number in [number for number in self._in_flight if number <= newest]:
            arrived = newest - number < ACKNOWLEDGED and bits >> (newest - number) & 1 != 0
            self._settle(number, arrived)

    def snapshot(self, room: int, facing: Tree, is_astray: bool) -> bytes:
        """It takes more than `room` only for what cannot wait, or cannot be divided."""
        census, out = self.census, BytesWriter()
        self.number += 1
        self._carried = self._in_flight[self.number] = []
        if len(self._in_flight) > _MOST_IN_FLIGHT:
            self._settle(next(iter(self._in_flight)), False)
        write_count(out, self.number)
        self._write_news(out, int(room * _NEWS_SHARE))
        self._own.update(census.own(self._player, facing))
        for thing in (census.summary, self._own):
            known = self._know(thing)
            if known.sent is not thing.tree or known.base is not thing.tree:
                self._write(out, known, thing.tree, thing.written(known.base))
        if is_astray:
            known = self._know(self._predicted)
            self._predicted.update(census.predicted(self._player))
            self._write(out, known, self._predicted.tree, self._predicted.written(known.base))
        self._write_partings(out, room)
        self._write_changes(out, room)
        return out.getvalue()

    def _settle(self, number: int, arrived: bool) -> None:
        for known, tree in self._in_flight.pop(number):
            if arrived and tree is None:
                self._known.pop(known.thing.key, None)
            elif arrived:
                known.base, known.base_number = tree, number
            elif known.sent_number == number:
                known.sent_number, known.urgency = 0, known.urgency + known.thing.weight

    def _know(self, thing: Thing) -> _Known:
        known = self._known.get(thing.key)
        if known is None:
            known = self._known[thing.key] = _Known(thing)
        return known

    def _write_news(self, out: BytesWriter, room: int) -> None:
        ranks = [telling.rank for telling in self._news]
        chosen: list[int] = []
        tick = self.census.world.tick
        for index in sorted(range(len(ranks)), key=ranks.__getitem__)[:_MOST_NEWS]:
            room -= len(self._news[index].story.data) + 1
            if room >= 0:
                chosen.append(index)
        write_count(out, len(chosen))
        for index in sorted(chosen):
            telling = self._news[index]
            write_count(out, tick - telling.story.tick)
            out.write(telling.story.data)
            telling.times, telling.rank = telling.times - 1, telling.rank + _TOLD
        self._news = [
            telling
            for telling in self._news
            if telling.times and telling.rank < 0.0 and tick - telling.story.tick < NEWS_LASTS
        ]

    def _write_partings(self, out: BytesWriter, room: int) -> None:
        tick = self.census.world.tick
        for known in [known for known in self._known.values() if 0 <= known.thing.counted < tick]:
            if not known.was_ever_sent:
                del self._known[known.thing.key]
            elif len(out) < room - _HEAD and (known.sent is not None or not known.sent_number):
                known.base, known.base_number = None, 0
                self._write(out, known, None, _GONE)

    def _write_changes(self, out: BytesWriter, room: int) -> None:
        pawn = self._player.pawn
        eye, aim, myself = pawn.eye(), pawn.aim(), self._player.id * KINDS + records.PLAYER
        due: list[_Known] = []
        for thing in self.census.things:
            if thing.key != myself:
                known = self._know(thing)
                if thing.stale or known.sent is not thing.tree or not known.sent_number:
                    known.urgency += _worth(thing, eye, aim) * (1.0 if known.was_ever_sent else _UNHEARD_OF)
                    due.append(known)
        ranks, misfits = [-known.urgency for known in due], 0
        order = sorted(range(len(due)), key=ranks.__getitem__)
        for index in order:
            known = due[index]
            thing = known.thing
            if thing.stale:
                self.census.refresh(thing)
            if known.sent is thing.tree and known.sent_number:
                known.urgency = 0.0
                continue
            data = thing.written(known.base)
            if len(out) + len(data) + _HEAD <= room or (index == order[0] and len(out) < room):
                self._write(out, known, thing.tree, data)
            elif misfits == _MISFITS:
                return
            else:
                misfits += 1

    def _write(self, out: BytesWriter, known: _Known, tree: Tree, data: bytes) -> None:
        write_count(out, known.thing.key)
        write_count(out, self.number - known.base_number if known.base_number else 0)
        out.write(data)
        known.sent, known.sent_number, known.urgency, known.was_ever_sent = tree, self.number, 0.0, True
        self._carried.append((known, tree))


def _worth(thing: Thing, eye: Vec3, aim: Vec3) -> float:
    place = thing.place
    if place is None:
        return thing.weight
    x, y, z = place.x - eye.x, place.y + 1.0 - eye.y, place.z - eye.z
    squared, along = x * x + y * y + z * z, x * aim.x + y * aim.y + z * aim.z
    distance = sqrt(squared)
    worth = thing.weight * _NEAR / (_NEAR + distance)
    if along > 0.0 and squared - along * along < _SIGHTS_WIDTH * _SIGHTS_WIDTH:
        return worth * _IN_THE_SIGHTS
    return worth * _IN_VIEW if along > distance * _VIEW_COSINE else worth
