"""Players who come, go and come back while a run is on."""

from __future__ import annotations

from kickback.core.trig import yaw_of
from kickback.core.vec import ZERO
from kickback.sim.clock import ticks
from kickback.sim.player import Player
from kickback.sim.together.havens import haven
from kickback.sim.together.match import put_in
from kickback.sim.together.scaling import fit_the_party
from kickback.sim.world import World


def join(world: World, section: int) -> Player:
    """Late in an arena, they begin at the level of the least of the team, with its points to spend."""
    levels = [each.level for each in world.players if each.present]
    player = world.add_player(section)
    if world.stage.level.is_arena():
        player.level = max(min(levels, default=1), player.level)
        player.points = player.level - 1
    _let_in(world, player)
    return player


def leave(world: World, player: Player) -> None:
    if player.present:
        player.present = False
        _note(world, player)


def rejoin(world: World, player: Player) -> None:
    """With the health that they left with, or leaving would be a cure."""
    player.present = True
    body = player.pawn.body
    if player.seat is None and not world.space.fits(body.hull, body.position):
        player.pawn = world.fresh_pawn(player.id, player.section)
    _let_in(world, player)


def _let_in(world: World, player: Player) -> None:
    level = world.stage.level
    if level.deathmatch and player.alive():
        put_in(world, player)
    elif level.is_arena() and world.tick > 0:
        player.trail = haven(world, player)
        player.pawn.put(world.space, player.trail, ZERO)
        player.safe_until = world.tick + ticks(world.rules.coop.safety)
        if world.enemies:
            places = [enemy.body.position for enemy in world.enemies]
            player.pawn.yaw = yaw_of(min(places, key=player.trail.distance) - player.trail)
    _note(world, player)


def _note(world: World, player: Player) -> None:
    recent = [change for change in world.roster if change[0] >= world.tick - 1]
    world.roster = [*recent, (world.tick, player.present, player.id)]
    fit_the_party(world)
