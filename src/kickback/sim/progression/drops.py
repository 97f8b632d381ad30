"""What the dead leave: orbs and shards that fly to you, and potions that wait until you need them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.vec import ZERO
from kickback.sim.clock import ticks
from kickback.sim.combat.damage import heal
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.movement.body import fly, move
from kickback.sim.movement.floating import bear_up
from kickback.sim.movement.riding import ride
from kickback.sim.progression.armory import earn_xp
from kickback.sim.progression.state import Drop, Gift

if TYPE_CHECKING:
    from kickback.sim.enemies.enemy import Enemy
    from kickback.sim.player import Player
    from kickback.sim.world import World

_MOST_DROPS: Final = 48  # The oldest gives way.
_LIFE: Final = ticks(20.0)
_POTION_LIFE: Final = ticks(90.0)
_TOSS: Final = 3.5  # m/s
_DRAUGHT: Final = 0.03  # Metres.
_MAGNET: Final = 5.0  # Metres.
_HOMING: Final = 16.0  # m/s faster than the player.
_REACH: Final = 1.4


def leave_drops(world: World, enemy: Enemy, killer: Player) -> None:
    """Each teammate has a smaller chance of some of their own."""
    _drop(world, enemy, NOBODY if world.party == 1 else killer.id)
    for player in world.players if world.party > 1 else []:
        if player is not killer and player.alive() and enemy.rng.chance(world.rules.coop.share(world.party)):
            _drop(world, enemy, player.id)


def _drop(world: World, enemy: Enemy, owner: int) -> None:
    loot, rng, heavy = world.rules.loot, enemy.rng, enemy.kind.is_heavy()
    gifts = [Gift.ORB] * (loot.heavy_orbs if heavy else int(rng.chance(loot.orb_chance)))
    gifts += [Gift.POTION] * int(rng.chance(loot.heavy_potion_chance if heavy else loot.potion_chance))
    gifts += [Gift.SHARD] * int(rng.chance(loot.shard_chance) and world.stage.level.trial is None)
    for gift in gifts:
        toss = (rng.in_ball().flat() * _TOSS).raised(_TOSS)
        world.drops.append(
            Drop(gift, enemy.body.position, toss, _POTION_LIFE if gift is Gift.POTION else _LIFE, owner)
        )
    del world.drops[: -_MOST_DROPS * min(world.party, 2)]


def shed_potion(world: World, boss: Enemy, player: Player) -> None:
    """It lands a few metres from the player, or from each of a team, and not at the boss's feet."""
    for each in [player] if world.party == 1 else [each for each in world.players if each.alive()]:
        toss = (boss.rng.in_ball().flat().unit() * _TOSS).raised(_TOSS * 2.0)
        owner = NOBODY if world.party == 1 else each.id
        world.drops.append(Drop(Gift.POTION, each.trail.raised(0.1), toss, _POTION_LIFE, owner))


def tend_drops(world: World) -> None:
    if world.drops:
        world.drops = [drop for drop in world.drops if _tend(world, drop)]


def _tend(world: World, drop: Drop) -> bool:
    """Says whether it is still there."""
    body = drop.body
    drop.life -= 1
    if not ride(body, world.space) or drop.life == 0 or body.position.y < world.stage.level.void_height:
        return False
    for player in world.players:
        centre = player.pawn.body.centre()
        offset = centre - body.centre()
        if (
            offset.length() < _MAGNET
            and _wants(world, player, drop)
            and world.space.in_sight(body.centre(), centre)
        ):
            if offset.length() < _REACH:
                _give(world, player, drop)
                return False
            if drop.gift is not Gift.POTION:
                body.velocity = offset.unit() * (_HOMING + player.pawn.body.velocity.length())
                fly(body, world.space)
                body.velocity = ZERO
                return True
    if body.on_ground:
        body.velocity = ZERO
    if not body.on_ground or world.space.stirring:
        move(body, world.space, world.rules.movement.gravity)
    bear_up(body, world.space, world.stage.zones, _DRAUGHT)
    return True


def _wants(world: World, player: Player, drop: Drop) -> bool:
    useful = drop.gift is Gift.SHARD or player.health < world.rules.player.health
    return useful and player.alive() and drop.is_for(player.id)


def _give(world: World, player: Player, drop: Drop) -> None:
    loot, before = world.rules.loot, player.health
    if drop.gift is Gift.SHARD:
        world.events.append(Event(EventKind.SHARD, drop.body.position, player.id, amount=float(loot.shard)))
        earn_xp(world, player, loot.shard)
    else:
        heal(world, player, loot.potion if drop.gift is Gift.POTION else loot.orb)
        world.events.append(
            Event(EventKind.HEALED, drop.body.position, player.id, amount=player.health - before)
        )
