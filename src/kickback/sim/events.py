"""What happened during a tick, for the view, bots and scripts to react to."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.vec import ZERO, Vec3

if TYPE_CHECKING:
    from kickback.sim.definition import Definition

NOBODY: Final = -1


class EventKind(Enum):
    # A player's body.
    FOOTSTEP = auto()
    JUMP = auto()
    LAND = auto()  # amount: the speed of the fall
    PAD_LAUNCH = auto()
    HURT = auto()  # amount: damage; vector: where it came from
    DEATH = auto()
    # A player's hands. The subject is the weapon.
    FIRE = auto()  # vector: the aim; amount: the seconds until it can fire again
    ALT_FIRE = auto()
    RELOAD = auto()  # amount: the seconds that it will take
    DRAW = auto()
    PELLET = auto()  # one pellet's flight, from position to vector
    IMPACT = auto()  # a pellet met the level; vector: the surface's normal
    PUNCH = auto()
    PUNCH_HIT = auto()
    PARRY = auto()
    # Enemies. The subject is the enemy's kind.
    SPAWN = auto()
    HIT = auto()  # amount: damage; vector: the way that the blow travelled
    HEAD_HIT = auto()
    KILL = auto()  # amount: score; vector: the body's velocity
    # Enemies' attacks. The subject is the attack.
    WINDUP = auto()  # amount: the seconds until the strike
    STRIKE = auto()
    BURST = auto()  # a projectile ended; amount: its blast radius
    # The run.
    WAVE_START = auto()  # amount: the wave's number, from 1
    WAVE_CLEAR = auto()
    VICTORY = auto()
    RETRY = auto()


@final
@mypyc_attr(serializable=True)
class Event:
    """One happening. `player` and `enemy` are the ids of those involved, or `NOBODY`."""

    def __init__(
        self,
        kind: EventKind,
        position: Vec3,
        player: int = NOBODY,
        enemy: int = NOBODY,
        subject: Definition | None = None,
        vector: Vec3 = ZERO,
        amount: float = 0.0,
    ) -> None:
        self.kind = kind
        self.position = position
        self.player = player
        self.enemy = enemy
        self.subject = subject
        self.vector = vector
        self.amount = amount

    def __repr__(self) -> str:
        subject = f" {self.subject.id}" if self.subject else ""
        return f"<{self.kind.name}{subject} at {self.position}>"
