"""Doors, buttons and lifts: whatever slides while someone is somewhere."""

from collections.abc import Iterator
from functools import reduce

from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.units import UNIT
from kickback.formats.maps.wiring import Wiring, approach_to, reach_of
from kickback.sim.fixtures import Door

_FASTEST = 30.0  # m/s
_FOR_GOOD = 3600.0  # Seconds.
_LIFT_LIP = 8.0 * UNIT
_LIFT_RIM = 25.0 * UNIT  # A lift waits until you are this far onto it.
_LIFT_WAIT = 1.5


def doors(cast: Cast, waves: int) -> Iterator[Door]:
    wiring = Wiring(cast)
    for leaves in _linked(cast.of("func_door")):
        openers = wiring.openers([name for leaf in leaves if (name := leaf.text("targetname"))])
        near = approach_to(reduce(Bounds.merged, [leaf.bounds() for leaf in leaves]))
        wave = max(_wave(leaf, waves) for leaf in leaves)
        for leaf in leaves:
            model, travel, sensors = leaf.model(), _travel(leaf), openers.sensors
            if leaf.flag("Starts open"):  # It must not shut in the face of whoever comes near.
                model, travel = model.at(*travel), -travel
            elif not (openers.complete or wave):
                sensors = [*sensors, near]
            wait = None if leaf.flag("Stays open") else _wait(leaf)
            yield Door(model, travel, tuple(sensors), _speed(leaf), wait, wave)
    for button in cast.of("func_button"):
        yield Door(button.model(), _travel(button), (reach_of(button),), _speed(button), _wait(button))
    yield from map(_lift, cast.of("func_plat"))


def _linked(leaves: list[Entity]) -> list[list[Entity]]:
    """Leaves that touch are one door."""
    boxes = {leaf: leaf.bounds() for leaf in leaves}
    door_of = {leaf: [leaf] for leaf in leaves}
    passing: list[Entity] = []
    for leaf in sorted(leaves, key=lambda leaf: boxes[leaf].low.x):
        if leaf.flag("Not linked"):
            continue
        passing = [other for other in passing if boxes[other].high.x >= boxes[leaf].low.x]
        for other in passing:
            if door_of[other] is not door_of[leaf] and _touch(boxes[leaf], boxes[other]):
                smaller, larger = sorted((door_of[leaf], door_of[other]), key=len)
                larger += smaller
                door_of |= dict.fromkeys(smaller, larger)
        passing.append(leaf)
    return [door for leaf, door in door_of.items() if door[0] is leaf]


def _touch(a: Bounds, b: Bounds) -> bool:
    return a.low.z <= b.high.z and b.low.z <= a.high.z and a.low.y <= b.high.y and b.low.y <= a.high.y


def _wave(leaf: Entity, waves: int) -> int:
    wave = int(leaf.number("wave"))
    if wave > waves:
        leaf.warn(f"it waits for wave {wave}, but the map has {waves}", "wave")
    return wave if wave <= waves else 0


def _travel(entity: Entity) -> Vec3:
    bounds, heading = entity.bounds(), entity.heading()
    size = (bounds.high - bounds.low).dot(Vec3(*map(abs, heading)))
    return heading * (size - entity.length("lip"))


def _speed(entity: Entity) -> float:
    return min(entity.length("speed"), _FASTEST)


def _wait(entity: Entity) -> float | None:
    wait = entity.number("wait")
    return wait if 0.0 <= wait < _FOR_GOOD else None


def _lift(entity: Entity) -> Door:
    bounds = entity.bounds()
    size, middle = bounds.high - bounds.low, bounds.centre()
    rise = entity.length("height") or size.y - _LIFT_LIP
    half = Vec3(max(size.x / 2.0 - _LIFT_RIM, UNIT), 0.0, max(size.z / 2.0 - _LIFT_RIM, UNIT))
    lowest, highest = sorted((bounds.high.y - rise, bounds.high.y))
    shaft = Bounds((middle - half).with_y(lowest), (middle + half).with_y(highest + _LIFT_LIP))
    return Door(entity.model().at(y=-rise), Vec3(0.0, rise, 0.0), (shaft,), _speed(entity), _LIFT_WAIT)
