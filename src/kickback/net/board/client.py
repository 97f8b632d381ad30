"""Asks a board things without waiting, and believes nothing that it says until that is checked."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Generic, TypeVar
from urllib.parse import urlencode

import msgspec

from kickback.formats.errors import InputError
from kickback.formats.replay import Replay, decode_replay
from kickback.net.board import exchange
from kickback.net.board.eligibility import check_eligible
from kickback.net.board.exchange import Reply, Request
from kickback.net.board.messages import (
    LARGEST_REPLAY,
    LARGEST_UNPACKED,
    Refusal,
    RefusedError,
    Standings,
    Table,
)
from kickback.net.text import plain_text
from kickback.sim.rules import RULES_VERSION

T = TypeVar("T")

SECONDS_TO_READ = 10.0
SECONDS_TO_DOWNLOAD = 60.0
SECONDS_TO_POST = 600.0  # The board answers once it has played the run.

_LARGEST_JSON = 1 << 18
_LONGEST_REASON = 200
_FINAL = (409, 413, 422)  # Statuses for which asking again would change nothing.
_NONSENSE = "gave an answer that is not a Kickback board's"
_FAULTS = {
    exchange.UNREACHABLE: "cannot be reached",
    exchange.TOO_SLOW: "took too long to answer",
    exchange.UNTRUSTED: "has a certificate that this computer does not trust",
    exchange.INSECURE: "needs an https address to be reached from this page",
}
_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[\w.-]+|\[[0-9a-f:.]+\])(?P<port>:[0-9]{1,5})?"
    r"(?P<path>(?:/[\w.~%-]*)*)(?:[?#].*)?",
    re.ASCII | re.IGNORECASE,
)
_Leaders = Annotated[list[Standings], msgspec.Meta(max_length=200)]


def board_url(address: str) -> str:
    """With no scheme, one that names a port is HTTP and any other is HTTPS. A link to one of its pages will do."""
    found = _ADDRESS.fullmatch(address.strip())
    if found is None or int((found["port"] or ":0")[1:]) > 0xFFFF:
        raise InputError(f"{address!r:.60} is not a board's address, such as https://example.org/board")
    scheme = found["scheme"] or ("http" if found["port"] else "https")
    return f"{scheme}://{found['host']}{found['port'] or ''}".lower() + found["path"].rstrip("/")


class Question(Generic[T]):
    """Once `is_over`, it has either an `answer` or a `problem`."""

    def __init__(self, request: Request, read: Callable[[bytes], T]) -> None:
        self.answer: T | None = None
        self.problem = ""
        self.is_refused = False  # For good.
        self._exchange, self._read = exchange.send(request), read

    def is_over(self) -> bool:
        if self.answer is None and not self.problem and (reply := self._exchange.reply()) is not None:
            self._hear(reply)
        return self.answer is not None or bool(self.problem)

    def abandon(self) -> None:
        self._exchange.abandon()

    def _hear(self, reply: Reply) -> None:
        if reply.fault:
            self.problem = f"The board {_FAULTS.get(reply.fault, _NONSENSE)}"
            return
        try:
            if 200 <= reply.status < 300:
                self.answer = self._read(reply.body)
            else:
                refusal = msgspec.json.decode(reply.body, type=Refusal)
                self.problem = plain_text(refusal.reason, _LONGEST_REASON) or "The board gave no reason"
                self.is_refused = reply.status in _FINAL
        except (InputError, RefusedError) as error:
            self.problem = (
                f"The board sent a replay that cannot be played. {plain_text(str(error), _LONGEST_REASON)}"
            )
        except (msgspec.DecodeError, ValueError, RecursionError):
            self.problem = f"The board {_NONSENSE} (HTTP {reply.status})"


class Client:
    def __init__(self, address: str) -> None:
        """It raises `InputError`."""
        self.url = board_url(address)

    def leaders(self) -> Question[list[Standings]]:
        return self._get("tables", {"rules": RULES_VERSION}, partial(msgspec.json.decode, type=_Leaders))

    def standings(self, table: Table, start: int = 0) -> Question[Standings]:
        return self._get("entries", msgspec.structs.asdict(table) | {"start": start}, _standings)

    def replay(self, entry: int) -> Question[Replay]:
        request = Request(f"{self.url}/api/replays/{entry}", b"", SECONDS_TO_DOWNLOAD, LARGEST_REPLAY)
        return Question(request, _replay)

    def post(self, replay: bytes, name: str) -> Question[Standings]:
        """Its answer has one entry: this run's."""
        url = f"{self.url}/api/replays?{urlencode({'name': name})}"
        return Question(Request(url, replay, SECONDS_TO_POST, _LARGEST_JSON), _place)

    def _get(self, what: str, query: dict[str, object], read: Callable[[bytes], T]) -> Question[T]:
        url = f"{self.url}/api/{what}?{urlencode(query)}"
        return Question(Request(url, b"", SECONDS_TO_READ, _LARGEST_JSON), read)


def _standings(body: bytes) -> Standings:
    return msgspec.json.decode(body, type=Standings)


def _place(body: bytes) -> Standings:
    place = _standings(body)
    if len(place.entries) != 1:
        raise ValueError("a place is one entry")
    return place


def _replay(body: bytes) -> Replay:
    replay = decode_replay(body, "It", LARGEST_UNPACKED)
    check_eligible(replay.header)  # Or a board could have the game open any map file here.
    return replay
