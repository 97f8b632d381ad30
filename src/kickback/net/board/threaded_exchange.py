"""An `Exchange` on a thread of its own, for the desktop."""

from __future__ import annotations

from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection, IncompleteRead
from ssl import SSLCertVerificationError
from threading import Thread
from time import monotonic
from urllib.parse import urlsplit

from kickback.net.board.exchange import NOT_HTTP, TOO_LARGE, TOO_SLOW, UNREACHABLE, UNTRUSTED, Reply, Request

_TO_CONNECT = 10.0  # Seconds.
_CHUNK = 1 << 16


class ThreadedExchange:
    def __init__(self, request: Request) -> None:
        self._request, self._deadline = request, monotonic() + request.seconds
        self._reply: Reply | None = None
        Thread(target=self._work, name="board", daemon=True).start()

    def reply(self) -> Reply | None:
        return self._reply or (Reply(0, fault=TOO_SLOW) if self._is_late() else None)

    def abandon(self) -> None:
        self._deadline = 0.0

    def _is_late(self) -> bool:
        return monotonic() > self._deadline

    def _work(self) -> None:
        try:
            self._reply = self._exchange()
        except SSLCertVerificationError:
            self._reply = Reply(0, fault=UNTRUSTED)
        except (OSError, UnicodeError, IncompleteRead):
            self._reply = Reply(0, fault=TOO_SLOW if self._is_late() else UNREACHABLE)
        except (HTTPException, ValueError):
            self._reply = Reply(0, fault=NOT_HTTP)

    def _exchange(self) -> Reply:
        url, sent, seconds, most_bytes = self._request
        parts = urlsplit(url)
        kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        with closing(kind(parts.netloc, timeout=_TO_CONNECT)) as connection:
            connection.connect()
            connection.sock.settimeout(seconds)
            connection.request("POST" if sent else "GET", f"{parts.path}?{parts.query}", sent or None)
            response, body = connection.getresponse(), bytearray()
            while chunk := response.read1(_CHUNK):
                body += chunk
                if len(body) > most_bytes or self._is_late():
                    return Reply(0, fault=TOO_SLOW if self._is_late() else TOO_LARGE)
            return Reply(response.status, bytes(body))
