"""Reads files again each time that they are saved."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, TypeVar

from kickback.formats.errors import InputError
from kickback.formats.files import Stamps, stamps_of

_LOOK_EVERY = 0.15  # Seconds.

Loaded = TypeVar("Loaded")


class FileWatch(Generic[Loaded]):
    """`paths` are all the files that `load` reads, as they now are."""

    def __init__(self, paths: Callable[[], Iterable[Path]], load: Callable[[], Loaded]) -> None:
        self.problem = ""  # Why the files as they stand cannot be used.
        self._paths, self._load = paths, load
        self._look_at = 0.0
        self._seen: Stamps = {}
        self._read: Stamps = {}  # None at first, since one may have been saved while the game loaded.

    def mark_read(self) -> None:
        """For an owner who is about to read them, and need not be given the same again."""
        self._read = stamps_of(self._paths())

    def poll(self, now: float) -> Loaded | None:
        """What they hold, once they have changed and then lain still: editors write in pieces, or rename."""
        if now < self._look_at:
            return None
        self._look_at = now + _LOOK_EVERY
        before, self._seen = self._seen, stamps_of(self._paths())
        if not self._seen or self._seen != before or self._seen == self._read:
            return None
        try:
            loaded = self._load()
        except InputError as error:
            if (
                stamps_of(self._paths()) == self._seen
            ):  # Otherwise one was being written, and will be read again.
                self._read, self.problem = self._seen, str(error)
            return None
        self._read, self.problem = self._seen, ""
        return loaded
