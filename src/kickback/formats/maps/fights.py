"""Enemies, waves, and where waves come in."""

from kickback.content.enemies import ENEMIES
from kickback.core.collision import Hull
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError
from kickback.formats.kinds import is_added, kind_named, regular_names
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.classes import CLASSES
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.ground import Ground
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Resident

LONGEST_DROP = 16.0  # Metres.
_FLYING_HEIGHT = Vec3(0.0, 5.0, 0.0)


def residents(cast: Cast, ground: Ground) -> list[Resident]:
    found = []
    for entity in cast.of("kb_enemy"):
        named = entity.text("kind").lower()
        kind = kind_named(named if is_added(named) else entity.choice("kind"))
        if place := ground.stand(entity, kind.hull, 0.0 if kind.gait.flies() else LONGEST_DROP):
            found.append(Resident(kind.id, place.position))
    return found


def waves(cast: Cast) -> list[Wave]:
    found: list[Wave] = []
    for entity in sorted(cast.of("kb_wave"), key=lambda entity: entity.number("order")):
        _check_variants(entity)
        counts = {kind: count for kind in regular_names() if (count := int(entity.number(kind)))}
        for kind in (key for key in entity.values if key not in CLASSES["kb_wave"].keys and is_added(key)):
            counts |= {kind: count} if (count := int(entity.number(kind, like=next(iter(ENEMIES))))) else {}
        if counts:
            name = entity.prose("message") or f"Wave {len(found) + 1}"
            found.append(Wave(name, counts, int(entity.number("at_once"))))
        else:
            entity.warn(f"skipped, as it has no enemies; give a count for any of {', '.join(ENEMIES)}")
    return found


def _check_variants(wave: Entity) -> None:
    """No other key has a space in it."""
    for key in (key for key in wave.values if " " in key):
        try:
            kind_named(key)
        except InputError as error:
            wave.warn(str(error), key)


def wave_spawns(
    cast: Cast, ground: Ground, fights: list[Wave], starts: list[Vec3]
) -> tuple[list[Vec3], list[Vec3]]:
    """On the ground and in the air, with room for the largest enemy. With waves, neither is ever empty."""
    if not fights:
        return [], []
    hulls = [kind_named(kind).hull for wave in fights for kind in wave.enemies]
    hull = max(hulls, key=lambda hull: hull.height)
    walking, flying = [], []
    for entity in cast.of("kb_wave_spawn"):
        if entity.flag("For fliers"):
            flying.append(ground.stand(entity, hull, 0.0))
        else:
            walking.append(ground.stand(entity, hull, LONGEST_DROP))
    floors, heights = ([place.position for place in places if place] for places in (walking, flying))
    if not floors:
        cast.of("kb_wave")[0].warn("no kb_wave_spawn is on the ground, so waves come in where players start")
        floors = [ground.room_near(start, hull) or start for start in starts]
    return floors, heights or [flying_over(floor, ground, hull) for floor in floors]


def flying_over(floor: Vec3, ground: Ground, hull: Hull) -> Vec3:
    return floor + _FLYING_HEIGHT * ground.space.sweep(hull, floor, _FLYING_HEIGHT).fraction
