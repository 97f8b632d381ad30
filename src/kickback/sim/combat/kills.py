"""What a kill earns: style and score, XP, health, a grenade's charge, and drops."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.sim.combat.blow import Blow, Means, source_of
from kickback.sim.combat.damage import award, heal
from kickback.sim.events import Event, EventKind
from kickback.sim.progression.armory import earn_xp
from kickback.sim.progression.drops import leave_drops
from kickback.sim.progression.style import earn_style, feed_overdrive

if TYPE_CHECKING:
    from kickback.sim.enemies.enemy import Enemy
    from kickback.sim.player import Player
    from kickback.sim.world import World


def reward_kill(world: World, enemy: Enemy, player: Player, blow: Blow) -> int:
    """Returns the score."""
    rules, pawn = world.rules, player.pawn
    player.tally.kills += 1
    if blow.means is Means.SET_UP:
        points, tricks = rules.style.kill / 2.0, 1
    else:
        heal(world, player, rules.player.heal_on_kill)
        feed_overdrive(world, player)
        pawn.grenade_charge = min(pawn.grenade_charge + 1, rules.grenade.carried * rules.grenade.kills)
        bonus, tricks = _tricks(world, enemy, player, blow)
        points = rules.style.kill + bonus
    earned = earn_style(world, player, source_of(blow.means, pawn.gun.weapon.slot), points * enemy.kind.worth)
    if not enemy.pays:
        return 0
    earn_xp(world, player, enemy.kind.xp + tricks * rules.growth.trick_xp)
    for mate in world.players if world.party > 1 else []:
        if mate is not player and mate.present:
            earn_xp(world, mate, enemy.kind.xp * rules.coop.share(world.party))
    leave_drops(world, enemy, player)
    return award(world, player, earned)


def _tricks(world: World, enemy: Enemy, player: Player, blow: Blow) -> tuple[float, int]:
    """The points more, and how many trick shots were among them."""
    style, pawn, shot = world.rules.style, player.pawn, blow.means is Means.BULLET
    points = style.finisher if blow.means is Means.FINISHER else 0.0
    points += style.headshot if blow.to_head else 0.0
    if shot and pawn.fired_aloft:
        world.events.append(Event(EventKind.AIRBORNE, enemy.centre(), player.id, enemy.id))
        points += style.airborne
    tricks = [(EventKind.MULTIKILL, style.multikill)] if blow.earlier_kills else []
    sights = pawn.gun.weapon.sights
    if shot and sights is not None and sights.scoped:
        if pawn.aiming == 0.0:
            tricks.append((EventKind.NOSCOPE, style.noscope))
        elif sights.is_settling(pawn.aiming, pawn.aimed_for):
            tricks.append((EventKind.QUICKSCOPE, style.quickscope))
    for kind, more in tricks:
        world.events.append(Event(kind, enemy.centre(), player.id, enemy.id))
        points += more
    return points, len(tricks)
