"""One tick of every enemy."""

from __future__ import annotations

from math import sqrt
from typing import Final

from mypy_extensions import i64

from kickback.core.nav import HOP_HEIGHT
from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.flight import keep_aloft
from kickback.sim.bosses.mind import run_bout
from kickback.sim.clock import TICK
from kickback.sim.enemies.brinks import mind_the_brink
from kickback.sim.enemies.crowd import Crowd, pressure
from kickback.sim.enemies.enemy import MOVING, RECOVERING, SPAWNING, STRIKING, STUNNED, WINDING_UP, Enemy
from kickback.sim.enemies.mind import advance_phase, think
from kickback.sim.enemies.perils import BURN_EVERY, meet_perils, perish
from kickback.sim.enemies.phases import SPRINTING
from kickback.sim.enemies.souls import Homing, haunt
from kickback.sim.events import NOBODY
from kickback.sim.movement.body import fly, move
from kickback.sim.movement.floating import bear_up
from kickback.sim.movement.pads import launch
from kickback.sim.movement.riding import ride
from kickback.sim.stage import Ground
from kickback.sim.ways import throw_body
from kickback.sim.world import World

# Enemies take turns at the costly work, each every so many ticks.
_THINK_EVERY: Final = 8
_JOSTLE_EVERY: Final = 4

_JOSTLE_SPEED: Final = 14.0  # m/s at a pressure of 1.
_AIR_CONTROL: Final = 0.25
_DRAUGHT: Final = 0.4  # Of its height.


def update_enemies(world: World) -> None:
    for player in world.players:  # A suction takes hold afresh on each tick.
        player.pawn.drawn_at = 0.0
    if not world.enemies:
        return
    crowd = Crowd(world.enemies)
    # Wind-ups come a few at a time, so that each can be read.
    openings = [world.rules.difficulty.attackers] * len(world.players)
    for enemy in world.enemies:
        if enemy.attacking() and enemy.bout is None:
            openings[enemy.target] -= 1

    tick: i64 = world.tick
    perilous, ground = world.stage.zones.perilous, world.ground()
    for enemy in world.enemies:
        if enemy.health <= 0.0:
            continue
        if enemy.cooldown > 0:
            enemy.cooldown -= 1
        gait = enemy.kind.gait
        if isinstance(gait, Homing) and not haunt(world, enemy, gait):
            continue
        bout = enemy.bout
        if bout is not None and enemy.kind.boss is not None:
            run_bout(world, enemy, enemy.kind.boss, bout)
            # A race carries it, and so does flight.
            if enemy.phase >= SPRINTING or keep_aloft(world, enemy, enemy.kind.boss, bout):
                continue
        elif enemy.phase != MOVING:
            advance_phase(world, enemy)
        elif (tick + enemy.id) % _THINK_EVERY == 0:
            think(world, enemy, openings)
        if enemy.health <= 0.0:  # By its own attack.
            continue
        if (tick + enemy.id) % _JOSTLE_EVERY == 0:
            enemy.crowding = _crowding(world, crowd, enemy) if bout is None else ZERO
        _turn(world, enemy)
        _steer(world, enemy)
        _travel(world, enemy, ground)
        if perilous and (tick + enemy.id) % BURN_EVERY == 0 and enemy.health > 0.0:
            meet_perils(world, enemy)


def _crowding(world: World, crowd: Crowd, enemy: Enemy) -> Vec3:
    total = crowd.pressure_on(enemy)
    for player in world.players:
        if player.alive():  # Players pass through enemies, and lose no speed; the enemies give way.
            total += pressure(enemy.body, player.pawn.body, True)
    return total.limited(0.6) * _JOSTLE_SPEED


def _turn(world: World, enemy: Enemy) -> None:
    enemy.previous_facing = enemy.facing
    if (
        enemy.target == NOBODY
        or enemy.phase == RECOVERING
        or enemy.phase >= STUNNED
        or (enemy.kind.gait.is_rooted() and enemy.bout is None)
    ):
        return
    gait, body = enemy.kind.gait, enemy.body
    stares = gait.stares or enemy.bout is not None or not gait.flies()
    watching = (
        enemy.phase == WINDING_UP
        or (enemy.phase == STRIKING and enemy.attack is not None and not enemy.attack.carries())
        or (enemy.phase == MOVING and enemy.sees_target and stares)
    )
    if gait.turns_tail and enemy.phase == MOVING and enemy.wish != ZERO:
        watching = False
    start, end = (
        (body.position, world.players[enemy.target].pawn.body.position) if watching else (ZERO, body.velocity)
    )
    if start.flat_distance(end) < 0.2:
        return
    goal = start.heading_to(end)
    if goal.dot(enemy.facing) < 0.0:  # Straight behind has no shortest way round.
        right = enemy.facing.rightward()
        goal = right if goal.dot(right) >= 0.0 else -right
    turned = enemy.facing.toward(goal, gait.turn_rate * TICK)
    enemy.facing = goal if turned is goal else turned.unit()


def _steer(world: World, enemy: Enemy) -> None:
    gait, body, attack = enemy.kind.gait, enemy.body, enemy.attack
    if enemy.phase == STRIKING and attack is not None and attack.carries():
        return
    if gait.is_rooted() or enemy.yanked_until == world.tick:
        is_mounted = gait.is_rooted() and gait.flies()
        body.velocity = ZERO if is_mounted else Vec3(0.0, min(body.velocity.y, 0.0), 0.0)
        return
    if enemy.phase == STUNNED and (not body.on_ground or world.tick < enemy.yanked_until):
        return
    crowding = enemy.crowding
    # It goes round its neighbours, dropping what it wishes straight against them: a fast one would barge through.
    against = enemy.wish.dot(crowding) * gait.speed
    wanted = (crowding * (1.0 - against / crowding.dot(crowding)) if against < 0.0 else crowding).plus(
        enemy.wish, gait.speed
    )
    if world.space.stirring and enemy.wish != ZERO:
        wanted -= _current(world, enemy)
    if body.on_ground or gait.flies():
        body.velocity = body.velocity.toward(wanted, gait.agility * TICK)
        has_brinks = bool(world.stage.zones.voids) or world.stage.level.fall_damage is not None
        if has_brinks and body.on_ground and enemy.phase == MOVING:
            mind_the_brink(world, enemy)
        if enemy.wants_hop and body.blocked:
            body.push(Vec3(0.0, sqrt(2.0 * world.rules.movement.gravity * HOP_HEIGHT), 0.0))
    elif enemy.wants_hop:  # Otherwise it is falling or thrown, and keeps its arc.
        body.velocity += (wanted - body.velocity).flat().limited(gait.agility * _AIR_CONTROL * TICK)


def _current(world: World, enemy: Enemy) -> Vec3:
    """How fast the floor bears it off its route. A slow one would otherwise get nowhere against that."""
    body = enemy.body
    platform = world.stage.platforms.get(int(body.carrier))
    if platform is None or not platform.walked:
        return ZERO
    return (world.space.chunks[body.carrier].carried(body.position) - body.position).flat() * (1.0 / TICK)


def _wade(world: World, enemy: Enemy) -> None:
    if enemy.phase == MOVING:
        top_speed = enemy.kind.gait.speed * world.rules.movement.water.wading
        enemy.body.velocity = enemy.body.velocity.limited(top_speed)


def _travel(world: World, enemy: Enemy, ground: Ground) -> None:
    body, gravity = enemy.body, world.rules.movement.gravity
    crushed = not ride(body, world.space)
    start, zones = body.position, world.stage.zones
    if enemy.kind.gait.flies() and enemy.phase != STUNNED:  # A stunned flyer falls.
        fly(body, world.space)
        if zones.throwing:
            throw_body(body, world.space, zones)
        enemy.travelled += max(body.velocity.length(), enemy.kind.gait.speed) * TICK
    else:
        move(body, world.space, gravity)
        if zones.buoyant and bear_up(body, world.space, zones, enemy.kind.hitbox.y * _DRAUGHT):
            _wade(world, enemy)
        enemy.travelled += body.position.flat_distance(start)
        if enemy.phase != SPAWNING and (
            launch(body, ground.pads, gravity) is not None
            or (zones.throwing and throw_body(body, world.space, zones))
        ):
            enemy.wants_hop, enemy.wish = False, ZERO
    if crushed or body.position.y < ground.low:
        perish(world, enemy)
