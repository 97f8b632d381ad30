"""What a server and its clients need of a connection. Nothing here blocks, and time is always passed in."""

from __future__ import annotations

from typing import Final, Protocol

LARGEST_DATAGRAM: Final = 1100  # Bytes.


class Link(Protocol):
    """One end of a connection: messages arrive whole and in order, and datagrams as they may."""

    peer: str  # The other end's host.
    ended: str | None  # Why, once it has: a phrase for the player, or what the other end gave `close`.
    bytes_sent: int  # These two count whole packets, as far as the platform tells.
    bytes_received: int

    def send(self, message: bytes) -> None: ...

    def send_datagram(self, datagram: bytes) -> None: ...

    def messages(self) -> list[bytes]:
        """Those that have come since it was last asked, even if it has since ended."""

    def datagrams(self) -> list[bytes]:
        """Likewise."""

    def flush(self, now: float) -> None:
        """Nothing leaves until then, not even an acknowledgement, so that packets are few and full."""

    def close(self, reason: str) -> None:
        """The other end is told why, at once."""


class Call(Link, Protocol):
    """A client's end. What it is given before it is through waits until the server has been checked."""

    def poll(self, now: float) -> None: ...


class Listener(Protocol):
    def poll(self, now: float) -> list[Link]:
        """Takes in what has come for all its links, within a bounded time. Returns those that are new."""

    def close(self, reason: str) -> None: ...
