"""A scene's starts, waves and enemies, each given room to stand."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from kickback.core.collision import Hull
from kickback.core.trig import DEGREE
from kickback.core.vec import ZERO, Vec3, vec
from kickback.formats.errors import InputError, unknown
from kickback.formats.kinds import is_added, kind_named, regular_names
from kickback.formats.maps.fights import LONGEST_DROP, flying_over
from kickback.formats.maps.ground import Ground
from kickback.formats.scenes.limits import MOST_ENEMIES
from kickback.formats.scenes.reading import label
from kickback.formats.scenes.schema import Scene, Spawn
from kickback.sim.enemies.kind import HULKING, EnemyKind
from kickback.sim.level import Level, Wave
from kickback.sim.pawn import STANDING
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.objectives import Resident

PLAYER, GROUND, AIR = ROLES = ("player", "ground", "air")

_OVER_ALL = 200.0  # Metres from which a player with no start is let down.

Warn = Callable[[str], None]


def waves(scene: Scene) -> tuple[Wave, ...]:
    regular = regular_names()
    for index, wave in enumerate(scene.waves):
        for kind in wave.enemies:
            if kind not in regular and not is_added(kind):
                raise InputError(f"{label('waves', index, wave.name)}: {unknown('enemy', kind, regular)}")
    return tuple(
        Wave(wave.name or f"Wave {number}", wave.enemies, wave.at_once)
        for number, wave in enumerate(scene.waves, 1)
    )


def peopled(level: Level, scene: Scene, ground: Ground, warn: Warn) -> Level:
    """Starts take the place of any that the level has. The rest are added to its own."""
    hulls = [kind_named(kind).hull for wave in level.waves for kind in wave.enemies]
    largest = max(hulls, key=lambda hull: hull.height, default=HULKING)
    found: dict[str, list[Viewpoint]] = {role: [] for role in ROLES}
    residents = []
    for index, spawn in enumerate(scene.spawns):
        where = label("spawns", index, spawn.name)
        kind = None if spawn.kind in ROLES else _enemy(spawn, where)
        hull = kind.hull if kind else STANDING if spawn.kind == PLAYER else largest
        flies = kind.gait.flies() if kind else spawn.kind == AIR
        feet = ground.room_near(vec(spawn.position), hull, 0.0 if flies else LONGEST_DROP)
        if feet is None:
            warn(f"{where}: skipped, as there is no room here for a body {hull.height:g} m tall")
        elif kind:
            residents.append(Resident(kind.id, feet))
        else:
            found[spawn.kind].append(Viewpoint(feet, spawn.yaw * DEGREE))
            if spawn.kind == PLAYER and ground.space.floor_below(hull, feet, _OVER_ALL) is None:
                warn(f"{where}: nothing solid is under it, so players will fall")
    if len(residents) > MOST_ENEMIES:
        raise InputError(f"it has {len(residents):,} enemies, past the limit of {MOST_ENEMIES}")
    if found[PLAYER] or not level.starts:
        level = _starting_at(level, tuple(found[PLAYER]) or (_at_the_origin(ground),))
    floors = level.ground_spawns + tuple(each.position for each in found[GROUND])
    heights = level.air_spawns + tuple(each.position for each in found[AIR])
    if scene.waves and not floors:
        warn('no spawn is of the kind "ground", so waves come in where players start')
        floors = tuple(ground.room_near(start.position, largest) or start.position for start in level.starts)
    if scene.waves and not heights:
        heights = tuple(flying_over(floor, ground, largest) for floor in floors)
    return replace(level, ground_spawns=floors, air_spawns=heights, residents=(*level.residents, *residents))


def made_way(base: Level, before: Callable[[], Ground], ground: Ground, warn: Warn) -> Level:
    """A base whose starts and spawns are moved out of what a layer has put on them, or else left out."""

    def clear(feet: Vec3, hull: Hull, what: str) -> Vec3 | None:
        lifted = feet.raised(0.01)
        if ground.space.fits(hull, lifted) or not before().space.fits(hull, lifted):
            return feet
        moved = ground.room_near(feet, hull)
        place = ", ".join(f"{part:g}" for part in feet.triple())
        warn(f"something stands on the base's {what} at {place}, which is {'moved' if moved else 'left out'}")
        return moved

    def spawns(places: tuple[Vec3, ...]) -> tuple[Vec3, ...]:
        return tuple(feet for each in places if (feet := clear(each, HULKING, "spawn"))) or places

    starts = [
        replace(each, position=feet)
        for each in base.starts
        if (feet := clear(each.position, STANDING, "start"))
    ]
    return replace(
        base,
        starts=tuple(starts),
        ground_spawns=spawns(base.ground_spawns),
        air_spawns=spawns(base.air_spawns),
    )


def _enemy(spawn: Spawn, where: str) -> EnemyKind:
    if spawn.kind not in regular_names() and not is_added(spawn.kind):
        raise InputError(f"{where}: {unknown('kind', spawn.kind, [*ROLES, *regular_names()])}")
    return kind_named(spawn.kind)


def _starting_at(level: Level, starts: tuple[Viewpoint, ...]) -> Level:
    """A course, and ground that moves, have starts of their own."""
    return replace(
        level,
        starts=starts,
        sections=(*(replace(first, start=starts[0]) for first in level.sections[:1]), *level.sections[1:]),
        layouts=(*(replace(first, starts=starts) for first in level.layouts[:1]), *level.layouts[1:]),
    )


def _at_the_origin(ground: Ground) -> Viewpoint:
    feet = ground.room_near(ZERO, drop=_OVER_ALL) or ground.room_near(ZERO.raised(_OVER_ALL), drop=_OVER_ALL)
    if feet is None or ground.space.floor_below(STANDING, feet, 0.1) is None:
        raise InputError('players have nowhere to start: add a spawn of the kind "player" on a floor')
    return Viewpoint(feet)
