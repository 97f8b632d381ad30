"""Platforms that move by the clock, and walls that break."""

from collections.abc import Iterator

from kickback.core.vec import UP, ZERO, Vec3
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.limits import MOST_STOPS
from kickback.sim.fixtures import Barrier, Circuit, Orbit, Path, PingPong, Platform

_FASTEST = 60.0  # m/s
_ABOUT_A_LEVEL_AXIS = 4 | 8  # func_rotating's flags.


def platforms(cast: Cast) -> Iterator[Platform]:
    yield from (_train(entity, cast) for entity in cast.of("func_train"))
    yield from map(_rotating, cast.of("func_rotating"))
    yield from map(_bobbing, cast.of("func_bobbing"))
    yield from (_own(entity, cast) for entity in cast.of("kb_platform"))


def breakables(cast: Cast) -> list[Entity]:
    """We have no scripts to take a wall away, so one that a trigger would remove is broken by hand."""
    doomed = {entity.text("killtarget") for entity in cast.all} - {""}
    return cast.of("kb_barrier") + [
        wall for wall in cast.of("func_wall") if wall.text("targetname") in doomed
    ]


def barrier(entity: Entity) -> Barrier:
    if entity.classname != "kb_barrier":
        return Barrier(entity.model(), "fist")
    slammed = entity.choice("broken_by") == "slam"
    return Barrier(entity.model(), "slam" if slammed else "fist", entity.length("speed"))


def _train(train: Entity, cast: Cast) -> Platform:
    corners = _route(train, cast)
    if not corners:
        return Platform(train.model())
    bounds, first = train.bounds(), corners[0].place()
    handle = train.pivot or Vec3(bounds.low.x, bounds.low.y, bounds.high.z)  # Lowest on the map's axes.
    stops = tuple(corner.place() - first for corner in corners)
    pauses = tuple(
        max(corner.number("wait"), 0.0) if corner.kind == "path_corner" else 0.0 for corner in corners
    )
    path = Circuit(stops, min(train.length("speed"), _FASTEST), pauses)
    return Platform(train.model().at(*(first - handle)), path)


def _route(train: Entity, cast: Cast) -> list[Entity]:
    """The loop that its path runs into. A path that ends is run there and back."""
    corners: list[Entity] = []
    corner = cast.target_of(train)
    while corner is not None:
        if corner in corners:
            return corners[corners.index(corner) :]
        if len(corners) == MOST_STOPS:
            train.warn(f"it turns back at the limit of {MOST_STOPS} stops")
            break
        corners.append(corner)
        corner = cast.target_of(corner) if corner.text("target") else None
    return corners + corners[-2:0:-1]


def _rotating(entity: Entity) -> Platform:
    if entity.flags() & _ABOUT_A_LEVEL_AXIS:
        entity.warn("it stays still, as things turn only about the upright axis", "spawnflags")
        return Platform(entity.model())
    spin = entity.number("speed") * (-1.0 if entity.flag("Reversed") else 1.0)
    return Platform(entity.model(), spin=spin, pivot=entity.pivot or entity.origin())


def _bobbing(entity: Entity) -> Platform:
    axis = (
        Vec3(1.0, 0.0, 0.0)
        if entity.flag("Along X")
        else Vec3(0.0, 0.0, -1.0)
        if entity.flag("Along Y")
        else UP
    )
    path = Orbit(ZERO, axis * entity.length("height"), entity.number("speed"), entity.number("phase"))
    return Platform(entity.model(), path)


def _own(entity: Entity, cast: Cast) -> Platform:
    model, spin = entity.model(), entity.number("spin")
    period, phase = entity.number("period"), entity.number("phase")
    target = cast.target_of(entity) if entity.text("target") or entity.flag("Orbits") else None
    if target is None:
        return Platform(model, Path(), spin, entity.pivot)
    way = target.place() - entity.bounds().centre()
    if not entity.flag("Orbits"):
        return Platform(model, PingPong(way, period, phase), spin, entity.pivot)
    inward = way.flat()
    pivot = entity.pivot + inward if entity.pivot else None
    return Platform(model.at(*inward), Orbit(-inward, inward.rightward(), period, phase), spin, pivot)
