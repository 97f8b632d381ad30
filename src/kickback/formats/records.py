"""`records.json`: each level's board. A file that cannot be read is never written over."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from kickback.content.lessons import BY_LEVEL
from kickback.formats.errors import InputError
from kickback.formats.files import write_atomically
from kickback.formats.folders import data_folder
from kickback.formats.locking import turn_at
from kickback.formats.replay import MOST_TICKS
from kickback.formats.setup import Setup
from kickback.formats.typed import typed_line
from kickback.formats.versioned import load_versioned
from kickback.sim.level import Level
from kickback.sim.player import UNREACHED
from kickback.sim.rules import RULES_VERSION
from kickback.sim.world import Outcome, World

FORMAT_VERSION: Final = 3
PLACES: Final = 10
LONGEST_NAME: Final = 12

_LARGEST = 1 << 24  # Bytes.

_Count = Annotated[int, Meta(ge=0, le=10**12)]
_Ticks = Annotated[int, Meta(ge=0, le=MOST_TICKS)]
Ranking = Literal["time", "score"]


class RoomTime(Struct, frozen=True, forbid_unknown_fields=True):
    """One room of a trial's run. Its time includes the penalty."""

    ticks: _Ticks
    left_standing: _Count


class RoomBest(Struct, frozen=True, forbid_unknown_fields=True):
    """Whether it was set alone or within a longer run, and whether or not that was finished."""

    room: str
    rules: int
    ticks: _Ticks
    date: Annotated[datetime, Meta(tz=True)]
    difficulty: str


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """One run. Version 1 had only the first four fields, and version 2 no rooms."""

    ticks: _Ticks
    # The clock on entering each section, or on clearing each room.
    splits: tuple[Annotated[int, Meta(ge=UNREACHED, le=MOST_TICKS)], ...]
    falls: _Count  # And deaths.
    date: Annotated[datetime, Meta(tz=True)]
    difficulty: str = ""
    score: _Count = 0
    waves: _Count = 0
    won: bool = True  # Otherwise it lasted as long as it could.
    name: str = ""
    replay: Annotated[str, Meta(pattern=r"^[^/\\:\x00]*$")] = ""  # A file in the folder of replays.
    rooms: tuple[RoomTime, ...] = ()

    def order(self, ranking: Ranking) -> tuple[int, int]:
        """The lower is the better."""
        return -self.score * (ranking == "score"), self.ticks


class Board(Struct, forbid_unknown_fields=True):
    """Runs compare only on one edition of a level, under one version of the rules."""

    level: str
    edition: str
    rules: int
    ranking: Ranking
    records: list[Record] = []

    def top(self) -> list[Record]:
        """Best first; of two that are equal, the earlier."""
        return sorted(self.records, key=lambda run: (*run.order(self.ranking), run.date))[:PLACES]

    def fastest(self) -> dict[str, Record]:
        """The quickest win at each difficulty."""
        slowest_first = sorted(self.records, key=lambda run: (run.ticks, run.date), reverse=True)
        return {run.difficulty: run for run in slowest_first if run.won}

    def add(self, new: Record) -> list[Record]:
        """Returns those that have no place now, of which it may be one."""
        self.records = runs = [*self.records, new]
        self.records = list(dict.fromkeys([*self.top(), *self.fastest().values()]))
        return [run for run in runs if run not in self.records]


class Records(Struct, forbid_unknown_fields=True):
    version: int
    boards: list[Board] = []  # The last to be played is last.
    last_name: str = ""
    rooms: list[RoomBest] = []  # One for each room under each version of the rules.

    def board(self, level: str, edition: str, rules: int = RULES_VERSION) -> Board | None:
        key = (level, edition, rules)
        return next((each for each in self.boards if (each.level, each.edition, each.rules) == key), None)

    def add(self, level: str, edition: str, ranking: Ranking, new: Record) -> list[Record]:
        """Returns those that have no place now."""
        board = self.board(level, edition) or Board(level, edition, RULES_VERSION, ranking)
        self.boards = [*(other for other in self.boards if other is not board), board]
        return board.add(new)

    def room_best(self, room: str, rules: int = RULES_VERSION) -> RoomBest | None:
        return next((each for each in self.rooms if (each.room, each.rules) == (room, rules)), None)

    def add_room(self, new: RoomBest) -> None:
        """If it is the best."""
        old = self.room_best(new.room, new.rules)
        if old is None or new.ticks < old.ticks:
            self.rooms = [*(each for each in self.rooms if each is not old), new]

    def sign(self, date: datetime, name: str) -> None:
        """Names the run that ended at that moment."""
        self.last_name = name
        for board in self.boards:
            board.records = [
                msgspec.structs.replace(run, name=name) if run.date == date else run for run in board.records
            ]


Change = Callable[[Records], object]


class _FirstBoard(Struct, forbid_unknown_fields=True):
    level: str
    edition: str
    rules: int
    times: list[Record]


class _FirstRecords(Struct, forbid_unknown_fields=True):
    """Version 1, which had only times."""

    version: int
    boards: list[_FirstBoard] = []

    def migrated(self) -> Records:
        boards = [Board(old.level, old.edition, old.rules, "time", old.times) for old in self.boards]
        return Records(FORMAT_VERSION, boards)


def record_of(world: World, setup: Setup) -> Record | None:
    """Of a ranked run as it stands, if that counts. It has no name yet."""
    player, won = world.players[0], world.outcome is Outcome.WON
    tally = player.tally
    survived = world.counts_if_left() and tally.score > 0
    if setup.level in BY_LEVEL or not (won or survived):
        return None
    return Record(
        ticks=world.clock,
        splits=tuple([split.clock for split in world.splits] or player.splits),
        falls=tally.falls + tally.deaths,
        date=datetime.now().astimezone(),
        difficulty=setup.difficulty,
        score=tally.score,
        waves=tally.waves,
        won=won,
        rooms=tuple(RoomTime(split.time, split.left_standing) for split in world.splits),
    )


def room_of(level: Level) -> str:
    """The id of a trial's room, alone or as a stop of a longer run. Other levels have none."""
    return "" if level.trial is None else level.made_from or level.id


def ranking_of(world: World) -> Ranking:
    return "time" if world.stage.timed else "score"


def plain_name(text: str) -> str:
    return typed_line(text, LONGEST_NAME)


def records_path() -> Path:
    return data_folder() / "records.json"


def load_records() -> Records:
    forms: dict[int, type[_FirstRecords | Records]] = {1: _FirstRecords, 2: Records, FORMAT_VERSION: Records}
    stored = load_versioned(records_path(), _LARGEST, forms) or Records(FORMAT_VERSION)
    if isinstance(stored, _FirstRecords):
        return stored.migrated()
    return msgspec.structs.replace(stored, version=FORMAT_VERSION)  # Version 2 lacks only what has a default.


def check_storable(level: str, record: Record) -> None:
    """Refuses what could not be written, or would not be read back."""
    try:
        msgspec.json.decode(msgspec.json.encode((level, record)), type=tuple[str, Record])
    except (UnicodeEncodeError, msgspec.ValidationError) as error:
        raise InputError(f"{records_path().name} cannot hold this run of {level!a:.200}: {error}") from None


def change_records(changes: Iterable[Change]) -> Records:
    """Changes what the file holds now, which another game may have added to, and returns it all."""
    with turn_at(records_path()):
        records = load_records()
        for change in changes:
            change(records)
        write_atomically(records_path(), msgspec.json.encode(records) + b"\n")
    return records
