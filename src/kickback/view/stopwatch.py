"""Shares a frame's time out among zones, for `kickback bench` and for the graph of frame times."""

from time import perf_counter

BOT, TICK, EFFECTS, DRAW, PRESENT, OTHER = "bot", "tick", "effects", "draw", "present", "other"

Lap = dict[str, float]  # Milliseconds, by zone.


class Stopwatch:
    def __init__(self, running: bool) -> None:
        self.running = running
        self._lap: Lap = {}
        self._zone: str | None = None
        self._since = 0.0

    def enter(self, zone: str | None) -> None:
        """Time is that zone's until another is entered. With None, it is nobody's."""
        if self.running:
            now = perf_counter()
            if self._zone is not None:
                self._lap[self._zone] = self._lap.get(self._zone, 0.0) + (now - self._since) * 1000.0
            self._zone, self._since = zone, now

    def lap(self) -> Lap:
        """Ends a frame."""
        self.enter(None)
        lap, self._lap, self._zone = self._lap, {}, None
        return lap

    def close(self) -> None:
        self.lap()
        self.running = False


IN_PLAY = Stopwatch(running=False)
"""The one that the game's loop tells of each zone. It runs only while its graph is shown."""
