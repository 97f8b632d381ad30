"""Rations large flashes: more than three in a second can bring on a seizure."""

from __future__ import annotations

from typing import Final, final

from kickback.core.vec import Vec3
from kickback.sim.enemies.attacks import Detonate
from kickback.sim.events import Event, EventKind

MUTED: Final = 0.05
"""What is left of a flash that is over the ration: too little to count as one."""

_MOST: Final = 3
_WINDOW: Final = 1.1  # Seconds. A little over one, as a flash takes time to die away.
_SHOT_INTERVAL: Final = 0.5  # The least, after any other flash.
_GREAT_INTERVAL: Final = 0.58  # Longer, as a fireball and its smoke swing the light again.
_FELT_WITHIN: Final = 12.0  # Metres, for what is no blast.
_STARTLING: Final = [EventKind.PARRY, EventKind.FINISHER, EventKind.OVERDRIVE, EventKind.HURT]


def is_blast(event: Event) -> bool:
    """An explosive round, or an enemy that blew up."""
    return event.kind is EventKind.EXPLOSION or (
        event.kind is EventKind.BURST and isinstance(event.subject, Detonate)
    )


def is_shot(event: Event) -> bool:
    return event.kind is EventKind.FIRE or event.kind is EventKind.ALT_FIRE


@final
class Glare:
    """All the flashes of one tick count as one. Gunfire leaves the last of the three for something greater."""

    def __init__(self) -> None:
        self.share = 1.0  # Of its full strength, that a flash born in this tick may have.
        self.shot_share = 1.0  # The same, for the last shot or stroke.
        self._granted: list[float] = []
        self._great_at = -_WINDOW

    def observe(self, events: list[Event], eye: Vec3, began: float) -> None:
        near = [event for event in events if event.position.distance(eye) < _FELT_WITHIN]
        great = any(is_blast(event) for event in events) or any(event.kind in _STARTLING for event in near)
        shot = any(is_shot(event) or event.kind is EventKind.STROKE for event in near)
        cuts = any(event.kind is EventKind.CUT for event in near)
        self.share = self.shot_share if cuts and not (great or shot) else 1.0  # A cut is its stroke's.
        if great or shot:
            granted = self._granted = [time for time in self._granted if began - time < _WINDOW]
            if great:
                allowed = len(granted) < _MOST and began - self._great_at >= _GREAT_INTERVAL
            else:
                allowed = len(granted) < _MOST - 1 and all(began - time >= _SHOT_INTERVAL for time in granted)
            if allowed:
                granted.append(began)
                self._great_at = began if great else self._great_at
            else:
                self.share = MUTED
        if shot:
            self.shot_share = self.share
