"""A browser may discard a hidden tab without a word, so what leaving would save is put by as it hides."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from kickback.app.keeping.best_times import Entry, entry_for
from kickback.app.keeping.keeper import Keeper
from kickback.app.keeping.replay_shelf import keep_replay
from kickback.app.run import Run
from kickback.formats.errors import InputError
from kickback.formats.records import change_records
from kickback.sim.rules import RULES_VERSION

_NAME = f"record-{RULES_VERSION}"


class Deposit:
    def __init__(self, page: Any) -> None:
        self._page = page
        self._replay: Path | None = None

    def make(self, keeper: Keeper, run: Run) -> None:
        self.withdraw()
        with suppress(InputError, OSError):
            if keeper.is_worth_keeping(run) and (replay := keeper.replay_of(run)) is not None:
                self._replay = keep_replay(replay)
                if entry := entry_for(run.game, keeper.times.records.last_name, self._replay):
                    self._page.swapNote(_NAME, msgspec.json.encode(entry).decode())

    def withdraw(self) -> None:
        """The tab has lived, and the run will be saved in the usual way."""
        if self._replay is not None:
            self._replay.unlink(missing_ok=True)
            self._replay = None
            self._page.swapNote(_NAME, "")

    def claim(self) -> None:
        """As the page starts. A record is waiting only if this tab was discarded."""
        if note := self._page.swapNote(_NAME, ""):
            with suppress(InputError, msgspec.DecodeError):
                entry = msgspec.json.decode(note, type=Entry)
                change_records([lambda records: records.add(*entry)])
