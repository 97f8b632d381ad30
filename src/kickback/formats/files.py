"""Reading users' files within limits, and writing them so that a crash never leaves half of one."""

import os
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from kickback.formats.errors import InputError

_LARGEST_TOML = 1 << 18

Stamps = dict[Path, tuple[int, int, int]]


def read_start(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most_bytes)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def read_limited(path: Path, most_bytes: int) -> bytes:
    data = read_start(path, most_bytes + 1)
    if len(data) > most_bytes:
        raise InputError(f"{path} is larger than the limit of {most_bytes // 1024:,} kB")
    return data


def read_text(path: Path, most_bytes: int = _LARGEST_TOML) -> str:
    try:
        return read_limited(path, most_bytes).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it again with that encoding") from None


def read_toml(path: Path, most_bytes: int = _LARGEST_TOML) -> dict[str, Any]:
    text = read_text(path, most_bytes)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None


def is_file(path: Path) -> bool:
    """Not if the system refuses to look, as it does at a name that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def path_within(folder: Path, name: str) -> Path:
    """Of a file that another names. It may not lead out of the folder, even by a link."""
    path = folder / name.replace("\\", "/")
    if "\0" in name or not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise InputError(f"{name!r:.100} is outside {folder.resolve().name}, the only folder that is read")
    return path


def file_within(folder: Path, name: str) -> Path:
    path = path_within(folder, name)
    if not is_file(path):
        raise InputError(f"there is no file {name!r:.100} in {folder.resolve().name}")
    return path


def stamps_of(paths: Iterable[Path]) -> Stamps:
    """What changes when a file is saved, for each that is there."""
    stamps: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps


def file_name(name: str) -> str:
    """An id as a name that every file system takes."""
    return re.sub(r"[^\w-]", "_", name)


def write_atomically(path: Path, data: bytes, durable: bool = True) -> None:
    """An `OSError` names `path`, whichever step failed. What need not survive a power cut is written faster."""
    target = path.resolve()  # Writes through a symbolic link instead of replacing it.
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
