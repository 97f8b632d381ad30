"""The grapple on an enemy: a light one is yanked to your feet, and a heavy one reels you to it."""

from __future__ import annotations

from typing import Final

from kickback.core.collision import ray_meets_sphere
from kickback.sim.bosses.shackles import is_staple
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.hindsight import AsSeenBy
from kickback.sim.combat.wounds import stun
from kickback.sim.command import Command
from kickback.sim.enemies.enemy import STUNNED, Enemy
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.movement.loadout import GRAPPLE
from kickback.sim.movement.state import Hold, Hook
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.world import World

_FORGIVENESS: Final = 0.02  # Metres by which it may miss, for each metre of range.
_AT_YOUR_FEET: Final = 2.0  # Metres.
_IN_ITS_FACE: Final = 2.5
_HANGING_ROOM: Final = 2.6  # In front of a staple, so that it can be seen.
_QUICKEST_YANK: Final = 0.2  # Seconds.
_REWINDING: Final = 15  # Ticks before the hook can be fired again.


def quarry_of(world: World, pawn: Pawn) -> Enemy | None:
    """The enemy that the hook would catch now."""
    eye, aim = pawn.eye(), pawn.aim()
    best: Enemy | None = None
    nearest = world.rules.reactions.hook_reach if pawn.can(GRAPPLE) else -1.0
    for enemy in world.enemies:
        centre, box = enemy.centre(), enemy.kind.hitbox
        distance = ray_meets_sphere(
            eye, aim, centre, max(box.x, box.y) / 2.0 + centre.distance(eye) * _FORGIVENESS
        )
        if 0.0 <= distance <= nearest and _can_be_hooked(world, enemy) and world.space.in_sight(eye, centre):
            best, nearest = enemy, distance
    return best


def hook_enemies(world: World, player: Player, command: Command) -> None:
    """Call before the pawn moves, since the mover's own hook knows only the level."""
    enemy = cast_hook(world, player, command)
    if enemy is not None:
        _yank(world, player, enemy)


def cast_hook(world: World, player: Player, command: Command) -> Enemy | None:
    """The pawn's part in it. Returns the enemy to yank, if there is one."""
    pawn, hook = player.pawn, player.pawn.hook
    pawn.offered_hook = None
    if hook is not None and hook.quarry != NOBODY:
        _follow(world, pawn, hook)
    elif hook is None and command.grapple and not (pawn.command.grapple or pawn.hook_rest or pawn.fettered):
        with AsSeenBy(world, player):
            enemy = quarry_of(world, pawn)
        if enemy is not None and enemy.kind.is_heavy():
            pawn.offered_hook = Hook(_hold_on(world, pawn, enemy), False, int(enemy.id))
        elif enemy is not None:
            pawn.rest_hook(_REWINDING)
            return enemy
    return None


def _can_be_hooked(world: World, enemy: Enemy) -> bool:
    """One that is just out of a stun shrugs off a yank, or it could be kept down for ever."""
    if enemy.is_bound():  # It would catch hooks that are meant for its staples.
        return False
    boss = enemy.kind.boss
    if enemy.kind.bulk:
        return False
    if boss is not None and boss.snared_for and not (enemy.is_exposed() or enemy.is_broken()):
        return False
    steadied = enemy.phase != STUNNED and world.tick < enemy.steady_until
    yanked = world.tick < enemy.yanked_until + ticks(world.rules.reactions.stun)
    return enemy.vulnerable() and (enemy.kind.is_heavy() or not (steadied or yanked))


def _follow(world: World, pawn: Pawn, hook: Hook) -> None:
    enemy, body = world.enemy(hook.quarry), pawn.body
    if enemy is not None and is_staple(world, enemy):
        return
    if (
        enemy is None
        or enemy.centre().distance(body.centre())
        < _IN_ITS_FACE + enemy.kind.hull.radius + body.velocity.length() * TICK
    ):
        hook.slipped = True
    else:
        hook.anchor = _hold_on(world, pawn, enemy)


def _hold_on(world: World, pawn: Pawn, enemy: Enemy) -> Hold:
    if is_staple(world, enemy):
        return Hold(world.space, 0, enemy.centre().plus(enemy.facing, _HANGING_ROOM), enemy.facing)
    return Hold(world.space, 0, enemy.centre(), (pawn.eye() - enemy.centre()).unit())


def _yank(world: World, player: Player, enemy: Enemy) -> None:
    pawn, body, reactions = player.pawn, enemy.body, world.rules.reactions
    offset = pawn.body.position - body.position
    offset -= offset.flat().unit() * min(_AT_YOUR_FEET, offset.flat_length())
    flight = max(offset.length() / reactions.yank_speed, _QUICKEST_YANK)
    world.events.append(
        Event(EventKind.YANK, pawn.body.position, player.id, enemy.id, vector=enemy.centre(), amount=flight)
    )
    stun(world, enemy, flight + reactions.stun)
    body.velocity = (offset * (1.0 / flight)).raised(world.rules.movement.gravity * flight / 2.0)
    body.on_ground = False
    enemy.blame, enemy.yanked_until = player.id, world.tick + int(flight / TICK)
