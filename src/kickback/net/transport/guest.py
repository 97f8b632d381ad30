"""The server's end of one client's connection."""

from __future__ import annotations

from typing import Final

from aioquic.h3.connection import H3Connection
from aioquic.h3.events import HeadersReceived
from aioquic.quic.events import ConnectionIdIssued, ConnectionIdRetired, QuicEvent

from kickback.net import endings
from kickback.net.framing import PATH
from kickback.net.transport import udp
from kickback.net.transport.quic import Connection
from kickback.net.transport.session import Session, closing_capsule

# In units of `work_of`. A client that plays and talks uses about 150 a second.
_WORK_A_SECOND: Final = 600.0
_WORK_AT_ONCE: Final = 150.0
_LINGER: Final = 3.0  # Seconds for which a farewell is repeated.
_REQUEST: Final = {(b":method", b"CONNECT"), (b":protocol", b"webtransport"), (b":path", PATH.encode())}


def work_of(packet: bytes) -> float:
    """A large packet may hold many frames."""
    return 1 + len(packet) / 200


class Guest(Session):
    def __init__(
        self, peer: str, quic: Connection, socket: udp.Socket, now: float, routes: dict[bytes, Guest]
    ) -> None:
        """It keeps its connection IDs in `routes`."""
        super().__init__(peer, quic, socket, now)
        self._routes = routes
        self._ids: set[bytes] = set()
        self._allowance = _WORK_AT_ONCE
        self._allowed_at = now
        self._leaves_at: float | None = None
        self.is_browser = False
        self.answer_to(quic.host_cid)

    @property
    def is_backed_up(self) -> bool:
        return self._undelivered() + len(self._unsent) > 16 << 10

    def answer_to(self, connection_id: bytes) -> None:
        self._ids.add(connection_id)
        self._routes[connection_id] = self

    def allows(self, work: float) -> bool:
        """Asked before a packet is decrypted, so that a flood costs little."""
        if self._allowance < work:
            return False
        self._allowance -= work
        return True

    def tend(self, now: float) -> None:
        self._allowance = min(self._allowance + (now - self._allowed_at) * _WORK_A_SECOND, _WORK_AT_ONCE)
        self._allowed_at = now
        if self._leaves_at is not None and now >= self._leaves_at:
            self._hang_up()
        super().tend(now)

    def dismiss(self, reason: str) -> None:
        """Closes it without lingering."""
        self.close(reason)
        self._hang_up()

    def _handle(self, event: QuicEvent) -> None:
        if isinstance(event, ConnectionIdIssued):
            self.answer_to(event.connection_id)
        elif isinstance(event, ConnectionIdRetired):
            self._ids.discard(event.connection_id)
            self._routes.pop(event.connection_id, None)
        else:
            super()._handle(event)

    def _handle_headers(self, connection: H3Connection, event: HeadersReceived) -> None:
        if self._session is None and _REQUEST.issubset(event.headers):
            self._session = event.stream_id
            self.is_browser = any(name == b"origin" for name, _ in event.headers)
            answer = [(b":status", b"200"), (b"sec-webtransport-http3-draft", b"draft02")]
            connection.send_headers(event.stream_id, answer)
        else:
            self._end(endings.GARBLED)

    def _take_leave(self) -> None:
        self._leaves_at = self._now + _LINGER  # The client hangs up sooner, when the farewell reaches it.
        super()._take_leave()

    def _say_goodbye(self, reason: str) -> None:
        """A page is told the reason in a capsule, but not if QUIC closes behind it. The browser does that."""
        if not self.is_browser or self._http is None or self._session is None or self._quic.is_closing():
            super()._say_goodbye(reason)
            return
        self._http.send_data(self._session, closing_capsule(reason), end_stream=True)
        for _ in range(2):  # The streams take turns.
            self._quic.make_room()
            self._send_packets(copies=2)

    def _hang_up(self) -> None:
        super()._hang_up()
        while self._ids:
            self._routes.pop(self._ids.pop(), None)
