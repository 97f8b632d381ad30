"""Where players start, and where pictures are taken from."""

from collections.abc import Sequence

from kickback.core.brush import Bounds, bounds_of
from kickback.core.collision import MISS, Hull, Space
from kickback.core.model import Model
from kickback.core.trig import DEGREE, TAU, direction
from kickback.core.vec import Vec3
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.ground import Ground
from kickback.formats.maps.notes import Notes
from kickback.sim.pawn import STANDING
from kickback.sim.viewpoint import Viewpoint

_FLOORS_TRIED = 200
_VISTAS = 4
_CAMERA = Hull(0.6, 0.6)
_CRANE = Vec3(0.0, 2.5, 0.0)  # How far a picture's eye is raised over a player's, if there is room.
_FAR = 60.0  # Metres.
_WORTH_OF_SKY = 6.0  # It counts for as much as a wall this far away.
_GLANCES = [(yaw * DEGREE, pitch * DEGREE) for yaw in (-35, -15, 0, 15, 35) for pitch in (-20, -8, 5)]


def starts(cast: Cast, ground: Ground, body: Model, notes: Notes) -> list[Viewpoint]:
    spawns = cast.of("info_player_start", "info_player_coop", "info_player_deathmatch")
    found = [start for spawn in spawns if (start := ground.stand(spawn))]
    if found:
        return found
    feet = _widest_floor(ground, body)
    if feet is None and spawns:
        raise notes.refusal(spawns[0].line, "this start is inside a solid, and no floor has room for another")
    if feet is None:
        raise notes.refusal(
            cast.world.line, "the map has no info_player_start, and no floor with room for one"
        )
    notes.warn(cast.world.line, "no info_player_start can be used, so players start on the widest floor")
    return [Viewpoint(feet, _best_view(ground.space, feet.raised(STANDING.height - 0.1))[1].yaw)]


def vistas(cast: Cast, ground: Ground, places: list[Viewpoint]) -> list[Viewpoint]:
    """The map's own or else the starts', with the deepest view first."""
    space, views = ground.space, []
    for entity in cast.of("info_intermission")[: 2 * _VISTAS]:
        view = Viewpoint(entity.place(), entity.yaw(), -entity.angles()[0] * DEGREE)
        views.append((_depth(space, view), view))
    return _deepest(views) or vistas_over(places, ground)


def vistas_over(places: Sequence[Viewpoint], ground: Ground) -> list[Viewpoint]:
    space, views = ground.space, []
    for place in places[: 2 * _VISTAS]:
        eye = place.position.raised(STANDING.height - _CAMERA.height)
        views.append(_best_view(space, eye + _CRANE * space.sweep(_CAMERA, eye, _CRANE).fraction))
    return _deepest(views)


def _deepest(views: list[tuple[float, Viewpoint]]) -> list[Viewpoint]:
    return [view for _, view in sorted(views, key=lambda pair: -pair[0])[:_VISTAS]]


def _widest_floor(ground: Ground, body: Model) -> Vec3 | None:
    """Best is one with something over it, which a roof has not."""
    boxes = [bounds_of(shape.plain.corners) for shape in body.shapes if shape.solid and shape.visible]
    open_air = None
    for box in sorted(boxes, key=lambda box: (-_footprint(box), box.high.y))[:_FLOORS_TRIED]:
        feet = ground.room_near(box.centre().with_y(box.high.y), drop=box.high.y - box.low.y + 2.5)
        if feet and ground.space.floor_below(STANDING, feet, 0.1):
            if ground.space.sweep(STANDING, feet, Vec3(0.0, _FAR, 0.0)) is not MISS:
                return feet
            open_air = open_air or feet
    return open_air


def _footprint(box: Bounds) -> float:
    return (box.high.x - box.low.x) * (box.high.z - box.low.z)


def _best_view(space: Space, eye: Vec3) -> tuple[float, Viewpoint]:
    views = [Viewpoint(eye, TAU * turn / 12.0, -6.0 * DEGREE) for turn in range(12)]
    return max(((_depth(space, view), view) for view in views), key=lambda pair: pair[0])


def _depth(space: Space, view: Viewpoint) -> float:
    total = 0.0
    for yaw, pitch in _GLANCES:
        hit = space.ray(view.position, direction(view.yaw + yaw, view.pitch + pitch) * _FAR)
        total += _WORTH_OF_SKY if hit is MISS else hit.fraction * _FAR
    return total
