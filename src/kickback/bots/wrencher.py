"""Hooking the staple of a boss's chain, and hanging on until it comes out."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from kickback.bots.senses import Contact, Glance
from kickback.sim.command import Command
from kickback.sim.movement.state import Stance
from kickback.sim.player import Player
from kickback.sim.world import World

_WELL_WITHIN: Final = 0.4  # Of its height.
_BOLD: Final = 0.5  # The share of its health under which it keeps its feet, and shoots.
_FLINCH: Final = 8  # Ticks before what is marked on it goes off.


def wrench(world: World, player: Player, known: Glance, target: Contact | None, command: Command) -> Command:
    pawn, tick = player.pawn, world.tick
    if pawn.hook is not None and any(each.staple and each.id == pawn.hook.quarry for each in known.enemies):
        position = pawn.body.position
        bails_out = pawn.stance is Stance.LATCHED and any(
            danger.age > -_FLINCH
            and danger.is_level_with(position.y, pawn.body.hull.height)
            and danger.lies_under(position, pawn.body.hull.radius, danger.age)
            for danger in known.dangers(tick)
        )
        return replace(
            command, grapple=True, jump=bails_out, dash=False, crouch=False, fire=False, alt_fire=False
        )
    if (
        target is None
        or not (target.staple and target.seen)
        or player.health < world.rules.player.health * _BOLD
    ):
        return command
    offset = target.motion.guess(tick) - pawn.eye()
    on_it = offset.unit().distance(pawn.aim()) * offset.length() < target.kind.hitbox.y * _WELL_WITHIN
    is_free = pawn.hook is None and not pawn.hook_rest and not pawn.command.grapple
    if on_it and is_free and offset.length() < world.rules.reactions.hook_reach:
        return replace(command, grapple=True, jump=False, dash=False, crouch=False)
    return command
