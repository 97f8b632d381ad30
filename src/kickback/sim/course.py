"""What a level's zones do to a run: burns, falls, checkpoints and the goal."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO
from kickback.sim.clock import TICK
from kickback.sim.combat.damage import kill_player, wound_player
from kickback.sim.events import Event, EventKind
from kickback.sim.footholds import rescue
from kickback.sim.machinery import put_back
from kickback.sim.player import Player
from kickback.sim.waves.race import win_room
from kickback.sim.world import Outcome, World
from kickback.sim.zones import Checkpoint, Goal, Void, Zone, burn_of

_BURN_EVERY: Final = 15  # Ticks. The first touch burns at once.


def visit_zones(world: World, player: Player, zones: list[Zone]) -> None:
    burn, fallen = 0.0, world.ground().loses(player.pawn.body.position)
    for zone in zones:
        burn = max(burn, burn_of(zone))
        if isinstance(zone, Void):
            fallen = True
        elif isinstance(zone, Checkpoint):
            _reach(world, player, zone.section)
        elif isinstance(zone, Goal):
            _finish(world)
    if fallen:
        fall_out(world, player)
    elif burn and world.tick >= player.burns_at and world.outcome is not Outcome.WON:
        player.burns_at = world.tick + _BURN_EVERY
        wound_player(
            world,
            player,
            burn * _BURN_EVERY * TICK * world.rules.difficulty.damage,
            player.pawn.body.position,
        )


def fall_out(world: World, player: Player) -> None:
    cost = world.stage.level.fall_damage
    if cost is not None:
        rescue(world, player, cost)
    elif world.spares_players():
        recall(world, player)
    else:
        kill_player(world, player)


def recall(world: World, player: Player) -> None:
    """Back to the start of the player's section, or of the level, with the clock running."""
    held, player.seat = player.pawn.command, None
    player.pawn = world.fresh_pawn(player.id, player.section)
    player.pawn.command = held
    player.trail = player.pawn.body.position
    player.health = world.rules.player.health
    put_back(world)
    world.events.append(Event(EventKind.RECALL, player.trail, player.id))


def _reach(world: World, player: Player, section: int) -> None:
    if player.section < section < len(player.splits) and world.outcome is Outcome.PLAYING:
        player.section, player.health = section, world.rules.player.health
        world.equip(player.pawn, section)
        player.splits[section] = world.clock
        world.events.append(
            Event(EventKind.CHECKPOINT, player.pawn.body.position, player.id, amount=float(section))
        )


def _finish(world: World) -> None:
    if world.outcome is Outcome.PLAYING and world.progress.cleared == len(world.stage.level.waves):
        if world.stage.level.trial is not None:
            win_room(world)
        world.outcome = Outcome.WON
        world.events.append(Event(EventKind.VICTORY, ZERO))
