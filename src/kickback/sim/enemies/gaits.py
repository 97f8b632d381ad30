"""Ways of getting about."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Protocol

from kickback.core.collision import ray_meets_sphere
from kickback.core.routes import Router
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.dials import dial, dials
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import MAN_SIZED, Gait
from kickback.sim.movement.body import STEP_HEIGHT

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_LOOK_AHEAD: Final = 1.4  # Metres.
_CLOSE_QUARTERS: Final = 2.5
_UP_CLOSE: Final = 15.0
_SLOWING: Final = 3.0
_GOLDEN_ANGLE: Final = 2.399963229728653  # Bearings this far apart are evenly spread, however many there are.
_NERVE: Final = 4  # Thoughts for which it bears a crosshair,
_WINDED: Final = 12  # and after a sidestep before it counts them again.


@dataclass(frozen=True, kw_only=True)
class Stalk(Gait):
    """Walks the level's routes until it sees its target from between `near` and `far`, then circles."""

    near: float = dial("m", 0.0, 100.0)
    far: float = dial("m", 0.0, 100.0)
    weave: float = dial("sideways for each step forward", 0.0, 2.0, 0.0)
    strafe: float = dial("share of speed", 0.0, 1.0, 0.7)
    restlessness: float = dial("chance a thought of changing side", 0.0, 1.0, 0.06)
    spreading: float = dial("chance a thought of making for its own bearing round the target", 0.0, 1.0, 0.0)
    sidestep: float = dial("m/s, out from under a held crosshair", 0.0, 100.0, 0.0)

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        router = world.router(enemy.body.hull)
        position, goal = enemy.body.position, target.pawn.body.position
        distance, toward = position.distance(goal), position.heading_to(goal)
        if enemy.rng.chance(self.restlessness):
            enemy.side = -enemy.side
        if distance > self.far or not enemy.sees_target:
            ahead = _route(router, enemy, target, distance)
            if not (self.weave and enemy.sees_target):
                return ahead
            woven = ahead.plus(ahead.rightward(), enemy.side * self.weave).unit()
            return woven if _is_safe(router, enemy, woven) else ahead
        if self.spreading and enemy.rng.chance(self.spreading):
            bearing = direction(float(enemy.id) * _GOLDEN_ANGLE)
            enemy.side = 1.0 if toward.rightward().dot(bearing) > 0.0 else -1.0
        if self.sidestep:
            self._dodge(router, enemy, target, toward.rightward())
        circling = toward.rightward() * (enemy.side * self.strafe)
        if distance < self.near and _is_safe(router, enemy, circling - toward):
            return (circling - toward).unit()
        if _is_safe(router, enemy, circling):
            return circling
        enemy.side = -enemy.side
        return ZERO

    def _dodge(self, router: Router | None, enemy: Enemy, target: Player, across: Vec3) -> None:
        pawn = target.pawn
        aimed_at = (
            0.0
            <= ray_meets_sphere(pawn.eye(), pawn.aim(), enemy.centre(), enemy.kind.hitbox.y / 2.0)
            < _UP_CLOSE
        )
        enemy.watched = enemy.watched + 1 if aimed_at or enemy.watched < 0 else 0
        if enemy.watched >= _NERVE and _is_safe(router, enemy, across * enemy.side):
            enemy.body.velocity = across * (enemy.side * self.sidestep)
            enemy.watched = -_WINDED


@dataclass(frozen=True, kw_only=True)
class Rooted(Gait):
    """Stands where it was put, whatever hits it."""

    mounted: bool = False  # On a wall, and so it does not fall.

    def flies(self) -> bool:
        return self.mounted

    def is_rooted(self) -> bool:
        return True

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        return ZERO


@dataclass(frozen=True, kw_only=True)
class Circle(Gait):
    """Flies round and above its target. Out of sight, it comes down and follows the walkers' routes."""

    radius: float = dial("m", 1.0, 100.0)
    height: float = dial("m", 0.0, 50.0)

    def flies(self) -> bool:
        return True

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        body = enemy.body
        offset = target.trail - body.position
        toward = offset.flat().unit()
        if body.blocked:
            enemy.side = -enemy.side
        if not enemy.sees_target:
            return _search(world, enemy, target)
        closing = clamp((offset.flat_length() - self.radius) / 3.0, -1.0, 1.5)
        climb = clamp((offset.y + self.height) / 3.0, -0.7, 0.9)
        return (toward.rightward() * enemy.side + toward * closing).raised(climb).unit()


@dataclass(frozen=True, kw_only=True)
class Shelter(Circle):
    """Hovers above and behind those that it wards. With none, it circles."""

    behind: float = dial("m", 0.0, 50.0)

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        post = enemy.post
        if post is None or enemy.body.blocked:
            return super().plan(world, enemy, target)
        goal = (post + target.trail.heading_to(post) * self.behind).raised(self.height)
        return ((goal - enemy.body.position) * (1.0 / _SLOWING)).limited(1.0)


class GaitScript(Protocol):
    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3: ...


@dataclass(frozen=True, kw_only=True)
class Steered(Gait):
    """How content brings a gait of its own, since interpreted code cannot subclass a compiled class."""

    script: GaitScript = dials()
    airborne: bool = False

    def flies(self) -> bool:
        return self.airborne

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        return self.script.plan(world, enemy, target)


def _search(world: World, enemy: Enemy, target: Player) -> Vec3:
    position = enemy.body.position
    router = world.router(MAN_SIZED)
    waypoint = None if router is None else router.waypoint(position, target.trail)
    # What is above needs no stairs, unless flying straight has already got it nowhere.
    if waypoint is None or (waypoint.y + 2.0 < target.trail.y and not enemy.baffled):
        offset = target.trail.raised(3.0) - position
        return offset.unit().raised(1.0 if enemy.body.blocked else 0.0).unit()
    offset = waypoint.raised(0.9) - position
    return offset.flat().unit().raised(clamp(offset.y, -0.8, 0.8)).unit()


def _route(router: Router | None, enemy: Enemy, target: Player, distance: float) -> Vec3:
    position, goal = enemy.body.position, target.pawn.body.position
    if router is not None and not (enemy.sees_target and distance < _CLOSE_QUARTERS):
        waypoint = router.waypoint(position, target.trail)
        goal = goal if waypoint is None else waypoint
    enemy.wants_hop = goal.y > position.y + STEP_HEIGHT
    return position.heading_to(goal)


def _is_safe(router: Router | None, enemy: Enemy, heading: Vec3) -> bool:
    return router is None or router.graph.is_safe(enemy.body.position.plus(heading.unit(), _LOOK_AHEAD))
