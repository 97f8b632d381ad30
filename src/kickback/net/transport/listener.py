"""The server's socket: who gets a connection, and how much of a tick their packets may take."""

from __future__ import annotations

import os
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Final

from aioquic.buffer import Buffer
from aioquic.quic.configuration import SMALLEST_MAX_DATAGRAM_SIZE
from aioquic.quic.packet import QuicHeader, encode_quic_retry, pull_quic_header
from aioquic.quic.retry import QuicRetryTokenHandler

from kickback.formats.folders import data_folder
from kickback.net.address import Address, network_of
from kickback.net.interfaces import reachable_hosts
from kickback.net.link import Link
from kickback.net.transport import udp
from kickback.net.transport.guest import Guest, work_of
from kickback.net.transport.identity import current_identity, fingerprint
from kickback.net.transport.quic import ID_SIZE, VERSION, Connection, configuration
from kickback.net.transport.session import PACKETS_A_FLUSH

MOST_CONNECTIONS: Final = 128
MOST_HALF_OPEN: Final = 64
MOST_FROM_A_HOST: Final = 32

# For each poll.
_PACKETS: Final = 2048
_WORK: Final = 300.0  # In units of `work_of`. What is past it stays in the socket for the next poll.
_KNOCKS: Final = 64  # Packets from strangers. One host gets half, so that it cannot keep the others out.
_HANDSHAKES: Final = 2

_PACKETS_HELD: Final = 6  # Of a handshake that waits its turn.
_SMALLEST_BURST: Final = 8
_KEY_CHECK: Final = 60.0  # Seconds between them.
_BROWSERS_GRACE: Final = 0.2  # Seconds.
_LONG_HEADER: Final = 0x80
_INITIAL: Final = 0xC0  # The first byte's upper half.


def listen(host: str, port: int, socket: udp.Socket | None = None) -> QuicListener:
    """Port 0 takes any that is free. On a port that was asked for, the join address outlives a restart."""
    key_file = data_folder() / "keys" / f"{port}.pem" if port and socket is None else None
    return QuicListener(socket or udp.bound_socket(host, port), key_file)


class QuicListener:
    address: Address  # A poll changes it every 12 days, as the certificate is renewed. Links stay open.

    def __init__(self, socket: udp.Socket, key_file: Path | None) -> None:
        self.bound_host, self._port = socket.getsockname()[:2]
        self._host = reachable_hosts(self.bound_host)[0]
        self._socket = socket
        self._key_file = key_file
        self._key_checked_at: float | None = None
        self._tokens = QuicRetryTokenHandler()
        self._guests: dict[Guest, str] = {}  # With the network that each is counted against.
        self._half_open: list[Guest] = []
        self._held: dict[Guest, list[tuple[bytes, udp.Place]]] = {}
        self._routes: dict[bytes, Guest] = {}
        self._is_closed = False
        self._renew()

    def poll(self, now: float) -> list[Link]:
        if self._is_closed:
            return []
        self._check_key(now)
        self._take_packets(now)
        for guest in list(islice(self._held, _HANDSHAKES)):
            for packet, place in self._held.pop(guest):
                guest.receive(packet, place, now)
        # Those with much to send share one flush's packets, so that many downloads do not stall a tick.
        burst = max(
            PACKETS_A_FLUSH // max(sum(guest.is_backed_up for guest in self._guests), 1), _SMALLEST_BURST
        )
        for guest in list(self._guests):
            guest.burst = burst
            guest.tend(now)
            if guest.is_gone:
                del self._guests[guest]
                self._held.pop(guest, None)
        new: list[Link] = [guest for guest in self._half_open if guest.is_through]
        self._half_open = [guest for guest in self._half_open if not (guest.is_through or guest.is_gone)]
        return new

    def close(self, reason: str) -> None:
        """It waits a moment for browsers, which drop what they have not read as soon as the port is shut."""
        for guest in self._guests:
            guest.dismiss(reason)
        if any(guest.is_browser for guest in self._guests):
            time.sleep(_BROWSERS_GRACE)
        self._guests.clear()
        self._is_closed = True
        self._socket.close()

    def _renew(self) -> None:
        self._identity = current_identity(self._key_file)
        self.address = Address(self._host, self._port, fingerprint(self._identity.certificate))

    def _check_key(self, now: float) -> None:
        if self._key_checked_at is None or now - self._key_checked_at >= _KEY_CHECK:
            self._key_checked_at = now
            if not self._identity.is_current():
                self._renew()

    def _take_packets(self, now: float) -> None:
        work_left = _WORK
        knocks: Counter[str] = Counter()
        for packet, place in udp.arrivals(self._socket, _PACKETS):
            if len(packet) <= ID_SIZE:
                continue
            start = 6 if packet[0] & _LONG_HEADER else 1
            guest = self._routes.get(packet[start : start + ID_SIZE])
            is_initial = packet[0] & 0xF0 == _INITIAL
            is_knock = guest is None and is_initial and len(packet) >= SMALLEST_MAX_DATAGRAM_SIZE
            if is_knock and knocks[place[0]] < _KNOCKS // 2 and knocks.total() < _KNOCKS:
                knocks[place[0]] += 1
                guest = self._answer_knock(packet, place, now)
            if guest is None or not guest.allows(work := work_of(packet)):
                continue
            if is_initial and not guest.is_through:
                held = self._held.setdefault(guest, [])
                if len(held) < _PACKETS_HELD:
                    held.append((packet, place))
                continue
            guest.receive(packet, place, now)
            work_left -= work
            if work_left <= 0:
                return

    def _answer_knock(self, packet: bytes, place: udp.Place, now: float) -> Guest | None:
        """Nothing is kept for a stranger until it has sent a token back, and so shown that its address is true."""
        try:
            header = pull_quic_header(Buffer(data=packet), host_cid_length=ID_SIZE)
            if header.version != VERSION:
                return None
            if not header.token:
                udp.send(self._socket, self._retry(header, place, now), place)
                return None
            first_id = self._tokens.validate_token(
                address=place, destination_cid=header.destination_cid, token=header.token, now=now
            )
        except ValueError:
            return None
        return self._admit(udp.host_of(place), first_id, header.destination_cid, now)

    def _retry(self, header: QuicHeader, place: udp.Place, now: float) -> bytes:
        next_id = os.urandom(ID_SIZE)
        token = self._tokens.create_token(
            address=place,
            original_destination_connection_id=header.destination_cid,
            retry_source_connection_id=next_id,
            now=now,
        )
        return encode_quic_retry(
            version=VERSION,
            source_cid=next_id,
            destination_cid=header.source_cid,
            original_destination_cid=header.destination_cid,
            retry_token=token,
        )

    def _admit(self, host: str, first_id: bytes, retry_id: bytes, now: float) -> Guest | None:
        network = network_of(host)
        if (
            len(self._guests) >= MOST_CONNECTIONS
            or len(self._half_open) >= MOST_HALF_OPEN
            or list(self._guests.values()).count(network) >= MOST_FROM_A_HOST
        ):
            return None
        quic = Connection(
            configuration(self._identity),
            now,
            original_destination_connection_id=first_id,
            retry_source_connection_id=retry_id,
        )
        guest = Guest(host, quic, self._socket, now, self._routes)
        guest.answer_to(retry_id)
        self._guests[guest] = network
        self._half_open.append(guest)
        return guest
