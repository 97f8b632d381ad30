"""The board's SQLite file. A run and its replay go in together, and are on the disk before anyone is told."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from kickback.formats.errors import InputError
from kickback.net.board.messages import PAGE, RefusedError, Standings, Table
from kickback.net.board.server.judge import Verdict
from kickback.net.board.server.limits import Limits

_APPLICATION = 0x4B424F41  # Marks the file as a board's.
_VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, rules INTEGER NOT NULL, level TEXT NOT NULL, difficulty TEXT NOT NULL,
    ranking TEXT NOT NULL, total INTEGER NOT NULL DEFAULT 0, UNIQUE (rules, level, difficulty)
);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT, table_id INTEGER NOT NULL, merit INTEGER NOT NULL,
    name TEXT NOT NULL, score INTEGER NOT NULL, ticks INTEGER NOT NULL, falls INTEGER NOT NULL,
    waves INTEGER NOT NULL, won INTEGER NOT NULL, date TEXT NOT NULL
);
CREATE INDEX best_first ON entries (table_id, merit, ticks, id);
CREATE TABLE replays (entry INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE marks (mark INTEGER NOT NULL, entry INTEGER NOT NULL, PRIMARY KEY (mark, entry)) WITHOUT ROWID;
CREATE TRIGGER added AFTER INSERT ON entries BEGIN
    UPDATE tables SET total = total + 1 WHERE id = new.table_id;
END;
CREATE TRIGGER removed AFTER DELETE ON entries BEGIN
    UPDATE tables SET total = total - 1 WHERE id = old.table_id;
    DELETE FROM replays WHERE entry = old.id;
    DELETE FROM marks WHERE entry = old.id;
END;
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_FIGURES = "id, name, score, ticks, falls, waves, won, date"
_ALWAYS_WATCHABLE = 10  # The places in each table whose replays are never dropped.
_IS_TABLE = "(rules, level, difficulty) = (?, ?, ?)"


class Download(NamedTuple):
    level: str
    data: bytes


class Store:
    """Each call has its own connection, so any thread may make one, and a writer never holds up a reader."""

    def __init__(self, path: Path, most_bytes: int = Limits().storage << 20) -> None:
        self._path, self._most_bytes = path, most_bytes
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(self._connect()) as db:
                self._prepare(db)
        except sqlite3.Error as error:
            raise InputError(f"cannot use {path} for the board: {error}") from None

    def add(self, verdict: Verdict, name: str) -> Standings:
        """Returns its place. It raises `RefusedError` for a run that is already here, or that there is no room for."""
        record, table = verdict.record, msgspec.structs.astuple(verdict.table)
        merit, ticks = record.order(verdict.ranking)
        date = datetime.now(UTC).isoformat(timespec="seconds")
        with self._transaction("IMMEDIATE") as db:
            _check_new(db, verdict.marks)
            db.execute(
                "INSERT OR IGNORE INTO tables (rules, level, difficulty, ranking) VALUES (?, ?, ?, ?)",
                (*table, verdict.ranking),
            )
            (entry,) = db.execute(
                f"INSERT INTO entries SELECT NULL, id, ?, ?, ?, ?, ?, ?, ?, ? FROM tables WHERE {_IS_TABLE} "
                "RETURNING id",
                (merit, name, record.score, ticks, record.falls, record.waves, record.won, date, *table),
            ).fetchone()
            db.execute("INSERT INTO replays VALUES (?, ?)", (entry, verdict.replay))
            db.executemany("INSERT INTO marks VALUES (?, ?)", [(mark, entry) for mark in verdict.marks])
            _make_room(db, self._most_bytes)
            return _place_of(db, entry)

    def leaders(self, rules: int) -> list[Standings]:
        """Every table under those rules, with its best run."""
        with self._transaction() as db:
            tables = db.execute("SELECT * FROM tables WHERE rules = ? AND total > 0", (rules,)).fetchall()
            return [_standings(db, table, 0, 1) for table in tables]

    def standings(self, table: Table, start: int = 0) -> Standings:
        """A page, after skipping `start` entries."""
        with self._transaction() as db:
            row = db.execute(
                f"SELECT * FROM tables WHERE {_IS_TABLE}", msgspec.structs.astuple(table)
            ).fetchone()
            return Standings(table, "score", 0, []) if row is None else _standings(db, row, start, PAGE)

    def rules_versions(self) -> list[int]:
        with self._transaction() as db:
            return [rules for (rules,) in db.execute("SELECT DISTINCT rules FROM tables WHERE total > 0")]

    def replay(self, entry: int) -> Download | None:
        with self._transaction() as db:
            row = db.execute(
                "SELECT level, data FROM replays JOIN entries ON entries.id = entry "
                "JOIN tables ON tables.id = table_id WHERE entry = ?",
                (entry,),
            ).fetchone()
            return None if row is None else Download(*row)

    def _prepare(self, db: sqlite3.Connection) -> None:
        if not db.execute("SELECT 1 FROM sqlite_master").fetchall():
            db.executescript(_SCHEMA)
        marked, version = db.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
        if marked != _APPLICATION:
            raise InputError(f"{self._path} is not a board's file")
        if version != _VERSION:
            raise InputError(
                f"{self._path} has version {version}, and this Kickback reads version {_VERSION}"
            )
        db.execute("PRAGMA journal_mode = WAL")

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self._path, isolation_level=None)
        db.row_factory = sqlite3.Row
        return db

    @contextmanager
    def _transaction(self, kind: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        with closing(self._connect()) as db, db:
            db.execute("PRAGMA synchronous = FULL")
            db.execute(f"BEGIN {kind}")
            yield db


def _check_new(db: sqlite3.Connection, marks: list[int]) -> None:
    nearest = db.execute(
        "SELECT entry, count(*) AS shared FROM marks WHERE mark IN (SELECT value FROM json_each(?)) "
        "GROUP BY entry ORDER BY shared DESC LIMIT 1",
        (msgspec.json.encode(marks).decode(),),
    ).fetchone()
    if nearest is not None and 2 * nearest["shared"] > len(marks):
        place = _place_of(db, nearest["entry"])
        first = place.entries[0]
        by = f", by {first.name}" * bool(first.name)
        raise RefusedError(
            "duplicate",
            f"This run is already on the board: place {first.rank:,} on {place.table.difficulty}{by}",
        )


def _make_room(db: sqlite3.Connection, most_bytes: int) -> None:
    """Drops replays, and never scores: those of older rules first, and then those of the lowest places."""
    if _bytes_used(db) <= most_bytes:
        return
    spare = db.execute(
        "SELECT entry FROM replays JOIN (SELECT id, table_id, row_number() OVER "
        "(PARTITION BY table_id ORDER BY merit, ticks, id) AS place FROM entries) AS placed ON placed.id = entry "
        "JOIN tables ON tables.id = table_id WHERE place > ? ORDER BY rules, place DESC",
        (_ALWAYS_WATCHABLE,),
    ).fetchall()
    for (entry,) in spare:
        db.execute("DELETE FROM replays WHERE entry = ?", (entry,))
        if _bytes_used(db) <= most_bytes:
            return
    raise RefusedError("full", "The board is full")


def _bytes_used(db: sqlite3.Connection) -> int:
    """SQLite fills its free pages before the file grows."""
    pages, free, size = (
        db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "freelist_count", "page_size")
    )
    return int((pages - free) * size)


def _place_of(db: sqlite3.Connection, entry: int) -> Standings:
    row = db.execute("SELECT * FROM entries WHERE id = ?", (entry,)).fetchone()
    (better,) = db.execute(
        "SELECT count(*) FROM entries WHERE table_id = ? AND (merit, ticks, id) < (?, ?, ?)",
        (row["table_id"], row["merit"], row["ticks"], entry),
    ).fetchone()
    table = db.execute("SELECT * FROM tables WHERE id = ?", (row["table_id"],)).fetchone()
    return _standings(db, table, better, 1)


def _standings(db: sqlite3.Connection, table: Any, start: int, most: int) -> Standings:
    rows = db.execute(
        f"SELECT {_FIGURES} FROM entries WHERE table_id = ? ORDER BY merit, ticks, id LIMIT ? OFFSET ?",
        (table["id"], most, start),
    )
    entries = [dict(row, rank=rank) for rank, row in enumerate(rows, start + 1)]
    return msgspec.convert(dict(table, table=dict(table), entries=entries), Standings, strict=False)
