"""Every sound's samples, made before play and kept on disk."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from kickback.core.sound import Sound
from kickback.view.audio import synth
from kickback.view.cache import cached, source_of, stored

SYNTHESIZER = ("synth", "layers", "mixer")


class SoundBank(Mapping[Sound, synth.Takes]):
    """The takes of the sounds that it is given. Making one costs nothing; building it does the work."""

    def __init__(self, sounds: Iterable[Sound], on_demand: bool = False) -> None:
        """`on_demand`, `build_in_steps` only fills the cache, and a sound takes memory once it is asked for."""
        self._takes: dict[Sound, synth.Takes | None] = dict.fromkeys(sounds)
        self._on_demand = on_demand

    def __getitem__(self, sound: Sound) -> synth.Takes:
        takes = self._takes[sound]
        if takes is None:
            takes = self._takes[sound] = takes_of(sound)
        return takes

    def __iter__(self) -> Iterator[Sound]:
        return iter(self._takes)

    def __len__(self) -> int:
        return len(self._takes)

    def add(self, sounds: Iterable[Sound]) -> None:
        self._takes = dict.fromkeys(sounds) | self._takes

    def build_in_steps(self) -> Iterator[float]:
        """Loads or synthesizes one sound a step, and yields the share that is done."""
        for done, (sound, takes) in enumerate(self._takes.items(), 1):
            if takes is None:
                takes = takes_of(sound)
                if not (self._on_demand and is_kept(sound)):
                    self._takes[sound] = takes
                yield done / len(self)

    def forget(self) -> None:
        """Frees what can be read again on demand."""
        for sound in self._takes:
            if self._on_demand and is_kept(sound):
                self._takes[sound] = None

    def build(self) -> Mapping[Sound, synth.Takes]:
        """Every sound's takes."""
        if not self._on_demand:
            for _ in self.build_in_steps():
                pass
        return self


def takes_of(sound: Sound) -> synth.Takes:
    """From the cache, if they are there."""
    data = cached(*_key(sound), lambda: synth.synthesize(sound).astype("<i2").tobytes())
    return np.frombuffer(data, "<i2").reshape(sound.variants, -1)


def is_kept(sound: Sound) -> bool:
    return stored(*_key(sound)) is not None


def _key(sound: Sound) -> tuple[str, bytes]:
    return f"sound-{hashlib.sha256(repr(sound).encode()).hexdigest()[:24]}", source_of(
        __package__, *SYNTHESIZER
    )
