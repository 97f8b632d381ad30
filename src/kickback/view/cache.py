"""Keeps slow results on disk. A missing, damaged or read-only cache costs only time."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path

from kickback.formats.files import file_name
from kickback.formats.folders import cache_folder

_STAMP_SIZE = 16
_CHECKSUM_SIZE = 4


def cached(name: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on nothing but `inputs`. One result is kept for each name."""
    path = _path_of(name)
    stamp = blake2b(inputs, digest_size=_STAMP_SIZE).digest()
    with suppress(OSError), path.open("rb") as file:
        header, stored = file.read(_STAMP_SIZE + _CHECKSUM_SIZE), file.read()
        if header == stamp + _checksum(stored):
            return stored
    result = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(stamp + _checksum(result) + result)  # Half a file fails its checksum.
    return result


def cached_among(family: str, most: int, name: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """As `cached`, for names without number, such as paths. Only those of the family used last are kept."""
    own = f"{family}-{blake2b(os.fsencode(name), digest_size=_STAMP_SIZE).hexdigest()}"
    result = cached(own, inputs, make)
    with suppress(OSError):
        os.utime(_path_of(own))
        others = set(cache_folder().glob(f"{family}-*.bin")) - {_path_of(own)}
        for path in sorted(others, key=os.path.getmtime, reverse=True)[most - 1 :]:
            path.unlink()
    return result


@cache
def source_of(package: str, *modules: str) -> bytes:
    """As an input to `cached`, this retires a result when the code that made it changes."""
    return b"".join((files(package) / f"{module}.py").read_bytes() for module in modules)


def _path_of(name: str) -> Path:
    return cache_folder() / f"{file_name(name)}.bin"


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_SIZE, "little")
