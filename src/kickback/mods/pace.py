"""Tells a script that slows every tick from one that is busy now and then."""

from time import perf_counter, process_time

from kickback.mods import limits

_MOST_FROM_A_TICK = 0.1  # Of the overrun, so that no few ticks are enough.


class Pace:
    def __init__(self) -> None:
        self._overrun = 0.0  # Seconds. Quick ticks pay it off.
        self._wall = self._processor = 0.0

    def start(self) -> None:
        self._wall, self._processor = perf_counter(), process_time()

    def has_fallen_behind(self) -> bool:
        """Other programs add to the one clock and other threads to the other, so the lesser is the script's."""
        spent = min(perf_counter() - self._wall, process_time() - self._processor)
        excess = min(spent - limits.STEADY_SECONDS, _MOST_FROM_A_TICK * limits.OVERRUN)
        self._overrun = max(self._overrun + excess, 0.0)
        return self._overrun > limits.OVERRUN
