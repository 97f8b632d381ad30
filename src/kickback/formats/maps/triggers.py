"""Volumes that push, carry, hurt or teleport."""

from collections.abc import Iterator
from math import sqrt

from kickback.core.model import Model, Shape
from kickback.core.vec import Vec3, clamp
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.ground import Ground
from kickback.formats.maps.surfaces import SHIMMER
from kickback.formats.maps.units import UNIT
from kickback.sim.movement.tuning import SHOOTER
from kickback.sim.zones import Boost, Goal, Hazard, Push, Teleporter, Void, Zone

_GRAVITY = SHOOTER.gravity
_SAME_ARC = sqrt(_GRAVITY / (800.0 * UNIT))  # Scales a speed that was chosen for Quake's gravity.
_QUAKES_FASTEST = 2000.0 * UNIT  # Along each axis.
_LOWEST_ARC = 0.5  # Metres.
_DEADLY = 1000.0  # Health a second. Mappers mean a pit by it.


def triggers(cast: Cast, ground: Ground) -> Iterator[Zone]:
    for entity in cast.of("trigger_push"):
        yield Push(volume(entity), _throw(entity, cast))
    for entity in cast.of("trigger_teleport"):
        target = cast.target_of(entity)
        if target and (way_out := ground.stand(target)):
            yield Teleporter(volume(entity), way_out)
    for entity in cast.of("trigger_hurt"):
        damage = entity.number("dmg")
        yield Void(volume(entity)) if damage >= _DEADLY else Hazard(volume(entity), damage)
    for entity in cast.of("kb_boost"):
        yield Boost(volume(entity, shown=True), entity.heading() * entity.length("speed"))
    yield from (Void(volume(entity)) for entity in cast.of("kb_void"))
    yield from (Goal(volume(entity)) for entity in cast.of("kb_goal"))


def volume(entity: Entity, shown: bool = False) -> Model:
    """A trigger is unseen whatever its texture, unless that is `shimmer`."""
    shapes = [solid.shape for solid in entity.solids]
    return Model(
        [
            Shape(each.plain, each.plain, material=SHIMMER, visible=shown or each.material is SHIMMER)
            for each in shapes
        ]
    )


def _throw(push: Entity, cast: Cast) -> Vec3:
    peak = cast.target_of(push) if push.text("target") else None
    if peak is None:
        velocity = push.heading() * (10.0 * push.length("speed"))
        return Vec3(*[clamp(part, -_QUAKES_FASTEST, _QUAKES_FASTEST) for part in velocity]) * _SAME_ARC
    way = peak.place() - push.bounds().centre()
    if way.y < _LOWEST_ARC:
        push.warn("its target is the peak of its arc, and so should be above it", "target")
    seconds = sqrt(2.0 * max(way.y, _LOWEST_ARC) / _GRAVITY)
    return (way * (1.0 / seconds)).with_y(_GRAVITY * seconds)
