"""One tree, from the first blow until it lies as logs."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.rigid import GRAVITY
from kickback.core.trig import TAU, sin, sin_cos
from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.nature.forest_plan import Tree

BLOWS: Final = 4
LIES_FOR: Final = ticks(1.3)

_CRUMBLES_FOR: Final = ticks(0.25)
_DOWN: Final = TAU / 4.0
_FIRST_PACE: Final = 0.12  # Radians a second.
_REBOUND: Final = 0.2
_LENGTH_A_LOG: Final = 2.9  # Metres of tree.


@final
@mypyc_attr(serializable=True)
class Felling:
    def __init__(self, tree: Tree, way: Vec3) -> None:
        self.tree = tree
        self.way = way  # Level, and away from the last blow.
        self.blows = 0
        self.lean = self.previous_lean = 0.0  # Radians from upright.
        self.pace = _FIRST_PACE
        self.lain = 0  # Ticks since it landed.

    def is_cut_through(self) -> bool:
        return self.blows >= BLOWS

    def is_moving(self) -> bool:
        return self.is_cut_through() and self.lain < LIES_FOR

    def fall(self) -> None:
        """One tick of a rod that turns about its foot."""
        self.previous_lean = self.lean
        self.pace += 1.5 * GRAVITY / self.tree.length * sin(self.lean) * TICK
        self.lean += self.pace * TICK
        if self.lain or self.lean >= _DOWN:
            self.lain += 1
        if self.lean >= _DOWN:
            self.lean, self.pace = _DOWN, -self.pace * _REBOUND

    def along(self, share: float) -> Vec3:
        """A point of its trunk, from 0 at the cut to 1 at the tip."""
        out, up = sin_cos(self.lean)
        length = self.tree.length * share
        return self.tree.hinge.plus(self.way, out * length).raised(up * length)

    def crumbled(self) -> float:
        """From 0, to 1 as its logs take its place."""
        return clamp(1.0 - (LIES_FOR - self.lain) / _CRUMBLES_FOR, 0.0, 1.0)

    def logs(self) -> int:
        return int(clamp(self.tree.length / _LENGTH_A_LOG, 2.0, 4.0))
