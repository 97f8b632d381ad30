"""Players who come, go and come back while a run is on."""

from __future__ import annotations

from kickback.sim.player import Player
from kickback.sim.world import World


def join(world: World, section: int) -> Player:
    player = world.add_player(section)
    _note(world, player)
    return player


def leave(world: World, player: Player) -> None:
    if player.present:
        player.present = False
        _note(world, player)


def rejoin(world: World, player: Player) -> None:
    """With the health that they left with, or leaving would be a cure."""
    player.present = True
    _note(world, player)


def _note(world: World, player: Player) -> None:
    recent = [change for change in world.roster if change[0] >= world.tick - 1]
    world.roster = [*recent, (world.tick, player.present, player.id)]
