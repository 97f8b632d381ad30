"""A server that the game starts. It is `kickback serve` in a process of its own, so a slow frame stalls nobody."""

from __future__ import annotations

import os
import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from tempfile import TemporaryFile

from kickback.formats.errors import InputError
from kickback.net.address import Address, parse_address

OWNER_KEY = "KICKBACK_OWNER_KEY"
PASSWORD = "KICKBACK_PASSWORD"

_COMMAND = [sys.executable, "-P", "-m", "kickback", "serve"]  # -P: no import from the working directory.
_GRACE = 3.0  # Seconds in which it tells its guests.


class Hosting:
    def __init__(self, arguments: list[str], password: str) -> None:
        self.owner_key = secrets.token_urlsafe(24)
        self.shared_address: Address | None = None  # For others to join by.
        self._errors = TemporaryFile()  # noqa: SIM115  A full pipe would stall it.
        self._process = subprocess.Popen(
            [*_COMMAND, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | {OWNER_KEY: self.owner_key, PASSWORD: password},  # Anyone can read arguments.
        )
        assert self._process.stdout is not None
        reader = ThreadPoolExecutor(1)
        self._first_line = reader.submit(self._process.stdout.readline)
        reader.shutdown(wait=False)

    def own_address(self) -> Address | None:
        """None until it is listening. Raises `InputError` with the reason if it never will be."""
        if not self._first_line.done():
            return None
        if not (line := self._first_line.result()):
            self._process.wait()
            self._errors.seek(0)
            cause = self._errors.read().decode(errors="replace").strip().splitlines()[-1:] or [
                "it was stopped"
            ]
            raise InputError(f"the server did not start: {cause[0].removeprefix('kickback: ')}")
        self.shared_address = parse_address(line.decode())
        return replace(self.shared_address, host="127.0.0.1")

    def close(self) -> None:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._process.stdin.close()
        try:
            self._process.wait(_GRACE if self.shared_address else 0.0)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process.stdout.close()
        self._errors.close()
