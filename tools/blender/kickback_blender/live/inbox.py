"""A folder that only the user can write to, and the finished scripts that arrive in it."""

import json
import os
import signal
import stat
import sys
import tempfile
import time
from pathlib import Path

from ..problems import RefusedError

LARGEST_SCRIPT = 1 << 20
_SETTLE = 0.3  # Seconds for which a script must be left alone.


class Inbox:
    def __init__(self, folder):
        self.folder = folder
        if not os.path.lexists(folder):
            folder.mkdir(mode=0o700, parents=True)
        self._dealt_with = self._stamps()  # What is here already is never run.
        self._waiting = {}

    def arrivals(self):
        """The names of scripts that are new or changed, and at rest; the oldest first."""
        now, stamps = time.monotonic(), self._stamps()
        self._dealt_with = {name: stamp for name, stamp in self._dealt_with.items() if name in stamps}
        fresh = [(stamp, name) for name, stamp in stamps.items() if stamp != self._dealt_with.get(name)]
        self._waiting = {each: self._waiting.get(each, now) for each in sorted(fresh)}
        return [each for each, since in self._waiting.items() if now - since >= _SETTLE]

    def take(self, stamp, name):
        """Its bytes, or None if it is still being written. The checks are of the very file that is read."""
        path = self.folder / name
        try:
            _require_private(path, path.lstat(), stat.S_ISREG, "an ordinary file")
            with open(path, "rb", opener=_without_links) as file:
                status = os.fstat(file.fileno())
                if _stamp(status) != stamp or not status.st_size or _has_a_writer(file):
                    return None
                source = file.read(LARGEST_SCRIPT + 1)
            if status.st_nlink > 1:
                raise RefusedError(f"{path} is a hard link")
            if len(source) > LARGEST_SCRIPT:
                raise RefusedError(f"{path} is larger than the limit of {LARGEST_SCRIPT >> 10:,} kB")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise RefusedError(f"cannot read {path}: {error.strerror}") from None
        return source

    def answer(self, stamp, name, result):
        """Beside the script, and whole or not at all."""
        self._dealt_with[name] = stamp
        with tempfile.NamedTemporaryFile("w", dir=self.folder, suffix=".tmp", delete=False) as draft:
            json.dump(result, draft, indent=2)
        Path(draft.name).replace((self.folder / name).with_suffix(".result.json"))

    def _stamps(self):
        _require_private(self.folder, self.folder.lstat(), stat.S_ISDIR, "a folder")
        stamps = {}
        for path in self.folder.glob("[!.]*.[pP][yY]"):
            try:
                stamps[path.name] = _stamp(path.lstat())
            except FileNotFoundError:
                continue
        return stamps


def _stamp(status):
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _require_private(path, status, is_right_kind, kind):
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0):
        raise RefusedError(f"{path} is a link")
    if not is_right_kind(status.st_mode):
        raise RefusedError(f"{path} is not {kind}")
    if sys.platform == "win32":  # It has no owners or modes to read, but a profile is closed to other users.
        if not path.resolve().is_relative_to(Path.home().resolve()):
            raise RefusedError(f"{path} is outside {Path.home()}")
    elif status.st_uid != os.getuid():
        raise RefusedError(f"{path} belongs to another user")
    elif status.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
        raise RefusedError(f"others can write to {path}; chmod go-w stops that")


def _without_links(path, flags):
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0))


def _has_a_writer(file):
    """Only Linux tells: it grants no lease on a file that is open for writing."""
    if sys.platform != "linux":
        return False
    import fcntl

    fcntl.fcntl(file, fcntl.F_SETSIG, signal.SIGURG)  # A broken lease's usual signal would end Blender.
    try:
        fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_RDLCK)
    except OSError as error:
        return isinstance(error, BlockingIOError)  # Anything else is a file system with no leases.
    return False
