"""Any number of pads may come and go, on any host. The one last touched is the player's."""

from __future__ import annotations

from math import hypot

from kickback.app.hosts.host import (
    LEFT_STICK,
    RIGHT_STICK,
    XBOX,
    Button,
    Input,
    Plugged,
    Stick,
    Trigger,
    Unplugged,
)

Tilts = dict[str, tuple[float, float]]
"""Of both sticks, by side."""

_CENTRED: Tilts = dict.fromkeys((LEFT_STICK, RIGHT_STICK), (0.0, 0.0))
_PULLED, _LET_GO = 0.3, 0.2  # Of a trigger's travel; apart, so that a resting finger does not chatter.
_TRIGGERS = ("PadLT", "PadRT")
_TOUCHED = 0.5  # Of a stick's, so that a spare pad that drifts never takes over.


class Pads:
    """A host tells it what each pad does, by a number of its own choosing, and gets the inputs that follow."""

    def __init__(self) -> None:
        self.make = XBOX
        self.in_hand: int | None = None
        self._makes: dict[int, str] = {}
        self._pulled: set[tuple[int, str]] = set()
        self._tilts = _CENTRED
        self._travel: dict[str, float] = {}  # Of the triggers in hand.

    def add(self, pad: int, name: str, make: str) -> list[Input]:
        self._makes[pad] = make
        if self.in_hand is None:
            self._take_up(pad)
        return [Plugged(name)]

    def remove(self, pad: int, time: float) -> list[Input]:
        self._makes.pop(pad, None)
        self._pulled = {pulled for pulled in self._pulled if pulled[0] != pad}
        if pad != self.in_hand:
            return []
        self.in_hand, self._tilts, self._travel = None, _CENTRED, {}
        return [Unplugged(time)]

    def press(self, pad: int, code: str, down: bool, time: float) -> list[Input]:
        if down and pad in self._makes:
            self._take_up(pad)
        return [Button(time, code, down)]

    def pull(self, pad: int, code: str, travel: float, time: float) -> list[Input]:
        """For a trigger, or any button that is reported by how far it is down."""
        was_down, inputs = (pad, code) in self._pulled, list[Input]()
        if (travel > (_LET_GO if was_down else _PULLED)) != was_down:
            self._pulled ^= {(pad, code)}
            inputs = self.press(pad, code, not was_down, time)
        if code in _TRIGGERS and pad == self.in_hand and travel != self._travel.get(code, 0.0):
            self._travel[code] = travel
            inputs.append(Trigger(time, code, travel))
        return inputs

    def tilt(self, tilts: dict[int, Tilts], time: float) -> list[Input]:
        """Takes those of every pad, and returns the sticks that have moved."""
        touched = [pad for pad, both in tilts.items() if any(hypot(*t) > _TOUCHED for t in both.values())]
        if touched and self.in_hand not in touched:
            self._take_up(touched[0])
        if self.in_hand is None:
            return []
        before, self._tilts = self._tilts, tilts[self.in_hand]
        return [Stick(time, side, *tilt) for side, tilt in self._tilts.items() if tilt != before[side]]

    def _take_up(self, pad: int) -> None:
        self.in_hand, self.make = pad, self._makes[pad]
