"""Puts a scene together as a level: on a base, or on ground of its own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import pairwise

from kickback.content.moods import MOODS
from kickback.content.music import PIECE_IDS
from kickback.content.toys.menu import MENU
from kickback.core.brush import Bounds, bounds_of, bounds_of_model
from kickback.core.material import Material
from kickback.core.model import EMPTY, Model, group
from kickback.core.mood import Light
from kickback.core.needles import without_needles
from kickback.core.shapes import block
from kickback.core.trig import DEGREE
from kickback.core.vec import ZERO, Vec3, vec
from kickback.formats.errors import InputError, unknown
from kickback.formats.maps.ground import Ground
from kickback.formats.maps.viewpoints import vistas_over
from kickback.formats.scenes import peopling, placing, schema
from kickback.formats.scenes.piece import Piece
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Loadout
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.viewpoint import Viewpoint

_ROOM = Vec3(12.0, 2.0, 12.0)  # Metres round what is solid in which light is baked and routes are found.
_LAYERS_ROOM = Vec3(1.0, 2.0, 1.0)
_VOID_DEPTH = 12.0  # Metres under all of it.
_FLOOR_DEPTH = 4.0
_PLAYGROUND_MOVES = Loadout(profile="traversal", granted=("kickback",))


def assemble(
    scene: schema.Scene, base: Level | None, pieces: Mapping[str, Piece], warn: peopling.Warn
) -> Level:
    """It has yet to be given its id, name and edition."""
    _check_choices(scene, base)
    placing.check(scene, pieces)
    details = placing.finest_details(scene, pieces)
    for name in filter(details.get, details):
        warn(
            f"{name!r:.80} has too many faces to collide as it is drawn: detail under {details[name]:g} m is left out"
        )
    built, breakables = placing.built(scene, pieces, details)
    props = placing.props(scene)
    solid = [shape for model in (built, *(each.model for each in breakables)) for shape in model.shapes]
    points = [vec(each.position) for each in scene.spawns] + [each.parts[0].position for each in props]
    extent = _extent(Model([shape for shape in solid if shape.solid]), points)

    level = _bare(scene, extent) if base is None else _widened(base, extent)
    if props and level.sandbox is None:
        raise InputError("only a playground has loose props; in a fight, place them as models or breakables")
    # Fixtures are known by their numbers, which follow the chunks': so no chunk is added, and they come last.
    level = replace(
        level,
        chunks=(level.chunks[0] + built, *level.chunks[1:]),
        fixtures=(*level.fixtures, *breakables),
        lights=(
            *level.lights,
            *(Light(vec(at.position), at.reach, at.colour, at.power) for at in scene.lamps),
        ),
        sandbox=level.sandbox and replace(level.sandbox, contents=(*level.sandbox.contents, *props)),
        places=(*level.places, *placing.places(scene)),
        mood=MOODS[scene.mood] if scene.mood else level.mood,
        music=scene.music or level.music,
    )
    ground = _ground_of(level)
    if base is not None:
        level = peopling.made_way(level, cache(lambda: _ground_of(base)), ground, warn)
    level = peopling.peopled(level, scene, ground, warn)
    views = [Viewpoint(vec(each.position), each.yaw * DEGREE, each.pitch * DEGREE) for each in scene.views]
    return replace(level, vistas=(*views, *level.vistas) or tuple(vistas_over(level.starts, ground)))


def _check_choices(scene: schema.Scene, base: Level | None) -> None:
    if scene.mood and scene.mood not in MOODS:
        raise unknown("mood", scene.mood, MOODS)
    if scene.music and scene.music not in PIECE_IDS:
        raise unknown("music", scene.music, PIECE_IDS)
    for key, is_given in (("mode", scene.mode), ("ground", scene.ground is not True), ("waves", scene.waves)):
        if base is not None and is_given:
            raise InputError(f'a layer cannot have "{key}", since its base keeps its own')
    if scene.mode == "playground" and scene.waves:
        raise InputError('a playground has no waves; leave out "mode", or make it "fight"')


def _extent(solid: Model, points: list[Vec3]) -> Bounds | None:
    """What is only for show, such as a far mountain, would spread the light and the routes too thin."""
    if solid.shapes:
        bounds = bounds_of_model(solid)
        points = [*points, bounds.low, bounds.high]
    return bounds_of(points) if points else None


def _bare(scene: schema.Scene, extent: Bounds | None) -> Level:
    floor = schema.Ground() if scene.ground is True else scene.ground or None
    bounds = (extent or Bounds(ZERO, ZERO)).grown(_ROOM)
    if floor is not None:
        bounds = bounds.merged(Bounds(bounds.low.with_y(-_ROOM.y), bounds.high.with_y(_ROOM.y)))
    has_enemies = scene.waves or any(spawn.kind not in peopling.ROLES for spawn in scene.spawns)
    is_playground = scene.mode == "playground" or (scene.mode is None and not has_enemies)
    return Level(
        id="",
        name="",
        summary="",
        chunks=(EMPTY if floor is None else without_needles(_floor(floor, bounds)),),
        mood=MOODS["day"],
        music="fairground" if is_playground else "",
        starts=(),
        vistas=(),
        bounds=bounds,
        waves=peopling.waves(scene),
        void_height=bounds.low.y - _VOID_DEPTH,
        ground_reach=0.0 if floor is None else min(floor.size) / 2.0,
        loadout=_PLAYGROUND_MOVES if is_playground else Loadout(),
        sandbox=Sandbox(menu=MENU) if is_playground else None,
    )


def _floor(floor: schema.Ground, bounds: Bounds) -> Model:
    """In nine, since no light is baked on a face that runs to the horizon."""

    def cuts(size: float, low: float, high: float) -> list[tuple[float, float]]:
        half = size / 2.0
        return list(pairwise([-half, *(cut for cut in (low, high) if abs(cut) < half - 1.0), half]))

    return group(
        block((west, -_FLOOR_DEPTH, north), (east, 0.0, south))
        for west, east in cuts(floor.size[0], bounds.low.x, bounds.high.x)
        for north, south in cuts(floor.size[1], bounds.low.z, bounds.high.z)
    ).paint(Material(floor.colour.lower(), floor.texture))


def _widened(base: Level, extent: Bounds | None) -> Level:
    """On a terrain, all that stands on it is lit already."""
    base = replace(base, made_from="")
    if extent is None or base.terrain is not None:
        return base
    bounds = extent.grown(_ROOM) if base.bounds is None else base.bounds.merged(extent.grown(_LAYERS_ROOM))
    return replace(base, bounds=bounds, void_height=min(base.void_height, extent.low.y - _VOID_DEPTH))


def _ground_of(level: Level) -> Ground:
    ground = Ground(level.chunks[0] if len(level.chunks) == 1 else group(level.chunks), level.fixtures)
    ground.space.terrain = level.terrain
    return ground
