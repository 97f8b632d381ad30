"""Dresses the game in the user's `models/` folder, and again whenever a file there is saved."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.file_watch import FileWatch
from kickback.formats.folders import models_folder
from kickback.view import looks

if TYPE_CHECKING:
    from kickback.formats.models.shelf import Shelf

_SUFFIXES = (
    ".glb",
    ".gltf",
)  # Not `formats.gltf`'s, which a browser fetches only for those who have a model.


class ModelFollower:
    """A mod's models come before the user's own. With no model anywhere, nothing that reads one is imported."""

    def __init__(self, mods: Sequence[str]) -> None:
        self._mods, self._folders = mods, _folders(mods)
        self._shelf: Shelf | None = None
        self._watch = FileWatch(self._files, self._dress)
        self.complaints, _ = self._dress()  # Of the files as they were at first.

    def poll(self, now: float, mods: Sequence[str]) -> str:
        """A notice, if anything was read. `mods` are the paths of the run's."""
        if mods != self._mods:
            self._mods, self._folders = mods, _folders(mods)
        complaints, fresh = self._watch.poll(now) or ([], [])
        return notice_of(complaints) or f"Reloaded {', '.join(fresh)}" * bool(fresh)

    def _listed(self) -> list[Path]:
        listed = []
        for folder in self._folders:
            try:
                listed += [folder / name for name in sorted(os.listdir(folder)) if name[0] != "."]  # noqa: PTH208
            except OSError:
                continue
        return listed

    def _files(self) -> list[Path]:
        """A watch waits while it has no file at all, so the disk's root stays when a whole folder is deleted."""
        read = [*self._shelf.files(), Path(os.sep)] if self._shelf else []
        return [*self._folders, *self._listed(), *read]

    def _dress(self) -> tuple[list[str], list[str]]:
        """What is wrong, the worst first, and the things that were read."""
        paths = [path for path in self._listed() if path.suffix.lower() in _SUFFIXES]
        if self._shelf is None and not paths:
            looks.wear(())
            return [], []
        from kickback.formats.models.shelf import Shelf

        self._shelf = self._shelf or Shelf()
        stock = self._shelf.stock(paths)
        looks.wear(stock.stand_ins)
        problems = [f"{problem}. The built-in model stands in" for problem in stock.problems]
        return problems + stock.warnings, stock.fresh


def _folders(mods: Sequence[str]) -> list[Path]:
    return [*(Path(mod, "models") for mod in mods), models_folder()]


def notice_of(news: list[str]) -> str:
    return "".join(news[:1]) + f" (and {len(news) - 1:,} more)" * (len(news) > 1)


def dress_for_pictures(mods: Sequence[str]) -> None:
    for line in ModelFollower(mods).complaints:
        print(f"kickback: warning: {line}", file=sys.stderr)
