"""A pose that fits any humanoid, and the bones that it makes on one.

Each turn is from one rest that all share, the runner's: facing -Z, arms hanging, palms in, knees straight.
"""

from __future__ import annotations

from math import asin, atan2, sqrt
from typing import Final

from kickback.core.model import IDENTITY
from kickback.core.quat import Quat, about, between
from kickback.core.vec import UP, Vec3, clamp

DOWN: Final = -UP
STRAIGHTEST: Final = 0.999  # Of a limb's length.

_TOE_ROOM: Final = 0.2  # Metres: twice their length, so that a lifted foot's clear the floor too.
_MOST_BENT: Final = 1.3  # Radians.
_HINTED: Final = (
    0.02  # Metres that a hinge is taken to be bent already, so that a straight one bends rightly.
)


class Pose:
    def __init__(self, hips: Vec3, turns: list[Quat], ankles: list[Vec3], loads: list[float]) -> None:
        self.hips = hips  # Midway between the hip joints.
        self.turns = turns  # One for each of `BODY`.
        self.ankles = ankles  # The legs bend to meet these.
        self.loads = loads  # From 0, for a foot in the air, to 1, for one that bears weight.

    def lerp(self, other: Pose, share: float) -> Pose:
        return Pose(
            self.hips.lerp(other.hips, share),
            [own.lerp(theirs, share) for own, theirs in zip(self.turns, other.turns, strict=True)],
            [own.lerp(theirs, share) for own, theirs in zip(self.ankles, other.ankles, strict=True)],
            [own + (theirs - own) * share for own, theirs in zip(self.loads, other.loads, strict=True)],
        )

    def placed(self, origin: Vec3, facing: Quat) -> Pose:
        return Pose(
            origin + facing.turn(self.hips),
            [facing * turn for turn in self.turns],
            [origin + facing.turn(ankle) for ankle in self.ankles],
            self.loads,
        )


def clear_toes(turn: Quat, height: float) -> Quat:
    """Bent up, if their tips would dig into a level floor that the ball is so far above."""
    dip = atan2(turn.turn(IDENTITY.z).y, turn.turn(UP).y) - asin(clamp(height / _TOE_ROOM, 0.0, 1.0))
    return turn * about(IDENTITY.x, min(dip, _MOST_BENT)) if dip > 0.0 and height < _TOE_ROOM else turn


def reaching(
    upper: Quat, lower: Quat, lengths: tuple[float, float], span: Vec3, hinge: float
) -> tuple[Quat, Quat]:
    """A limb's two turns, changed as little as brings its tip to `span`. `hinge` is `KNEE` or `ELBOW`."""
    first, second = upper.turn(DOWN), lower.turn(DOWN)
    a, b = lengths
    line, way = (first * a).plus(second, b).unit(), span.unit()
    bend = (first * a).plus(upper.turn(IDENTITY.z), -hinge * _HINTED)
    bend = between(line, way).turn(bend.plus(line, -bend.dot(line)).unit())
    length = clamp(span.length(), abs(a - b) + 0.05 * (a + b), (a + b) * STRAIGHTEST)
    along = (a * a - b * b + length * length) / (2.0 * length)
    middle = (way * along).plus(bend, sqrt(max(a * a - along * along, 0.0)))
    return between(first, middle.unit()) * upper, between(second, (way * length - middle).unit()) * lower
