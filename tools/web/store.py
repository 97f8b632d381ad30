"""The build's cache: each slow step leaves a folder, named by a hash of all that went into it."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from pathlib import Path

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parents[1]
CACHE = Path(os.environ.get("KICKBACK_WEB_CACHE") or Path.home() / ".cache" / "kickback-web").resolve()

_RESULTS_KEPT = 6  # Of each step.

Input = str | bytes | Path
Files = dict[str, bytes]  # By path.


class BuildError(Exception):
    """Its text is all that the user is told."""


def digest(inputs: Iterable[Input]) -> str:
    """A path stands for the contents of its file."""
    whole = hashlib.sha256()
    for each in inputs:
        data = each.read_bytes() if isinstance(each, Path) else each
        whole.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return whole.hexdigest()[:12]


def kept(step: str, inputs: Iterable[Input], make: Callable[[Path], object], stale: bool = False) -> Path:
    """The folder that `make` fills, made only if need be. With `stale`, any earlier result will do."""
    home = CACHE / step
    home.mkdir(parents=True, exist_ok=True)
    folder = home / digest(inputs)
    earlier = sorted(home.glob("[0-9a-f]*"), key=os.path.getmtime, reverse=True)
    if folder.exists():
        folder.touch()
        return folder
    if stale and earlier:
        print(f"{step}: out of date, and used anyway", flush=True)
        return earlier[0]
    print(f"{step}...", flush=True)
    began = time.monotonic()
    # It takes its name only when whole, so builds can be interrupted, or run side by side.
    with tempfile.TemporaryDirectory(dir=home, prefix="unfinished-") as scratch:
        made = Path(scratch, "made")
        made.mkdir()
        make(made)
        if not folder.exists():
            made.rename(folder)
    print(f"{step}: {time.monotonic() - began:.1f} s", flush=True)
    for old in earlier[_RESULTS_KEPT - 1 :]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def run(*command: str | Path, folder: Path | None = None, variables: dict[str, str] | None = None) -> str:
    """Says nothing unless the command fails."""
    done = subprocess.run(
        command, cwd=folder, env=os.environ | (variables or {}), capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout


def files_in(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def inputs_of(files: Files) -> list[Input]:
    return [part for file in sorted(files.items()) for part in file]


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
