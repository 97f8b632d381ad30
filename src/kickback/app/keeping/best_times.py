"""The records as this game knows them, and what the last run did to them."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from kickback.api import Game
from kickback.formats.errors import InputError
from kickback.formats.maps import load_map
from kickback.formats.records import (
    FORMAT_VERSION,
    Board,
    Change,
    Ranking,
    Record,
    Records,
    RoomBest,
    change_records,
    check_storable,
    load_records,
    plain_name,
    ranking_of,
    record_of,
    room_of,
)
from kickback.sim.level import Level
from kickback.sim.rules import RULES_VERSION


class Entry(NamedTuple):
    """A record, and the board that it is for."""

    level: str
    edition: str
    ranking: Ranking
    record: Record


class Standing(NamedTuple):
    """How a run compares with the rest of its board."""

    record: Record
    board: Board
    place: int | None  # From 1.
    is_fastest: bool  # At its difficulty.


def counts(game: Game) -> bool:
    return game.ranked and game.setup.players == 1


def entry_for(game: Game, name: str, replay: Path | None) -> Entry | None:
    """Of a run that has ended, if it counts. It raises if the file could never hold it."""
    setup = game.setup
    record = record_of(game.world, setup) if counts(game) else None
    if record is None:
        return None
    record = replace(record, name=name, replay=replay.name if replay else "")
    check_storable(setup.level, record)
    return Entry(setup.level, setup.edition, ranking_of(game.world), record)


class BestTimes:
    def __init__(self) -> None:
        self.records = Records(FORMAT_VERSION)
        self.to_beat: Record | None = None  # The best before this run.
        self.rooms_to_beat: dict[str, int] = {}  # Likewise each room's, in ticks.
        self.unseated: set[str] = set()  # The replays of records that have lost their place in the file.
        self._just_set: Entry | None = None  # This run's.
        self._editions: dict[str, str] = {}  # Of each level, as it was last begun.
        self._losers: dict[datetime, list[Record]] = {}  # Those that each unsaved record puts out.
        self._unsaved: list[Change] = []  # They stand until the game is closed, and are tried again.

    def read(self) -> None:
        """Again, since another game may have added to the file. It raises if it cannot."""
        records = load_records()
        for change in self._unsaved:
            change(records)
        self.records = records

    def begin(self, level: Level) -> None:
        """As a run starts. It raises as `read` does."""
        self._editions[level.id] = level.edition
        try:
            self.read()
        finally:
            board = self.records.board(level.id, level.edition)
            self.to_beat, self._just_set = next(iter(board.top()), None) if board else None, None
            self.rooms_to_beat = {
                best.room: best.ticks for best in self.records.rooms if best.rules == RULES_VERSION
            }

    def add(self, entry: Entry) -> None:
        """This run's. It raises if it cannot save."""

        def enter(records: Records) -> None:
            self._losers[entry.record.date] = records.add(*entry)

        self._just_set = entry
        self._change(enter)
        board = self.records.board(entry.level, entry.edition)
        self.to_beat = (
            next((other for other in board.top() if other != entry.record), None) if board else None
        )

    def add_room(self, game: Game) -> None:
        """The one that has just been cleared, if it counts and is a best. It raises if it cannot save."""
        room, time = room_of(game.world.stage.level), game.world.splits[-1].time
        old = self.records.room_best(room)
        if counts(game) and (old is None or time < old.ticks):
            best = RoomBest(room, RULES_VERSION, time, datetime.now().astimezone(), game.setup.difficulty)
            self._change(lambda records: records.add_room(best))

    def room_to_beat(self, level: Level) -> int | None:
        return self.rooms_to_beat.get(room_of(level))

    def fastest_ever(self, level: str, edition: str) -> Record | None:
        """Under any version of the rules."""
        boards = [board for board in self.records.boards if (board.level, board.edition) == (level, edition)]
        wins = [record for board in boards for record in board.records if record.won]
        return min(wins, key=lambda record: record.ticks, default=None)

    def latest_room(self, room: str) -> RoomBest | None:
        """Under today's rules if there is one, or else under the newest."""
        bests = [best for best in self.records.rooms if best.room == room]
        return max(bests, key=lambda best: (best.rules == RULES_VERSION, best.rules), default=None)

    def sign(self, record: Record, name: str) -> None:
        """It raises if it cannot save."""
        self._change(lambda records: records.sign(record.date, plain_name(name).strip()))

    def go_by(self, name: str) -> None:
        """From now on. It raises if it cannot save."""
        self._change(lambda records: setattr(records, "last_name", plain_name(name).strip()))

    def save(self) -> None:
        """Whatever could not be saved before."""
        if self._unsaved:
            self.records = change_records(self._unsaved)
            self.unseated |= {
                lost.replay for losers in self._losers.values() for lost in losers if lost.replay
            }
            self._unsaved, self._losers = [], {}

    def standing(self) -> Standing | None:
        """Of this run, if it has ended and counted."""
        board = self.records.board(*self._just_set[:2]) if self._just_set else None
        if self._just_set is None or board is None:
            return None
        record = self._just_set.record
        record = next((kept for kept in board.records if kept.date == record.date), record)
        place = board.top().index(record) + 1 if record in board.top() else None
        return Standing(record, board, place, board.fastest().get(record.difficulty) == record)

    def latest(self, level: str) -> Board | None:
        """Without building the level: the board of the edition last played, under today's rules if there is one."""
        boards = [board for board in self.records.boards if board.level == level and board.records]
        return max(reversed(boards), key=lambda board: board.rules == RULES_VERSION, default=None)

    def is_of_another_edition(self, board: Board) -> bool:
        return board.edition != self._editions.get(board.level, (self.latest(board.level) or board).edition)

    def refreshed(self, board: Board) -> Board:
        """The same board, as it now stands."""
        return self.records.board(board.level, board.edition, board.rules) or board

    def of_map(self, path: Path) -> Board | None:
        """The file is read only if it has ever had a record."""
        with suppress(InputError):
            if self.latest(str(path)):
                return self.records.board(str(path), load_map(path).level.edition)
        return None

    def named_replays(self) -> set[str]:
        """The files that records need, on disk or here. It raises if it cannot tell."""
        boards = load_records().boards + self.records.boards
        return {record.replay for board in boards for record in board.records if record.replay}

    def _change(self, change: Change) -> None:
        change(self.records)
        self._unsaved.append(change)
        self.save()
