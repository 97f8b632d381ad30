"""Who comes in a wave, in what order, and where."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import Vec3
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.support import place_in_squad
from kickback.sim.level import Wave
from kickback.sim.together.scaling import wave_scale
from kickback.sim.waves.objectives import Resident
from kickback.sim.world import World

_PERSONAL_SPACE: Final = 13.0  # Metres from every player that a spawn keeps, if it can.
_SPAWN_SCATTER: Final = 2.0


def muster(world: World, wave: Wave) -> list[list[EnemyKind]]:
    """The wave's enemies for this many players, with each kind spread evenly through the order."""
    rng, kinds, turns = world.progress.rng, [], []
    scale = wave_scale(world, wave, world.party)
    for kind_id, count in wave.enemies.items():
        scaled = max(1, int(count * world.rules.difficulty.wave_size * scale + 0.5))
        kinds += [[world.rules.enemy(kind_id)] for _ in range(scaled)]
        turns += [(index + rng.random()) / scaled for index in range(scaled)]
    for squad in wave.squads * int(scale):
        kinds.append([world.rules.enemy(kind_id) for kind_id in squad])
        turns.append(rng.random())
    return [kinds[index] for index in sorted(range(len(kinds)), key=turns.__getitem__)]


def station(world: World, resident: Resident) -> Enemy:
    kind, watching = world.rules.enemy(resident.kind), world.players[0].pawn.body.position
    enemy = world.add_enemy(kind, resident.position, watching)
    enemy.perched = resident.perched
    return enemy


def station_residents(world: World) -> None:
    for resident in world.stage.level.residents:
        station(world, resident).resident = True


def spawn_squad(world: World, squad: list[EnemyKind]) -> None:
    leader = _spawn(world, squad[0])
    leader.pays = world.progress.paying
    start, watching = leader.body.position, world.players[0].pawn.body.position
    for rank, kind in enumerate(squad[1:]):
        path = leader.point(place_in_squad(rank)) - start
        hit = world.space.sweep(kind.hull, start, path)
        place = start + path * hit.fraction
        if hit.stuck or world.space.floor_below(kind.hull, place, 0.5) is None:
            escort = _spawn(world, kind)
        else:
            escort = world.add_enemy(kind, place, watching)
        escort.leader, escort.rank, escort.pays = leader.id, rank, leader.pays


def _spawn(world: World, kind: EnemyKind) -> Enemy:
    level, rng = world.stage.level, world.progress.rng
    wave = level.waves[world.progress.wave]
    points = (
        (wave.air_spawns or level.air_spawns)
        if kind.gait.flies()
        else (wave.ground_spawns or level.ground_spawns)
    )
    merits = [_merit(world, point) + rng.random() for point in points]
    point = points[merits.index(max(merits))]
    scatter = rng.in_ball().flat() * _SPAWN_SCATTER
    scattered = point + scatter * world.space.sweep(kind.hull, point, scatter).fraction
    if kind.gait.flies() or world.space.floor_below(kind.hull, scattered, 0.5) is not None:
        point = scattered
    return world.add_enemy(kind, point, world.players[0].pawn.body.position)


def _merit(world: World, point: Vec3) -> float:
    """Spawns are best ahead of the players, and never on top of them."""
    ahead, merit = world.stage.level.waves[world.progress.wave].ahead, 0.0
    for player in world.players:
        if player.alive():
            offset = point - player.pawn.body.position
            merit += ahead * offset.flat().unit().dot(player.pawn.aim())
            merit -= 2.0 * max(_PERSONAL_SPACE - offset.length(), 0.0)
    return merit
