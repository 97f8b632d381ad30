"""When each foot lifts and lands. One phase times both, half a stride apart; the left lands at 0."""

from __future__ import annotations

from typing import Final, final

from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.clock import TICK
from kickback.view.figure.attitude import LEFT, RIGHT, SIDES, Attitude, mix
from kickback.view.figure.bearing import Bearing
from kickback.view.figure.foot import ANKLE, TOED_OUT, Foot
from kickback.view.figure.pace import Pace
from kickback.view.figure.pin import drop_below
from kickback.view.figure.sketch import offset

_STILL: Final = 0.12  # m/s
_STRAYED: Final = 0.11  # Metres from its place at which a standing foot steps back to it,
_TWISTED: Final = 0.5  # or radians.
_OVERSTRETCHED: Final = 0.68  # The same for a foot that cannot wait for its turn.
_WRENCHED: Final = 1.3
_FIRST_STEP: Final = 0.66  # The phase that a foot sets off at.
_HURRY: Final = 1.8  # With both feet up, at a speed that has no flight.
_DEEPEST: Final = 0.6  # Metres that the floor may be below the hull, which rests on the highest stair.
_STAGGER: Final = 0.15  # Metres that a crouch or a fight puts the left foot ahead, and the right behind.


@final
class Gait:
    def __init__(self) -> None:
        self.feet = [Foot(side) for side in SIDES]
        self.phase = 0.0
        self.pace = Pace(0.0)
        self.floor = ZERO  # Under the body, with stairs smoothed into a slope.
        self.grade = 0.0  # Its rise for each metre.
        self._climb = 0.0  # Metres a tick.
        self._resting = True

    def begin(self, bearing: Bearing, last: Attitude) -> None:
        """Takes the feet from wherever they are. At a run, only the leading one lands."""
        self.floor, self._climb, self.grade = bearing.place.with_y(_ground(bearing)), 0.0, 0.0
        self.pace = Pace(bearing.speed)
        soles = [limb.place - ANKLE + bearing.moved - self.floor for limb in last.feet]
        first = LEFT if (soles[LEFT] - soles[RIGHT]).dot(bearing.velocity) > 0.0 else RIGHT
        self.phase, self._resting = 0.5 * first, False
        for side, foot in enumerate(self.feet):
            foot.plant(bearing, self.floor + soles[side].flat().limited(0.45))
            if side != first and self.pace.duty < 0.5:
                foot.lift(soles[side].flat().limited(0.6).raised(max(soles[side].y - 0.15, 0.0)), 0.5)

    def stand(self, bearing: Bearing) -> None:
        self.floor = bearing.place.with_y(_ground(bearing))
        for foot in self.feet:
            foot.plant(bearing, self.floor + self._home(bearing, foot))

    def step(self, bearing: Bearing) -> None:
        under = [foot.sole - self.floor for foot in self.feet]
        self._follow_floor(bearing)
        speed = max(bearing.speed, bearing.velocity.length())
        pace = self.pace = Pace(speed, min(abs(self.grade) * 1.4 + 0.5 * bearing.duck, 1.0))
        pace.lift = pace.lift * (1.0 - 0.5 * min(bearing.duck, 1.0)) + 0.16 * abs(self.grade) * (
            1.0 - pace.running
        )
        pace.lift = (pace.lift + 0.1 * float(bearing.pawn.wet)) * mix(1.0, bearing.legs, pace.running)
        pace.strides /= bearing.legs
        for foot in self.feet:
            foot.follow()
        if self._rests(bearing):
            return
        flying = self.feet[LEFT].pin is None and self.feet[RIGHT].pin is None
        advance = pace.strides * TICK * (_HURRY if flying and pace.duty > 0.45 else 1.0)
        for side, foot in enumerate(self.feet):
            self._move(bearing, foot, (self.phase + 0.5 * side) % 1.0, advance, under[side])
        self.phase = (self.phase + advance) % 1.0

    def _move(self, bearing: Bearing, foot: Foot, before: float, advance: float, under: Vec3) -> None:
        pace, phase = self.pace, before + advance
        if foot.pin is not None:
            forced = foot.sole.distance(self.floor) > _OVERSTRETCHED or abs(foot.twist(bearing)) > _WRENCHED
            if phase < pace.duty and not forced:
                return
            foot.lift(under, before)
        goal = self._home(bearing, foot).plus(bearing.velocity, pace.duty / pace.strides * pace.front)
        if phase >= 1.0:
            foot.plant(bearing, (self.floor + goal).plus(bearing.velocity, (1.0 - phase) / pace.strides))
            bearing.footfalls.append(foot.sole)
        else:
            travel = bearing.velocity.raised(self._climb / TICK) * ((1.0 - phase) / pace.strides)
            foot.swing(bearing, pace, phase, self.floor, goal, travel)

    def _rests(self, bearing: Bearing) -> bool:
        """With both feet down and in their places it stops, and it sets off with the foot that most needs to."""
        left, right = self.feet[LEFT], self.feet[RIGHT]
        if left.pin is None or right.pin is None:
            return False
        unease = [self._unease(bearing, foot) for foot in self.feet]
        rested = self._resting
        self._resting = bearing.velocity.length() < _STILL and max(unease) < 1.0
        if rested and not self._resting:
            self.phase = (_FIRST_STEP + (0.0 if unease[LEFT] >= unease[RIGHT] else 0.5)) % 1.0
        return self._resting

    def _unease(self, bearing: Bearing, foot: Foot) -> float:
        home = (self.floor + self._home(bearing, foot)).plus(bearing.velocity, 0.1)
        return max(foot.strayed(home) / _STRAYED, abs(foot.twist(bearing) - TOED_OUT) / _TWISTED)

    def _home(self, bearing: Bearing, foot: Foot) -> Vec3:
        ahead = bearing.stillness() * mix(0.025, _STAGGER, min(bearing.duck + bearing.poise, 1.0))
        aside = self.pace.width + 0.04 * bearing.duck + 0.05 * bearing.poise * bearing.stillness()
        return offset(bearing.facing, Vec3(aside, 0.0, -ahead) * foot.side)

    def _follow_floor(self, bearing: Bearing) -> None:
        """It learns the rate of climb, so that it does not lag on a long flight."""
        error = _ground(bearing) - (self.floor.y + self._climb)
        height = self.floor.y + self._climb + 0.24 * error
        self._climb += 0.035 * error
        self.floor = bearing.place.with_y(clamp(height, bearing.place.y - _DEEPEST, bearing.place.y + 0.3))
        grade = clamp(self._climb / TICK / bearing.speed, -1.0, 1.0) if bearing.speed > 0.5 else 0.0
        self.grade = mix(self.grade, grade, 0.15)


def _ground(bearing: Bearing) -> float:
    drop = drop_below(bearing.world, bearing.place.raised(0.05), _DEEPEST)
    return bearing.place.y + (0.05 - drop if drop < _DEEPEST else 0.0)
