"""The parts of a level that move, break or are taken. Each is modelled where it rests, and becomes a chunk."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal

from kickback.core.brush import Bounds
from kickback.core.model import Model
from kickback.core.pose import Pose
from kickback.core.trig import DEGREE, sin_cos_of_turns
from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.weapon import Blast


class Path:
    """How far from its place a platform is at any time. This one stays put."""

    def offset(self, seconds: float) -> Vec3:
        return ZERO


@dataclass(frozen=True)
class PingPong(Path):
    """Out by `travel` and back, slowing at each end."""

    travel: Vec3
    period: float
    phase: float = 0.0  # The share of a period already gone at the start.

    def offset(self, seconds: float) -> Vec3:
        return self.travel * (0.5 - 0.5 * sin_cos_of_turns(seconds / self.period + self.phase)[1])


@dataclass(frozen=True)
class Orbit(Path):
    """Round the place where it is modelled: out at `first` as a lap begins, and at `second` a quarter on."""

    first: Vec3
    second: Vec3
    period: float
    phase: float = 0.0

    def offset(self, seconds: float) -> Vec3:
        sine, cosine = sin_cos_of_turns(seconds / self.period + self.phase)
        return self.first * cosine + self.second * sine


class Circuit(Path):
    """From stop to stop and back to the first, at one speed. `pauses` are the seconds at each."""

    def __init__(self, stops: tuple[Vec3, ...], speed: float, pauses: tuple[float, ...]) -> None:
        # Each stop is there twice: as it is reached, and as it is left.
        self._places, self._times = [stops[0]], [0.0]
        for index, stop in enumerate(stops):
            onward, left = stops[(index + 1) % len(stops)], self._times[-1] + pauses[index]
            self._places += [stop, onward]
            self._times += [left, left + stop.distance(onward) / speed]

    def offset(self, seconds: float) -> Vec3:
        times = self._times
        if times[-1] == 0.0:
            return self._places[0]
        seconds %= times[-1]
        after = bisect_right(times, seconds)
        share = (seconds - times[after - 1]) / (times[after] - times[after - 1])
        return self._places[after - 1].lerp(self._places[after], share)


@dataclass(frozen=True, eq=False)
class Fixture:
    model: Model


@dataclass(frozen=True, eq=False)
class Platform(Fixture):
    """Its pose depends on nothing but the time. It carries what stands or hangs on it, and pushes the rest."""

    path: Path = Path()
    spin: float = 0.0  # Degrees a second, to the left.
    pivot: Vec3 | None = None  # What it spins about, if not its middle.
    walked: bool = False  # Routes cross it, so enemies on their way make up for its motion.

    def pose(self, seconds: float, middle: Vec3) -> Pose:
        return Pose(
            self.path.offset(seconds),
            self.spin * DEGREE * seconds,
            middle if self.pivot is None else self.pivot,
        )


@dataclass(frozen=True, eq=False)
class Carriage(Fixture):
    """Ground that glides to its berth in each of the level's layouts. It turns about its middle."""

    shoes: tuple[Vec3, ...] = ()  # Where it meets rails, on which it strikes sparks and is heard to run.


@dataclass(frozen=True)
class Berth:
    """Where a carriage stands, from where it is modelled."""

    offset: Vec3 = ZERO
    yaw: float = 0.0  # Degrees, to the left.
    bow: Vec3 = ZERO  # How far off the straight line it is, halfway here.

    def pose(self, left: Berth, share: float, middle: Vec3) -> Pose:
        """That share of the time from the berth that it left."""
        eased = share * share * (3.0 - 2.0 * share)
        offset = left.offset.lerp(self.offset, eased).plus(self.bow, 4.0 * eased * (1.0 - eased))
        return Pose(offset, (left.yaw + (self.yaw - left.yaw) * eased) * DEGREE, middle)


@dataclass(frozen=True, eq=False)
class Door(Fixture):
    """Slides by `travel` while anyone's body is in one of its sensors. A lift is a door that is stood on."""

    travel: Vec3
    sensors: tuple[Bounds, ...] = ()
    speed: float = 6.0  # m/s
    wait: float | None = 1.0  # Seconds for which it stays open afterwards; None is for good.
    after_wave: int = 0  # From 1: it also opens, for good, once this wave is cleared.
    gate: Literal["", "in", "out"] = (
        ""  # The end of a passage, whose sensors work only when it is the way on.
    )


@dataclass(frozen=True, eq=False)
class Barrier(Fixture):
    """Breaks under a slam, or before a held fist at `speed` or more. Neither is slowed by it."""

    broken_by: Literal["slam", "fist"]
    speed: float = 0.0


@dataclass(frozen=True, eq=False)
class Breakable(Fixture):
    """Shots, punches and blasts wear it down. One with a `blast` goes off, to the credit of whoever broke it."""

    health: float
    blast: Blast | None = None


@dataclass(frozen=True, eq=False)
class Pickup(Fixture):
    """It turns and bobs until someone takes it. Its model should be decor."""

    gift: Literal["explosive_rounds", "health"]
    amount: float  # Seconds of the rounds, or health.
    returns_after: float = 10.0  # Seconds.
