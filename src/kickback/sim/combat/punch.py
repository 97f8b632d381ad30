"""The punch: it hits what is in front, and sends shots back where the player looks."""

from __future__ import annotations

from typing import Final

from kickback.sim.clock import ticks
from kickback.sim.combat.damage import heal, hurt_enemy
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.world import World

_IN_FRONT: Final = 0.5  # The cosine of the widest angle from the aim.


def strike(world: World, player: Player) -> None:
    fist, eye, aim = world.rules.fist, player.pawn.eye(), player.pawn.aim()
    victim: Enemy | None = None
    nearest = fist.reach
    for enemy in world.enemies:
        offset = enemy.centre() - eye
        gap = offset.length() - enemy.kind.hull.radius
        # Judged over the ground too, so that something at knee height needs no look down.
        facing = max(offset.unit().dot(aim), offset.flat().unit().dot(aim))
        within_reach = gap <= nearest and facing >= _IN_FRONT
        if within_reach and enemy.vulnerable() and world.space.in_sight(eye, enemy.centre()):
            victim, nearest = enemy, gap
    if victim is not None:
        world.events.append(Event(EventKind.PUNCH_HIT, victim.centre(), player.id, victim.id, fist, aim))
        heal(world, player, world.rules.player.heal_on_hit)
        hurt_enemy(world, victim, player, fist.damage, victim.centre(), aim * fist.shove)


def parry(world: World, player: Player) -> None:
    """Turns back every enemy shot within reach. A faster shot is caught further out."""
    pawn, fist = player.pawn, world.rules.fist
    eye, aim = pawn.eye(), pawn.aim()
    for shot in world.projectiles:
        offset = shot.position - eye
        reach = fist.reach + shot.velocity.length() * fist.parry_lead
        if not shot.hostile() or offset.length() > reach or offset.unit().dot(aim) < _IN_FRONT:
            continue
        if not world.space.in_sight(eye, shot.position):
            continue
        world.events.append(Event(EventKind.PARRY, shot.position, player.id, subject=fist, vector=aim))
        shot.return_from(player.id, eye, aim * fist.parry_speed)
        pawn.punch_cooldown = min(pawn.punch_cooldown, ticks(fist.interval_after_parry))
        player.tally.parries += 1
        heal(world, player, fist.parry_heal)
