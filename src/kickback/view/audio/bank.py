"""Every sound's samples, made before play and kept on disk."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator

import numpy as np

from kickback.core.sound import Sound
from kickback.view.audio import synth
from kickback.view.cache import cached, source_of

SYNTHESIZER = ("synth", "layers", "mixer")


class SoundBank:
    """The takes of the sounds that it is given. Making one costs nothing; building it does the work."""

    def __init__(self, sounds: Iterable[Sound]) -> None:
        self._sounds = list(dict.fromkeys(sounds))
        self._takes: dict[Sound, synth.Takes] = {}

    def build_in_steps(self) -> Iterator[float]:
        """Loads or synthesizes one sound a step, and yields the share that is done."""
        for done, sound in enumerate(self._sounds, 1):
            if sound not in self._takes:
                self._takes[sound] = takes_of(sound)
                yield done / len(self._sounds)

    def build(self) -> dict[Sound, synth.Takes]:
        """Finishes whatever steps remain, and returns every sound's takes."""
        for _ in self.build_in_steps():
            pass
        return self._takes


def takes_of(sound: Sound) -> synth.Takes:
    """From the cache, if they are there."""
    name = f"sound-{hashlib.sha256(repr(sound).encode()).hexdigest()[:24]}"
    data = cached(
        name, source_of(__package__, *SYNTHESIZER), lambda: synth.synthesize(sound).astype("<i2").tobytes()
    )
    return np.frombuffer(data, "<i2").reshape(sound.variants, -1)
