"""Deathmatch: an arena or a map with nothing in it but its players, and things for them to fight over."""

from dataclasses import replace

from kickback.content.levels import DEATHMATCH, Listing, load_level
from kickback.content.levels.kit.pickups import explosive_rounds, health
from kickback.core.trig import TAU, direction, yaw_of
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Door, Pickup
from kickback.sim.level import Level
from kickback.sim.pawn import STANDING
from kickback.sim.stage import stage_of
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Checkpoint, Goal

_FIRST_ARENA = "yard"
_STARTS = 16
_HEALTH_PACKS = 4
_ROUNDS_LAST, _ROUNDS_RETURN = 15.0, 45.0  # Seconds.
_SIDES = [direction(TAU * turn / 8) * 1.5 for turn in range(8)]


def build(listing: Listing) -> Level:
    arena = load_level(listing.id.removeprefix(DEATHMATCH).removeprefix(":") or _FIRST_ARENA)
    return replace(for_rivals(arena, listing.id, []), summary=listing.summary)


def for_rivals(level: Level, level_id: str, starts: list[Viewpoint]) -> Level:
    """Given fewer than two starts, it spreads its own over the floor; and pickups, if there are none."""
    bare = replace(
        level,
        id=level_id,
        deathmatch=True,
        waves=(),
        residents=(),
        sections=(),
        par=0.0,
        head_start=1,
        onward=None,
        fall_damage=None,
        drop=0.0,
        layouts=tuple(replace(layout, starts=()) for layout in level.layouts[:1]),
        fixtures=tuple(each for each in level.fixtures if not (isinstance(each, Door) and each.after_wave)),
        zones=tuple(zone for zone in level.zones if not isinstance(zone, Checkpoint | Goal)),
    )
    if len(starts) > 1:
        return replace(bare, starts=tuple(starts))
    middle, *places = _spread(level, 1 + _STARTS + _HEALTH_PACKS) or [level.starts[0].position]
    pickups = [explosive_rounds(middle, _ROUNDS_LAST, _ROUNDS_RETURN), *map(health, places[_STARTS:])]
    return replace(
        bare,
        starts=tuple(Viewpoint(place, yaw_of(middle - place)) for place in places[:_STARTS]) or level.starts,
        fixtures=bare.fixtures
        + tuple(pickups) * (not any(isinstance(each, Pickup) for each in bare.fixtures)),
    )


def _spread(level: Level, count: int) -> list[Vec3]:
    """Open floor from which there is a way back: the middle of it, and then each place the farthest from the rest."""
    router, home = stage_of(level).router(STANDING), level.starts[0].position
    if router is None:
        return []
    floor = [
        spot.position
        for spot in router.graph.spots
        if all(router.graph.is_safe(spot.position + side) for side in _SIDES)
        and router.graph.is_safe(spot.position)
        and router.waypoint(spot.position, home) is not None
    ]
    if not floor:
        return []
    centre = sum(floor[1:], floor[0]) * (1.0 / len(floor))
    places = [min(floor, key=centre.distance)]
    gaps = [place.distance(places[0]) for place in floor]
    while len(places) < count and max(gaps) > 0.0:
        places.append(floor[gaps.index(max(gaps))])
        gaps = [min(gap, place.distance(places[-1])) for gap, place in zip(gaps, floor, strict=True)]
    return places
