"""What makes a level one room of a time trial, and what its times earn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from kickback.sim.clock import ticks

MEDALS: Final = ("bronze", "silver", "gold", "dev")
"""The last is not shown until it has been won."""
TRIAL_RANKS: Final = ("D", "C", "B", "A", "S")

BEAT: Final = 30  # Ticks to each of three, two and one.
COUNTDOWN: Final = 3 * BEAT
PENALTY: Final = ticks(1.0)  # For each enemy that is left standing.


@dataclass(frozen=True, kw_only=True)
class Trial:
    """Times are seconds, slowest first."""

    medals: tuple[float, ...]  # For this room.
    ranks: tuple[float, ...] = ()  # For a run of several rooms, from C up.

    def medal(self, time: int) -> str:
        """For so many ticks, or nothing."""
        won = _beaten(self.medals, time)
        return MEDALS[won - 1] if won else ""

    def rank(self, time: int) -> str:
        return TRIAL_RANKS[_beaten(self.ranks, time)]


def _beaten(times: tuple[float, ...], time: int) -> int:
    return len([each for each in times if time <= ticks(each)])
