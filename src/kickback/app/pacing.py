"""When ticks happen on the wall clock. Hit-stop, slow motion and pauses never touch the simulation."""

from collections.abc import Iterator

from kickback.core.vec import clamp
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind

_LONGEST_CATCH_UP = 0.25  # Seconds. After a longer stall the game carries on from where it was.
_HIT_STOP = {  # Ticks.
    EventKind.KILL: 2,
    EventKind.CUT: 2,
    EventKind.PARRY: 4,
    EventKind.GUARD_BROKEN: 5,
    EventKind.FINISHER: 7,
}
_HEAVY_CUT = 100.0  # Damage, from which one holds twice as long.
_BOSS_STOP = 24  # For everyone, whoever struck the blow.
_OVERDRIVE_BEAT, _BOSS_BEAT = 16, 48  # Ticks of slow motion.
_SLOWEST = 4.0  # How many times as long the first of them takes.


class Pacer:
    def __init__(self, now: float) -> None:
        self._start = now
        self._slots = 0.0  # Sixtieths of a second used, by ticks and by hit-stop.
        self._speed = 1.0
        self._beat, self._beat_length = 0, 1  # Slow ticks to come, and in all.
        self._stretch = 1.0  # Of the last tick.
        self._last_tick = now

    def due(self, now: float, speed: float = 1.0) -> Iterator[float]:
        """The time of each tick that should have run by now, with the game at that share of its speed."""
        self._speed = speed
        self._start += max(now - self.next_tick() - _LONGEST_CATCH_UP, 0.0)
        while self.next_tick() <= now:
            self._last_tick = self.next_tick()
            self._slots += 1 / speed
            yield self._last_tick

    def hold_for(self, events: list[Event], player: int) -> None:
        own = [event.kind for event in events if event.player == player]
        stop = max((_HIT_STOP.get(kind, 0) for kind in own), default=0)
        stop += EventKind.KILL in own and EventKind.HEAD_HIT in own
        cuts = [event.amount for event in events if event.kind is EventKind.CUT and event.player == player]
        stop += _HIT_STOP[EventKind.CUT] * (max(cuts, default=0.0) >= _HEAVY_CUT)
        self._beat = max(self._beat - 1, 0)
        if any(event.kind is EventKind.BOSS_DOWN for event in events):
            stop, self._beat, self._beat_length = _BOSS_STOP, _BOSS_BEAT, _BOSS_BEAT
        elif EventKind.OVERDRIVE in own and self._beat < _OVERDRIVE_BEAT:
            self._beat = self._beat_length = _OVERDRIVE_BEAT
        self._stretch = 1.0 + (_SLOWEST - 1.0) * self._beat / self._beat_length
        self._slots += (stop + self._stretch - 1.0) / self._speed

    def borrow(self) -> None:
        """A tick has run out of turn, so the next is not owed."""
        self._slots += 1 / self._speed

    def keep_time(self) -> None:
        """Ends any slow motion."""
        self._beat, self._stretch = 0, 1.0

    def blend(self, now: float) -> float:
        return clamp((now - self._last_tick) * self._speed / (TICK * self._stretch), 0.0, 1.0)

    def next_tick(self) -> float:
        return self._start + self._slots * TICK
