"""Numbers that change once a tick and are read between ticks, so that they move alike at any frame rate."""

from kickback.core.vec import approach, clamp
from kickback.sim.clock import TICK


def share_between(value: float, low: float, high: float) -> float:
    """From 0 at `low` to 1 at `high`, and no further."""
    return clamp((value - low) / (high - low), 0.0, 1.0)


def smooth(share: float) -> float:
    """From 0 to 1, slow at both ends."""
    return share * share * (3.0 - 2.0 * share)


class Eased:
    def __init__(self, value: float = 0.0) -> None:
        self.before = self.now = value

    def set(self, value: float) -> None:
        self.before, self.now = self.now, value

    def snap(self, value: float) -> None:
        """With nothing in between."""
        self.before = self.now = value

    def approach(self, goal: float, seconds: float) -> None:
        """Evenly, at a pace that would go from 0 to 1 in that time."""
        self.set(approach(self.now, goal, TICK / seconds))

    def ease(self, goal: float, share: float) -> None:
        self.set(self.now + (goal - self.now) * share)

    def at(self, blend: float) -> float:
        return self.before + (self.now - self.before) * blend


class Spring(Eased):
    def __init__(self, stiffness: float, damping: float) -> None:
        super().__init__()
        self._stiffness, self._damping = stiffness, damping
        self.velocity = 0.0

    def tick(self, goal: float = 0.0) -> None:
        self.velocity += ((goal - self.now) * self._stiffness - self.velocity * self._damping) * TICK
        self.set(self.now + self.velocity * TICK)
