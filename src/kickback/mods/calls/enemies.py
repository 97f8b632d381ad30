"""Enemies: a script's own, and the level's."""

from typing import Annotated

from kickback.core.vec import UP, ZERO, Vec3
from kickback.formats.kinds import kind_named
from kickback.mods import limits
from kickback.mods.arguments import Health, Position, Velocity, between, id_of
from kickback.mods.belongings import dismiss
from kickback.mods.calls.game import first_player
from kickback.mods.calls.players import count_blow, room_for
from kickback.mods.declaring import lua
from kickback.mods.script import Script
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.wounds import destroy_enemy, hurt_enemy, to_blame
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.player import Player

AnyEnemy = Annotated[int, id_of(Enemy)]


@lua("spawn.enemy", limits.SPAWN)
def spawn(
    script: Script, kind: str, position: Position, *, health: Annotated[float, between(1, 1e6)] | None = None
) -> Enemy:
    """Any enemy or boss, such as `"husk"` or `"enraged brute"`, by its feet. A wave that is on waits for it."""
    world, own = script.world, script.own.enemies
    breed = world.rules.enemy(kind_named(kind).id)
    limits.allow(sum(each.health > 0.0 for each in own.values()) + 1, limits.ENEMIES, "living enemies")
    feet = room_for(script, breed.hull, position)
    script.ration("new enemies", limits.ENEMIES_A_TICK)
    enemy = world.add_enemy(breed, feet, first_player(script).pawn.body.position)
    enemy.health = health or enemy.health
    own[enemy.id] = enemy
    return enemy


@lua("Enemy.alive")
def alive(script: Script, enemy: AnyEnemy) -> bool:
    """Once it is false, only `id` and `kind` are left to read."""
    return script.world.enemy(enemy) is not None


@lua("Enemy.position")
def position(script: Script, enemy: Enemy) -> Vec3:
    """Of its feet."""
    return enemy.body.position


@lua("Enemy.centre")
def centre(script: Script, enemy: Enemy) -> Vec3:
    """Where to aim."""
    return enemy.centre()


@lua("Enemy.velocity")
def velocity(script: Script, enemy: Enemy) -> Vec3:
    """In m/s."""
    return enemy.body.velocity


@lua("Enemy.health")
def health(script: Script, enemy: Enemy) -> float:
    """What it has left."""
    return enemy.health


@lua("Enemy:hurt", limits.SEARCH)
def hurt(script: Script, enemy: Enemy, damage: Health, by: Player | None = None) -> None:
    """As a blast does, so not while it is arriving. The credit is that player's, or its last attacker's."""
    count_blow(script)
    if enemy.vulnerable():
        blow = Blow(Means.BLAST, damage, enemy.centre(), UP, 0.0)
        hurt_enemy(script.world, enemy, by or to_blame(script.world, enemy), blow)


@lua("Enemy:kill", limits.SEARCH)
def kill(script: Script, enemy: Enemy) -> None:
    """At once, to nobody's credit."""
    destroy_enemy(script.world, enemy)


@lua("Enemy:push")
def push(script: Script, enemy: Enemy, velocity: Velocity) -> None:
    """Adds to its velocity."""
    body = enemy.body
    body.push((body.velocity + velocity).limited(limits.FASTEST) - body.velocity)


@lua("Enemy:teleport", limits.SEARCH)
def teleport(script: Script, enemy: Enemy, position: Position) -> None:
    """At rest, and lifted out of the floor if need be."""
    enemy.body.teleport(script.world.space, room_for(script, enemy.body.hull, position), ZERO)


@lua("Enemy:remove", limits.SEARCH)
def remove(script: Script, enemy: AnyEnemy) -> None:
    """It vanishes, if it has not gone, and that is no kill."""
    if (found := script.world.enemy(enemy)) is not None:
        dismiss(script.world, found)
