"""A room's answer. All sounds share its three tails (low, middle and high), started as loudly as they are stirred."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable
from math import exp, sqrt
from typing import Final, NamedTuple

import numpy as np

from kickback.core.sound import Group, Layer, Noise, Ring, Room, Sound
from kickback.core.vec import approach
from kickback.sim.clock import TICK
from kickback.view.audio.bank import takes_of
from kickback.view.audio.mixer import FULL_SCALE, RATE, Mixer, Sample
from kickback.view.audio.samples import Samples

_BANDS: Final = (330.0, 1000.0, 2800.0)  # Hertz.
_BETWEEN_BANDS: Final = (520.0, 1500.0)
_FIRST_RETURN: Final = 0.012  # Seconds.
_ECHO_LOSS: Final = 0.62

_PAIRS: Final = 4  # Each ear has a take of its own, which is what makes a room wide.
REVERB_VOICES: Final = 2 * _PAIRS
_SPREAD: Final = 0.9
_REST: Final = 6  # Ticks between tails of one band, or copies of one noise would ring together.
_FALL: Final = 5.0  # Time constants in a tail.
_FAINTEST: Final = 0.008
_LOUDEST: Final = 0.5
# A room that is ringing this loudly takes in half as much, so a long fight never drowns in it.
_FULL: Final = 0.2
_SLEW: Final = 0.1
_WORTH_ADJUSTING: Final = 0.03
_MASKED: Final = 0.35  # A tail this much fainter than what its band is already doing is not started.

# How strongly each group stirs the room. Notes stir it little, as a tail is only noise.
_SENDS: Final = dict.fromkeys(Group, 1.0) | {
    Group.HANDS: 0.6,
    Group.CONFIRM: 0.35,
    Group.TELL: 0.35,
    Group.INTERFACE: 0.0,
}


class _Tail(NamedTuple):
    takes: list[Sample]
    energy: float


class _Ringing(NamedTuple):
    band: int = -1
    gain: float = 0.0
    since: int = 0
    seconds: float = 1.0

    def left(self, tick: int) -> float:
        return self.gain * exp(-_FALL * (tick - self.since) * TICK / self.seconds)


class Reverb:
    def __init__(self, mixer: Mixer, first_voice: int) -> None:
        self._mixer, self._first_voice = mixer, first_voice
        self._tails: dict[Room, list[_Tail]] = {}
        self._ringing = [_Ringing()] * _PAIRS
        self._sent: list[
            tuple[int, int, float]
        ] = []  # The tick at which each is due, its band and its energy.
        self._rested = [0] * len(_BANDS)
        self._tick, self._level = 0, 1.0

    def load(self, rooms: Iterable[Room]) -> None:
        """Forgets every other room."""
        self._tails = {room: self._tails.get(room) or _tails_of(room) for room in rooms}

    def send(self, samples: Samples, group: Group, gain: float, treble: float) -> None:
        band = bisect(_BETWEEN_BANDS, samples.pitch * sqrt(treble))
        self._sent.append((self._tick + samples.climax, band, samples.energy * (gain * _SENDS[group]) ** 2))

    def answer(self, room: Room, level: float) -> None:
        """Call once a tick, after the sends. `level` scales every tail."""
        if abs(level - self._level) > _WORTH_ADJUSTING:
            self._level = approach(self._level, level, _SLEW)
            for pair, ringing in enumerate(self._ringing):
                for voice, pan in self._ears_of(pair):
                    self._mixer.adjust(voice, ringing.gain * self._level, pan)
        energies, waiting = [0.0] * len(_BANDS), []
        for due, band, energy in self._sent:
            if max(due, self._rested[band]) <= self._tick:
                energies[band] += energy
            else:
                waiting.append((due, band, energy))
        self._sent = waiting
        for band, energy in enumerate(energies):
            if energy:
                tail = self._tails[room][band]
                self._ring(band, tail, min(room.wet * sqrt(energy / tail.energy), _LOUDEST))
        self._tick += 1

    def _ring(self, band: int, tail: _Tail, gain: float) -> None:
        left = [each.left(self._tick) for each in self._ringing]
        gain /= sqrt(1.0 + sum(level * level for level in left) / _FULL**2)
        masking = max(level * (each.band == band) for level, each in zip(left, self._ringing, strict=True))
        if gain < max(_FAINTEST, min(left), _MASKED * masking):
            return
        pair = left.index(min(left))
        self._ringing[pair] = _Ringing(band, gain, self._tick, len(tail.takes[0]) / RATE)
        self._rested[band] = self._tick + _REST
        tail.takes.reverse()
        for (voice, pan), take in zip(self._ears_of(pair), tail.takes, strict=True):
            self._mixer.play(voice, take, gain * self._level, pan)

    def _ears_of(self, pair: int) -> tuple[tuple[int, float], ...]:
        """Voices and their pans."""
        left = self._first_voice + 2 * pair
        return (left, -_SPREAD), (left + 1, _SPREAD)


def _tails_of(room: Room) -> list[_Tail]:
    lasting = (1.0, (1.0 + room.brightness) / 2.0, room.brightness)
    tails = [takes_of(_recipe(room, pitch, share)) for pitch, share in zip(_BANDS, lasting, strict=True)]
    return [_Tail(list(takes), float(np.square(takes / np.float32(FULL_SCALE)).sum())) for takes in tails]


def _recipe(room: Room, pitch: float, lasting: float) -> Sound:
    decay, swell = room.decay * lasting, 0.02 * room.decay
    layers: list[Layer] = [Noise(pitch * 1.2, pitch * 0.75, decay, octaves=2.6, at=_FIRST_RETURN, rise=swell)]
    layers += [
        Noise(pitch, pitch * 0.8, 0.12, octaves=2.6, at=delay, rise=0.004, gain=2.0 * _ECHO_LOSS**index)
        for index, delay in enumerate(room.echoes)
    ]
    if room.metal:
        layers.append(Ring(pitch * 0.63, decay, at=_FIRST_RETURN, rise=swell, gain=room.metal))
    return Sound(Group.WORLD, level=-22, drive=0.3, variants=2).of(*layers)
