"""One HTTP request that is asked after, and never waited for. A host without sockets brings its own kind."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol


class Request(NamedTuple):
    url: str
    body: bytes  # With none it is a GET.
    seconds: float  # For all of it.
    most_bytes: int  # Of the reply.


class Reply(NamedTuple):
    status: int  # 0 if there was none,
    body: bytes = b""
    fault: str = ""  # and then this is why: one of those below.


UNREACHABLE, TOO_SLOW, TOO_LARGE, NOT_HTTP = "unreachable", "slow", "large", "garbled"
UNTRUSTED, INSECURE = "untrusted", "insecure"


class Exchange(Protocol):
    """It follows no redirect, and sends no cookie."""

    def reply(self) -> Reply | None:
        """None until it is over."""

    def abandon(self) -> None: ...


_senders: list[Callable[[Request], Exchange]] = []


def use(sender: Callable[[Request], Exchange]) -> None:
    _senders[:] = [sender]


def send(request: Request) -> Exchange:
    if _senders:
        return _senders[0](request)
    from kickback.net.board.threaded_exchange import ThreadedExchange

    return ThreadedExchange(request)
