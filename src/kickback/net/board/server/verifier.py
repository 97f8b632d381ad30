"""Has each replay judged in a process of its own, which is ended if it takes too long or too much."""

from __future__ import annotations

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

import msgspec
import psutil

from kickback.net.board.messages import Refusal, RefusedError
from kickback.net.board.server.judge import Verdict
from kickback.net.board.server.limits import Limits

_WORKER = (sys.executable, "-P", "-m", "kickback.net.board.server.worker")
_UNCAUGHT = 1  # Python's status after an exception.
_LOOK_EVERY = 0.05  # Seconds.
_ANSWER = msgspec.msgpack.Decoder(tuple[Verdict | None, Refusal | None])


class Verifier:
    def __init__(self, limits: Limits) -> None:
        self._limits, self._turns = limits, asyncio.Semaphore(limits.workers)

    async def verify(self, data: bytes) -> Verdict:
        """It raises `RefusedError`."""
        async with self._turns:
            worker = await asyncio.create_subprocess_exec(
                *_WORKER, str(len(data)), str(self._limits.ticks), stdin=PIPE, stdout=PIPE
            )
            try:
                answer = await self._supervise(worker, data)
            finally:
                if worker.returncode is None:
                    with suppress(ProcessLookupError):
                        worker.kill()
                await worker.wait()
        if worker.returncode == _UNCAUGHT:
            raise RefusedError("crashed", "The board failed while it played this replay")
        if worker.returncode:  # As when the board is stopped, which is no fault of the run.
            raise RefusedError("busy", "The board was interrupted while it checked this run")
        verdict, refusal = _ANSWER.decode(answer)
        if refusal is not None:
            raise RefusedError(refusal.code, refusal.reason)
        assert verdict is not None
        return verdict

    async def _supervise(self, worker: Process, data: bytes) -> bytes:
        assert worker.stdin is not None
        assert worker.stdout is not None
        limits, clock = self._limits, asyncio.get_running_loop().time
        worker.stdin.write(data)
        answer, deadline = asyncio.create_task(worker.stdout.read()), clock() + limits.seconds + limits.delay
        while not answer.done():
            seconds, memory = _usage_of(worker.pid)
            if seconds > limits.seconds:
                raise RefusedError("too_slow", f"Checking this run took over the limit of {limits.seconds} s")
            if memory > limits.megabytes << 20:
                raise RefusedError(
                    "too_heavy", f"Checking this run took over the limit of {limits.megabytes} MB"
                )
            if clock() > deadline:  # Other work has the processor, which is no fault of the run.
                raise RefusedError("busy", "The board is too busy to check this run")
            await asyncio.wait([answer], timeout=_LOOK_EVERY)
        await worker.wait()
        return answer.result()


def _usage_of(pid: int) -> tuple[float, int]:
    """Processor time and memory, with its children's: on Windows, a virtual environment's Python is only a launcher."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        family = [process, *(process.children() if sys.platform == "win32" else ())]
        return sum(sum(each.cpu_times()[:2]) for each in family), sum(
            each.memory_info().rss for each in family
        )
    return 0.0, 0
