"""Where the model that is shown comes from: a file, or a built-in thing until it has one."""

from __future__ import annotations

from pathlib import Path

from kickback.formats.files import Stamps, is_file, stamps_of
from kickback.formats.folders import models_folder
from kickback.formats.gltf import SUFFIXES, is_gltf
from kickback.formats.models.catalogue import thing_named, thing_of
from kickback.formats.models.importing import Imported, load_look
from kickback.formats.models.strangers import load_stranger


class Source:
    def __init__(self, named: str, stands_for: str | None = None) -> None:
        self._file = Path(named) if is_gltf(named) else None
        name = named if self._file is None else stands_for or thing_of(self._file)
        self.thing = None if name is None else thing_named(name)
        self._last: Imported | None = None
        self._stamps: Stamps = {}  # Of its files, when that was read.

    def paths(self) -> list[Path]:
        """To watch. A thing's folder changes when its file comes or goes."""
        return [
            *self._candidates(),
            *(self._last.files if self._last else ()),
            *[models_folder()] * (self._file is None),
        ]

    def has_file(self) -> bool:
        return any(map(is_file, self._candidates()))

    def built_in(self) -> Imported | None:
        thing = self.thing
        return None if thing is None else Imported(thing, thing.look, [], [], thing.look.triangles())

    def load(self) -> Imported:
        before = stamps_of(self.paths())
        if self._last is not None and before == self._stamps:
            return self._last
        path = self._file or next(filter(is_file, self._candidates()), None)
        if path is None:
            loaded = self.built_in()
        else:
            loaded = load_stranger(path) if self.thing is None else load_look(path, self.thing)
        assert loaded is not None
        self._last = loaded
        self._stamps = stamps_of(self.paths()) | before
        return loaded

    def _candidates(self) -> list[Path]:
        if self._file is not None:
            return [self._file]
        return [models_folder() / f"{self.thing.id}{suffix}" for suffix in SUFFIXES if self.thing]
