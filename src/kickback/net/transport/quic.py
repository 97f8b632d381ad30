"""aioquic, fitted to a game's tick. Only this file reaches into its private parts, which is why it is pinned."""

from __future__ import annotations

import logging
import ssl
from collections.abc import Iterable
from typing import Any, Final

from aioquic.h3.connection import H3_ALPN
from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.congestion.base import register_congestion_control
from aioquic.quic.congestion.reno import RenoCongestionControl
from aioquic.quic.connection import QuicConnection, QuicReceiveContext
from aioquic.quic.events import ConnectionTerminated
from aioquic.quic.packet import QuicProtocolVersion
from aioquic.quic.packet_builder import QuicSentPacket
from aioquic.quic.recovery import QuicPacketPacer

from kickback.net.transport.identity import Identity, fingerprint
from kickback.net.transport.udp import Place

SILENCE: Final = 15.0  # Seconds of it end a link.
ID_SIZE: Final = 8  # Of a connection ID.
VERSION: Final = QuicProtocolVersion.VERSION_1

_SMALLEST_WINDOW: Final = 32 << 10
_LARGEST_WINDOW: Final = 512 << 10
_CONTROLLER: Final = "kickback"


class _FlooredReno(RenoCongestionControl):
    """Reno takes any loss for congestion, and on poor Wi-Fi would hold back even the little that a game sends."""

    def __init__(self, *, max_datagram_size: int) -> None:
        super().__init__(max_datagram_size=max_datagram_size)
        self._confine()

    def on_packet_acked(self, *, now: float, packet: QuicSentPacket) -> None:
        super().on_packet_acked(now=now, packet=packet)
        self._confine()

    def on_packets_lost(self, *, now: float, packets: Iterable[QuicSentPacket]) -> None:
        super().on_packets_lost(now=now, packets=packets)
        self._confine()

    def on_persistent_congestion(self) -> None:
        super().on_persistent_congestion()
        self._confine()

    def _confine(self) -> None:
        self.congestion_window = min(max(self.congestion_window, _SMALLEST_WINDOW), _LARGEST_WINDOW)


class _Burst(QuicPacketPacer):
    """Counts packets, where aioquic's pacer would space them out and expect to be woken between ticks."""

    left = 0

    def next_send_time(self, now: float) -> Any:
        return None if self.left > 0 else now

    def update_after_send(self, now: float) -> None:
        self.left -= 1


register_congestion_control(_CONTROLLER, _FlooredReno)
for _name in ("quic", "http3"):  # Any peer can cause warnings, with its own words in them.
    logging.getLogger(_name).setLevel(logging.ERROR)


def configuration(identity: Identity | None) -> QuicConfiguration:
    """A client has no identity. It checks the server's by its fingerprint, and asks no authority."""
    window = 1 << 20 if identity is None else 16 << 10  # aioquic lets it grow to 16 times this.
    return QuicConfiguration(
        is_client=identity is None,
        certificate=identity and identity.certificate,
        private_key=identity and identity.key,
        verify_mode=ssl.CERT_NONE,
        alpn_protocols=H3_ALPN,
        supported_versions=[VERSION],
        congestion_control_algorithm=_CONTROLLER,
        connection_id_length=ID_SIZE,
        idle_timeout=SILENCE,
        max_data=window,
        max_stream_data=window,
        max_datagram_frame_size=1500,
        migrate_to_preferred_address=False,
    )


class Connection(QuicConnection):
    def __init__(self, settings: QuicConfiguration, now: float, **ids: Any) -> None:
        super().__init__(configuration=settings, **ids)
        self.heard_at = now  # The last packet that was truly the peer's.
        self._ack_delay = 0.0  # Acknowledgements already wait for a flush.
        self._loss._pacer = self._burst = _Burst(max_datagram_size=self._max_datagram_size)
        # The session and the messages have a stream each, and HTTP/3 needs three that go one way.
        self._local_max_streams_bidi.value = self._local_max_streams_bidi.sent = 2
        self._local_max_streams_uni.value = self._local_max_streams_uni.sent = 8

    def packets(self, now: float, most: int) -> list[tuple[bytes, Place]]:
        self._burst.left = most
        return self.datagrams_to_send(now)

    def is_due(self, now: float) -> bool:
        due = None if self._close_at is None else self.get_timer()  # It has no timers before it starts.
        return due is not None and due <= now

    def take_back_datagrams(self) -> int:
        """How many there was no room for. Left with aioquic, they would wait without limit."""
        count = len(self._datagrams_pending)
        self._datagrams_pending.clear()
        return count

    def undelivered(self, stream_id: int) -> int:
        stream = self._streams.get(stream_id)
        return 0 if stream is None else stream.sender._buffer_stop - stream.sender._buffer_start

    def ending(self) -> ConnectionTerminated | None:
        """As soon as either end closes. aioquic's own event comes three round trips later."""
        return self._close_event

    def make_room(self) -> None:
        """Lets the next packet out even if the congestion window is full."""
        self._send_probe(1)

    def peer_fingerprint(self) -> bytes | None:
        """Once the handshake is complete, the peer has proved that it holds this certificate's key."""
        certificate = self.tls._peer_certificate
        return None if certificate is None else fingerprint(certificate)

    def _payload_received(self, context: QuicReceiveContext, *rest: Any, **named: Any) -> tuple[bool, bool]:
        self.heard_at = context.time
        return super()._payload_received(context, *rest, **named)
