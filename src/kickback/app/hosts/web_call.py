"""A client's end of a link, on the browser's own WebTransport. `web/call.js` is the other side of it."""

from __future__ import annotations

import json
from enum import IntEnum
from struct import Struct
from typing import Final

from kickback.app.hosts.web_page import page, to_js
from kickback.net import endings
from kickback.net.address import Address
from kickback.net.framing import (
    CONNECTING_TIME,
    DATAGRAMS_UNREAD,
    DATAGRAMS_UNSENT,
    FROM_SERVER,
    PATH,
    FramedLink,
)

_RECORD: Final = Struct("<BI")
_PATIENCE: Final = 3 * CONNECTING_TIME  # A browser may first ask the player whether the page may connect.
_LIMITS: Final = json.dumps(
    {"unread": FROM_SERVER.message, "datagramsUnread": DATAGRAMS_UNREAD, "datagramsUnsent": DATAGRAMS_UNSENT}
)


class _Kind(IntEnum):
    STREAM = 0
    DATAGRAM = 1
    THROUGH = 2
    CLOSED = 3
    FAILED = 4
    UNSUPPORTED = 5


class WebCall(FramedLink):
    """The browser acknowledges packets, notices silence and counts no headers for us."""

    def __init__(self, address: Address, now: float) -> None:
        super().__init__(address.host, is_client=True)
        self._address, self._began = address, now
        self._is_through = False
        self._call = page.dial(f"https://{address.place}{PATH}", to_js(address.fingerprint), _LIMITS)

    def poll(self, now: float) -> None:
        if self.ended is not None:
            return
        batch, start = self._call.take().to_bytes(), 0
        while start < len(batch) and self.ended is None:
            kind, size = _RECORD.unpack_from(batch, start)
            start += _RECORD.size + size
            self.bytes_received += size
            self._hear(kind, batch[start - size : start])
        if self.ended is None and not self._is_through and now - self._began >= _PATIENCE:
            self._end(endings.no_answer(self._address))

    def flush(self, now: float) -> None:
        if self.ended is None and self._is_through:
            self._transmit()

    def _hear(self, kind: int, body: bytes) -> None:
        match kind:
            case _Kind.STREAM:
                self._receive_stream(body)
            case _Kind.DATAGRAM:
                self._receive_datagram(body)
            case _Kind.THROUGH:
                self._is_through = True
            case _Kind.CLOSED:
                self._end(endings.plain(body.decode(errors="replace")))
            case _Kind.FAILED:
                self._end(
                    endings.SILENT if self._is_through else endings.no_answer_or_wrong_key(self._address)
                )
            case _Kind.UNSUPPORTED:
                self._end(endings.NO_WEBTRANSPORT)

    def _transmit(self) -> None:
        records = [(_Kind.DATAGRAM, datagram) for datagram in self._unsent_datagrams]
        self._unsent_datagrams.clear()
        if self._unsent:
            records.append((_Kind.STREAM, self._take_unsent()))
        if records:
            self.bytes_sent += sum(len(body) for _, body in records)
            self._call.give(to_js(b"".join(_RECORD.pack(kind, len(body)) + body for kind, body in records)))

    def _undelivered(self) -> int:
        return int(self._call.undelivered)

    def _take_leave(self) -> None:
        if self._is_through:
            self._transmit()
        self._call.hangUp(endings.plain(self.ended or ""), self._is_through)

    def _hang_up(self) -> None:
        self._call.hangUp(endings.plain(self.ended or ""), False)
