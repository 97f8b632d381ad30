"""Times a real board on loopback: python benchmarks/board.py [REPLAY ...]

It posts each replay, and then reads pages of a table that has 100,000 entries.
"""

import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from kickback.formats.replay import load_header
from kickback.net.board.server.store import Store
from kickback.sim.clock import clock_text
from kickback.sim.rules import RULES_VERSION

ENTRIES = 100_000
READS = 50
PAGES = ("/", "/?level=yard", f"/?level=yard&start={ENTRIES - 50}", "/api/entries?level=yard", "/health")


def fill(path: Path) -> None:
    Store(path)
    dice = Random(1)
    scores = [dice.randrange(9000) for _ in range(ENTRIES)]
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO tables VALUES (1, ?, 'yard', 'standard', 'score', 0)", [RULES_VERSION])
        db.executemany(
            "INSERT INTO entries VALUES (NULL, 1, ?, ?, ?, ?, 0, 3, 1, '2027-01-01T00:00:00Z')",
            [(-score, f"Player {n}", score, dice.randrange(3000, 9000)) for n, score in enumerate(scores)],
        )
        db.executemany("INSERT INTO marks VALUES (?, ?)", [(n, n // 12 + 1) for n in range(12 * ENTRIES)])


def seconds_for(connection: HTTPConnection, path: str, body: bytes | None = None) -> float:
    start = perf_counter()
    connection.request("POST" if body else "GET", path, body)
    reply = connection.getresponse()
    said = reply.read()
    if reply.status >= 300:
        sys.exit(said.decode())
    return perf_counter() - start


def worked(board: psutil.Process) -> float:
    """Seconds, by the checks that have ended. Only Linux tells."""
    times = board.cpu_times()
    return times.children_user + times.children_system


def measure(board: psutil.Process, connection: HTTPConnection, replays: list[Path]) -> None:
    for replay in replays:
        header, data = load_header(replay), replay.read_bytes()
        run = f"{header.setup.level}, {clock_text(header.result.ticks)}, {len(data) // 1000} kB"
        before, seconds = worked(board), seconds_for(connection, "/api/replays", data)
        print(f"{run:<40}{seconds:7.2f} s, of which the processor took {worked(board) - before:.2f}")
    for page in PAGES:
        times = [1000 * seconds_for(connection, page) for _ in range(READS)]
        print(f"{page:<40}{median(times):7.1f} ms, at worst {max(times):.1f}")


def main() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "board.sqlite")
        fill(path)
        command = [sys.executable, "-m", "kickback", "board", "--db", str(path), "--port", "0"]
        with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as board:
            try:
                address = board.stdout.readline().split()[4].removeprefix("http://")
                measure(board, HTTPConnection(address), [Path(name) for name in sys.argv[1:]])
            finally:
                board.terminate()


if __name__ == "__main__":
    main()
