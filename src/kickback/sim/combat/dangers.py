"""Rings, patches, strips and beams in play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.pose import Pose
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.damage import hurt_player
from kickback.sim.combat.harm import Beam, Harm, Patch, Ray, Recurring, Ring, Shape, Strip, Wire
from kickback.sim.combat.wires import tend_wire
from kickback.sim.combat.wounds import hurt_enemy
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.movement.body import Body

if TYPE_CHECKING:
    from kickback.sim.enemies.enemy import Enemy
    from kickback.sim.world import World

RING_HEIGHT: Final = 0.6  # Metres, of one that is meant to be jumped.

_RING_THICKNESS: Final = 0.6
_AGAIN_EVERY: Final = 30  # Ticks.
_LIFT: Final = 0.55  # Of its shove.


@final
@mypyc_attr(serializable=True)
class Danger:
    def __init__(self, harm: Harm, shape: Shape, origin: Vec3, heading: Vec3, source: Enemy | None) -> None:
        self.harm = harm
        self.shape = shape
        self.origin = origin
        self.heading = heading
        self.age = -ticks(shape.warning) if shape.warning else 0  # Ticks. It hurts from 1 on.
        self.target = 0 if source is None else max(int(source.target), 0)  # Who gets its kills.
        self.caught: list[int] = []  # Players,
        self.passed = [NOBODY if source is None else int(source.id)]  # and enemies.

    def way(self, age: int) -> Vec3:
        """Where it points at that age."""
        shape = self.shape
        if not isinstance(shape, Beam):
            return self.heading
        share = clamp(age * TICK / shape.seconds, 0.0, 1.0)
        return Pose(ZERO, shape.sweep * DEGREE * share).turn(self.heading)

    def radius(self, age: int) -> float:
        """Of a ring at that age."""
        shape = self.shape
        assert isinstance(shape, Ring)
        return min(shape.start + shape.speed * max(age, 0) * TICK, shape.radius)

    def foot(self, age: int) -> float:
        """Metres out, of a ray at that age."""
        shape = self.shape
        assert isinstance(shape, Ray)
        return shape.start + (shape.length - shape.start) * clamp(age * TICK / shape.seconds, 0.0, 1.0)

    def lies_under(self, point: Vec3, margin: float, age: int) -> bool:
        """Seen from above, at that age, and for a body that reaches `margin` each way."""
        shape, offset = self.shape, (point - self.origin).flat()
        if isinstance(shape, Ring):
            return self.radius(age - 1) - _RING_THICKNESS <= offset.length() <= self.radius(age)
        if isinstance(shape, Patch):
            return offset.length() <= shape.radius + margin
        assert isinstance(shape, Strip)
        way = self.way(age)
        across, before = offset.dot(way.rightward()), offset.dot(self.way(age - 1).rightward())
        crossed = abs(across) <= shape.width / 2.0 + margin or across * before < 0.0
        if isinstance(shape, Ray) and age > 0:
            return crossed and abs(offset.dot(way) - self.foot(age)) <= shape.width / 2.0 + margin
        return crossed and shape.start - margin <= offset.dot(way) <= shape.length + margin

    def is_level_with(self, feet: float, height: float) -> bool:
        floor, shape = self.origin.y, self.shape
        return feet < floor + shape.high and feet + height > floor + max(shape.low, 0.3)


def recur(world: World, all_of: tuple[Recurring, ...], age: int, home: Vec3, source: Enemy | None) -> None:
    """Begins those that are due, `age` ticks into whatever they belong to. Their places are from `home`."""
    for each in all_of:
        since = age - ticks(each.delay)
        if since >= 0 and since % ticks(each.period) == 0:
            begin(
                world, Danger(each.harm, each.shape, home + each.place, direction(each.yaw * DEGREE), source)
            )


def begin(world: World, danger: Danger) -> None:
    world.dangers.append(danger)
    if danger.age:
        world.events.append(Event(EventKind.WARNING, danger.origin, subject=danger.harm))


def work_dangers(world: World) -> None:
    if world.dangers:
        for danger in world.dangers:
            _work(world, danger)
        world.dangers = [danger for danger in world.dangers if danger.age < ticks(danger.shape.lasts())]


def _work(world: World, danger: Danger) -> None:
    shape = danger.shape
    danger.age += 1
    if danger.age == 1 and shape.warning:
        world.events.append(Event(EventKind.ERUPTION, danger.origin, subject=danger.harm, amount=shape.quake))
    if isinstance(shape, Wire):
        tend_wire(world, danger, shape)
        return
    if danger.age <= 0:
        return
    if danger.age % _AGAIN_EVERY == 0 and not isinstance(shape, (Ring, Beam, Ray)):
        danger.caught, danger.passed = [], danger.passed[:1]
    for player in world.players:
        body = player.pawn.body
        if player.id not in danger.caught and _meets(world, danger, body):
            danger.caught.append(player.id)
            shove = _outward(danger, body.position).raised(_LIFT) * shape.shove
            hurt_player(world, player, danger.harm, danger.origin, shove)
    if shape.hurts_enemies:
        for enemy in world.enemies:
            if _meets(world, danger, enemy.body) and enemy.vulnerable() and enemy.id not in danger.passed:
                danger.passed.append(int(enemy.id))
                outward = _outward(danger, enemy.body.position)
                blow = Blow(Means.SET_UP, danger.harm.damage, enemy.centre(), outward, shape.shove)
                hurt_enemy(world, enemy, world.players[danger.target], blow)


def _outward(danger: Danger, point: Vec3) -> Vec3:
    outward = danger.origin.heading_to(point)
    return outward.without(danger.way(danger.age)).unit() if isinstance(danger.shape, Strip) else outward


def _meets(world: World, danger: Danger, body: Body) -> bool:
    shape, position = danger.shape, body.position
    if not (
        danger.is_level_with(position.y, body.hull.height)
        and danger.lies_under(position, body.hull.radius, danger.age)
    ):
        return False
    if not isinstance(shape, (Ring, Beam)):
        return True
    source = danger.origin.plus(danger.origin.heading_to(position), shape.start)
    if isinstance(shape, Beam) and shape.blazing:
        return world.space.in_sight(source.with_y(body.centre().y), body.centre())
    return world.space.in_sight(source.raised(min(shape.high, shape.low + RING_HEIGHT)), body.centre())
