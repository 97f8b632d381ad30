"""Any number of pads may come and go, on any host. The one last touched is the player's, unless they are told apart."""

from __future__ import annotations

from math import hypot

from kickback.app.hosts.host import (
    LEFT_STICK,
    RIGHT_STICK,
    XBOX,
    Button,
    FromPad,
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
        self._is_apart = False
        self._makes: dict[int, str] = {}
        self._pulled: set[tuple[int, str]] = set()
        # As last reported: by pad while they are apart, and else under None, of whichever is in hand.
        self._tilts: dict[int | None, Tilts] = {}
        self._travel: dict[tuple[int | None, str], float] = {}

    def set_apart(self, apart: bool) -> None:
        """For a split screen: every pad is heard, and its inputs come as `FromPad`."""
        if apart != self._is_apart:
            self._is_apart, self._tilts, self._travel = apart, {}, {}

    def has(self, pad: int) -> bool:
        return pad in self._makes

    def make_of(self, pad: int) -> str:
        return self._makes.get(pad, XBOX)

    def add(self, pad: int, name: str, make: str) -> list[Input]:
        self._makes[pad] = make
        if self.in_hand is None:
            self._take_up(pad)
        return [self._from(pad, Plugged(name))]

    def remove(self, pad: int, time: float) -> list[Input]:
        self._makes.pop(pad, None)
        self._pulled = {pulled for pulled in self._pulled if pulled[0] != pad}
        if not self._is_heard(pad):
            return []
        self.in_hand = None if pad == self.in_hand else self.in_hand
        self._tilts.pop(self._voice(pad), None)
        self._travel = {key: travel for key, travel in self._travel.items() if key[0] != self._voice(pad)}
        return [self._from(pad, Unplugged(time))]

    def press(self, pad: int, code: str, down: bool, time: float) -> list[Input]:
        if down and pad in self._makes:
            self._take_up(pad)
        return [self._from(pad, Button(time, code, down))]

    def pull(self, pad: int, code: str, travel: float, time: float) -> list[Input]:
        """For a trigger, or any button that is reported by how far it is down."""
        was_down, inputs = (pad, code) in self._pulled, list[Input]()
        if (travel > (_LET_GO if was_down else _PULLED)) != was_down:
            self._pulled ^= {(pad, code)}
            inputs = self.press(pad, code, not was_down, time)
        trigger = self._voice(pad), code
        if code in _TRIGGERS and self._is_heard(pad) and travel != self._travel.get(trigger, 0.0):
            self._travel[trigger] = travel
            inputs.append(self._from(pad, Trigger(time, code, travel)))
        return inputs

    def tilt(self, tilts: dict[int, Tilts], time: float) -> list[Input]:
        """Takes those of every pad, and returns the sticks that have moved."""
        touched = [pad for pad, both in tilts.items() if any(hypot(*t) > _TOUCHED for t in both.values())]
        if touched and self.in_hand not in touched:
            self._take_up(touched[0])
        inputs = []
        for pad in filter(self._is_heard, tilts):
            before = self._tilts.get(self._voice(pad), _CENTRED)
            self._tilts[self._voice(pad)] = tilts[pad]
            moved = [Stick(time, side, *tilt) for side, tilt in tilts[pad].items() if tilt != before[side]]
            inputs += [self._from(pad, stick) for stick in moved]
        return inputs

    def _is_heard(self, pad: int) -> bool:
        return self._is_apart or pad == self.in_hand

    def _voice(self, pad: int) -> int | None:
        return pad if self._is_apart else None

    def _from(self, pad: int, event: Button | Stick | Trigger | Plugged | Unplugged) -> Input:
        return FromPad(pad, event) if self._is_apart else event

    def _take_up(self, pad: int) -> None:
        self.in_hand, self.make = pad, self._makes[pad]
