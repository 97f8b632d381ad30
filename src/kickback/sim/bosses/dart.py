"""A blow from one that is quicker than its target."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from kickback.core.vec import clamp
from kickback.sim.clock import TICK
from kickback.sim.dials import dial
from kickback.sim.enemies.attacks import Bash
from kickback.sim.enemies.enemy import Enemy

if TYPE_CHECKING:
    from kickback.sim.player import Player

_ARRIVES: Final = (
    0.17  # Seconds before the blow. From then on it only walks, so that a dash leaves it behind.
)
_STRIDE: Final = 0.09  # The seconds in which it means to close a gap at the least.
_LONGEST_RUN_UP: Final = 1.4
_UNDERFOOT: Final = 0.3  # Metres.
_STANDS_AT: Final = 0.68  # Of its reach.


@dataclass(frozen=True, kw_only=True, eq=False)
class Dart(Bash):
    """It slips to one side as it winds up, and crosses the floor only as late as `closing` allows."""

    slip: float = dial("m/s, to its right", -100.0, 100.0, 0.0)

    def run_up(self, enemy: Enemy, target: Player) -> float:
        """Or its cue would be a false one."""
        gap = enemy.body.position.flat_distance(target.pawn.body.position) - self.reach * _STANDS_AT
        return min(gap / max(self.closing, 1.0) + _ARRIVES + 2.0 * _STRIDE, _LONGEST_RUN_UP)

    def close_in(self, enemy: Enemy, target: Player) -> None:
        offset, walk = (target.pawn.body.position - enemy.body.position).flat(), enemy.kind.gait.speed
        gap = offset.length() - self.reach * _STANDS_AT
        spare = float(enemy.phase_length - enemy.phase_age) * TICK - _ARRIVES
        is_due = gap > self.closing * (spare - 2.0 * _STRIDE)
        fastest = self.closing if is_due and spare > 0.0 else walk
        ahead = clamp(gap / _STRIDE, -walk, fastest) if is_due or gap < 0.0 else 0.0
        way = offset.unit() if offset.length() > _UNDERFOOT else enemy.facing
        velocity = (way * ahead).plus(way.rightward(), self.slip if spare > _STRIDE else 0.0)
        if is_due and not target.pawn.borrowed:  # It keeps pace with anything but a dash.
            velocity += target.pawn.body.velocity.flat().limited(self.closing)
        enemy.wish = velocity * (1.0 / max(walk, 0.01))
