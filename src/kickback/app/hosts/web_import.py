"""Records and settings from a file, which is how they move between browsers, and how damaged ones are replaced."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import msgspec

from kickback.formats.errors import InputError
from kickback.formats.files import read_limited, read_text, read_toml, write_atomically
from kickback.formats.locking import turn_at
from kickback.formats.records import FORMAT_VERSION, Records, load_records, records_path

_LARGEST = 1 << 22  # Bytes. A browser would store no more.


def import_records(path: Path) -> None:
    """They join those that are here, if those can be read."""
    ours = Records(FORMAT_VERSION)
    with turn_at(records_path()):
        with suppress(InputError):
            ours = load_records()
        write_atomically(records_path(), read_limited(path, _LARGEST))
        try:
            records = load_records()
        except InputError as error:  # The fault is that file's, and not the one that it stood in for.
            raise InputError(str(error).replace(str(records_path()), path.name)) from None
        for best in ours.rooms:
            records.add_room(best)
        for board in ours.boards:
            if (same := records.board(board.level, board.edition, board.rules)) is None:
                records.boards.append(board)
            else:
                dates = {record.date for record in same.records}
                for record in board.records:
                    if record.date not in dates:
                        same.add(record)
        write_atomically(records_path(), msgspec.json.encode(records) + b"\n")


def import_toml(path: Path, own: Path) -> None:
    """Settings or tuning replace what is here, unless the file is not TOML."""
    read_toml(path)
    with turn_at(own):
        write_atomically(own, read_text(path).encode())
