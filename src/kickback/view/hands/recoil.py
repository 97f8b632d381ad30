"""A gun's kick: it is driven back at once, climbs after, and settles at a pace that its weight sets."""

from __future__ import annotations

from math import radians, sqrt
from typing import Final

from kickback.core.vec import Vec3
from kickback.sim.combat.weapon import Handling
from kickback.view.easing import Spring

_RATE: Final = 29.0  # Radians a second, for a gun of one kilogram.
_DAMPING: Final = 0.5  # Of critical.
_PEAK: Final = 0.45  # How far such a spring goes when it is struck, for each unit of speed over its rate.
_BACK: Final = 0.42  # Metres for each radian of climb.
_TWIST: Final = Vec3(1.0, -0.22, -0.4)  # It climbs away from the crosshair.
_SHOULDERED: Final = 0.3  # The share of the climb that is left down the sights.


class Recoil:
    def __init__(self) -> None:
        self._weight, self._rate = 0.0, _RATE
        self._back = self._climb = Spring(0.0, 0.0)

    def kick(self, handling: Handling, force: float) -> None:
        self._weigh(handling)
        climb = radians(handling.kick) * force
        self._back.snap(self._back.now + climb * _BACK)
        self._climb.velocity += climb * self._rate / _PEAK

    def tick(self, handling: Handling) -> None:
        self._weigh(handling)
        self._back.tick()
        self._climb.tick()

    def at(self, blend: float, aimed: float) -> tuple[Vec3, Vec3]:
        """A shift and a turn, as `Held` has them."""
        climb = self._climb.at(blend) * (1.0 + (_SHOULDERED - 1.0) * aimed)
        return Vec3(0.0, 0.0, self._back.at(blend)), _TWIST * climb

    def _weigh(self, handling: Handling) -> None:
        if handling.weight != self._weight:
            self._weight, self._rate = handling.weight, _RATE / sqrt(handling.weight)
            self._back, self._climb = (Spring(self._rate**2, 2.0 * _DAMPING * self._rate) for _ in range(2))
