"""When a round's fight begins, and when the next round does."""

from __future__ import annotations

from math import ceil
from typing import Final

from kickback.net.guest import Guest
from kickback.sim.world import World

_LONGEST_WAIT: Final = 45.0  # Seconds, for anyone but the owner.
_BETWEEN_ROUNDS: Final = 12.0
_MOST_NAMED: Final = 3


class Schedule:
    """The fight waits for whoever is still loading, shopping or inviting friends. Once it is on, it waits for nobody."""

    def __init__(self, world: World) -> None:
        level = world.stage.level
        self.is_waiting = level.deathmatch or (level.is_arena() and not world.stage.timed)
        self.note = ""  # For every screen.
        self._world = world
        self._countdown = world.progress.countdown
        self._waiting_since: float | None = None
        self._over_since: float | None = None

    def follow(self, guests: list[Guest], now: float) -> None:
        """Call after each tick, with those who are connected."""
        self.note = ""
        if self.is_waiting and guests:
            self._wait_for(guests, now)
        if not self._world.is_over():
            self._over_since = None
            return
        self._over_since = now if self._over_since is None else self._over_since
        self.note = f"The next round begins in {max(ceil(self._over_since + _BETWEEN_ROUNDS - now), 1)} s"

    def is_done(self, now: float) -> bool:
        return self._over_since is not None and now - self._over_since > _BETWEEN_ROUNDS

    def _wait_for(self, guests: list[Guest], now: float) -> None:
        self._waiting_since = now if self._waiting_since is None else self._waiting_since
        is_early = now - self._waiting_since < _LONGEST_WAIT
        names = [guest.name for guest in guests if guest.is_busy and (is_early or guest.is_owner)]
        self.is_waiting = bool(names)
        if names:
            more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
            self.note = f"The fight waits for {', '.join(names[:_MOST_NAMED])}{more}"
            self._world.progress.countdown, self._world.clock = self._countdown, 0
