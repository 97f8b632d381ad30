"""Keeps what mods remember, between the runs that people play and on disk."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.notices import Notices
from kickback.formats.memories import Memory, load_memory, memory_path, save_memory

if TYPE_CHECKING:
    from kickback.mods.runtime import Mods

_SOONEST = 1.0  # Seconds from one write to the next.


class Memories:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._live: dict[str, Memory] = {}  # By mod. Scripts change them in place.
        self._written: dict[str, Memory] = {}  # One that could not be read is not here, and is left alone.
        self._write_at = 0.0

    def lend(self, mods: Mods) -> None:
        for name in {mod.id for mod in mods.mods} - set(self._live):
            self._live[name] = {}
            with self._notices.guarding("what the mod remembers is not being saved"):
                self._written[name] = load_memory(memory_path(name))
                self._live[name].update(self._written[name])
        mods.memories.update(self._live)

    def follow(self, now: float) -> None:
        if now >= self._write_at and self._changed():
            self._write_at = now + _SOONEST
            self.save()

    def save(self) -> None:
        for name in self._changed():
            self._written[name] = dict(self._live[name])
            with self._notices.guarding("what the mod remembers was not saved", once=True):
                save_memory(memory_path(name), self._written[name])

    def _changed(self) -> list[str]:
        return [name for name, written in self._written.items() if written != self._live[name]]
