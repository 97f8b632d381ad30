"""How a sound's place changes it: its loudness, its side and its dullness."""

from __future__ import annotations

from typing import Final, NamedTuple

from kickback.core.collision import Space
from kickback.core.vec import Vec3, approach
from kickback.sim.events import NOBODY
from kickback.view.audio.heard import Heard
from kickback.view.easing import share_between

_HALF_GAIN: Final = 14.0  # Metres; far gentler than nature, since a distant enemy still matters.
_WIDTH: Final = 0.8  # The farthest pan; one wholly silent ear feels like a fault.
_FAINTEST_TELL: Final = 0.45  # A wind-up's gain at any range.

# The share of the treble that each of these takes.
_DISTANCE_DULLS: Final = 0.88
_BEHIND_DULLS: Final = 0.7
_WALL_DULLS: Final = 0.92
_DULLING_BETWEEN: Final = (6.0, 60.0)  # Metres.
_WALL_GAIN: Final = 0.6

_CHEST: Final = 0.8  # Metres above an enemy's feet.
_OFF_THE_WALL: Final = 0.4  # Metres, so that what happens on a surface is not behind it.

# The most that each may change at once, since a mixer changes them in steps.
_GAIN_STEP: Final = 0.05
_PAN_STEP: Final = 0.2
_DULLNESS_STEP: Final = 0.15


class Placement(NamedTuple):
    gain: float = 1.0
    pan: float = 0.0
    dullness: float = 0.0  # From 0, clear, to 1, with no treble at all.

    def toward(self, goal: Placement) -> Placement:
        return Placement(
            approach(self.gain, goal.gain, _GAIN_STEP),
            approach(self.pan, goal.pan, _PAN_STEP),
            approach(self.dullness, goal.dullness, _DULLNESS_STEP),
        )


class Ear:
    def __init__(self, position: Vec3, right: Vec3) -> None:
        self.position = position
        self._right, self._back = right, right.rightward()

    def place(self, source: Vec3, walled: bool = False, tell: bool = False) -> Placement:
        offset = source - self.position
        distance = max(offset.length(), 1.0)  # Closer than this, a sound drifts to the middle.
        gain, pan = _HALF_GAIN / (_HALF_GAIN + distance), _WIDTH * offset.dot(self._right) / distance
        if tell:
            return Placement(_FAINTEST_TELL + (1.0 - _FAINTEST_TELL) * gain, pan)
        treble = 1.0 - _DISTANCE_DULLS * share_between(distance, *_DULLING_BETWEEN)
        treble *= 1.0 - _BEHIND_DULLS * max(offset.dot(self._back) / distance, 0.0)
        if walled:
            gain, treble = gain * _WALL_GAIN, treble * (1.0 - _WALL_DULLS)
        return Placement(gain, pan, 1.0 - treble)

    def is_walled_from(self, source: Vec3, heard: Heard, space: Space) -> bool:
        mouth = source if heard.enemy == NOBODY else source.raised(_CHEST)
        return not space.in_sight(self.position, mouth.toward(self.position, _OFF_THE_WALL))
