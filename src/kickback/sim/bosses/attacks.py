"""Attacks that play out over time: shapes cast on the floor, and calls for help."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Literal

from kickback.core.pose import Pose
from kickback.core.trig import DEGREE
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.dangers import Danger, begin
from kickback.sim.combat.harm import Beam, Ring, Shape
from kickback.sim.dials import dial, shared_dials
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.enemies.support import bear
from kickback.sim.movement.body import Body

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

DEEPEST_FLOOR: Final = 60.0  # Metres.
_HANGING: Final = 3.0  # m/s below which a body in the air is taken to be holding on to something.


@dataclass(frozen=True)
class Cast:
    """One shape of a barrage. It points from the caster to its target, and then turns by `turn` degrees."""

    shape: Shape
    at: float = 0.0  # Seconds into the strike.
    # The path is where the target is going, and the storey is the caster's place at the target's height.
    # In front is the caster's place too, but the shape points the way that the caster faces.
    # The caster is the floor under it, and itself is just where it is.
    on: Literal["caster", "itself", "target", "path", "storey", "front"] = "caster"
    turn: float = 0.0
    ahead: float = 0.0  # Metres that it is then moved, the way that it points.
    scatter: float = 0.0  # Metres.


@dataclass(frozen=True, kw_only=True, eq=False)
class Barrage(Attack):
    """It stands, and casts shapes to a timetable. Its strike clip is half for that, and half for the recovery."""

    casts: tuple[Cast, ...] = shared_dials("shapes", "shape")
    duration: float = dial("s", 0.02, 60.0)
    lowest: float = dial("m from its own floor up to its target's", -200.0, 200.0, -200.0)
    highest: float = dial("m from its own floor up to its target's", -200.0, 200.0, 200.0)

    def suits(self, enemy: Enemy, target: Player) -> bool:
        """Rings and beams alone are not wasted on someone who is behind a wall."""
        rise = target.trail.y - enemy.body.position.y
        reaches = enemy.sees_target or not all(isinstance(cast.shape, (Ring, Beam)) for cast in self.casts)
        return super().suits(enemy, target) and self.lowest <= rise <= self.highest and reaches

    def lasts(self) -> float:
        return self.duration

    def carries(self) -> bool:
        return True

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        self._cast(world, enemy, 0)

    def sustain(self, world: World, enemy: Enemy) -> None:
        self._cast(world, enemy, int(enemy.phase_age))

    def _cast(self, world: World, enemy: Enemy, age: int) -> None:
        body, quarry = enemy.body, world.players[enemy.target].pawn.body
        body.velocity = Vec3(0.0, min(body.velocity.y, 0.0), 0.0)
        for cast in self.casts:
            if (ticks(cast.at) if cast.at else 0) != age:
                continue
            toward = ZERO if cast.on == "front" else body.position.heading_to(quarry.position)
            heading = Pose(ZERO, cast.turn * DEGREE).turn(enemy.facing if toward is ZERO else toward)
            place = _footing(world, body if cast.on in ("caster", "front") else quarry, cast.shape)
            if cast.on == "itself":
                place = body.position
            if cast.on == "storey":
                place = body.position.with_y(place.y)
            if cast.on == "path":
                place = place.plus(quarry.velocity.flat(), cast.shape.warning)
            place = place.plus(heading, cast.ahead).plus(enemy.rng.in_ball().flat(), cast.scatter)
            begin(world, Danger(self, cast.shape, place, heading, enemy))


def _footing(world: World, body: Body, shape: Shape) -> Vec3:
    """The floor under it, if only under its toes. One that hangs out of the shape's reach is met in the air."""
    floor = None if body.on_ground else world.space.floor_below(body.hull, body.position, DEEPEST_FLOOR)
    if floor is None or (body.position.y - floor.y >= shape.high and body.velocity.length() < _HANGING):
        return body.position
    return floor


@dataclass(frozen=True, kw_only=True, eq=False)
class Call(Attack):
    """Others come out round it, unless some of the last are still about."""

    kinds: tuple[str, ...]
    distance: float = dial("m", 0.0, 100.0, 5.0)

    def suits(self, enemy: Enemy, target: Player) -> bool:
        return super().suits(enemy, target) and not enemy.children

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        for kind_id in self.kinds:
            bear(world, enemy, world.rules.enemy(kind_id), self.distance, target)
