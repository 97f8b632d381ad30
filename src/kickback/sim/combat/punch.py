"""The punch: it hits what is in front, sends shots back, and breaks a blow that is about to land."""

from __future__ import annotations

from math import inf
from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.blade import Fencing
from kickback.sim.combat.blow import Blow, Means, squareness
from kickback.sim.combat.breakage import wear
from kickback.sim.combat.damage import heal
from kickback.sim.combat.hindsight import AsSeenBy
from kickback.sim.combat.rivals import hurt_rival, rivals_of
from kickback.sim.combat.wounds import hurt_enemy, stun
from kickback.sim.enemies.attacks import Bash
from kickback.sim.enemies.bulk import skin_nearest
from kickback.sim.enemies.enemy import RECOVERING, WINDING_UP, Enemy
from kickback.sim.enemies.gaze import gaze_of
from kickback.sim.enemies.halo import break_halo
from kickback.sim.enemies.kind import Attack
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.progression.state import BY_PARRY
from kickback.sim.progression.style import earn_style
from kickback.sim.world import World

_IN_FRONT: Final = 0.5  # The cosine of the widest angle from the aim.
_KNUCKLES: Final = 0.5  # Metres before the eye.


def strike(world: World, player: Player) -> None:
    fist, eye, aim = world.rules.fist, player.pawn.eye(), player.pawn.aim()
    victim: Enemy | None = None
    rival: Player | None = None
    skin: Vec3 | None = None
    nearest = fist.reach
    with AsSeenBy(world, player):
        for enemy in world.enemies:
            if enemy.kind.bulk:
                point = skin_nearest(enemy, eye + aim * _KNUCKLES, world.tick)
                gap = _gap(point - eye, aim, 0.0)
            else:
                point, gap = enemy.centre(), _gap(enemy.nearest_to(eye) - eye, aim, enemy.kind.hull.radius)
            if gap <= nearest and enemy.vulnerable() and world.space.in_sight(eye, point):
                victim, nearest, skin = enemy, gap, point if enemy.kind.bulk else None
        for other in rivals_of(world, player.id):
            body = other.pawn.body
            gap = _gap(body.centre() - eye, aim, body.hull.radius)
            if gap <= nearest and world.space.in_sight(eye, body.centre()):
                rival, nearest = other, gap
    if rival is not None:
        centre = rival.pawn.body.centre()
        world.events.append(Event(EventKind.PUNCH_HIT, centre, player.id, subject=fist, vector=aim))
        hurt_rival(world, rival, player, Blow(Means.FIST, fist.damage, centre, aim, fist.shove), fist)
    elif victim is not None:
        struck = victim.centre() if skin is None else skin
        world.events.append(Event(EventKind.PUNCH_HIT, struck, player.id, victim.id, fist, aim))
        if hurt_enemy(world, victim, player, Blow(Means.FIST, fist.damage, struck, aim, fist.shove)):
            heal(world, player, world.rules.player.heal_on_hit)
    else:
        wear(world, world.space.ray(eye, aim * fist.reach).chunk, fist.damage, aim, player.id)


def _gap(offset: Vec3, aim: Vec3, radius: float) -> float:
    """Out of reach unless it is in front."""
    return offset.length() - radius if squareness(offset, aim) >= _IN_FRONT else inf


def parry(world: World, player: Player, blade: Fencing | None = None) -> bool:
    """With the fist or that blade, turns back every shot and breaks every blow in reach. Says if there was any."""
    pawn, fist, before = player.pawn, world.rules.fist, player.tally.parries
    eye, aim = pawn.eye(), pawn.aim()
    for shot in world.projectiles:
        reach = fist.reach + shot.velocity.length() * fist.parry_lead  # A faster shot is caught further out.
        if shot.hostile() and shot.position.distance(eye) <= reach and _faces(world, pawn, shot.position):
            reward_parry(world, player, shot.position, blade)
            shot.return_from(player.id, eye, aim * fist.parry_speed)
    just_thrown = pawn.parrying == ticks(fist.parry_time) if blade is None else blade.is_just_raised()
    for enemy in world.enemies:
        attack = enemy.attack
        if attack is not None and enemy.phase == WINDING_UP and enemy.health > 0.0:
            # A punch that turns back a shot is not a wasted one.
            wasted = just_thrown and player.tally.parries == before and enemy.target == player.id
            if wasted and isinstance(attack, Bash):
                attack.meet_punch(enemy)
            seconds = attack.breaks_for(enemy, enemy.centre().distance(pawn.body.centre()))
            if seconds and _faces(world, pawn, enemy.nearest_to(eye)):
                reward_parry(world, player, eye + aim, blade)
                break_halo(world, enemy, player)
                _turn_aside(world, enemy, attack, seconds)
        elif blade is not None and enemy.target == player.id and enemy.health > 0.0:
            _mirror(world, player, blade, enemy)
    return player.tally.parries > before


def _mirror(world: World, player: Player, blade: Fencing, enemy: Enemy) -> None:
    """A blade, and no fist, sends a beam that has just been fired back to where it came from."""
    gaze, pawn = gaze_of(enemy), player.pawn
    if gaze is not None and enemy.phase_age <= ticks(gaze.fresh) and _faces(world, pawn, enemy.eye()):
        reward_parry(world, player, pawn.eye() + pawn.aim(), blade)
        break_halo(world, enemy, player)
        stun(world, enemy, gaze.dazzles, True)


def _turn_aside(world: World, enemy: Enemy, attack: Attack, seconds: float) -> None:
    """A guard takes several parries to break. Until then only the blow is lost, and a combo goes on."""
    guard, bout = None if enemy.kind.boss is None else enemy.kind.boss.guard, enemy.bout
    if guard is None or bout is None:
        stun(world, enemy, seconds, True)
        return
    bout.parried = (bout.parried + 1) % max(guard.parries, 1)
    if bout.parried == 0 and guard.parries:
        stun(world, enemy, guard.broken_for, True)
    else:
        enemy.wish, enemy.hit_tick, enemy.hit_heading = ZERO, world.tick, -enemy.facing
        bout.turned_aside = True
        enemy.enter(RECOVERING, ticks(attack.recover))


def _faces(world: World, pawn: Pawn, point: Vec3) -> bool:
    return (point - pawn.eye()).unit().dot(pawn.aim()) >= _IN_FRONT and world.space.in_sight(
        pawn.eye(), point
    )


def reward_parry(world: World, player: Player, point: Vec3, fencing: Fencing | None = None) -> None:
    pawn, fist = player.pawn, world.rules.fist
    by = fist if fencing is None else fencing.blade.weapon
    world.events.append(Event(EventKind.PARRY, point, player.id, subject=by, vector=pawn.aim()))
    if fencing is None:
        pawn.punch_cooldown = min(pawn.punch_cooldown, ticks(fist.interval_after_parry))
    else:
        fencing.parry_rest, fencing.riposte, pawn.gun.cooldown = 0, ticks(fencing.blade.riposte_time), 0
    player.tally.parries += 1
    earn_style(world, player, BY_PARRY, world.rules.style.parry)
    heal(world, player, fist.parry_heal if fencing is None else fencing.blade.parry_heal)
