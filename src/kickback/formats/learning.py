"""`learning.json`: lessons passed, acts opened, cards done with and enemies met. An unreadable one is left alone."""

from __future__ import annotations

from pathlib import Path
from typing import Final

import msgspec

from kickback.formats.files import write_atomically
from kickback.formats.folders import data_folder
from kickback.formats.locking import turn_at
from kickback.formats.versioned import load_versioned

FORMAT_VERSION: Final = 1

_LARGEST = 1 << 20  # Bytes.


class Learnt(msgspec.Struct, forbid_unknown_fields=True):
    """Each is a set of ids, which only ever grows. Ids that this game does not know are kept."""

    version: int = FORMAT_VERSION
    passed: set[str] = set()
    taught: set[str] = set()
    met: set[str] = set()

    def absorb(self, other: Learnt) -> None:
        self.passed |= other.passed
        self.taught |= other.taught
        self.met |= other.met

    def size(self) -> int:
        return len(self.passed) + len(self.taught) + len(self.met)


def learning_path() -> Path:
    return data_folder() / "learning.json"


def load_learnt() -> Learnt:
    return load_versioned(learning_path(), _LARGEST, {FORMAT_VERSION: Learnt}) or Learnt()


def save_learnt(learnt: Learnt) -> None:
    """It first absorbs what the file holds now, which another game may have added to."""
    with turn_at(learning_path()):
        learnt.absorb(load_learnt())
        write_atomically(learning_path(), msgspec.json.encode(learnt, order="deterministic") + b"\n")
