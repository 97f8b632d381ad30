"""The files in `models/` folders that are named for things, and what they come to together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from kickback.formats.errors import InputError
from kickback.formats.files import Stamps, stamps_of
from kickback.formats.models.catalogue import thing_ids, thing_named, thing_of
from kickback.formats.models.importing import load_look
from kickback.formats.models.thing import Family, Thing

_MISSPELT = 0.75  # How like a thing's id a name must be to have been meant for it.


class Stock(NamedTuple):
    stand_ins: list[tuple[object, object]]
    fresh: list[str]  # The things whose files have just been read.
    problems: list[str]  # Each names a file that is not used,
    warnings: list[str]  # and each of these one that is.


class _Entry(NamedTuple):
    stamps: Stamps
    stand_ins: list[tuple[object, object]]
    added_vertices: int
    warnings: list[str]


class Shelf:
    """It reads a file again only once that has changed."""

    def __init__(self) -> None:
        self._entries: dict[Path, _Entry] = {}

    def files(self) -> list[Path]:
        """With the buffers and pictures that they name."""
        return [path for entry in self._entries.values() for path in entry.stamps]

    def stock(self, paths: Sequence[Path]) -> Stock:
        """Of two for one thing, the first is used."""
        stock, known, self._entries = Stock([], [], [], []), self._entries, {}
        added: Counter[Family] = Counter()
        for thing, path in _chosen(paths, stock).items():
            try:
                entry = known.get(path)
                if entry is None or stamps_of(entry.stamps) != entry.stamps:
                    entry = _read(path, thing)
                _check_room(path, thing.family, added[thing.family] + entry.added_vertices)
            except InputError as error:
                stock.problems.append(str(error))
                continue
            self._entries[path] = entry
            added[thing.family] += entry.added_vertices
            stock.stand_ins.extend(entry.stand_ins)
            stock.fresh.extend([thing.id] * (entry is not known.get(path)))
            stock.warnings.extend(entry.warnings)
        return stock


def _chosen(paths: Sequence[Path], stock: Stock) -> dict[Thing, Path]:
    """A file of another name may be a scene's, so it is mentioned only if it looks like a slip."""
    chosen: dict[Thing, Path] = {}
    for path in paths:
        name = thing_of(path)
        if name is None:
            near = get_close_matches(path.stem.lower(), thing_ids(), 1, _MISSPELT)
            stock.warnings.extend(f"{path} is named for no model; did you mean {each}?" for each in near)
        elif (first := chosen.setdefault(thing_named(name), path)) != path and first.parent == path.parent:
            stock.warnings.append(f"{path} is not used, as {first.name} is")
    return chosen


def _read(path: Path, thing: Thing) -> _Entry:
    before = stamps_of([path])  # In case it is saved again meanwhile.
    _, look, warnings, files, _ = load_look(path, thing)
    return _Entry(stamps_of(files) | before, list(thing.stand_ins(look)), thing.added_by(look), warnings)


def _check_room(path: Path, family: Family, added: int) -> None:
    try:
        family.check_room(added)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
