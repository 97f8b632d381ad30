"""Keeps a clip's foot on the real ground, and where it landed."""

from __future__ import annotations

from math import pi, sin
from typing import Final

from kickback.core.quat import UNTURNED
from kickback.core.vec import ZERO, Vec3, approach, clamp
from kickback.sim.clock import TICK
from kickback.view.figure.bearing import Bearing
from kickback.view.figure.pin import Pin, foothold
from kickback.view.skins.bones import FOOT, TOE
from kickback.view.skins.build import Build
from kickback.view.skins.pose import Pose, clear_toes

_STRAYED: Final = 0.07  # Metres from its place in the clip at which a standing foot steps back to it,
_OVERSTRETCHED: Final = 0.32  # and any foot.
_TAUT: Final = 1.06  # The same, of a leg's length from the hip.
_SHUFFLE: Final = 0.22  # Seconds that such a step takes,
_SHUFFLE_LIFT: Final = 0.05  # and how high it is.
_CATCHING_UP: Final = (
    0.18  # The share of its difference from the clip that a foot in the air loses in a tick.
)
_CLEARANCE: Final = 0.015
_PRESSING: Final = 0.04  # Metres a tick.
_DEEPEST: Final = 0.25  # Metres that the ground may be off the body's floor.


class Footing:
    def __init__(self, build: Build, side: int) -> None:
        self._build, self._side = build, side
        self._pin: Pin | None = None
        self._pinned_end = 0  # The heel, or 1 for the ball.
        self._offset = ZERO  # From where the clip has it.
        self._rise, self._tilt = 0.0, UNTURNED  # Of the ground.
        self._pressed = 0.0  # Metres that it is below where the clip has it.
        self._shuffle = 0.0  # Counts down from 1.

    def is_down(self) -> bool:
        return self._pin is not None

    def let_go(self) -> None:
        self._pin, self._offset, self._shuffle = None, ZERO, 0.0

    def apply(self, bearing: Bearing, pose: Pose, floor: float, other: Footing) -> Vec3 | None:
        """Corrects a pose that is placed on that `floor`, once a tick. Returns where the foot lands, if it does."""
        side, foot, was_down = self._side, FOOT[self._side], self.is_down()
        ankle = pose.ankles[side]
        self._feel_ground(bearing, (ankle + self._offset).with_y(floor))
        height = ankle.y - floor + min(end.y for end in self._build.sole(side, pose.turns[foot]))
        for bone in (foot, TOE[side]):
            pose.turns[bone] = self._tilt * pose.turns[bone]
        ends = self._build.sole(side, pose.turns[foot])
        if self._pin is not None:
            self._offset = (self._pin.point() - ankle - ends[self._pinned_end]).flat()
            may_settle = bearing.speed < 0.3 and other.is_down()
            span = ankle + self._offset - self._build.hip(pose, side)
            is_left_behind = span.dot(bearing.velocity) < 0.0 and span.length() > _TAUT * self._build.leg
            if is_left_behind or self._offset.length() > (_STRAYED if may_settle else _OVERSTRETCHED):
                self._shuffle = 1.0
        self._shuffle = max(self._shuffle - TICK / _SHUFFLE, 0.0) * (pose.loads[side] >= 0.5)

        is_down = pose.loads[side] >= 0.5 and not self._shuffle
        wanted = 0.0 if is_down else max(height, _CLEARANCE, _SHUFFLE_LIFT * sin(pi * self._shuffle))
        # A clip's foot may be well up as it is wanted down, and the other way about.
        self._pressed = approach(self._pressed, max(height - wanted, 0.0), _PRESSING)
        wanted = max(height - self._pressed, wanted if height < wanted else 0.0)
        if not (is_down or was_down):
            self._offset *= 1.0 - _CATCHING_UP
        ankle = pose.ankles[side] = (ankle + self._offset).raised(self._rise + wanted - height)
        ball = wanted + self._tilt.unturn(ends[1]).y - min(self._tilt.unturn(end).y for end in ends)
        pose.turns[TOE[side]] = self._tilt * clear_toes(self._tilt.inverse() * pose.turns[TOE[side]], ball)
        self._pin = None
        if is_down:
            self._pinned_end = int(self._tilt.unturn(ends[1] - ends[0]).y < 0.0)
            self._pin = Pin(
                bearing.world, bearing.pawn.body.carrier, ankle + ends[self._pinned_end], UNTURNED
            )
        return ankle.with_y(floor + self._rise) if is_down and not was_down else None

    def _feel_ground(self, bearing: Bearing, near: Vec3) -> None:
        hold = foothold(bearing.world, near, bearing.facing)
        rise = 0.0 if hold is None else clamp(hold.point().y - near.y, -_DEEPEST, _DEEPEST)
        self._rise += clamp(rise - self._rise, -0.04, 0.04)
        self._tilt = self._tilt.lerp(
            UNTURNED if hold is None else hold.turn() * bearing.facing.inverse(), 0.4
        )
