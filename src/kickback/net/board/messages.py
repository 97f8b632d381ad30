"""What a board answers, as JSON. The bounds are for the game, which does not trust a board."""

from datetime import datetime
from typing import Annotated, Final

from msgspec import Meta, Struct

from kickback.formats.records import Ranking
from kickback.formats.replay import MOST_TICKS

PAGE: Final = 50  # Entries.
LARGEST_REPLAY: Final = 8 << 20  # Bytes,
LARGEST_UNPACKED: Final = 16 << 20  # and likewise.

_Count = Annotated[int, Meta(ge=0, le=10**12)]
_Id = Annotated[str, Meta(pattern=r"^[\w:]{1,40}\Z")]


class Table(Struct, frozen=True):
    """Which runs compete with each other."""

    rules: _Count
    level: _Id
    difficulty: _Id


class Entry(Struct, frozen=True):
    id: _Count
    rank: _Count  # From 1.
    name: Annotated[str, Meta(max_length=100)]
    score: _Count
    ticks: Annotated[int, Meta(ge=0, le=MOST_TICKS)]
    falls: _Count
    waves: _Count
    won: bool
    date: Annotated[datetime, Meta(tz=True)]


class Standings(Struct, frozen=True):
    """Some of a table's entries, best first."""

    table: Table
    ranking: Ranking
    total: _Count
    entries: Annotated[list[Entry], Meta(max_length=PAGE)]


class Refusal(Struct, frozen=True):
    code: _Id
    reason: Annotated[str, Meta(max_length=2000)]


class RefusedError(Exception):
    """A run is not taken. `code` is for programs, and `reason` for people."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code, self.reason = code, reason
