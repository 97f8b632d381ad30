"""Bowling a boss over with a fist that arrives at speed."""

from __future__ import annotations

from kickback.sim.combat.hindsight import AsSeenBy
from kickback.sim.combat.wounds import stun
from kickback.sim.movement.state import Stance
from kickback.sim.player import Player
from kickback.sim.world import World


def tackle(world: World, player: Player) -> None:
    """Call once the pawn has moved. A punch counts for as long as it could parry, and a held fist always."""
    pawn, enemy = player.pawn, world.enemy(world.boss)
    boss = None if enemy is None else enemy.kind.boss
    if enemy is None or boss is None or boss.tackle is None or not enemy.vulnerable():
        return
    speed = pawn.own_speed if pawn.stance is Stance.DASHING else pawn.body.velocity.length()
    if speed < boss.tackle.speed or world.tick < enemy.steady_until:
        return
    with AsSeenBy(world, player):
        gap = enemy.centre().distance(pawn.body.centre()) - enemy.kind.hull.radius
        lands = gap <= world.rules.fist.reach and world.space.in_sight(pawn.eye(), enemy.centre())
    if lands:
        stun(world, enemy, boss.tackle.broken_for, True)
