"""What a blow does to an enemy: shields and armour, damage, a shove, a stun, and death."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.defence import least_health, share_taken
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.kills import reward_kill
from kickback.sim.enemies.enemy import STUNNED, WINDING_UP, Enemy
from kickback.sim.enemies.halo import meet_halo
from kickback.sim.enemies.twins import split
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.progression.style import raise_meter
from kickback.sim.waves.trial import PENALTY

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_HARDEST_SHOVE: Final = 18.0  # m/s
_LIFTING_SHOVE: Final = 9.0  # A shove past this takes an enemy off its feet.
_STAGGER_LINGERS: Final = 0.3  # Seconds before it begins to drain.


def hurt_enemy(world: World, enemy: Enemy, player: Player, blow: Blow) -> bool:
    """Says whether it got through."""
    kind = enemy.kind
    bout = enemy.bout
    if enemy.health <= 0.0 or (bout is not None and blow.means is Means.SET_UP):
        return False
    stoppable = blow.means is Means.BULLET or bout is not None  # Nothing gets through a boss's shield.
    if (
        enemy.warded_by != NOBODY
        or enemy.is_bound()
        or (stoppable and is_shielded(enemy, blow.heading, blow.to_head, blow.guard))
    ):
        world.events.append(
            Event(EventKind.DEFLECT, blow.point, _author(player, blow), enemy.id, kind, blow.heading)
        )
        return False
    damage = blow.damage * (1.0 - kind.armour if blow.means is Means.BULLET else 1.0)
    if enemy.haloed:
        damage *= meet_halo(world, enemy, player, blow)
    if enemy.is_broken():
        damage *= world.rules.reactions.broken_damage
    least = enemy.health - damage
    if bout is not None and kind.boss is not None:
        damage *= share_taken(enemy, kind.boss, bout, blow.to_head)
        least = least_health(enemy, kind.boss, bout)
    hit = EventKind.HEAD_HIT if blow.to_head else EventKind.HIT
    world.events.append(Event(hit, blow.point, _author(player, blow), enemy.id, kind, blow.heading, damage))
    enemy.health = max(enemy.health - damage, least)
    enemy.blame = player.id
    if blow.to_head:
        _falter(world, enemy)
    _stagger(
        world,
        enemy,
        damage * blow.stagger * (world.rules.overdrive.stagger if player.pawn.overdrive else 1.0),
    )
    enemy.hit_tick, enemy.hit_heading = world.tick, blow.heading.flat().unit()
    push = blow.heading * min(blow.shove / kind.mass, _HARDEST_SHOVE)
    enemy.body.push(push.raised(3.0) if push.length() > _LIFTING_SHOVE else push)
    if enemy.health <= 0.0:
        kill_enemy(world, enemy, player, blow)
    elif blow.means is not Means.SET_UP:
        raise_meter(world, player, world.rules.style.hit)
    return True


def stun(world: World, enemy: Enemy, seconds: float, broken: bool = False) -> None:
    """It loses whatever attack it had begun. While broken, it takes more damage."""
    enemy.attack, enemy.wish, enemy.wants_hop = None, ZERO, False
    enemy.stagger, enemy.broken = 0.0, broken
    if enemy.bout is not None:
        enemy.bout.combo = []
    enemy.enter(STUNNED, ticks(seconds))
    enemy.steady_until = world.tick + ticks(seconds + world.rules.reactions.stun_immunity)
    world.events.append(
        Event(EventKind.STUN, enemy.centre(), enemy=enemy.id, subject=enemy.kind, amount=seconds)
    )


def kill_enemy(world: World, enemy: Enemy, player: Player, blow: Blow) -> None:
    enemy.blame = player.id
    destroy_enemy(world, enemy, player.id, reward_kill(world, enemy, player, blow))
    if enemy.kind.twin is not None:
        split(world, enemy, enemy.kind.twin)
    if enemy.kind.soul:
        soul = world.add_enemy(world.rules.enemy(enemy.kind.soul), enemy.body.position, player.pawn.eye())
        soul.parent, soul.resident, soul.pays, soul.blame = enemy.id, enemy.resident, enemy.pays, player.id


def destroy_enemy(world: World, enemy: Enemy, killer: int = NOBODY, score: int = 0) -> None:
    enemy.health = 0.0
    world.fallen.append(enemy)
    if any(attack.outlives() for attack in enemy.kind.attacks):
        world.fuses.append(enemy)
    body = enemy.body
    world.events.append(
        Event(EventKind.KILL, body.position, killer, enemy.id, enemy.kind, body.velocity, float(score))
    )
    for ward in world.living(enemy.wards):
        ward.warded_by = NOBODY


def collapse(world: World, spared: Enemy | None) -> None:
    """All that is left of a wave falls apart, to nobody's credit, and none of it goes off.

    As a room of a time trial is won, so does all that is left of its other waves, and each costs time.
    """
    level, progress, standing = world.stage.level, world.progress, 0
    ends_room = level.trial is not None and progress.wave == len(level.waves) - 1
    for enemy in world.enemies:
        if enemy is not spared and enemy.health > 0.0 and (ends_room or not enemy.resident):
            destroy_enemy(world, enemy)
            standing += 1
    world.fuses = []
    if ends_room and standing:
        progress.left_standing += standing
        world.clock += standing * PENALTY
        world.events.append(Event(EventKind.PENALTY, ZERO, amount=float(standing)))


def to_blame(world: World, enemy: Enemy) -> Player:
    """Whose doing its misfortunes are: whoever last hurt it, or else whoever it was after."""
    suspect = world.players[enemy.blame if enemy.blame != NOBODY else max(enemy.target, 0)]
    return (
        suspect if suspect.present else next((player for player in world.players if player.present), suspect)
    )


def _author(player: Player, blow: Blow) -> int:
    """Hit markers and their sounds are for the player's own blows."""
    return NOBODY if blow.means is Means.SET_UP else player.id


def is_shielded(enemy: Enemy, heading: Vec3, to_head: bool, facing: Vec3 | None = None) -> bool:
    """From a blow that travels this way."""
    guarding = enemy.kind.shield > 0.0 and not to_head and enemy.phase != STUNNED
    return guarding and -heading.dot(enemy.facing if facing is None else facing) > enemy.kind.shield_cosine()


def _falter(world: World, enemy: Enemy) -> None:
    attack = enemy.attack
    if attack is not None and attack.falters and enemy.phase == WINDING_UP and enemy.health > 0.0:
        stun(world, enemy, attack.falters)


def _stagger(world: World, enemy: Enemy, damage: float) -> None:
    poise, reactions = enemy.kind.poise, world.rules.reactions
    if poise == 0.0 or enemy.health <= 0.0 or world.tick < enemy.steady_until:
        return
    rested = max((world.tick - int(enemy.hit_tick)) * TICK - _STAGGER_LINGERS, 0.0)
    enemy.stagger = max(enemy.stagger - poise * reactions.poise_drain * rested, 0.0) + damage
    if enemy.stagger >= poise:
        stun(world, enemy, reactions.heavy_stun if enemy.kind.is_heavy() else reactions.stun)
