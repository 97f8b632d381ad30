"""A leap to wherever the target has got to: across an arena, or up to a ledge."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from kickback.core.collision import MISS, POINT
from kickback.core.trig import TAU, direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.attacks import DEEPEST_FLOOR
from kickback.sim.clock import TICK
from kickback.sim.combat.dangers import Danger, begin
from kickback.sim.combat.harm import Patch
from kickback.sim.dials import dial, dials
from kickback.sim.enemies.attacks import shares_floor
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_CLEARANCE: Final = 0.6  # Metres above the target's feet from which a floor is looked for.
_RACING: Final = 12.5  # m/s
_FASTEST: Final = 150.0  # m/s
_BEARINGS: Final = 8  # Places are tried this many ways round the target,
_RINGS: Final = 4  # and a metre apart out to this many.


@dataclass(frozen=True, kw_only=True, eq=False)
class Leap(Attack):
    """It marks where the target is going, and comes down there as the mark's warning ends.

    Someone on another floor, out of sight or racing is leapt at even from nearer than `near`.
    """

    landing: Patch = dials()
    height: float = dial("m above the straight line", 0.0, 50.0)
    commits: float = dial(
        "s before it lands, until when its mark follows someone who is racing", 0.0, 60.0, 0.45
    )

    def suits(self, enemy: Enemy, target: Player) -> bool:
        kiting = _is_racing(target) and enemy.body.position.distance(target.trail) > self.near / 2.0
        return super().suits(enemy, target) or kiting or not shares_floor(enemy, target)

    def lasts(self) -> float:
        return max(self.landing.warning, TICK)

    def carries(self) -> bool:
        return True

    def release(self, world: World, enemy: Enemy, target: Player) -> None:
        # This fixes the mark. It follows only someone who was already racing, and so never an escape from it.
        enemy.attack_landed = not _is_racing(target)
        place = _footing(world, enemy, _ahead_of(world, target, self.lasts()))
        begin(world, Danger(self, self.landing, place, enemy.facing, enemy))

    def sustain(self, world: World, enemy: Enemy) -> None:
        """It is aimed afresh on each tick, so that brushing a column does not make it miss its mark."""
        body, left = enemy.body, float(enemy.phase_length - enemy.phase_age) * TICK
        for mark in world.dangers:
            if mark.shape is not self.landing or mark.passed[0] != enemy.id:
                continue
            if left > self.commits and not enemy.attack_landed:
                mark.origin = _footing(world, enemy, _ahead_of(world, world.players[enemy.target], left))
            if left <= 0.0:
                body.teleport(world.space, mark.origin, ZERO)
            else:
                pull = 8.0 * self.height / (self.lasts() * self.lasts())
                course = ((mark.origin - body.position) * (1.0 / left)).raised(pull * (left - TICK) / 2.0)
                body.set_velocity(course.limited(_FASTEST))


def _is_racing(target: Player) -> bool:
    """A dash does not count."""
    return target.pawn.body.velocity.flat_length() - target.pawn.borrowed > _RACING


def _ahead_of(world: World, target: Player, seconds: float) -> Vec3:
    """Where they will be if they keep going, short of any wall."""
    body = target.pawn.body
    start, path = body.position.raised(_CLEARANCE), body.velocity.flat() * seconds
    return start.plus(path, world.space.sweep(body.hull, start, path).fraction)


def _footing(world: World, enemy: Enemy, over: Vec3) -> Vec3:
    """The nearest floor under a point with room for it; failing any, where it stands."""
    for ring in range(_RINGS + 1):
        for bearing in range(_BEARINGS if ring else 1):
            start = over.plus(direction(TAU * bearing / _BEARINGS), float(ring))
            floor = world.space.floor_below(enemy.body.hull, start, DEEPEST_FLOOR)
            if (
                floor is not None and world.space.sweep(POINT, over, start - over) is MISS
            ):  # Not through a wall.
                return floor
    return enemy.body.position
