"""Repeats in the terminal what scripts print, and what stops them."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kickback.mods.face import Problem
    from kickback.mods.runtime import Mods


class Transcript:
    """On standard error, since standard output may be a report."""

    def __init__(self) -> None:
        self._standing: list[Problem] = []

    def note_tick(self, mods: Mods) -> None:
        for line in mods.printed:
            say(line)
        self.note_problems(mods)

    def note_problems(self, mods: Mods) -> None:
        told, self._standing = self._standing, mods.problems
        for problem in self._standing:
            if problem not in told:
                say(f"kickback: {problem}")


def say(text: str) -> None:
    """A script must not be able to steer the terminal."""
    print("".join(each if each.isprintable() or each in "\t\n" else " " for each in text), file=sys.stderr)
