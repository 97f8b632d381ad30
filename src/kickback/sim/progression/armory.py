"""XP and levels, and the upgrades that their points buy. All of it outlasts a death."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from kickback.sim.combat.weapon import FireMode, Weapon
from kickback.sim.events import Event, EventKind
from kickback.sim.progression.state import NO_MOD, RANKS, Kit
from kickback.sim.progression.tuning import Growth

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

MOST_TIERS: Final = 3


def level_cost(growth: Growth, level: int) -> int:
    """The XP from this level to the next."""
    return growth.level_cost + growth.level_step * level


def earn_xp(world: World, player: Player, xp: float) -> None:
    """Style multiplies it, from 1 at the lowest rank to 2 at the highest."""
    if world.stage.level.trial is not None:  # Its points come by the room, so that a room's times compare.
        return
    waves = world.stage.level.waves
    worth = waves[world.progress.wave].worth if waves else 1.0
    player.wave_xp += int(xp * worth * (1.0 + player.style.rank() / (len(RANKS) - 1.0)) + 0.5)
    player.xp += max(player.wave_xp - player.wave_xp_paid, 0)
    player.wave_xp_paid = max(player.wave_xp, player.wave_xp_paid)
    while player.xp >= level_cost(world.rules.growth, player.level):
        player.xp -= level_cost(world.rules.growth, player.level)
        player.level += 1
        player.points += 1
        world.events.append(
            Event(EventKind.LEVEL_UP, player.pawn.eye(), player.id, amount=float(player.level))
        )


def catch_up(world: World, player: Player) -> None:
    """To the level that this place is begun at."""
    if (lacking := world.stage.level.head_start - player.level) > 0:
        player.level, player.points = player.level + lacking, player.points + lacking
        world.events.append(
            Event(EventKind.LEVEL_UP, player.pawn.eye(), player.id, amount=float(player.level))
        )


def price(growth: Growth, weapon: Weapon, kit: Kit, upgrade: str) -> int | None:
    """In points, for a kind of tier or a mod's id. None if there is nothing of that name left to buy."""
    if upgrade in kit.tiers:
        return 1 if kit.tiers[upgrade] < MOST_TIERS else None
    for index, mod in enumerate(weapon.mods):
        if mod.id == upgrade and index != kit.mod:
            return growth.mod_cost if kit.mod == NO_MOD else 0
    return None


def buy(world: World, player: Player, weapon_id: str, upgrade: str) -> None:
    """What cannot be bought, or afforded, changes nothing."""
    for index, weapon in enumerate(world.rules.weapons):
        kit = player.kits[index]
        cost = price(world.rules.growth, weapon, kit, upgrade) if weapon.id == weapon_id else None
        if cost is not None and cost <= player.points:
            player.points -= cost
            if upgrade in kit.tiers:
                kit.tiers[upgrade] += 1
            else:
                kit.mod = [mod.id for mod in weapon.mods].index(upgrade)
            player.weapons[index] = outfitted(world.rules.growth, weapon, kit)
            player.pawn.rearm(player.weapons)
            world.events.append(Event(EventKind.BOUGHT, player.pawn.eye(), player.id))


def outfitted(growth: Growth, weapon: Weapon, kit: Kit) -> Weapon:
    if kit.mod != NO_MOD:
        weapon = weapon.mods[kit.mod].change(weapon)
    size = kit.tiers["magazine"]
    return replace(
        weapon.with_modes(lambda mode: _improved(growth, mode, kit)),
        magazine=weapon.magazine + size * max(int(weapon.magazine * growth.magazine), 1),
        reload=_cut(weapon.reload, growth.reload, size),
    )


def _improved(growth: Growth, mode: FireMode, kit: Kit) -> FireMode:
    damage = mode.damage * (1.0 + growth.damage * kit.tiers["damage"])
    return replace(mode, damage=damage, interval=_cut(mode.interval, growth.rate, kit.tiers["rate"]))


def _cut(seconds: float, share: float, tiers: int) -> float:
    for _ in range(tiers):  # Not a power, whose bits differ between platforms.
        seconds *= 1.0 - share
    return seconds
