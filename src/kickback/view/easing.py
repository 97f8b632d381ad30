"""Numbers that change once a tick and are read between ticks, so that they move alike at any frame rate."""

from kickback.sim.clock import TICK


class Eased:
    def __init__(self, value: float = 0.0) -> None:
        self.before = self.now = value

    def set(self, value: float) -> None:
        self.before, self.now = self.now, value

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
