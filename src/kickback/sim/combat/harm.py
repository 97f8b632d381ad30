"""What hurts a player, and the shapes that it can take on the floor."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from kickback.core.vec import ZERO, Vec3
from kickback.sim.definition import Definition
from kickback.sim.dials import dial, dials


class Tell(Enum):
    """What a wind-up asks of the player. The colours are the same everywhere."""

    PARRY = auto()  # White.
    DODGE = auto()  # Gold.
    FLEE = auto()  # Red.


@dataclass(frozen=True, kw_only=True, eq=False)
class Harm(Definition):
    tell: Tell
    damage: float = dial("health", 0.0, 1e5)


@dataclass(frozen=True, kw_only=True, eq=False)
class Shape:
    """It is marked on the floor for `warning` seconds, and then hurts between the heights `low` and `high`.

    A jump clears one whose `high` is under 1 m, and a slide passes beneath one whose `low` is over 1 m.
    """

    warning: float = dial("s for which it is marked", 0.0, 30.0, 0.0)
    low: float = dial("m up from which it hurts", -200.0, 200.0, 0.0)
    high: float = dial("m up to which it hurts", 0.0, 200.0, 4.0)
    shove: float = dial("m/s", 0.0, 100.0, 9.0)
    hurts_enemies: bool = False
    quake: float = 0.0  # As its warning ends, it shakes the view as a blast of this radius would.
    water: str = ""  # With this colour, a ring is drawn as a swell and a patch as a geyser.

    def lasts(self) -> float:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, eq=False)
class Ring(Shape):
    """Spreads from `start` out to `radius`. Walls give shelter from it."""

    radius: float = dial("m", 0.1, 200.0)
    speed: float = dial("m/s", 1.0, 200.0)
    start: float = dial("m out", 0.0, 200.0, 0.0)

    def lasts(self) -> float:
        return (self.radius - self.start) / self.speed


@dataclass(frozen=True, kw_only=True, eq=False)
class Patch(Shape):
    """A round zone. One that lasts hurts twice a second."""

    radius: float = dial("m", 0.1, 200.0)
    seconds: float = dial("s for which it hurts", 0.02, 60.0, 0.1)

    def lasts(self) -> float:
        return self.seconds


@dataclass(frozen=True, kw_only=True, eq=False)
class Strip(Shape):
    """A lane, from `start` metres out to `length`. One that lasts hurts twice a second."""

    length: float = dial("m", 0.1, 200.0)
    width: float = dial("m", 0.1, 100.0)
    seconds: float = dial("s for which it hurts", 0.02, 60.0, 0.1)
    start: float = dial("m out", -200.0, 200.0, 0.0)
    jet: bool = False  # It is drawn as fire that pours along it from its origin.

    def lasts(self) -> float:
        return self.seconds


@dataclass(frozen=True, kw_only=True, eq=False)
class Beam(Strip):
    """A strip that turns about its origin as it lasts. Walls give shelter from it."""

    sweep: float = dial("degrees in all, to the left", -1440.0, 1440.0)
    wielded: bool = False  # Its caster's rig shows it, so only the floor ahead of it is marked.
    blazing: bool = False  # A wall of fire, from which only what stands level with you gives shelter.


@dataclass(frozen=True, kw_only=True, eq=False)
class Ray(Strip):
    """It slants down from above its origin, and hurts only at its foot, which runs the lane as it lasts."""

    source: float  # Metres above its origin.


@dataclass(frozen=True, kw_only=True, eq=False)
class Wire(Strip):
    """It holds whoever meets it. It parts then, or when it is cut, or when its maker dies."""

    holds: float  # Seconds.
    glow: str


@dataclass(frozen=True, kw_only=True)
class Recurring:
    """A shape that comes every `period` seconds, the first of them after `delay`."""

    harm: Harm = dials()
    shape: Shape = dials()
    period: float = dial("s from one to the next", 0.1, 600.0)
    place: Vec3 = ZERO
    yaw: float = 0.0  # Degrees.
    delay: float = dial("s before the first", 0.0, 600.0, 1.0)
