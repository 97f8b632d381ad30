"""Losing and regaining health, and the score that comes of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.events import NOBODY, Event, EventKind

if TYPE_CHECKING:
    from kickback.sim.enemies.enemy import Enemy
    from kickback.sim.player import Player
    from kickback.sim.world import World

_AIRBORNE_BONUS: Final = 15
_HEAD_BONUS: Final = 10
_HARDEST_SHOVE: Final = 18.0  # m/s
_LIFTING_SHOVE: Final = 9.0  # A shove past this takes an enemy off its feet.


def hurt_player(
    world: World, player: Player, damage: float, source: Vec3, shove: Vec3 = ZERO, dodgeable: bool = True
) -> None:
    """`damage` is before difficulty."""
    damage *= world.rules.difficulty.damage
    if not player.alive() or (dodgeable and player.pawn.dodging()):
        return
    player.pawn.body.push(shove)
    world.events.append(Event(EventKind.HURT, player.pawn.eye(), player.id, vector=source, amount=damage))
    if world.god:
        return
    player.tally.damage_taken += min(damage, player.health)
    if damage >= player.health:
        kill_player(world, player)
    else:
        player.health -= damage


def kill_player(world: World, player: Player) -> None:
    player.health = 0.0
    if world.stage.level.sections:  # They are recalled as the tick ends.
        player.tally.falls += 1
    else:
        player.tally.deaths += 1
        world.events.append(Event(EventKind.DEATH, player.pawn.body.position, player.id))


def heal(world: World, player: Player, amount: float) -> None:
    """`amount` is before difficulty."""
    if player.alive():
        player.health = min(
            player.health + amount * world.rules.difficulty.healing, world.rules.player.health
        )


def award(world: World, player: Player, points: int) -> int:
    """Adds `points`, times difficulty, to the score, and says how many that was."""
    earned = int(points * world.rules.difficulty.score + 0.5)
    player.tally.score += earned
    return earned


def hurt_enemy(
    world: World, enemy: Enemy, player: Player, damage: float, point: Vec3, shove: Vec3, to_head: bool = False
) -> None:
    kind = EventKind.HEAD_HIT if to_head else EventKind.HIT
    world.events.append(Event(kind, point, player.id, enemy.id, enemy.kind, shove.unit(), damage))
    enemy.health -= damage
    enemy.hit_tick = world.tick
    enemy.hit_heading = shove.flat().unit()
    push = (shove * (1.0 / enemy.kind.mass)).limited(_HARDEST_SHOVE)
    enemy.body.push(push.raised(3.0) if push.length() > _LIFTING_SHOVE else push)
    if enemy.health > 0.0:
        return
    bonus = (0 if player.pawn.body.on_ground else _AIRBORNE_BONUS) + (_HEAD_BONUS if to_head else 0)
    player.tally.kills += 1
    heal(world, player, world.rules.player.heal_on_kill)
    destroy_enemy(world, enemy, player.id, award(world, player, enemy.kind.score + bonus))


def destroy_enemy(world: World, enemy: Enemy, killer: int = NOBODY, score: int = 0) -> None:
    enemy.health = 0.0
    world.fallen.append(enemy)
    body = enemy.body
    world.events.append(
        Event(EventKind.KILL, body.position, killer, enemy.id, enemy.kind, body.velocity, float(score))
    )
