"""The folder of replays: what it holds, and which are dropped when it is full."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from kickback.app.keeping.keepsakes import fresh_path
from kickback.app.listed import PLAYGROUND_LEVEL
from kickback.formats.errors import InputError
from kickback.formats.folders import data_folder, replays_folder
from kickback.formats.maps import map_name, map_path
from kickback.formats.replay import SUFFIX, Replay, load_header, save_replay

MOST_KEPT = 200  # Of those that are spare,
MOST_BYTES = 100 << 20  # and likewise.
MOST_FREE_PLAY = 20  # The playground's are counted apart, so that they push out no others.

_LONGEST_NAME = 40


class Shelved(NamedTuple):
    date: datetime
    size: int  # Bytes.
    path: Path


def keep_replay(replay: Replay) -> Path:
    level = replay.header.setup.level
    path = fresh_path(
        replays_folder(), map_name(Path(level))[:_LONGEST_NAME] if map_path(level) else level, SUFFIX
    )
    save_replay(replay, path)
    return path


def shelved() -> list[Shelved]:
    """Newest first."""
    found = []
    for path in replays_folder().glob(f"[!.]*{SUFFIX}"):
        with suppress(OSError):  # Another game may be making room.
            status = path.stat()
            found.append(Shelved(datetime.fromtimestamp(status.st_mtime), status.st_size, path))
    return sorted(found, reverse=True)


def mark_spare(name: str) -> None:
    """Only a replay with this mark is ever dropped. The mark is on its name, so renaming it keeps it."""
    marks_folder().mkdir(exist_ok=True)
    (marks_folder() / name).touch()


def make_room(named: Collection[str]) -> None:
    """Drops the oldest that are spare, but never the newest, nor one whose file is `named`."""
    marked = {mark.name for mark in marks_folder().glob(f"*{SUFFIX}")}.difference(named)
    spare = [each for each in shelved() if each.path.name in marked]
    free_play = [each for each in spare if _is_free_play(each.path)]
    _keep_newest(free_play, MOST_FREE_PLAY)
    _keep_newest([each for each in spare if each not in free_play], MOST_KEPT)


def marks_folder() -> Path:
    return data_folder() / ".spare-replays"


def _is_free_play(path: Path) -> bool:
    """The name spares reading most of them, but a map may share it."""
    with suppress(InputError):
        return path.name.startswith(PLAYGROUND_LEVEL) and bool(load_header(path).platform)
    return False


def _keep_newest(spare: list[Shelved], most: int) -> None:
    held = 0
    for newer, each in enumerate(spare):
        held += each.size
        if newer and (newer >= most or held > MOST_BYTES):
            each.path.unlink(missing_ok=True)
            (marks_folder() / each.path.name).unlink(missing_ok=True)
