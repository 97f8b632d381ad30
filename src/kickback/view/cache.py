"""Keeps slow results on disk. A missing, damaged or read-only cache costs only time."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b

from kickback.formats.files import write_atomically
from kickback.formats.folders import cache_folder

_STAMP_SIZE = 16


def cached(name: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on nothing but `inputs`. One result is kept for each name."""
    path = cache_folder() / f"{name}.bin"
    stamp = blake2b(inputs, digest_size=_STAMP_SIZE).digest()
    with suppress(OSError, zlib.error):
        stored = path.read_bytes()
        if stored.startswith(stamp):
            return zlib.decompress(stored[_STAMP_SIZE:])
    result = make()
    with suppress(OSError):
        write_atomically(path, stamp + zlib.compress(result, 1))
    return result
