"""What gives way to what: the world ducks for a blow, a wave, a wind-up, a cue and OVERDRIVE."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from kickback.core.sound import Group
from kickback.core.vec import approach
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind
from kickback.sim.player import Player
from kickback.sim.world import World

_HURT: Final = (0.7, 0.15)  # How deep it ducks, and for how many seconds.
_WAVE: Final = (1.0, 0.8)
_CUE: Final = (0.9, 0.2)
_TELL: Final = 0.4
_ATTACK: Final = 0.06  # Seconds, from 0 to 1.
_RELEASE: Final = 0.7
_OVERDRIVE_BLEND: Final = 0.25

# The share of the world's gain that each takes.
_DUCK_TAKES: Final = 0.6
_CUE_TAKES: Final = 0.55  # Of the listener's own sounds, which give way to nothing else.
_OVERDRIVE_TAKES: Final = 0.4
_OVERDRIVE_DULLS: Final = 0.7
_OVERDRIVE_LIFTS: Final = 0.12  # The listener's gun.

SURROUNDINGS: Final = (Group.ENEMY, Group.CHATTER, Group.WORLD)


class Balance:
    def __init__(self) -> None:
        self.overdriven = False
        self._depth, self._held = 0.0, 0
        self._cued = 0.0
        self._jolt = self._overdrive = self._telling = 0.0

    def observe(self, world: World, player: Player, telling: bool, others: Sequence[Player] = ()) -> None:
        """`telling` is whether a wind-up is sounding. The `others` share the speakers."""
        players = (player, *others)
        self._held -= 1
        self._cued = approach(self._cued, 0.0, TICK / _CUE[1])
        if self._held <= 0:
            self._depth = 0.0
        for event in world.events:
            if event.kind is EventKind.WAVE_START:
                self._hold(*_WAVE)
            elif event.kind is EventKind.CUE:
                self._cued = 1.0
                self._hold(*_CUE)
            elif event.kind is EventKind.HURT and any(event.player == each.id for each in players):
                self._hold(*_HURT)
        self._jolt = _followed(self._jolt, self._depth)
        self._telling = _followed(self._telling, float(telling))
        self.overdriven = any(each.pawn.overdrive > 0 for each in players)
        self._overdrive = approach(self._overdrive, float(self.overdriven), TICK / _OVERDRIVE_BLEND)

    def duck(self) -> float:
        """From 0 to 1."""
        return max(self._jolt, _TELL * self._telling)

    def world_gain(self) -> float:
        return (1.0 - _DUCK_TAKES * self.duck()) * (1.0 - _OVERDRIVE_TAKES * self._overdrive)

    def gains(self) -> dict[Group, float]:
        """For the groups that are not left as they are."""
        gains = dict.fromkeys(SURROUNDINGS, self.world_gain())
        gains[Group.GUN] = 1.0 + _OVERDRIVE_LIFTS * self._overdrive
        if self._cued:
            for group in (Group.GUN, Group.CONFIRM):
                gains[group] = gains.get(group, 1.0) * (1.0 - _CUE_TAKES * min(2.0 * self._cued, 1.0))
        return gains

    def treble(self) -> float:
        """The share of it that the world keeps."""
        return 1.0 - _OVERDRIVE_DULLS * self._overdrive

    def _hold(self, depth: float, seconds: float) -> None:
        self._depth, self._held = max(self._depth, depth), max(self._held, ticks(seconds))


def _followed(value: float, goal: float) -> float:
    return approach(value, goal, TICK / (_ATTACK if goal > value else _RELEASE))
