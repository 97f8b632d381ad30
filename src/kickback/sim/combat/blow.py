"""One blow at one enemy or rival."""

from __future__ import annotations

from enum import Enum, auto
from typing import final

from kickback.core.vec import Vec3
from kickback.sim.progression.state import BY_BLAST, BY_BODY, BY_FIST, BY_PARRY, BY_SET_UP


class Means(Enum):
    BULLET = auto()  # Only these meet armour, and any shield but a boss's.
    BLADE = auto()
    FIST = auto()
    FINISHER = auto()
    PARRY = auto()
    BLAST = auto()
    SLAM = auto()
    KICK = auto()
    SET_UP = auto()  # Lava, the void, or another enemy: the player only arranged it.


@final
class Blow:
    """`shove` is in m/s at mass 1, and `heading` is the way that the blow travels."""

    def __init__(self, means: Means, damage: float, point: Vec3, heading: Vec3, shove: float) -> None:
        self.means = means
        self.damage = damage
        self.point = point
        self.heading = heading
        self.shove = shove
        self.to_head = False
        self.guard: Vec3 | None = None  # The way that its victim was seen to face.
        self.stagger = 1.0  # A factor on what its damage does to poise.
        self.earlier_kills = 0  # By the same shot or blast.


def squareness(offset: Vec3, aim: Vec3) -> float:
    """The cosine of its angle from the aim: over the ground too, so that what is knee high needs no look down."""
    return max(offset.unit().dot(aim), offset.flat().unit().dot(aim))


def source_of(means: Means, slot: int) -> int:
    """What its style wears out, given the slot of the gun in hand."""
    if means is Means.BULLET or means is Means.BLADE:
        return slot - 1
    if means is Means.FIST or means is Means.FINISHER:
        return BY_FIST
    if means is Means.SLAM or means is Means.KICK:
        return BY_BODY
    return BY_PARRY if means is Means.PARRY else BY_BLAST if means is Means.BLAST else BY_SET_UP
