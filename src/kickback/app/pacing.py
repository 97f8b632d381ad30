"""When ticks happen on the wall clock. Hit-stop and pauses live here, and never touch the simulation."""

from collections.abc import Iterator

from kickback.core.vec import clamp
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind

_LONGEST_CATCH_UP = 0.25  # Seconds. After a longer stall the game carries on from where it was.
_HIT_STOP = {EventKind.KILL: 2, EventKind.PARRY: 4, EventKind.FINISHER: 7}  # Ticks.


class Pacer:
    def __init__(self, now: float) -> None:
        self._start = now
        self._slots = 0  # Sixtieths of a second used, by ticks and by hit-stop.
        self._last_tick = now

    def due(self, now: float) -> Iterator[float]:
        """The time of each tick that should have run by now."""
        self._start += max(now - self._next() - _LONGEST_CATCH_UP, 0.0)
        while self._next() <= now:
            self._last_tick = self._next()
            self._slots += 1
            yield self._last_tick

    def hold_for(self, events: list[Event], player: int) -> None:
        own = [event.kind for event in events if event.player == player]
        stop = max((_HIT_STOP.get(kind, 0) for kind in own), default=0)
        self._slots += stop + (EventKind.KILL in own and EventKind.HEAD_HIT in own)

    def blend(self, now: float) -> float:
        return clamp((now - self._last_tick) / TICK, 0.0, 1.0)

    def _next(self) -> float:
        return self._start + self._slots * TICK
