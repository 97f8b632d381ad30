"""What a script has left to be done later: hooks, timers and regions."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NewType

from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.sim.movement.body import Body

Callback = NewType("Callback", int)
"""The number under which Lua keeps one of a script's functions."""


@dataclass(eq=False)
class Timer:
    callback: Callback
    due: int  # A tick.
    period: int  # 0 if it fires once.


@dataclass(eq=False)
class Hook:
    callback: Callback
    name: str


@dataclass(eq=False)
class Region:
    """All that is within `margin` of any of its boxes."""

    boxes: list[Bounds]
    margin: float
    enter: Callback | None
    leave: Callback | None
    inside: set[int] = field(default_factory=set)  # Players' ids.

    def holds(self, body: Body) -> bool:
        return any(touches(body, box, self.margin) for box in self.boxes)


@dataclass(eq=False)
class Job:
    id: int
    work: Timer | Hook | Region

    def callbacks(self) -> list[Callback | None]:
        return [self.work.enter, self.work.leave] if isinstance(self.work, Region) else [self.work.callback]


def touches(body: Body, box: Bounds, margin: float) -> bool:
    middle, half = body.centre(), Vec3(body.hull.radius, body.hull.height / 2.0, body.hull.radius)
    return box.grown(half).nearest(middle).distance(middle) <= margin
