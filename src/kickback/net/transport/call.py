"""The desktop client's end."""

from __future__ import annotations

from concurrent.futures import Future
from ipaddress import ip_address
from threading import Thread
from typing import Final

from aioquic.h3.connection import H3Connection
from aioquic.h3.events import HeadersReceived
from aioquic.quic.events import HandshakeCompleted, QuicEvent

from kickback.net import endings
from kickback.net.address import Address
from kickback.net.framing import PATH
from kickback.net.transport import udp
from kickback.net.transport.quic import Connection, configuration
from kickback.net.transport.session import Session

_PACKETS_A_POLL: Final = 128


def dial(address: Address, now: float, socket: udp.Socket | None = None) -> QuicCall:
    """It returns at once. A failure shows later, as the call's `ended`, which also closes its socket."""
    call = QuicCall(address, now, socket)
    call.poll(now)
    return call


class QuicCall(Session):
    def __init__(self, address: Address, now: float, socket: udp.Socket | None) -> None:
        super().__init__(address.host, Connection(configuration(None), now), socket, now)
        self._address = address
        self._lookup: Future[udp.Place] | None = _look_up(address)

    def poll(self, now: float) -> None:
        if self._lookup is not None and self._lookup.done() and not self.is_gone:
            self._connect(self._lookup, now)
        if self._lookup is None and self._socket is not None and not self.is_gone:
            for packet, place in udp.arrivals(self._socket, _PACKETS_A_POLL):
                self.receive(packet, place, now)
                if self.is_gone:
                    break
        self.tend(now)

    def _connect(self, lookup: Future[udp.Place], now: float) -> None:
        try:
            place = lookup.result()
            self._socket = self._socket or udp.socket_for(place)
        except OSError:
            self._end(endings.unknown_host(self._address))
        else:
            self._lookup = None
            self._header_size = udp.header_size(place[0])
            self._quic.connect(place, now)

    def _why_not_through(self) -> str:
        if self._lookup is not None:
            return endings.unknown_host(self._address)
        return endings.UNFINISHED if self.bytes_received else endings.no_answer(self._address)

    def _handle(self, event: QuicEvent) -> None:
        if (
            isinstance(event, HandshakeCompleted)
            and self._quic.peer_fingerprint() != self._address.fingerprint
        ):
            self._end(endings.WRONG_KEY)
            return
        super()._handle(event)
        if self._session is None and self._http is not None and self._http.received_settings is not None:
            self._session = self._quic.get_next_available_stream_id()
            request = {
                b":method": b"CONNECT",
                b":protocol": b"webtransport",
                b":scheme": b"https",
                b":authority": self._address.place.encode(),
                b":path": PATH.encode(),
            }
            self._http.send_headers(self._session, list(request.items()))

    def _handle_headers(self, connection: H3Connection, event: HeadersReceived) -> None:
        if (b":status", b"200") in event.headers and not self.is_through:
            self._stream = connection.create_webtransport_stream(event.stream_id)
        else:
            self._end(endings.UNFINISHED)

    def _take_leave(self) -> None:
        if self.is_through:
            super()._take_leave()
        self._hang_up()  # Nobody polls a call that they have closed.

    def _hang_up(self) -> None:
        super()._hang_up()
        if self._socket is not None:
            self._socket.close()
            self._socket = None


def _look_up(address: Address) -> Future[udp.Place]:
    """The system's resolver can only be waited for, so a name is looked up in a thread."""
    answer: Future[udp.Place] = Future()

    def ask() -> None:
        try:
            answer.set_result(udp.resolve(address.host, address.port))
        except (OSError, UnicodeError) as error:
            answer.set_exception(OSError(error))

    try:
        ip_address(address.host)
    except ValueError:
        Thread(target=ask, daemon=True).start()
    else:
        ask()
    return answer
