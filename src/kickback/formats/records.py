"""`records.json`: the best times on each level. A file that cannot be read is never written over."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct

from kickback.formats.errors import InputError
from kickback.formats.files import read_limited, write_atomically
from kickback.formats.folders import data_folder
from kickback.formats.replay import MOST_TICKS
from kickback.sim.player import UNREACHED
from kickback.sim.rules import RULES_VERSION

FORMAT_VERSION: Final = 1
TIMES_KEPT: Final = 5

_LARGEST = 1 << 24  # Bytes.
_ABANDONED = 2.0  # Seconds after which a lock is taken to be a crashed game's.


class Time(Struct, frozen=True, forbid_unknown_fields=True):
    ticks: Annotated[int, Meta(ge=0, le=MOST_TICKS)]
    splits: tuple[
        Annotated[int, Meta(ge=UNREACHED, le=MOST_TICKS)], ...
    ]  # The clock on entering each section.
    falls: Annotated[int, Meta(ge=0)]
    date: Annotated[datetime, Meta(tz=True)]


class Board(Struct, forbid_unknown_fields=True):
    """Times compare only on one edition of a level, under one version of the rules."""

    level: str
    edition: str
    rules: int
    times: list[Time]


class _Versioned(Struct):
    version: int


class Records(_Versioned, forbid_unknown_fields=True):
    boards: list[Board] = []

    def times(self, level: str, edition: str) -> list[Time]:
        """Best first; of two that are equal, the earlier."""
        times = [time for board in self.boards_of(level) if board.edition == edition for time in board.times]
        return sorted(times, key=lambda time: (time.ticks, time.date))

    def boards_of(self, level: str) -> list[Board]:
        """Of every edition, under today's rules."""
        return [board for board in self.boards if board.level == level and board.rules == RULES_VERSION]

    def add(self, level: str, edition: str, new: Time) -> None:
        board = next((board for board in self.boards_of(level) if board.edition == edition), None)
        if board is None:
            board = Board(level, edition, RULES_VERSION, [])
            self.boards.append(board)
        board.times.append(new)
        board.times = self.times(level, edition)[:TIMES_KEPT]


def records_path() -> Path:
    return data_folder() / "records.json"


def load_records() -> Records:
    path = records_path()
    if not path.exists():
        return Records(FORMAT_VERSION)
    data = read_limited(path, _LARGEST)
    try:
        version = msgspec.json.decode(data, type=_Versioned).version
        if version != FORMAT_VERSION:
            raise InputError(
                f"{path} has version {version}, and this Kickback reads version {FORMAT_VERSION}"
            )
        return msgspec.json.decode(data, type=Records)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{path} is damaged: {error}") from None


def save_time(level: str, edition: str, new: Time) -> Records:
    """Adds to what the file holds now, which another game may have changed, and returns it all."""
    with _turn_at(records_path()):
        records = load_records()
        records.add(level, edition, new)
        write_atomically(records_path(), msgspec.json.encode(records) + b"\n")
    return records


@contextmanager
def _turn_at(path: Path) -> Iterator[None]:
    """One game at a time. Making a folder is atomic on every system."""
    lock = path.with_name(f".{path.name}.lock")
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + _ABANDONED
    while time.monotonic() < deadline:
        with suppress(FileExistsError):
            lock.mkdir()
            break
        time.sleep(0.005)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()
