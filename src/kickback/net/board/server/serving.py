"""Opens a board's file and its port, and serves until it is stopped."""

import logging
import socket
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from kickback.formats.errors import InputError, UnavailableError
from kickback.net.board.server.limits import Limits
from kickback.net.board.server.store import Store

_GRACE = 5  # Seconds for posts to finish, once it is told to stop.


def serve_board(path: Path, host: str, port: int, limits: Limits, proxies: Sequence[str] = ()) -> None:
    """Only `proxies` are believed about whom a request is from."""
    try:
        import uvicorn

        from kickback.net.board.server.web import HEADERS, board_app
    except ModuleNotFoundError as error:
        raise UnavailableError(
            f"the board needs {error.name}: install Kickback with its board extra, as in pip install '.[board]'"
        ) from None
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        config = uvicorn.Config(
            board_app(Store(path, limits.storage << 20), limits),
            ws="none",
            lifespan="off",
            log_level="warning",
            headers=HEADERS,
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            timeout_graceful_shutdown=_GRACE,
        )
        shown = f"[{host}]" if ":" in host else host
        print(
            f"The board is at http://{shown}:{listener.getsockname()[1]} and keeps its runs in {path}",
            flush=True,
        )
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:  # The second is for a name that cannot be encoded.
        raise InputError(f"cannot listen on {host} at port {port}: {error}") from None
    listener.setsockopt(
        socket.IPPROTO_TCP, socket.TCP_NODELAY, True
    )  # Or a body waits 40 ms behind its headers.
    return listener
