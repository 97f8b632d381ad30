"""The board over HTTP. Whatever waits, on a worker or on the disk, does so off the event loop."""

from __future__ import annotations

import asyncio
import logging
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from time import monotonic

import font_rhd
import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from kickback.formats.files import file_name
from kickback.formats.records import LONGEST_NAME
from kickback.formats.replay import SUFFIX
from kickback.net.board.messages import LARGEST_REPLAY, Refusal, RefusedError, Table
from kickback.net.board.server import page
from kickback.net.board.server.limits import Limits, Rate, sender_of
from kickback.net.board.server.store import Store
from kickback.net.board.server.verifier import Verifier
from kickback.net.text import plain_text
from kickback.sim.rules import RULES_VERSION

HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
]
"""Of every response."""

_STATUS = {
    "request": 400,
    "missing": 404,
    "timeout": 408,
    "duplicate": 409,
    "too_large": 413,
    "busy": 503,
    "full": 507,
}
_REFUSED = 422
_FILES = {
    **{name: Path(__file__).with_name(name) for name in ("board.css", "icon.svg", "skyline.svg")},
    "headline.ttf": font_rhd.font_files["RedHatDisplayBlackItalic"],
    "body.ttf": font_rhd.font_files["RedHatDisplaySemiBold"],
}
_LONGEST_REASON = 300

_log = logging.getLogger("kickback.board")


class _TooOftenError(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = ceil(seconds)


class _Board:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits, self._verifier = store, limits, Verifier(limits)
        self._posts, self._downloads = Rate(limits.posts), Rate(limits.downloads)
        self._waiting: Counter[str] = Counter()

    def front(self, request: Request) -> Response:
        query = request.query_params
        rules, start = _number(query, "rules", RULES_VERSION), _number(query, "start", 0)
        leaders, versions = self._store.leaders(rules), self._store.rules_versions()
        chosen = self._store.standings(_table(query), start) if "level" in query else None
        return HTMLResponse(page.render(rules, versions, leaders, chosen))

    def tables(self, request: Request) -> Response:
        return _json(self._store.leaders(_number(request.query_params, "rules", RULES_VERSION)))

    def entries(self, request: Request) -> Response:
        query = request.query_params
        return _json(self._store.standings(_table(query), _number(query, "start", 0)))

    def replay(self, request: Request) -> Response:
        _take_turn(self._downloads, request)
        entry = _number(request.path_params, "id", 0)
        found = self._store.replay(entry)
        if found is None:
            raise RefusedError("missing", "The board has no such replay, or has dropped it to make room")
        saved_as = {"Content-Disposition": f'attachment; filename="{file_name(found.level)}-{entry}{SUFFIX}"'}
        return Response(found.data, headers=saved_as, media_type="application/octet-stream")

    def health(self, request: Request) -> Response:
        self._store.rules_versions()  # It raises if the file cannot be read.
        return _json({"status": "ok", "rules": RULES_VERSION, "waiting": sum(self._waiting.copy().values())})

    async def post(self, request: Request) -> Response:
        name = plain_text(request.query_params.get("name", ""), LONGEST_NAME)
        with self._queueing(_take_turn(self._posts, request)):
            verdict = await self._verifier.verify(await self._upload(request))
            place = await run_in_threadpool(self._store.add, verdict, name)
        entry = place.entries[0]
        _log.info(
            "entry %d: %r is %d on %s, %s",
            entry.id,
            name,
            entry.rank,
            *msgspec.structs.astuple(place.table)[1:],
        )
        return _json(place, 201)

    @contextmanager
    def _queueing(self, sender: str) -> Iterator[None]:
        if (
            self._waiting.total() >= self._limits.waiting
            or self._waiting[sender] >= self._limits.waiting_each
        ):
            raise RefusedError("busy", "The board is busy checking other runs")
        self._waiting[sender] += 1
        try:
            yield
        finally:
            self._waiting -= Counter([sender])

    async def _upload(self, request: Request) -> bytes:
        data = bytearray()
        try:
            async with asyncio.timeout(self._limits.upload_seconds):
                async for chunk in request.stream():
                    data += chunk
                    if len(data) > LARGEST_REPLAY:
                        raise RefusedError("too_large", f"A replay may be at most {LARGEST_REPLAY >> 20} MB")
        except (TimeoutError, ClientDisconnect):
            raise RefusedError("timeout", "The replay did not all arrive in time") from None
        return bytes(data)


def board_app(store: Store, limits: Limits) -> Starlette:
    board = _Board(store, limits)
    failures = (RefusedError, _TooOftenError, HTTPException, sqlite3.Error)
    return Starlette(
        routes=[
            Route("/", board.front),
            Route("/health", board.health),
            Route("/api/tables", board.tables),
            Route("/api/entries", board.entries),
            Route("/api/replays", board.post, methods=["POST"]),
            Route("/api/replays/{id}", board.replay),
            Route("/static/{name}", _static),
        ],
        # There are no accounts and no cookies, so any site may ask.
        middleware=[Middleware(CORSMiddleware, allow_origins=["*"], allow_methods=["GET", "POST"])],
        exception_handlers=dict.fromkeys(failures, _explain),
    )


def _static(request: Request) -> Response:
    if request.path_params["name"] not in _FILES:
        raise HTTPException(404)
    return FileResponse(_FILES[request.path_params["name"]], headers={"Cache-Control": "max-age=3600"})


async def _explain(request: Request, error: Exception) -> Response:
    headers = {}
    match error:
        case RefusedError():
            code, reason, status = error.code, error.reason, _STATUS.get(error.code, _REFUSED)
        case _TooOftenError():
            code, reason, status = "rate", f"Too many requests; try again in {error.seconds} s", 429
            headers["Retry-After"] = str(error.seconds)
        case HTTPException():
            code, reason, status = "request", error.detail, error.status_code
        case _:
            _log.error("the board's file cannot be used: %s", error)
            code, reason, status = "storage", "The board cannot use its storage just now", 503
    reason = plain_text(reason, _LONGEST_REASON)
    if request.method == "POST" and code != "rate":
        _log.info("refused (%s): %s", code, reason)
    return _json(Refusal(code, reason), status, headers)


def _take_turn(rate: Rate, request: Request) -> str:
    """Returns whose it was."""
    sender = sender_of(request.client.host if request.client else "")
    if wait := rate.wait(sender, monotonic()):
        raise _TooOftenError(wait)
    return sender


def _table(query: Mapping[str, str]) -> Table:
    named = {"difficulty": "standard", **query, "rules": _number(query, "rules", RULES_VERSION)}
    try:
        return msgspec.convert(named, Table)
    except msgspec.ValidationError:
        raise RefusedError("request", "level and difficulty must be ids, as in ?level=yard") from None


def _number(values: Mapping[str, str], name: str, default: int) -> int:
    text = values.get(name, str(default))
    if not re.fullmatch("[0-9]{1,12}", text):
        raise RefusedError("request", f"{name} must be a whole number of at most 12 digits")
    return int(text)


def _json(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")
