"""What lies on the floor: pickups and jump pads."""

from collections.abc import Iterator

from kickback.content.levels.kit import pickups as kit
from kickback.content.levels.kit.fittings import jump_pad
from kickback.core.material import Material
from kickback.core.model import Model, group
from kickback.core.vec import Vec3
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.ground import Ground
from kickback.sim.fixtures import Pickup
from kickback.sim.movement.pads import Pad

_LONGEST_DROP = 8.0  # Metres, as in Quake.
_HEALTH_BY_NAME = {"item_health_small": 5.0, "item_health_large": 50.0, "item_health_mega": 100.0}
_CORNER_TO_MIDDLE = Vec3(0.5, 0.0, -0.5)  # Quake places a box of health by its corner.


def pickups(cast: Cast, ground: Ground) -> Iterator[Pickup]:
    for entity in cast.of("item_health"):
        middle = entity.place() + _CORNER_TO_MIDDLE
        yield kit.health(ground.floor_under(middle, _LONGEST_DROP), _health(entity))
    for entity in cast.of("kb_explosive_rounds"):
        yield kit.explosive_rounds(ground.floor_under(entity.place(), _LONGEST_DROP))


def pads(cast: Cast, ground: Ground) -> list[Pad]:
    found = []
    for entity in cast.of("kb_jump_pad"):
        if target := cast.target_of(entity):
            ends = [ground.floor_under(each.place(), _LONGEST_DROP) for each in (entity, target)]
            found.append(Pad(ends[0], ends[1], entity.length("height")))
    return found


def plates(of: list[Pad]) -> Model:
    return group(jump_pad(pad, Material("#4c3c58"), Material("#20f0d8", glow=2.6)) for pad in of).decor()


def _health(entity: Entity) -> float:
    by_flag = 15.0 if entity.flag("Small: 15") else 100.0 if entity.flag("Large: 100") else 25.0
    return _HEALTH_BY_NAME.get(entity.classname, by_flag)
