"""When a client's ticks are due, and how far behind them it shows the world.

It runs far enough ahead for nearly the worst that the link has lately done to its commands, and shows far enough
behind for nearly the worst that it has done to snapshots.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from math import ceil, floor
from typing import Final

from kickback.core.vec import clamp
from kickback.net.datagrams import STAMP_STEPS
from kickback.sim.clock import TICK

_SECONDS_KEPT: Final = 10
_MARGIN: Final = 2.0  # Ticks, for a run of losses worse than any seen.
_FIRST_MARGIN: Final = 3.0  # More, until a few seconds have been seen.
_HASTENING: Final = 0.1  # The most that it runs fast by,
_SLOWING: Final = 0.02  # and slow.
_JUMP: Final = 20  # Ticks out, past which it does not ease.
_AFTER_A_STALL: Final = 0.7  # Seconds.
_MOST_OWED: Final = 15  # Ticks that either end makes up after a stall.
_LAG_EVERY: Final = 12  # Ticks between steps of the lag, each of which others are seen to take.
_MOST_LAG: Final = 120


class Delay:
    """The time that a server has lost for good, by stalling or by being too slow. Its clients wait as long."""

    def __init__(self) -> None:
        self.ticks = 0
        self._began: float | None = None
        self._run = 0

    def note_tick(self, now: float) -> None:
        self._began = now if self._began is None else self._began
        self.ticks = max(self.ticks, round((now - self._began) / TICK) - self._run - _MOST_OWED)
        self._run += 1


class _Worst:
    """The largest of each second's samples, but for the one largest of all, which a stall may have caused."""

    def __init__(self) -> None:
        self._seconds: deque[tuple[int, float]] = deque(maxlen=_SECONDS_KEPT)

    def note(self, now: float, sample: float) -> None:
        if self._seconds and self._seconds[-1][0] == int(now):
            sample = max(sample, self._seconds.pop()[1])
        self._seconds.append((int(now), sample))

    def is_settled(self) -> bool:
        return len(self._seconds) > 3

    def value(self) -> float:
        ranked = sorted(sample for _, sample in self._seconds)
        return ranked[-2 if len(ranked) > 2 else -1]

    def __bool__(self) -> bool:
        return bool(self._seconds)


class Clock:
    def __init__(self, now: float, spacing: int) -> None:
        self.tick = 0  # The last that was due.
        self.lag = 0  # Ticks from the one that is shown to that.
        self.is_running = False
        self._origin, self._spacing = now, spacing
        self._up, self._down = _Worst(), _Worst()
        self._delay: int | None = None
        self._deaf_until = now
        self._offset = 0.0  # From its own time in ticks to the tick that is due.
        self._wanted_offset = self._wanted_lag = 0.0

    def stamp(self, now: float) -> int:
        return max(round(self._local(now) * STAMP_STEPS), 0) % 2**32

    def time_of(self, tick: int) -> float:
        return self._origin + (tick - self._offset) * TICK

    def hear(self, now: float, tick: int, lateness: float | None, delay: int) -> None:
        """Of a snapshot, and what it says of the commands before it and of the server's `Delay`."""
        if self.is_running and self._delay is not None:
            self._origin += (delay - self._delay) * TICK
        self._delay = delay
        if self.is_running and now < self._deaf_until:
            return
        self._down.note(now, self._local(now) - tick)
        if lateness is not None:
            self._up.note(now, lateness)
        if not self._up:
            return
        self._wanted_offset = self._up.value() + _MARGIN + (0.0 if self._up.is_settled() else _FIRST_MARGIN)
        if not self.is_running or abs(self._wanted_offset - self._offset) > _JUMP:
            self._offset, self.is_running = self._wanted_offset, True
            self.tick = floor(self._local(now) + self._offset) - 1
        self._wanted_lag = clamp(self._offset + self._down.value() + self._spacing, 1.0, _MOST_LAG)
        if abs(self._wanted_lag - self.lag) > _JUMP or not self.lag:
            self.lag = ceil(self._wanted_lag)

    def note_stall(self, now: float) -> None:
        """Of the game's own, as when it loads. What was late by that says nothing of the link."""
        self._deaf_until = now + _AFTER_A_STALL

    def stop(self) -> None:
        """After a silence, in which the server may have stood still."""
        self.is_running, self.lag = False, 0
        self._up, self._down = _Worst(), _Worst()

    def due(self, now: float) -> Iterator[int]:
        self.tick = max(self.tick, floor(self._local(now) + self._offset) - _MOST_OWED)
        while self.is_running and self.tick + 1 <= self._local(now) + self._offset:
            self.tick += 1
            self._offset += clamp(self._wanted_offset - self._offset, -_SLOWING, _HASTENING)
            if self.tick % _LAG_EVERY == 0:
                self.lag += (self._wanted_lag > self.lag) - (self._wanted_lag < self.lag - 1.5)
            yield self.tick

    def blend(self, now: float) -> float:
        return clamp(self._local(now) + self._offset - self.tick, 0.0, 1.0) if self.is_running else 1.0

    def _local(self, now: float) -> float:
        return (now - self._origin) / TICK
