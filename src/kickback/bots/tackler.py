"""Hooking a boss that a flying fist bowls over, and arriving with the fist out."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from kickback.bots.senses import Contact
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.sim.pawn import Pawn
from kickback.sim.world import World

_RUN_UP: Final = 7.0  # Metres of rope that it takes to get up to speed.
_WELL_WITHIN: Final = 0.45  # Of its height.
_FOLLOW_THROUGH: Final = 10  # Ticks, after the hook has slipped.
_TAP: Final = 13  # Ticks after which letting go of the button lets go of the hook.


class Tackler:
    def __init__(self) -> None:
        self._ready_at = self._fist_until = 0

    def amend(self, world: World, pawn: Pawn, target: Contact | None, command: Command) -> Command:
        tick, hook = world.tick, pawn.hook
        if tick < self._fist_until:
            holds = hook is not None and (hook.quarry == world.boss or hook.age < _TAP)
            self._fist_until = tick + _FOLLOW_THROUGH if holds else self._fist_until
            return _charging(command, holds)
        if target is None or target.kind.boss is None or target.kind.boss.tackle is None:
            return command
        if target.broken:
            self._ready_at = tick + ticks(world.rules.reactions.stun_immunity)
        offset = target.motion.guess(tick) - pawn.eye()
        on_it = offset.unit().distance(pawn.aim()) * offset.length() < target.kind.hitbox.y * _WELL_WITHIN
        in_range = _RUN_UP < offset.length() < world.rules.reactions.hook_reach
        is_free = hook is None and not pawn.hook_rest and not pawn.command.grapple
        if not (target.seen and on_it and in_range and is_free and tick >= self._ready_at):
            return command
        self._fist_until = tick + _FOLLOW_THROUGH
        return _charging(command, True)


def _charging(command: Command, hooked: bool) -> Command:
    """A jump or a dash would let go of the rope, and a shot's kick would slow it."""
    return replace(
        command, grapple=hooked, punch=True, jump=False, dash=False, crouch=False, fire=False, alt_fire=False
    )
