"""Saves in the browser's storage. The game reads and writes files as ever, and these keep them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kickback.formats.errors import InputError
from kickback.formats.files import write_atomically
from kickback.formats.folders import tuning_path
from kickback.formats.learning import learning_path
from kickback.formats.records import records_path
from kickback.formats.settings import settings_path


class Ledger:
    """Settings, records, learning and tuning. Tabs share the stored copy, so each change begins from that."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def fetch_all(self) -> None:
        for path in (settings_path(), records_path(), learning_path(), tuning_path()):
            self._fetch(path)

    @contextmanager
    def turn_at(self, path: Path) -> Iterator[None]:
        """A change that cannot be stored is undone, so that whoever made it can try again."""
        self._fetch(path)
        try:
            yield
            if error := self._page.writeSave(path.name, path.read_text("utf-8")):
                raise InputError(storage_fault(error))
        finally:
            self._fetch(path)

    def _fetch(self, path: Path) -> None:
        text = self._page.readSave(path.name)
        if text is None:
            path.unlink(missing_ok=True)
        else:
            write_atomically(path, text.encode(errors="replace"), durable=False)


def storage_fault(error: str = "") -> str:
    """From the name of the browser's exception."""
    if error == "QuotaExceededError":
        return "The browser's storage for this site is full"
    return "The browser is not letting this site use its storage"
