"""Players as targets, which they are only in a deathmatch."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.collision import ray_meets_box, ray_meets_sphere
from kickback.core.vec import Vec3
from kickback.sim.combat.block import block
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.damage import wound_player
from kickback.sim.definition import Definition
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.body import Body

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_HEAD_RADIUS: Final = 0.22  # Metres.
_NECK: Final = 0.35  # Metres below the crown.
_HARDEST_SHOVE: Final = 14.0  # m/s


def rivals_of(world: World, player_id: int) -> list[Player]:
    if not world.stage.level.deathmatch:
        return []
    return [each for each in world.players if each.id != player_id and each.alive()]


def is_protected(world: World, player: Player) -> bool:
    """Just after a respawn. A dash is no protection from a rival."""
    return world.stage.level.deathmatch and world.tick < player.safe_until and player.alive()


def head_of_rival(body: Body) -> tuple[Vec3, float]:
    """Its middle and its radius."""
    return body.position.raised(body.hull.height - _NECK / 2.0), _HEAD_RADIUS


def ray_meets_rival(body: Body, start: Vec3, heading: Vec3) -> tuple[float, bool]:
    """The distance, which is negative for a miss, and whether it is the head that is met."""
    hull, (middle, radius) = body.hull, head_of_rival(body)
    half = Vec3(hull.radius, (hull.height - _NECK) / 2.0, hull.radius)
    trunk = ray_meets_box(start - body.position.raised(half.y), heading, half)
    head = ray_meets_sphere(start, heading, middle, radius)
    return (head, True) if head >= 0.0 and not 0.0 <= trunk < head else (trunk, False)


def hurt_rival(world: World, rival: Player, player: Player, blow: Blow, by: Definition | None = None) -> bool:
    """The blow is as it would be to an enemy. Says whether it got through."""
    match = world.rules.match
    if not rival.alive():
        return False
    if is_protected(world, rival):
        world.events.append(Event(EventKind.DEFLECT, blow.point, player.id, vector=blow.heading))
        return False
    if blow.means is Means.BLAST:
        damage, shove = blow.damage * match.blasts, blow.shove
    else:
        factor = player.pawn.gun.weapon.versus if blow.means is Means.BULLET else match.blows
        factor *= block(rival.pawn, blow.damage * factor, player.pawn.eye(), world.events)
        damage, shove = blow.damage * factor, blow.shove * match.knockback
    hit = EventKind.HEAD_HIT if blow.to_head else EventKind.HIT
    world.events.append(Event(hit, blow.point, player.id, vector=blow.heading, amount=damage))
    rival.blame, rival.blame_tick = player.id, world.tick
    wound_player(world, rival, damage, player.pawn.eye(), blow.heading * min(shove, _HARDEST_SHOVE), by)
    return True
