"""The attack that strings wires across someone's way."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from kickback.core.pose import Pose
from kickback.core.trig import DEGREE
from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.combat.dangers import Danger, begin
from kickback.sim.combat.harm import Wire
from kickback.sim.dials import dial
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_HEIGHT: Final = 1.05  # Metres: over a slide, and under a jump.
_GAUGE: Final = 0.1
_SHORTEST: Final = 2.0
_FOOTING: Final = 2.5  # Metres below the wire within which a stake finds floor.
_WALKING: Final = 2.0  # m/s


@dataclass(frozen=True, kw_only=True, eq=False)
class Stringing(Attack):
    """The first lies where the target is going, or where they stand. Each of the rest is further on, and askew."""

    glow: str
    count: int = dial("wires", 1, 20)
    span: float = dial("m, unless a wall or a brink comes first", 2.0, 100.0)
    spacing: float = dial("m", 0.0, 100.0)
    skew: float = dial("degrees", 0.0, 80.0)
    lead: float = dial("s of the target's run", 0.0, 10.0)
    slack: float = dial("s before a wire is taut", 0.35, 10.0)
    life: float = dial("s", 0.1, 600.0)
    holds: float = dial("s", 0.0, 10.0)

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        body, space = target.pawn.body, world.space
        if not space.in_sight(enemy.eye(), target.pawn.eye()):
            return
        run = body.velocity.flat().limited(target.pawn.tuning.run_speed)
        way = run.unit() if run.length() > _WALKING else body.position.heading_to(enemy.body.position)
        for index in range(self.count):
            path = (run * self.lead).plus(way, self.spacing * index)
            start = (body.position if body.on_ground else body.position.with_y(target.trail.y)).raised(
                _HEIGHT
            )
            middle = _floor_under(world, start + path) if space.in_sight(start, start + path) else None
            turn = Pose(ZERO, self.skew * DEGREE * enemy.side * (index % 2))
            if middle is not None:
                self._string(world, enemy, middle, turn.turn(way.rightward()))

    def _string(self, world: World, enemy: Enemy, middle: Vec3, along: Vec3) -> None:
        behind, ahead = (
            _room(world, middle, -along, self.span / 2.0),
            _room(world, middle, along, self.span / 2.0),
        )
        if behind + ahead >= _SHORTEST:
            wire = Wire(
                warning=self.slack,
                low=_HEIGHT - _GAUGE / 2.0,
                high=_HEIGHT + _GAUGE / 2.0,
                length=behind + ahead,
                width=_GAUGE,
                seconds=self.life,
                holds=self.holds,
                glow=self.glow,
            )
            begin(world, Danger(self, wire, middle.plus(along, -behind), along, enemy))


def _room(world: World, floor: Vec3, way: Vec3, most: float) -> float:
    """The metres to a wall, or to the last place where a stake can stand."""
    start = floor.raised(_HEIGHT)
    room = most * world.space.ray(start, way * most).fraction
    while room > 0.0 and _floor_under(world, start.plus(way, room)) is None:
        room -= 1.0
    return max(room, 0.0)


def _floor_under(world: World, point: Vec3) -> Vec3 | None:
    hit = world.space.ray(point, UP * -_FOOTING)
    return point.raised(-_FOOTING * hit.fraction) if hit.fraction < 1.0 else None
