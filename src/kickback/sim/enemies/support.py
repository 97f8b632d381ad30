"""What some enemies do for others: tethers that ward them, broods, and keeping formation."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Brood, EnemyKind, Ward
from kickback.sim.events import NOBODY
from kickback.sim.player import Player
from kickback.sim.world import World

_TETHER_STRETCH: Final = 1.3  # Of its range, before it snaps.
_CONSIDERED: Final = 64  # Enemies in one thought, so that a crowd of warders costs no more each.
_BIRTH_DISTANCE: Final = 2.5  # Metres.
_BREAKS_RANKS: Final = 7.0  # Metres from the target.
_LOST_LEADER: Final = 9.0
_IN_PLACE: Final = 1.5  # Within this many metres of its place, an escort slows down.


def tend_wards(world: World, warder: Enemy, ward: Ward) -> None:
    """Drops tethers that are stretched, and makes one more. `post` becomes the middle of those that it holds."""
    eye, total = warder.centre(), ZERO
    wards, warder.wards = world.living(warder.wards), []
    for enemy in wards:
        if enemy.body.position.distance(eye) > ward.range * _TETHER_STRETCH:
            enemy.warded_by = NOBODY
        else:
            warder.wards.append(int(enemy.id))
            total += enemy.body.position
    held = len(warder.wards)
    warder.post = total * (1.0 / held) if held else None
    nearest = _nearest_unwarded(world, warder, ward.range) if held < ward.count else None
    if nearest is not None and world.space.in_sight(eye, nearest.centre()):
        nearest.warded_by = warder.id
        warder.wards.append(int(nearest.id))


def _nearest_unwarded(world: World, warder: Enemy, gap: float) -> Enemy | None:
    eye, count = warder.centre(), len(world.enemies)
    nearest: Enemy | None = None
    first = warder.rng.below(count) if count > _CONSIDERED else 0
    for index in range(first, first + min(count, _CONSIDERED)):
        enemy = world.enemies[index % count]
        distance = enemy.body.position.distance(eye)
        if (
            distance < gap
            and enemy.warded_by == NOBODY
            and enemy.kind.ward is None
            and enemy.vulnerable()
            and enemy.bout is None
        ):
            nearest, gap = enemy, distance
    return nearest


def breed(world: World, parent: Enemy, brood: Brood, target: Player) -> None:
    parent.children = [int(child.id) for child in world.living(parent.children)]
    if parent.cooldown or len(parent.children) >= brood.most:
        return
    kind = world.rules.enemy(brood.kinds[parent.rng.below(len(brood.kinds))])
    if bear(world, parent, kind, _BIRTH_DISTANCE, target):
        parent.cooldown = ticks(brood.period / world.rules.difficulty.attack_rate)


def bear(world: World, parent: Enemy, kind: EnemyKind, distance: float, target: Player) -> bool:
    """Says whether there was room."""
    start, path = parent.body.position.raised(0.1), parent.rng.in_ball().flat().unit() * distance
    hit = world.space.sweep(kind.hull, start, path)
    if not hit.stuck:
        child = world.add_enemy(kind, start + path * hit.fraction, target.pawn.body.position)
        child.parent, child.resident, child.pays = parent.id, parent.resident, False
        parent.children.append(int(child.id))
    return not hit.stuck


def place_in_squad(rank: int) -> Vec3:
    """In its leader's own space: left and right in turn, and behind."""
    return Vec3(1.3 if rank % 2 else -1.3, 0.0, 2.2 + 1.5 * (rank // 2))


def keep_formation(world: World, escort: Enemy, target: Player) -> Vec3 | None:
    """The way to its place behind its leader, until one of them is near the target, or the leader is lost."""
    leader, position = world.enemy(int(escort.leader)), escort.body.position
    if (
        leader is None
        or min(position.distance(target.trail), leader.body.position.distance(target.trail)) < _BREAKS_RANKS
    ):
        escort.leader = NOBODY
        return None
    offset = leader.point(place_in_squad(int(escort.rank))) - position
    router = world.router(escort.body.hull)
    walkable = router is None or router.graph.is_safe(position + offset.flat().limited(_IN_PLACE))
    return (
        (offset.flat() * (1.0 / _IN_PLACE)).limited(1.0)
        if walkable and offset.length() < _LOST_LEADER
        else None
    )
