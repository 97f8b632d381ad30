"""The half of a link that is the same on every platform: frames on a stream, and queues with limits."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from struct import Struct
from typing import Final, NamedTuple

from kickback.net import endings
from kickback.net.link import LARGEST_DATAGRAM

PATH: Final = "/kickback"  # Of the WebTransport session.
CONNECTING_TIME: Final = 10.0  # Seconds.
DATAGRAMS_UNSENT: Final = 64
DATAGRAMS_UNREAD: Final = 256

_HEADER: Final = Struct("<BI")  # A frame's kind, and the size of what follows.
_MESSAGE: Final = 0
_GREETING: Final = 1  # A client's first frame, without which the server would not learn of the stream.
_FAREWELL: Final = 2  # The reason for closing. Unlike QUIC's own, it arrives after the messages before it.


class Limits(NamedTuple):
    """On what one end sends."""

    message: int  # Bytes.
    backlog: int  # Bytes that have not arrived, or have not been read.
    unread: int  # Messages.


FROM_CLIENT: Final = Limits(message=4 << 10, backlog=256 << 10, unread=1024)
FROM_SERVER: Final = Limits(message=16 << 20, backlog=40 << 20, unread=16384)


class FramedLink(ABC):
    """A platform carries away `_unsent` and `_unsent_datagrams`, and hands over what comes."""

    def __init__(self, peer: str, is_client: bool) -> None:
        self.peer = peer
        self.ended: str | None = None
        self.bytes_sent = 0
        self.bytes_received = 0
        self._ours, self._theirs = (FROM_CLIENT, FROM_SERVER) if is_client else (FROM_SERVER, FROM_CLIENT)
        self._unsent = bytearray(_HEADER.pack(_GREETING, 0) if is_client else b"")
        self._unsent_datagrams: deque[bytes] = deque(maxlen=DATAGRAMS_UNSENT)
        self._partial = bytearray()
        self._unread: list[bytes] = []
        self._unread_size = 0
        self._unread_datagrams: deque[bytes] = deque(maxlen=DATAGRAMS_UNREAD)

    def send(self, message: bytes) -> None:
        _check_size("message", message, self._ours.message)
        if self.ended is not None:
            return
        if self._undelivered() + len(self._unsent) + len(message) > self._ours.backlog:
            self.close(endings.BACKED_UP)
        else:
            self._frame(_MESSAGE, message)

    def send_datagram(self, datagram: bytes) -> None:
        _check_size("datagram", datagram, LARGEST_DATAGRAM)
        if self.ended is None:
            self._unsent_datagrams.append(datagram)

    def messages(self) -> list[bytes]:
        messages, self._unread, self._unread_size = self._unread, [], 0
        return messages

    def datagrams(self) -> list[bytes]:
        datagrams = list(self._unread_datagrams)
        self._unread_datagrams.clear()
        return datagrams

    def close(self, reason: str) -> None:
        if self.ended is None:
            self.ended = reason
            self._frame(_FAREWELL, endings.plain(reason).encode())
            self._take_leave()

    @abstractmethod
    def _undelivered(self) -> int:
        """Bytes of the stream that the platform still holds."""

    @abstractmethod
    def _take_leave(self) -> None:
        """Sends what is unsent, which ends in a farewell, and then hangs up."""

    @abstractmethod
    def _hang_up(self) -> None:
        """Lets go of the connection without waiting for anything."""

    def _end(self, reason: str) -> None:
        if self.ended is None:
            self.ended = reason
        self._hang_up()

    def _frame(self, kind: int, body: bytes) -> None:
        self._unsent += _HEADER.pack(kind, len(body))
        self._unsent += body

    def _take_unsent(self) -> bytes:
        data = bytes(self._unsent)
        self._unsent.clear()
        return data

    def _receive_datagram(self, datagram: bytes) -> None:
        if self.ended is None and len(datagram) <= LARGEST_DATAGRAM:
            self._unread_datagrams.append(datagram)

    def _receive_stream(self, data: bytes) -> None:
        if self.ended is not None:
            return
        partial = self._partial
        partial += data
        while self.ended is None and len(partial) >= _HEADER.size:
            kind, size = _HEADER.unpack_from(partial)
            end = _HEADER.size + size
            if size > self._theirs.message:
                self.close(endings.OVERSIZED)
            elif len(partial) < end:
                return
            else:
                body = bytes(partial[_HEADER.size : end])
                del partial[:end]
                self._receive_frame(kind, body)

    def _receive_frame(self, kind: int, body: bytes) -> None:
        if kind == _MESSAGE:
            self._unread_size += len(body)
            if len(self._unread) >= self._theirs.unread or self._unread_size > self._theirs.backlog:
                self.close(endings.FLOODED)
            else:
                self._unread.append(body)
        elif kind == _FAREWELL:
            self._end(endings.plain(body.decode(errors="replace")))
        elif kind != _GREETING:
            self.close(endings.GARBLED)


def _check_size(what: str, data: bytes, most: int) -> None:
    if len(data) > most:
        raise ValueError(f"a {what} of {len(data):,} bytes is over the limit of {most:,}")
