"""Real boards on loopback, short runs to post to them, and a server that only looks like one."""

import json
import subprocess
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import cache
from http.client import HTTPConnection
from importlib.util import find_spec
from itertools import count
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from typing import NamedTuple

from msgspec.structs import replace
from needs import need
from terminal import KICKBACK, environment

from kickback import Game
from kickback.app.run import LiveRun
from kickback.formats.records import Record
from kickback.formats.replay import encode_replay
from kickback.net.board.messages import Table
from kickback.net.board.server.judge import Verdict
from kickback.sim.rules import RULES_VERSION

_marks = count()


@cache
def short_run(seed=1, opening="", **options):
    """Endless as far as its first score, and for five seconds: the shortest run that counts."""
    run = LiveRun(Game("endless", seed, **options), "solid", opening=opening)
    while not run.game.score or run.game.tick < 300:
        run.step()
    return run.replay()


def short_file(seed=1, **options):
    return encode_replay(short_run(seed, **options))


def with_header(replay, **changes):
    return replace(replay, header=replace(replay.header, **changes))


def with_setup(replay, **changes):
    return with_header(replay, setup=replace(replay.header.setup, **changes))


def made_up(score=0, ticks=60, level="yard", difficulty="standard", rules=RULES_VERSION, replay=b""):
    """A verdict to fill a store with."""
    record = Record(ticks, (), 0, datetime.now(UTC), difficulty, score, 3, level != "endless")
    ranking = "time" if level == "course" else "score"
    return Verdict(Table(rules, level, difficulty), ranking, record, [next(_marks)], replay)


def eventually(holds):
    deadline = time.monotonic() + 60.0  # Only a hang takes so long.
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Board(NamedTuple):
    process: subprocess.Popen
    url: str

    def connect(self):
        return HTTPConnection(self.url.removeprefix("http://"), timeout=120)

    def ask(self, path, body=None, method=None, headers=None):
        with closing(self.connect()) as connection:
            connection.request(method or ("GET" if body is None else "POST"), path, body, headers or {})
            reply = connection.getresponse()
            return Answer(reply.status, {k.lower(): v for k, v in reply.getheaders()}, reply.read())

    def post(self, data, name="", **options):
        return self.ask(f"/api/replays?name={name}", data, **options)


@contextmanager
def running_board(database, *options, command=KICKBACK):
    need(find_spec("starlette") and find_spec("uvicorn"), "install the board extra: pip install '.[board]'")
    words = [*command, "board", "--db", database, "--port", 0, *options]
    with subprocess.Popen(map(str, words), env=environment(), stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Board(process, process.stdout.readline().split()[4])
        finally:
            process.kill()


def http(status, body=b"", headers=""):
    return f"HTTP/1.1 {status} X\r\nContent-Length: {len(body)}\r\n{headers}\r\n".encode() + body


@contextmanager
def impostor():
    """It sends its `answer` to anything, or with None says nothing. `heard` has the start of each request."""

    class Handler(BaseRequestHandler):
        def handle(self):
            server.heard.append(self.request.recv(1 << 16))
            if (answer := server.answer) is not None:
                self.request.sendall(answer)
                self.request.shutdown(1)
            while self.request.recv(1 << 16):
                pass

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads, server.handle_error = True, lambda *_: None
        server.answer, server.heard, server.url = None, [], f"http://127.0.0.1:{server.server_address[1]}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
