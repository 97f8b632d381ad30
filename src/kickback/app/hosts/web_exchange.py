"""An `Exchange` by the browser's `fetch`. `web/exchange.js` is the other side of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kickback.net.board.exchange import Reply, Request


class WebExchange:
    def __init__(self, page: Any, to_js: Callable[[bytes], object], request: Request) -> None:
        self._call = page.exchange(request.url, to_js(request.body), request.seconds, request.most_bytes)

    def reply(self) -> Reply | None:
        call = self._call
        return Reply(call.status, bytes(call.body.to_bytes()), call.fault) if call.isOver else None

    def abandon(self) -> None:
        self._call.abandon()
