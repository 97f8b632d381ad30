"""Who is let on to a server."""

from __future__ import annotations

from hmac import compare_digest
from typing import Final

from kickback.net import endings
from kickback.net.allowance import Allowance
from kickback.net.link import Link
from kickback.net.protocol import FROM_CLIENT, VERSIONS, Hello, decode
from kickback.net.tree import GarbledError

_PATIENCE: Final = 10.0  # Seconds for a hello.
_MOST_GUESSERS: Final = 4096  # Hosts whose wrong passwords are remembered.


class Door:
    def __init__(self, password: str, owner_key: str) -> None:
        self.banned: set[str] = set()
        self._password, self._owner_key = password, owner_key
        self._waiting: list[tuple[Link, float]] = []
        self._guesses: dict[str, Allowance] = {}

    def knock(self, link: Link, now: float) -> None:
        self._waiting.append((link, now))

    def admit(self, now: float) -> list[tuple[Link, Hello]]:
        """Those that have now said hello, and may come in. The rest are told why not."""
        admitted, waiting, self._waiting = [], self._waiting, []
        for link, since in waiting:
            link.datagrams()
            messages = link.messages()
            answer = self._answer(link.peer, messages[0], now) if messages else None
            if isinstance(answer, Hello):
                admitted.append((link, answer))
            elif answer is not None or now - since > _PATIENCE:
                link.close(answer or endings.UNFINISHED)
            elif link.ended is None:
                link.flush(now)
                self._waiting.append((link, since))
        return admitted

    def is_owner(self, hello: Hello) -> bool:
        return bool(self._owner_key) and _same(hello.password, self._owner_key)

    def _answer(self, host: str, message: bytes, now: float) -> Hello | str:
        try:
            mismatch = decode(VERSIONS, message).mismatch()
            hello = None if mismatch else decode(FROM_CLIENT, message)
        except GarbledError:
            return endings.GARBLED
        if not isinstance(hello, Hello):
            return mismatch or endings.GARBLED
        if self.is_owner(hello):
            return hello
        if host in self.banned:
            return "the host has banned you from this server"
        return self._refuse_password(host, hello.password, now) or hello

    def _refuse_password(self, host: str, password: str, now: float) -> str | None:
        if not self._password:
            return None
        if not password:
            return endings.NEEDS_PASSWORD
        if host in self._guesses and self._guesses[host].left(now) < 1.0:
            return "too many wrong passwords; wait ten seconds"
        if _same(password, self._password):
            return None
        if len(self._guesses) >= _MOST_GUESSERS:
            del self._guesses[next(iter(self._guesses))]
        self._guesses.setdefault(host, Allowance(0.1, 6.0)).spend(now)
        return endings.WRONG_PASSWORD


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(), secret.encode(errors="replace"))
