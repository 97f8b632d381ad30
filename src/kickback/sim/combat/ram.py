"""Speed as a weapon: the held fist and the slide go through enemies, and the fist and the slam through barriers."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import MISS, ray_meets_box
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.damage import heal
from kickback.sim.combat.hindsight import AsSeenBy
from kickback.sim.combat.rivals import hurt_rival, rivals_of
from kickback.sim.combat.weapon import Fist
from kickback.sim.combat.wounds import hurt_enemy, stun
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import Event, EventKind
from kickback.sim.fixtures import Barrier
from kickback.sim.movement.body import Body
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.world import World

_ARM: Final = 0.5  # Metres added to the body on every side.
_BOOT: Final = 0.1
_AGAIN_AFTER: Final = 30  # Ticks: one pass through an enemy is one blow.
_LEAST_DAMAGE: Final = 1.0
_LOOK_AHEAD: Final = 2.0 * TICK


def ram_damage(pawn: Pawn, fist: Fist) -> float:
    """Nothing at a run, and rising evenly with speed from there."""
    slow = pawn.tuning.run_speed * pawn.tuning.sprint_speed
    share = (pawn.body.velocity.length() - slow) / max(fist.ram_speed - slow, 0.01)
    return fist.ram_damage * clamp(share, 0.0, 1.0)


def ram_enemies(world: World, player: Player) -> None:
    """Call once the pawn has moved."""
    pawn, fist = player.pawn, world.rules.fist
    damage, heading = ram_damage(pawn, fist), pawn.body.velocity.unit()
    if damage < _LEAST_DAMAGE:
        return
    enemies, rivals = _run_into(world, player, _ARM)
    for rival in rivals:
        centre = rival.pawn.body.centre()
        world.events.append(Event(EventKind.PUNCH_HIT, centre, player.id, subject=fist, vector=heading))
        hurt_rival(world, rival, player, Blow(Means.FIST, damage, centre, heading, fist.shove), fist)
    for enemy in enemies:
        world.events.append(Event(EventKind.PUNCH_HIT, enemy.centre(), player.id, enemy.id, fist, heading))
        if hurt_enemy(world, enemy, player, Blow(Means.FIST, damage, enemy.centre(), heading, fist.shove)):
            heal(world, player, world.rules.player.heal_on_hit)


def kick_enemies(world: World, player: Player) -> None:
    """A slide stuns a light enemy and goes on. A heavy one stops it dead."""
    body, reactions = player.pawn.body, world.rules.reactions
    heading = body.velocity.unit()
    enemies, rivals = _run_into(world, player, _BOOT)
    for rival in rivals:
        centre = rival.pawn.body.centre()
        world.events.append(Event(EventKind.KICK, centre, player.id, vector=heading))
        hurt_rival(
            world,
            rival,
            player,
            Blow(Means.KICK, reactions.kick_damage, centre, heading, reactions.kick_shove),
        )
    for enemy in enemies:
        world.events.append(Event(EventKind.KICK, enemy.centre(), player.id, enemy.id, vector=heading))
        hurt_enemy(
            world,
            enemy,
            player,
            Blow(Means.KICK, reactions.kick_damage, enemy.centre(), heading, reactions.kick_shove),
        )
        if enemy.kind.is_heavy():
            body.velocity = ZERO
        elif enemy.health > 0.0:
            stun(world, enemy, reactions.stun)


def _run_into(world: World, player: Player, margin: float) -> tuple[list[Enemy], list[Player]]:
    """The enemies and rivals that this tick's path met for the first time."""
    body, rested = player.pawn.body, world.tick - _AGAIN_AFTER
    path = body.position - body.previous
    start, heading = body.centre() - path, path.unit()

    def meets(other: Body, middle: Vec3) -> bool:
        hull = other.hull
        wide, tall = hull.radius + body.hull.radius + margin, (hull.height + body.hull.height) / 2.0 + margin
        distance = ray_meets_box(start - other.centre(), heading, Vec3(wide, tall, wide))
        return 0.0 <= distance <= path.length() and world.space.in_sight(body.centre(), middle)

    enemies: list[Enemy] = []
    rivals: list[Player] = []
    with AsSeenBy(world, player):
        for enemy in world.enemies:
            if enemy.vulnerable() and enemy.rammed_tick <= rested and meets(enemy.body, enemy.centre()):
                enemy.rammed_tick = world.tick
                enemies.append(enemy)
        for rival in rivals_of(world, player.id):
            if rival.rammed_tick <= rested and meets(rival.pawn.body, rival.pawn.body.centre()):
                rival.rammed_tick = world.tick
                rivals.append(rival)
    return enemies, rivals


def break_barriers(world: World, player: Player) -> None:
    """Call before the pawn moves, so that what it breaks never slows it."""
    pawn, level = player.pawn, world.stage.level
    body, slamming = pawn.body, pawn.stance is Stance.SLAMMING
    if not (slamming or pawn.fist_out):
        return
    for index, fixture in enumerate(level.fixtures):
        number = len(level.chunks) + index
        chunk = world.space.chunks[number]
        if not (isinstance(fixture, Barrier) and chunk.present):
            continue
        hit = chunk.sweep(body.hull, body.position, body.velocity * _LOOK_AHEAD)
        able = slamming if fixture.broken_by == "slam" else pawn.fist_out
        if hit is not MISS and able and body.velocity.length() >= fixture.speed:
            chunk.present = False
            bounds = world.stage.bounds[number]
            world.events.append(
                Event(EventKind.SMASH, bounds.centre(), player.id, vector=body.velocity, amount=float(number))
            )
