"""A plane's stick and throttle: as its pilot works them, and as they are worked for them."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Space
from kickback.core.trig import DEGREE
from kickback.core.vec import Vec3, approach, clamp
from kickback.sim.clock import TICK
from kickback.sim.command import Command
from kickback.sim.vehicles.car import controls_of
from kickback.sim.vehicles.flight import Airflow, stick_for
from kickback.sim.vehicles.plane_kind import Airspace

TAKE_OFF_POWER: Final = 0.7

_THROTTLE_RATE: Final = 1.0  # Of its travel, a second.
_STICK_RATE: Final = 4.0  # So that a tap on a key is a small movement.
_STICK_RETURN: Final = 12.0
_FINE: Final = 0.55  # How much of a small push reaches the stick.
_CLIMB_OUT: Final = 14.0 * DEGREE
_CRUISE_HEIGHT: Final = 75.0  # Metres over the land, at which an untouched take-off levels out.
_FORESIGHT: Final = 1.3  # Seconds, of the edge and the ceiling.
_HOMEWARD: Final = 0.5  # The cosine of the angle to the middle at which a turn back is over,
_LEVEL: Final = 30.0 * DEGREE  # once the pilot takes the stick or the bank is less than this.
_SAFE_HEIGHT: Final = 45.0  # Metres, to which it climbs as it turns back.


@final
@mypyc_attr(serializable=True)
class Controls:
    def __init__(self, airspace: Airspace) -> None:
        self.airspace = airspace
        self.throttle = 0.0  # It stays where it is left.
        self.reversing = False  # The lever is held back past its stop.
        self.roll = 0.0  # The stick, to the right
        self.pull = 0.0  # and back.
        self.climbing_out = False  # From take-off until the stick is touched.
        self.turning_back = False
        self.too_high = False

    def work_throttle(self, command: Command, flown: bool) -> None:
        lever = (1.0 if command.sprint else 0.0) - (1.0 if command.crouch else 0.0) if flown else -2.0
        self.throttle = clamp(self.throttle + lever * _THROTTLE_RATE * TICK, 0.0, 1.0)
        self.reversing = flown and lever < 0.0 and self.throttle == 0.0 and not command.jump

    def work_stick(self, command: Command, air: Airflow, at: Vec3, scenery: Space, on_wheels: bool) -> None:
        right, forward = controls_of(command)
        roll, pull, powered = _softened(right), -_softened(forward), self.throttle > TAKE_OFF_POWER
        self.climbing_out = powered and (on_wheels or (self.climbing_out and not (right or forward)))
        if on_wheels:
            self.turning_back = self.too_high = False
        else:
            if self.climbing_out:
                climb = clamp((_CRUISE_HEIGHT - clearance(scenery, at)) * 0.012, 0.0, _CLIMB_OUT)
                pull = stick_for(air, air.path, climb)[1]
            roll, pull = self._kept_in(air, at, scenery, roll, pull)
        self.roll, self.pull = _eased(self.roll, roll), _eased(self.pull, pull)

    def _kept_in(
        self, air: Airflow, at: Vec3, scenery: Space, roll: float, pull: float
    ) -> tuple[float, float]:
        """The stick, which is taken over near the edge and the ceiling."""
        ahead, homeward = at.plus(air.velocity, _FORESIGHT), -at.flat().unit()
        if self.airspace.beyond(ahead) > 0.0:
            self.turning_back = True
        elif air.path.flat().unit().dot(homeward) > _HOMEWARD and (roll or pull or abs(air.bank) < _LEVEL):
            self.turning_back = False
        self.too_high = ahead.y > self.airspace.ceiling or (self.too_high and air.velocity.y > -2.0)
        if self.too_high:
            return stick_for(air, homeward if self.turning_back else air.path, -0.2)
        if not self.turning_back:
            return roll, pull
        self.throttle = approach(self.throttle, 1.0, 3.0 * TICK)
        lacking = _SAFE_HEIGHT - min(clearance(scenery, at), clearance(scenery, ahead))
        return stick_for(air, homeward, clamp(lacking * 0.015, 0.0, 0.45))


def clearance(scenery: Space, point: Vec3) -> float:
    """Metres above the land."""
    terrain = scenery.terrain
    return point.y - (0.0 if terrain is None else terrain.height(point.x, point.z))


def _softened(stick: float) -> float:
    """Finer about the middle, for a thumb."""
    return stick * (_FINE + (1.0 - _FINE) * abs(stick))


def thumb_for(stick: float) -> float:
    """How far to push for so much stick."""
    push = (sqrt(_FINE * _FINE + 4.0 * (1.0 - _FINE) * abs(stick)) - _FINE) / (2.0 * (1.0 - _FINE))
    return -push if stick < 0.0 else push


def _eased(stick: float, goal: float) -> float:
    return approach(stick, goal, (_STICK_RETURN if (goal - stick) * stick < 0.0 else _STICK_RATE) * TICK)
