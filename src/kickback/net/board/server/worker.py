"""The process that judges one replay. It is told the size and the most ticks, and answers in MessagePack."""

import os
import sys
from threading import Thread

import msgspec

from kickback.net.board.messages import Refusal, RefusedError
from kickback.net.board.server.judge import judge

_NICENESS = 5  # The board's pages come first.


def main(size: int, most_ticks: int) -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    data = sys.stdin.buffer.read(size)
    if sys.platform != "win32":  # There, a thread that waits on stdin can hang the loading of a library.
        Thread(target=_end_with_the_board, daemon=True).start()
    answer: tuple[object, object]
    try:
        answer = judge(data, most_ticks), None
    except RefusedError as error:
        answer = None, Refusal(error.code, error.reason)
    sys.stdout.buffer.write(msgspec.msgpack.encode(answer))


def _end_with_the_board() -> None:
    """It holds the pipe open for as long as it lives."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
