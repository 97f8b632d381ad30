"""Who is let on to a server."""

from __future__ import annotations

from hmac import compare_digest
from typing import Final

from kickback.net import endings
from kickback.net.address import network_of
from kickback.net.allowance import Allowance
from kickback.net.link import Link
from kickback.net.protocol import FROM_CLIENT, VERSIONS, Hello, decode
from kickback.net.tree import GarbledError

_PATIENCE: Final = 10.0  # Seconds for a hello.
_MOST_HOSTS: Final = 4096  # Whose joins and wrong passwords are remembered.


class Door:
    def __init__(self, password: str, owner_key: str) -> None:
        self._banned: set[str] = set()
        self._password, self._owner_key = password, owner_key
        self._waiting: list[tuple[Link, float]] = []
        self._guesses: dict[str, Allowance] = {}
        self._joins: dict[str, Allowance] = {}

    def ban(self, link: Link) -> None:
        self._banned.add(network_of(link.peer))

    def knock(self, link: Link, now: float) -> None:
        self._waiting.append((link, now))

    def admit(self, now: float) -> list[tuple[Link, Hello]]:
        """Those that have now said hello, and may come in. The rest are told why not."""
        admitted, waiting, self._waiting = [], self._waiting, []
        for link, since in waiting:
            link.datagrams()
            messages = link.messages()
            answer = self._answer(network_of(link.peer), messages[0], now) if messages else None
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
        if host in self._banned:
            return "the host has banned you from this server"
        return self._refuse_password(host, hello.password, now) or self._refuse_join(host, now) or hello

    def _refuse_join(self, host: str, now: float) -> str | None:
        """Each costs a map's download, a line in everyone's chat and one of the round's ids."""
        is_allowed = _allowance_of(host, self._joins, 32.0).spend(now)
        return None if is_allowed else "you have joined too often; wait ten seconds"

    def _refuse_password(self, host: str, password: str, now: float) -> str | None:
        if not self._password:
            return None
        if not password:
            return endings.NEEDS_PASSWORD
        guesses = _allowance_of(host, self._guesses, 6.0)
        if guesses.left(now) < 1.0:
            return "too many wrong passwords; wait ten seconds"
        if _same(password, self._password):
            return None
        guesses.spend(now)
        return endings.WRONG_PASSWORD


def _allowance_of(host: str, by_host: dict[str, Allowance], at_once: float) -> Allowance:
    if host not in by_host and len(by_host) >= _MOST_HOSTS:
        del by_host[next(iter(by_host))]
    return by_host.setdefault(host, Allowance(0.1, at_once))


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(), secret.encode(errors="replace"))
