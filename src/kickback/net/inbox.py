"""One client's commands, on the server. Each is for one tick, so sending more of them gains nothing."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import Any, Final

from kickback.net.datagrams import STAMP_STEPS, Input, unpack_command
from kickback.sim.command import BUTTONS, Command

_FURTHEST_AHEAD: Final = 90  # Ticks.
_REPEATED_FOR: Final = 20  # Ticks without a command. Then its player lets go of everything.
_MOST_ACTIONS: Final = 32


class Inbox:
    def __init__(self, meanwhile: Command) -> None:
        self.checksum: int | None = (
            None  # Of the client's prediction for the last tick, if that came in time.
        )
        self.lateness: float | None = None  # The most that our clock has been past the client's stamps.
        self._coming: dict[int, tuple[Command, int]] = {}
        self._actions: deque[str] = deque()
        self._last = meanwhile
        self._last_tick = 0  # That a command was for.
        self._missed: dict[str, int] = {}  # Presses that came too late for their own tick.

    def receive(self, sent: Input, next_tick: int) -> None:
        first = sent.last_tick - len(sent.commands) + 1
        made = None if sent.commands else sent.stamp / STAMP_STEPS
        for tick, data in enumerate(sent.commands, first):
            if tick <= self._last_tick or tick in self._coming:
                continue
            if made is None:
                made = sent.stamp / STAMP_STEPS - (sent.last_tick - tick)
            if tick < next_tick:
                self._catch_up(tick, unpack_command(tick, data)[0])
            elif tick < next_tick + _FURTHEST_AHEAD:
                self._coming[tick] = unpack_command(tick, data)
        if made is not None and (self.lateness is None or next_tick - made > self.lateness):
            self.lateness = next_tick - made

    def act(self, action: str) -> None:
        if len(self._actions) < _MOST_ACTIONS:
            self._actions.append(action)

    def command(self, tick: int) -> Command:
        self.checksum = None
        if tick in self._coming:
            self._last, self.checksum = self._coming.pop(tick)
            self._last_tick = tick
        elif tick - self._last_tick > _REPEATED_FOR and self._last.stirs():
            self._last = Command(yaw=self._last.yaw, pitch=self._last.pitch)
        changes: dict[str, Any] = {
            **self._missed,
            **({"action": self._actions.popleft()} if self._actions else {}),
        }
        self._missed = {}
        return replace(self._last, **changes) if changes else self._last

    def _catch_up(self, tick: int, late: Command) -> None:
        for name in (*BUTTONS, "weapon"):
            if getattr(late, name) and not getattr(self._last, name):
                self._missed[name] = getattr(late, name)
        self._last, self._last_tick = late, tick
