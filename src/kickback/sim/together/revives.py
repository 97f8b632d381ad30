"""A downed player gets up when a teammate has stood by them for long enough, or when the wave is cleared."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO
from kickback.sim.clock import ticks
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.player import Player
from kickback.sim.together.havens import haven, is_forsaken
from kickback.sim.world import World

_LOOK_EVERY: Final = 30  # Ticks.
_CHEST: Final = 0.6  # Metres over a fallen body's feet.


def tend_the_fallen(world: World) -> None:
    if world.party == 1 or not any(player.alive() for player in world.players):
        return
    for player in [each for each in world.players if each.is_down()]:
        if world.tick % _LOOK_EVERY == 0:
            _recover(world, player)
        helper = helper_of(world, player)
        player.reviving = max(player.reviving + (-1 if helper is None else 1), 0)
        if helper is not None and player.reviving >= ticks(world.rules.coop.revive_time):
            helper.tally.revives += 1
            revive(world, player, helper.id)


def awaits_help(world: World, player: Player) -> bool:
    """Whether they are down, and have a team that could get them up."""
    return world.party > 1 and player.is_down()


def helper_of(world: World, fallen: Player) -> Player | None:
    chest = fallen.pawn.body.position.raised(_CHEST)
    for player in world.players:
        near = player.pawn.body.position.distance(fallen.pawn.body.position) <= world.rules.coop.revive_reach
        if near and player.alive() and world.space.in_sight(player.pawn.eye(), chest):
            return player
    return None


def revive(world: World, player: Player, helper: int = NOBODY) -> None:
    """Where they lie, with the guns that they had."""
    coop = world.rules.coop
    _recover(world, player)
    player.health, player.reviving = world.rules.player.health * coop.revive_health, 0
    player.safe_until, player.trail = world.tick + ticks(coop.safety), player.pawn.body.position
    world.events.append(Event(EventKind.REVIVE, player.trail, player.id, amount=float(helper)))


def _recover(world: World, player: Player) -> None:
    if is_forsaken(world, player.pawn.body.position):
        player.pawn.put(world.space, haven(world, player), ZERO)
