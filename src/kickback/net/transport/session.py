"""One end of a WebTransport session: what a server's links and a client's call have in common."""

from __future__ import annotations

import logging
from abc import abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from aioquic.buffer import Buffer, encode_uint_var
from aioquic.h3 import events as http
from aioquic.h3.connection import ErrorCode, H3Connection
from aioquic.quic import events

from kickback.net import endings
from kickback.net.framing import CONNECTING_TIME, DATAGRAMS_UNSENT, FramedLink
from kickback.net.transport import udp
from kickback.net.transport.quic import SILENCE, Connection

PACKETS_A_FLUSH: Final = 64

_KEEP_ALIVE: Final = 2.0  # Seconds with nothing heard, after which a flush asks for an answer.
_STALE: Final = 0.1  # Seconds that a datagram may wait for room.
_MOST_HTTP: Final = 16 << 10  # Bytes on all streams but the messages', in a link's whole life.
_LAST_STREAM: Final = 63
_CLOSE_SESSION: Final = encode_uint_var(0x2843)  # The type of WebTransport's closing capsule.

_log = logging.getLogger(__name__)


class Session(FramedLink):
    def __init__(self, peer: str, quic: Connection, socket: udp.Socket | None, now: float) -> None:
        super().__init__(peer, quic.configuration.is_client)
        self.is_gone = False  # Nothing more will be sent or received.
        self.burst = PACKETS_A_FLUSH
        self._quic = quic
        self._socket = socket
        self._http: H3Connection | None = None
        self._session: int | None = None  # The ID of the stream that asked for it.
        self._stream: int | None = None  # And of the messages'.
        self._began = self._now = self._pinged_at = now
        self._header_size = udp.header_size(peer)
        self._http_bytes = 0
        self._waiting: deque[tuple[float, bytes]] = deque(maxlen=DATAGRAMS_UNSENT)

    @property
    def is_through(self) -> bool:
        return self._stream is not None

    def flush(self, now: float) -> None:
        self._now = now
        if self.ended is None and self.is_through:
            self._guarded(self._transmit)

    def receive(self, packet: bytes, place: udp.Place, now: float) -> None:
        self._now = now
        self.bytes_received += len(packet) + self._header_size
        self._guarded(lambda: self._quic.receive_datagram(packet, place, now))

    def tend(self, now: float) -> None:
        """Keeps its timers, and carries on a handshake or a farewell. An open link sends nothing here."""
        self._now = now
        if now - self._quic.heard_at >= SILENCE:
            self._end(endings.SILENT)
        elif not self.is_through and now - self._began >= CONNECTING_TIME:
            self._end(self._why_not_through())
        elif self._quic.is_due(now):
            self._guarded(lambda: self._quic.handle_timer(now))
        if self.ended is not None or not self.is_through:
            self._guarded(self._transmit)

    @abstractmethod
    def _handle_headers(self, connection: H3Connection, event: http.HeadersReceived) -> None: ...

    def _why_not_through(self) -> str:
        return endings.UNFINISHED

    def _guarded(self, step: Callable[[], None]) -> None:
        """Whatever a peer's bytes lead to, they end only its own link."""
        if self.is_gone:
            return
        try:
            step()
            while not self.is_gone and (event := self._quic.next_event()) is not None:
                self._handle(event)
        except Exception:
            _log.debug("the link with %s failed", self.peer, exc_info=True)
            self._end(endings.GARBLED)
        if not self.is_gone and (ending := self._quic.ending()) is not None:
            if ending.error_code == ErrorCode.H3_NO_ERROR:
                self._end(endings.plain(ending.reason_phrase))
            else:
                self._end(endings.SILENT if self.is_through else self._why_not_through())

    def _handle(self, event: events.QuicEvent) -> None:
        if isinstance(event, events.StreamDataReceived) and event.stream_id != self._stream:
            self._http_bytes += len(event.data)
            if self._http_bytes > _MOST_HTTP or event.stream_id > _LAST_STREAM:
                self._end(endings.GARBLED)
                return
        if isinstance(event, events.HandshakeCompleted):
            self._http = H3Connection(self._quic, enable_webtransport=True)
        elif isinstance(event, events.StreamReset | events.StopSendingReceived):
            self._end(endings.CLOSED)
        elif self._http is not None:
            for each in self._http.handle_event(event):
                self._handle_http(self._http, each)

    def _handle_http(self, connection: H3Connection, event: http.H3Event) -> None:
        if isinstance(event, http.DatagramReceived):
            self._receive_datagram(event.data)
        elif isinstance(event, http.WebTransportStreamDataReceived):
            if self._stream is None and event.session_id == self._session and event.stream_id % 4 == 0:
                self._stream = event.stream_id
            if event.stream_id == self._stream:
                self._receive_stream(event.data)
            if event.stream_id != self._stream or event.stream_ended:
                self._end(endings.CLOSED)
        elif isinstance(event, http.HeadersReceived):
            self._handle_headers(connection, event)
        elif isinstance(event, http.DataReceived) and event.stream_ended:
            self._end(_reason_in(event.data))

    def _transmit(self, copies: int = 1) -> None:
        now, waiting = self._now, self._waiting
        if self._http is not None and self._session is not None and self._stream is not None:
            if self._unsent:
                self._quic.send_stream_data(self._stream, self._take_unsent())
            while waiting and now - waiting[0][0] > _STALE:
                waiting.popleft()
            waiting.extend((now, datagram) for datagram in self._unsent_datagrams)
            self._unsent_datagrams.clear()
            for _, datagram in waiting:
                self._http.send_datagram(self._session, datagram)
            if now - max(self._quic.heard_at, self._pinged_at) >= _KEEP_ALIVE:
                self._pinged_at = now
                self._quic.send_ping(0)
        self._send_packets(copies)
        for _ in range(len(waiting) - self._quic.take_back_datagrams()):
            waiting.popleft()

    def _send_packets(self, copies: int) -> None:
        if self._socket is not None:
            for packet, place in self._quic.packets(self._now, self.burst) * copies:
                self.bytes_sent += len(packet) + self._header_size
                udp.send(self._socket, packet, place)

    def _undelivered(self) -> int:
        return 0 if self._stream is None else self._quic.undelivered(self._stream)

    def _take_leave(self) -> None:
        self._guarded(lambda: self._transmit(copies=2))  # There may be no later chance to repeat it.

    def _hang_up(self) -> None:
        if not self.is_gone:
            self.is_gone = True
            with suppress(Exception):  # The connection may be in any state.
                self._say_goodbye(endings.plain(self.ended or ""))

    def _say_goodbye(self, reason: str) -> None:
        """In case the farewell is lost or held up, the reason goes again."""
        self._quic.close(ErrorCode.H3_NO_ERROR, reason_phrase=reason)
        self._send_packets(copies=2)


def closing_capsule(reason: str) -> bytes:
    body = bytes(4) + reason.encode()  # After an error code.
    return _CLOSE_SESSION + encode_uint_var(len(body)) + body


def _reason_in(capsule: bytes) -> str:
    if not capsule.startswith(_CLOSE_SESSION):
        return endings.CLOSED
    reader = Buffer(data=capsule[len(_CLOSE_SESSION) :])
    body = reader.pull_bytes(reader.pull_uint_var())
    return endings.plain(body[4:].decode(errors="replace"))
