"""The light that explosions cast."""

from __future__ import annotations

from typing import Final

from kickback.sim.enemies.attacks import Detonate
from kickback.sim.events import Event, EventKind
from kickback.view.render.canvas import Flash

_SECONDS: Final = 0.28
_LEAST_INTERVAL: Final = 0.35  # Seconds. More than three large flashes in one can bring on a seizure.
_RADII: Final = 3.0  # How far it reaches.


def is_blast(event: Event) -> bool:
    """An explosive round, or an enemy that blew up."""
    return event.kind is EventKind.EXPLOSION or (
        event.kind is EventKind.BURST and isinstance(event.subject, Detonate)
    )


class BlastLight:
    def __init__(self) -> None:
        self._blast: Event | None = None
        self._lit_at = -_LEAST_INTERVAL

    def observe(self, events: list[Event], began: float) -> None:
        for event in events:
            if is_blast(event) and began - self._lit_at >= _LEAST_INTERVAL:
                self._blast, self._lit_at = event, began

    def flash(self, now: float) -> Flash | None:
        blast, left = self._blast, 1.0 - (now - self._lit_at) / _SECONDS
        if blast is None or left <= 0.0:
            return None
        power = left * left
        return Flash(
            blast.position + blast.vector * 1.2,
            blast.amount * _RADII,
            (5.0 * power, 2.2 * power, 0.6 * power),
        )
