"""Continuous sounds, as overlapping grains. They need no stopping: when ticks stop, so do they."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import cycle
from random import Random
from typing import Final

import numpy as np

from kickback.content.sounds.drones import DRONES, SCRAPE, SECONDS, SURF, WAKE, WINCH, WIND
from kickback.content.sounds.earnings import HUM
from kickback.core.sound import Sound
from kickback.sim.clock import TICK
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.view.audio.mixer import RATE, VOICES, Mixer, Sample
from kickback.view.audio.synth import Takes
from kickback.view.audio.voices import HEADROOM
from kickback.view.easing import share_between

SUSTAINED: Final = (*DRONES, HUM)

_HOP: Final = 9  # Ticks between grains, each of which lasts for two hops.
GRAIN_SECONDS: Final = 2 * _HOP * TICK
_VOICES_EACH: Final = 3  # One spare, as ticks come unevenly.
DRONE_VOICES: Final = 3 * _VOICES_EACH

_WIND_BETWEEN: Final = (10.0, 42.0)  # m/s
_CONTACT_BETWEEN: Final = (1.0, 30.0)
_HUM_BETWEEN: Final = (0.0, 3.0)  # Seconds left: it sinks as they run out.
_QUIETEST_CONTACT: Final = 0.4  # Its gain when barely moving.


class Drones:
    """The wind, OVERDRIVE's hum, and whichever one thing the listener is sliding on or hauled by."""

    def __init__(self, takes: Mapping[Sound, Takes], mixer: Mixer) -> None:
        grains = {
            sound: [
                (mixer.load(grain), mixer.load(grain[::-1].copy())) for grain in _grains(takes[sound][0, 0])
            ]
            for sound in SUSTAINED
            if sound in takes
        }
        self._wind = _Stream(mixer, grains, VOICES - DRONE_VOICES)
        self._hum = _Stream(mixer, grains, VOICES - 2 * _VOICES_EACH)
        self._contact = _Stream(mixer, grains, VOICES - _VOICES_EACH)

    def sustain(self, pawn: Pawn) -> None:
        speed = pawn.body.velocity.length()
        rush = 0.0 if pawn.stance is Stance.SWIMMING else share_between(speed, *_WIND_BETWEEN)
        self._wind.tick(WIND if rush else None, rush, rush)
        self._hum.tick(
            HUM if pawn.overdrive else None, 1.0, share_between(pawn.overdrive * TICK, *_HUM_BETWEEN)
        )
        pace = share_between(speed, *_CONTACT_BETWEEN)
        gain = _QUIETEST_CONTACT + (1.0 - _QUIETEST_CONTACT) * pace
        self._contact.tick(_contact_of(pawn) if pace else None, gain, pace)


class _Stream:
    def __init__(self, mixer: Mixer, grains: Mapping[Sound, list[tuple[int, int]]], first_voice: int) -> None:
        self._mixer, self._grains = mixer, grains
        self._voices = cycle(range(first_voice, first_voice + _VOICES_EACH))
        self._random = Random(first_voice)
        self._wait, self._last = 0, -1

    def tick(self, sound: Sound | None, gain: float, pitch: float) -> None:
        """`pitch` runs from 0, the start of the sound's glide, to 1."""
        self._wait -= 1
        if self._wait > 0 or sound is None or sound not in self._grains:
            return
        grains = self._grains[sound]
        low = min(int(pitch * (len(grains) - 1)), len(grains) - 2)
        # The two either side of the pitch, forward or backward, so that no pattern is heard.
        self._last = self._random.choice(
            [each for each in grains[low] + grains[low + 1] if each != self._last]
        )
        self._mixer.start(next(self._voices), self._last, gain * HEADROOM, 0.0)
        self._wait = _HOP


def _contact_of(pawn: Pawn) -> Sound | None:
    if pawn.stance is Stance.REELING:
        return WINCH
    if pawn.wet and (pawn.stance is Stance.SLIDING or pawn.stance is Stance.SWIMMING):
        return WAKE
    if pawn.stance is Stance.SLIDING and pawn.body.on_ground:
        return SCRAPE
    return SURF if pawn.ramp.y > 0.0 else None


def _grains(take: Sample) -> list[Sample]:
    """Under a sine window, grains of noise that half overlap keep a constant power."""
    frames, count = round(GRAIN_SECONDS * RATE), round(SECONDS / GRAIN_SECONDS)
    window = np.sin(np.linspace(0.0, np.pi, frames, dtype=np.float32))
    return list((take[: frames * count].reshape(count, frames) * window).astype(np.int16))
