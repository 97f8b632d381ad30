"""Sounds that follow others, at shares of an action's time: a reload's beats, or a bolt after a shot."""

from __future__ import annotations

from typing import Final

from kickback.core.sound import Sound
from kickback.sim.clock import ticks
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.world import World

_SHOTS: Final = (EventKind.FIRE, EventKind.ALT_FIRE)
# After any of these, a player's or an enemy's last action is over.
_PLAYER_BREAKS: Final = {*_SHOTS, EventKind.RELOAD, EventKind.DRAW, EventKind.DEATH, EventKind.RECALL}
ENEMY_BREAKS: Final = {EventKind.STUN, EventKind.KILL}


class Beats:
    def __init__(self) -> None:
        self._waiting: list[tuple[int, Sound, Event]] = []  # Each with the tick at which it is due.

    def begin(self, world: World, event: Event, sound: Sound | None) -> None:
        """Call for every event, with its sound."""
        if self._waiting:
            self._waiting = [each for each in self._waiting if not _breaks(event, each[2])]
        if sound is not None and sound.beats and not _is_refunded(world, event):
            self._waiting += [
                (world.tick + ticks(share * event.amount), beat, event) for share, beat in sound.beats
            ]

    def due(self, tick: int) -> list[tuple[Sound, Event]]:
        """Each with the event that it follows."""
        due = [(beat, event) for at, beat, event in self._waiting if at <= tick]
        if due:
            self._waiting = [each for each in self._waiting if each[0] > tick]
        return due


def _breaks(event: Event, action: Event) -> bool:
    if event.kind is EventKind.RETRY:
        return True
    if action.enemy != NOBODY:
        return event.enemy == action.enemy and event.kind in ENEMY_BREAKS
    return event.player == action.player and event.kind in _PLAYER_BREAKS


def _is_refunded(world: World, event: Event) -> bool:
    """Then the gun is ready at once, and no bolt is worked."""
    return event.kind in _SHOTS and world.players[event.player].pawn.gun.cooldown < ticks(event.amount)
