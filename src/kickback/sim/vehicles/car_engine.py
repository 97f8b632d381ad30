"""A car's engine, and the gearbox that minds itself."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.vec import approach, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.vehicles.car_build import Build

REVERSE: Final = -1

_IDLE: Final = 0.14  # These are shares of the engine's limit.
_BITE: Final = 0.45  # The clutch slips below it, at full throttle.
_PEAK: Final = 0.7
_CHANGE_UP: Final = 0.94
_CHANGE_DOWN: Final = 0.72  # In the gear below.
_LIMITER: Final = 0.04  # Over which the pull fades to nothing.
_FALL_OFF: Final = 1.6
_CHANGE: Final = ticks(0.16)
_REVVING: Final = 2.5  # A second.


@final
@mypyc_attr(serializable=True)
class Gearbox:
    def __init__(self) -> None:
        self.gear = 1
        self.revs = 0.0
        self.load = 0.0
        self._changing = 0  # Ticks for which the clutch is still out.

    def choose(self, build: Build, speed: float, backward: bool) -> bool:
        """Says whether it changed between forward gears."""
        gear, gears = self.gear, build.gears
        self._changing = max(self._changing - 1, 0)
        if backward or gear == REVERSE:
            self.gear = REVERSE if backward else 1
            return False
        if self._changing == 0 and gear < len(gears) and speed > _CHANGE_UP * gears[gear - 1]:
            self.gear, self._changing = gear + 1, _CHANGE
        elif gear > 1 and speed < _CHANGE_DOWN * gears[gear - 2]:
            self.gear = gear - 1
        return self.gear != gear

    def pull(self, build: Build, speed: float, gas: float, wheelspin: float) -> float:
        """Newtons toward the nose. `wheelspin` is from 0 to 1."""
        top = -build.gears[0] if self.gear == REVERSE else build.gears[self.gear - 1]
        self.load = 0.0 if self._changing else gas
        turning = max(speed / top, _IDLE + (_BITE - _IDLE) * gas)
        self.revs = approach(self.revs, min(turning + 0.4 * wheelspin, 1.0), _REVVING * TICK)
        torque = 1.0 - _FALL_OFF * (turning - _PEAK) * (turning - _PEAK)
        return (
            self.load
            * build.pull
            * build.gears[0]
            / top
            * torque
            * clamp((1.0 - turning) / _LIMITER, 0.0, 1.0)
        )

    def switch_off(self) -> None:
        self.gear, self.revs, self.load = 1, 0.0, 0.0
