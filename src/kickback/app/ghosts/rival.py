"""A replay that has been chosen to race."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kickback.app.listed import ROOMS, is_trial, level_name
from kickback.formats.errors import InputError
from kickback.formats.replay import Replay
from kickback.formats.setup import Setup, level_named

if TYPE_CHECKING:
    from kickback.formats.ghost import Ghost


@dataclass
class Rival:
    replay: Replay
    name: str = ""  # Whose it is, if that is known.
    ghost: Ghost | None = None  # Once it has been worked out. It is kept from one attempt to the next.

    def check(self, setup: Setup) -> None:
        """Refuses a run that it cannot be raced in."""
        theirs, name = self.replay.header.setup, level_name(setup.level)
        if not level_named(setup.level).is_timed():
            raise InputError(f"{name} is not run against the clock, so it has no ghosts")
        if theirs.starts_late() or setup.starts_late():
            raise InputError("a ghost is raced from the start of a level, and both runs must begin there")
        is_part = setup.level in ROOMS and is_trial(theirs.level)
        if theirs.edition != setup.edition and level_name(theirs.level) == name:
            raise InputError(f"{name} has changed since this replay was played on it")
        if theirs.edition != setup.edition or not (setup.edition or is_part or theirs.level == setup.level):
            raise InputError(f"this replay is of {level_name(theirs.level)!r:.60}, and not of {name}")
