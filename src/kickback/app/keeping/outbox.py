"""The runs that have yet to reach the online board. Each is a mark on a replay, which lasts until it has."""

from __future__ import annotations

from pathlib import Path

from kickback.formats.folders import data_folder
from kickback.formats.replay import SUFFIX, load_header
from kickback.net.board.eligibility import check_eligible
from kickback.net.board.messages import RefusedError


def outbox_folder() -> Path:
    return data_folder() / ".unposted-replays"


def unposted() -> list[str]:
    """The names of their replays."""
    return sorted(mark.name for mark in outbox_folder().glob(f"*{SUFFIX}"))


def mark_unposted(replay: Path) -> bool:
    """Not if no board would take it, as none takes a map's."""
    try:
        check_eligible(load_header(replay))
    except RefusedError:
        return False
    outbox_folder().mkdir(exist_ok=True)
    (outbox_folder() / replay.name).touch()
    return True


def unmark(name: str) -> None:
    (outbox_folder() / name).unlink(missing_ok=True)
