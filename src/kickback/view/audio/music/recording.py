"""A score's stems as one file in the cache, played from a memory map so that they take up almost no memory.

Unlike the rest of the cache a recording is too large to hold or to check at once, so both go in steps.
"""

from __future__ import annotations

import mmap
import os
import tempfile
import zlib
from collections.abc import Generator
from contextlib import suppress
from hashlib import blake2b
from itertools import accumulate, pairwise
from pathlib import Path
from struct import Struct
from time import time
from typing import IO, Final

import numpy as np

from kickback.core.score import Score, Stinger, Track
from kickback.formats.folders import cache_folder
from kickback.view.audio.mixer import Stem
from kickback.view.cache import source_of

MOST_KEPT: Final = 6  # Recordings in the cache, at about 90 MB each.

_MADE_BY: Final = ("harmony", "notation", "oscillators", "players", "effects", "recorder", "recording")
_STEMS: Final = len(Track) + len(Stinger)
_FOOTER: Final = Struct(f"<{_STEMS}I")  # Each stem's frames. The checksum of the whole file follows it.
_WHOLE: Final = 0x2144DF1C  # The CRC-32 of anything that ends in its own.
_ABANDONED_AFTER: Final = 60.0  # Seconds since a draft was last written to.
_CHECKED_AT_ONCE: Final = 1 << 20  # Bytes.


class Recording:
    def __init__(self, file: IO[bytes]) -> None:
        self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        frames = np.frombuffer(self._map, "<i2").reshape(-1, 2)
        lengths = _FOOTER.unpack(self._map[-_FOOTER.size - 4 : -4])
        stems = [frames[start:end] for start, end in pairwise([0, *accumulate(lengths)])]
        self.tracks: dict[Track, Stem] = dict(zip(Track, stems, strict=False))
        self.stingers: dict[Stinger, Stem] = dict(zip(Stinger, stems[len(Track) :], strict=True))

    def forget_played(self) -> None:
        """Hands back the pages that were read. The system keeps them at hand for as long as it has room."""
        if hasattr(mmap, "MADV_DONTNEED"):
            self._map.madvise(mmap.MADV_DONTNEED)


def fetch(score: Score) -> Generator[float, None, Recording]:
    """Yields the share done, every millisecond or two. An `OSError` means that no folder would take it."""
    source = source_of(__package__, *_MADE_BY) + source_of("kickback.view.audio", "layers", "mixer")
    path = cache_folder() / f"music-{blake2b(source + repr(score).encode(), digest_size=12).hexdigest()}.bin"
    with suppress(OSError), path.open("rb") as file:
        checksum = 0
        while block := file.read(_CHECKED_AT_ONCE):
            checksum = zlib.crc32(block, checksum)
            yield 0.0
        if checksum == _WHOLE:
            with suppress(OSError):
                os.utime(path)
            return Recording(file)
    with suppress(OSError):
        yield from _keep(score, path)
        with path.open("rb") as file:
            return Recording(file)
    with tempfile.TemporaryFile() as spare:
        yield from _write(score, spare)
        return Recording(spare)


def _keep(score: Score, path: Path) -> Generator[float, None, None]:
    """Never in place, as another game may be playing from the old file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    kept = sorted(path.parent.glob("music-*.bin"), key=os.path.getmtime, reverse=True)
    # A game that is still at work on its draft carries on without it, into a temporary file.
    abandoned = [
        each for each in path.parent.glob("music-*.tmp") if time() - each.stat().st_mtime > _ABANDONED_AFTER
    ]
    for old in kept[MOST_KEPT - 1 :] + abandoned:
        with suppress(OSError):
            old.unlink()
        yield 0.0
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            yield from _write(score, file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write(score: Score, file: IO[bytes]) -> Generator[float, None, None]:
    from kickback.view.audio.music.recorder import record  # A warm start need not import it.

    lengths, checksum = [0] * _STEMS, 0

    def write(stem: int, frames: Stem) -> None:
        nonlocal checksum
        data = frames.astype("<i2", copy=False).data
        file.write(data)
        checksum = zlib.crc32(data, checksum)
        lengths[stem] += len(frames)

    yield from record(score, write)
    footer = _FOOTER.pack(*lengths)
    file.write(footer + zlib.crc32(footer, checksum).to_bytes(4, "little"))
    file.flush()
