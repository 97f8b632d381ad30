"""Hooking the staple of a boss's chain, and hanging on until it comes out."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from kickback.bots.senses import Contact, Glance
from kickback.core.vec import Vec3
from kickback.sim.command import Command
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import STANDING
from kickback.sim.player import Player
from kickback.sim.world import World

_WELL_WITHIN: Final = 0.4  # Of its height.
_BOLD: Final = 0.5  # The share of its health under which it keeps its feet, and shoots.
_FLINCH: Final = 8  # Ticks before what is marked on it goes off.
_WIDE_BERTH: Final = 2.0  # Metres.


def wrench(world: World, player: Player, known: Glance, target: Contact | None, command: Command) -> Command:
    pawn, tick = player.pawn, world.tick
    hooked = replace(command, grapple=True, jump=False, dash=False, crouch=False, fire=False, alt_fire=False)
    if pawn.hook is not None and any(each.staple and each.id == pawn.hook.quarry for each in known.enemies):
        bails_out = pawn.stance is Stance.LATCHED and _burns(known, tick, pawn.body.position)
        return replace(hooked, jump=bails_out and not pawn.command.jump)
    if target is None or not (target.staple and target.seen):
        return command
    place = target.motion.guess(tick)
    offset = place - pawn.eye()
    on_it = offset.unit().distance(pawn.aim()) * offset.length() < target.kind.hitbox.y * _WELL_WITHIN
    is_free = pawn.hook is None and not pawn.hook_rest and not pawn.command.grapple
    dares = player.health >= world.rules.player.health * _BOLD and not _burns(known, tick, place)
    return (
        hooked
        if on_it and is_free and dares and offset.length() < world.rules.reactions.hook_reach
        else command
    )


def _burns(known: Glance, tick: int, place: Vec3) -> bool:
    return any(
        danger.age > -_FLINCH
        and danger.is_level_with(place.y, STANDING.height)
        and danger.lies_under(place, _WIDE_BERTH, danger.age)
        for danger in known.dangers(tick)
    )
