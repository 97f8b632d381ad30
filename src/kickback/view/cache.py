"""Keeps slow results on disk. A missing, damaged or read-only cache costs only time."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from hashlib import blake2b
from importlib.resources import files
from mmap import ACCESS_READ, mmap
from pathlib import Path

from kickback.formats.files import file_name, write_atomically
from kickback.formats.folders import cache_folder
from kickback.view.steps import Steps

_HEADER_SIZE = 32  # Bytes, which keeps any array after it aligned.
_BLOCK_SIZE = 1 << 18


def cached(name: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on nothing but `inputs`. One result is kept for each name."""
    stored = mapped(name, inputs)
    return bytes(keep(name, inputs, make()) if stored is None else stored)


def mapped(name: str, inputs: bytes) -> memoryview | None:
    """What was kept for these inputs, read-only. Only the pages that are read take up memory."""
    with suppress(OSError), _path_of(name).open("rb") as file:
        header, checksum = file.read(_HEADER_SIZE), 0
        for block in iter(partial(file.read, _BLOCK_SIZE), b""):
            checksum = zlib.crc32(block, checksum)
        if header == _header(inputs, checksum):
            return memoryview(mmap(file.fileno(), 0, access=ACCESS_READ))[_HEADER_SIZE:]
    return None


def keep(name: str, inputs: bytes, result: bytes) -> memoryview:
    """Stores a result, and returns it as `mapped` would; or as it is, if it cannot be stored."""
    with suppress(OSError):  # Never in place: another game may have the old file mapped.
        write_atomically(_path_of(name), _header(inputs, zlib.crc32(result)) + result, durable=False)
    return mapped(name, inputs) or memoryview(result)


def cached_among(family: str, most: int, name: str, inputs: bytes, make: Steps[bytes]) -> Steps[bytes]:
    """As `cached`, in steps, for names without number. Only those of the family used last are kept."""
    own = f"{family}-{blake2b(os.fsencode(name), digest_size=16).hexdigest()}"
    result = bytes(mapped(own, inputs) or keep(own, inputs, (yield from make)))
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


def _header(inputs: bytes, checksum: int) -> bytes:
    return blake2b(inputs, digest_size=_HEADER_SIZE - 4).digest() + checksum.to_bytes(4, "little")
