"""What a bot spends its points on."""

from typing import Final

from kickback.sim.command import BUY
from kickback.sim.player import Player
from kickback.sim.progression.armory import price
from kickback.sim.world import World

_UPGRADES: Final = ("damage", "magazine", "rate")  # The best first.


def purchase(world: World, player: Player) -> str:
    """The action that improves the gun in hand; or, with points to spare, any other."""
    if player.pawn.gun not in player.pawn.firearms():  # Nothing else has upgrades.
        return ""
    held = player.pawn.guns.index(player.pawn.gun)
    guns = [held, *range(len(player.kits))] if player.points > 1 else [held] * player.points
    for upgrade in _UPGRADES:
        for index in guns:
            weapon, kit = world.rules.weapons[index], player.kits[index]
            cost = price(world.rules.growth, weapon, kit, upgrade)
            if cost is not None and cost <= player.points:
                return f"{BUY}{weapon.id} {upgrade}"
    return ""
