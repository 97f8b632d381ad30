"""Grenades: they bounce until the fuse ends, an enemy is met, or a punch sets them off."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import MISS
from kickback.core.vec import UP, Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blasts import detonate, explode
from kickback.sim.combat.rivals import ray_meets_rival, rivals_of
from kickback.sim.combat.weapon import Weapon
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.props.blows import prop_in_line

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_LOB: Final = 0.18  # Added to the aim, upward.
_OVERARM: Final = 1.3  # Times as fast, for one from the bag.
_BOUNCE: Final = 0.4  # The share of speed that is kept.
_SHORT: Final = 0.01  # Metres from a prop at which it turns back.
_PUNCH_REACH: Final = 4.5  # Metres.
_IN_FRONT: Final = 0.5


@final
@mypyc_attr(serializable=True)
class Grenade:
    def __init__(
        self, thrower: int, position: Vec3, velocity: Vec3, fuse: int, kind: Weapon | None = None
    ) -> None:
        self.thrower = thrower
        self.position = self.previous = position
        self.velocity = velocity
        self.fuse = fuse
        self.kind = kind  # Of one from the bag, which has a blast of its own.


def throw_grenade(world: World, player: Player, command: Command) -> None:
    pawn, rules = player.pawn, world.rules.grenade
    if command.grenade and not pawn.command.grenade and pawn.grenade_charge >= rules.kills:
        pawn.grenade_charge -= rules.kills
        lob(world, player, None)


def lob(world: World, player: Player, kind: Weapon | None) -> None:
    pawn, rules = player.pawn, world.rules.grenade
    speed = rules.speed if kind is None else rules.speed * _OVERARM
    velocity = (pawn.aim() + UP * _LOB).unit() * speed + pawn.body.velocity
    world.grenades.append(Grenade(player.id, pawn.eye(), velocity, ticks(rules.fuse), kind))
    world.events.append(Event(EventKind.GRENADE, pawn.eye(), player.id, vector=velocity))


def punch_grenades(world: World, player: Player) -> bool:
    """Sets off any that are in reach, at no cost in health. Says whether there were any."""
    eye, aim, before = player.pawn.eye(), player.pawn.aim(), len(world.grenades)
    for grenade in world.grenades[:]:
        offset = grenade.position - eye
        if (
            offset.length() <= _PUNCH_REACH
            and offset.unit().dot(aim) >= _IN_FRONT
            and world.space.in_sight(eye, grenade.position)
        ):
            world.grenades.remove(grenade)
            explode(world, player, world.rules.grenade.punched, grenade.position, UP)
    return len(world.grenades) < before


def fly_grenades(world: World) -> None:
    if world.grenades:
        world.grenades = [grenade for grenade in world.grenades if _fly(world, grenade)]


def _fly(world: World, grenade: Grenade) -> bool:
    """Says whether it is still flying."""
    grenade.velocity = grenade.velocity.raised(-world.rules.movement.gravity * TICK)
    path = grenade.velocity * TICK
    wall = world.space.ray(grenade.position, path)
    fraction, normal = wall.fraction, wall.normal
    touch = prop_in_line(world, grenade.position, path.unit(), path.length() * fraction)
    if touch is not None:
        fraction, normal = max(touch.distance - _SHORT, 0.0) / path.length(), touch.normal
    grenade.previous = grenade.position
    grenade.position += path * fraction
    if wall is not MISS or touch is not None:
        grenade.velocity = (grenade.velocity - normal * (2.0 * grenade.velocity.dot(normal))) * _BOUNCE
    grenade.fuse -= 1
    if grenade.fuse > 0 and not _meets_enemy(world, grenade):
        return True
    thrower, own = (
        world.players[grenade.thrower],
        None if grenade.kind is None else grenade.kind.primary.blast,
    )
    if own is None:
        explode(world, thrower, world.rules.grenade.blast, grenade.position, UP)
    else:
        detonate(world, thrower, own, grenade.position)
    return False


def _meets_enemy(world: World, grenade: Grenade) -> bool:
    path = grenade.position - grenade.previous
    for enemy in world.enemies:
        distance = enemy.grazed_by(grenade.previous, path.unit(), world.tick, 0.2)
        if 0.0 <= distance <= path.length() and enemy.vulnerable():
            return True
    for rival in rivals_of(world, grenade.thrower):
        if 0.0 <= ray_meets_rival(rival.pawn.body, grenade.previous, path.unit())[0] <= path.length():
            return True
    return False
