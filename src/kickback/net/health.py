"""`GET /health` for a game server, which otherwise speaks only UDP."""

from __future__ import annotations

import json
import socket
import time
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any

_STALLED_AFTER = 10.0  # Seconds. Loading a level takes a few.


class Health:
    """It answers from a thread of its own, with what the tick last told it."""

    def __init__(self, host: str, port: int) -> None:
        self._status: Mapping[str, object] = {}
        self._beat = time.monotonic()
        health = self

        class Handler(BaseHTTPRequestHandler):
            timeout = 5

            def do_GET(self) -> None:
                status, body = health._answer(self.path)
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, format: str, *args: Any) -> None:
                """Checks come every few seconds."""

        class Listener(ThreadingHTTPServer):
            address_family = socket.AF_INET6 if ":" in host else socket.AF_INET

        self._http = Listener((host, port), Handler)
        self.port = self._http.server_port
        Thread(target=self._http.serve_forever, daemon=True).start()

    def beat(self, status: Mapping[str, object]) -> None:
        self._status, self._beat = status, time.monotonic()

    def close(self) -> None:
        self._http.shutdown()
        self._http.server_close()

    def _answer(self, path: str) -> tuple[HTTPStatus, bytes]:
        if path != "/health":
            return HTTPStatus.NOT_FOUND, b"{}"
        is_well = time.monotonic() - self._beat < _STALLED_AFTER
        body = json.dumps({"ok": is_well, **self._status}).encode()
        return HTTPStatus.OK if is_well else HTTPStatus.SERVICE_UNAVAILABLE, body
