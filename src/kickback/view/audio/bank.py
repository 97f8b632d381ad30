"""Every sound's samples, made before play and kept on disk."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from kickback.core.sound import Sound
from kickback.formats.files import write_atomically
from kickback.formats.folders import cache_folder
from kickback.view.audio import synth

_CHECKSUM_BYTES = 4


class SoundBank:
    """The takes of the sounds that it is given. Making one costs nothing; building it does the work."""

    def __init__(self, sounds: Iterable[Sound]) -> None:
        self._sounds = list(dict.fromkeys(sounds))
        self._takes: dict[Sound, synth.Takes] = {}

    def build_in_steps(self) -> Iterator[float]:
        """Loads or synthesizes one sound a step, and yields the share that is done."""
        for done, sound in enumerate(self._sounds, 1):
            if sound not in self._takes:
                self._takes[sound] = _load_or_synthesize(sound)
                yield done / len(self._sounds)

    def build(self) -> dict[Sound, synth.Takes]:
        """Finishes whatever steps remain, and returns every sound's takes."""
        for _ in self.build_in_steps():
            pass
        return self._takes


def _load_or_synthesize(sound: Sound) -> synth.Takes:
    key = hashlib.sha256(f"{synth.VERSION} {sound!r}".encode()).hexdigest()[:24]
    path = cache_folder() / "sounds" / f"{key}.pcm"
    takes = _read(path, sound.variants)
    if takes is None:
        takes = synth.synthesize(sound)
        data = takes.astype("<i2").tobytes()
        with suppress(OSError):  # A cache that cannot be written costs only time.
            write_atomically(path, _checksum(data) + data)
    return takes


def _read(path: Path, variants: int) -> synth.Takes | None:
    try:
        stored = memoryview(path.read_bytes())
        data = stored[_CHECKSUM_BYTES:]
        if data and stored[:_CHECKSUM_BYTES] == _checksum(data):
            return np.frombuffer(data, "<i2").reshape(variants, 2, -1)
    except (OSError, ValueError):
        pass
    return None


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES, "little")
