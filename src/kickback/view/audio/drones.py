"""Continuous sounds, as overlapping grains. They outlast a stall of the game, and die by themselves in a pause."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Final

import numpy as np

from kickback.content.sounds.drones import HAULAGE, SECONDS, SURF, WAKE, WINCH, WIND
from kickback.core.sound import Sound
from kickback.core.vec import approach, clamp
from kickback.sim.clock import TICK, TICK_RATE
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.sim.world import World
from kickback.view.audio.footing import underfoot
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE, Mixer
from kickback.view.audio.synth import Takes
from kickback.view.audio.voices import HEADROOM
from kickback.view.easing import share_between
from kickback.view.effects.haulage import running_shoes

_HOP: Final = 10  # Ticks between grains.
_OVERLAP: Final = 4  # Hops that a grain lasts for.
GRAIN_SECONDS: Final = _OVERLAP * _HOP * TICK
_HOP_FRAMES: Final = _HOP * RATE // TICK_RATE
_GRAIN_FRAMES: Final = _OVERLAP * _HOP_FRAMES
_VOICES_EACH: Final = _OVERLAP + 2  # Spares, as ticks come unevenly.
DRONE_VOICES: Final = 2 * _VOICES_EACH
_SCATTER: Final = 0.12  # Of the glide, so that no two grains are the same noise.
_SLEW: Final = 0.12  # Of gain, a tick.
_WORTH_ADJUSTING: Final = 0.01

_WIND_BETWEEN: Final = (10.0, 42.0)  # m/s
_HAULAGE_BETWEEN: Final = (0.0, 6.0)
_CONTACT_BETWEEN: Final = (1.0, 30.0)
_QUIETEST_CONTACT: Final = 0.4  # Its gain when barely moving.
_FEEL_EVERY: Final = 6  # Ticks between looks at what a slide is on.


class Drones:
    """The wind or a carriage's rails, and whichever one thing the listener is sliding on or hauled by."""

    def __init__(self, takes: Mapping[Sound, Takes], mixer: Mixer, first_voice: int) -> None:
        self._wind = _Stream(mixer, takes, first_voice)
        self._contact = _Stream(mixer, takes, first_voice + _VOICES_EACH)
        self._scrape: Sound | None = None

    def sustain(self, world: World, pawn: Pawn, audible: bool) -> None:
        """Call once a tick."""
        speed = pawn.body.velocity.length() if audible else 0.0
        rush = 0.0 if pawn.stance is Stance.SWIMMING else share_between(speed, *_WIND_BETWEEN)
        rails = max([velocity.length() for _, velocity in running_shoes(world)], default=0.0)
        haul = share_between(rails, *_HAULAGE_BETWEEN) if audible else 0.0
        self._wind.tick(HAULAGE if haul > rush else WIND if rush else None, max(rush, haul), max(rush, haul))
        pace = share_between(speed, *_CONTACT_BETWEEN)
        gain = _QUIETEST_CONTACT + (1.0 - _QUIETEST_CONTACT) * pace
        self._contact.tick(self._contact_of(world, pawn) if pace else None, gain, pace)

    def _contact_of(self, world: World, pawn: Pawn) -> Sound | None:
        if pawn.stance is Stance.SLIDING and (pawn.body.on_ground or pawn.wet):
            if self._scrape is None or world.tick % _FEEL_EVERY == 0:
                self._scrape = underfoot(world, pawn).scrape
            return self._scrape
        self._scrape = None
        if pawn.stance is Stance.REELING:
            return WINCH
        if pawn.stance is Stance.SWIMMING:
            return WAKE
        return SURF if pawn.ramp.y > 0.0 else None


class _Stream:
    def __init__(self, mixer: Mixer, takes: Mapping[Sound, Takes], first_voice: int) -> None:
        self._mixer, self._takes = mixer, takes
        self._voices = deque(range(first_voice, first_voice + _VOICES_EACH))
        self._random = Random(first_voice)
        self._wait, self._gain = 0, 0.0

    def tick(self, sound: Sound | None, gain: float, pitch: float) -> None:
        """`pitch` runs from 0, the start of the sound's glide, to 1."""
        takes = self._takes.get(sound) if sound else None
        goal, beginning = 0.0 if takes is None else gain, self._gain == 0.0
        if abs(goal - self._gain) > _WORTH_ADJUSTING or (self._gain and not goal):
            self._gain = approach(self._gain, goal, _SLEW)
            if beginning and takes is not None:
                self._begin(takes, pitch)
            for voice in self._voices:
                self._mixer.adjust(voice, self._gain * HEADROOM, 0.0)
        if takes is not None and self._gain:
            if self._wait <= 0:
                self._start(takes, pitch, 0)
            self._wait -= 1

    def _begin(self, takes: Takes, pitch: float) -> None:
        """As if it had been sounding all along, so that it need not swell. Whatever went before is replaced."""
        for hops in range(_VOICES_EACH - 1, -1, -1):
            self._start(takes, pitch, min(hops * _HOP_FRAMES, _GRAIN_FRAMES - 1))

    def _start(self, takes: Takes, pitch: float, skipped: int) -> None:
        place = clamp(pitch, _SCATTER, 1.0 - _SCATTER) + self._random.uniform(-_SCATTER, _SCATTER)
        first = int(place * (SECONDS * RATE - _GRAIN_FRAMES))
        grain = takes[0, first : first + _GRAIN_FRAMES][:: self._random.choice((-1, 1))]
        self._voices.rotate(-1)
        sample = (grain[skipped:] * _window()[skipped:]).astype(np.int16)
        self._mixer.play(self._voices[-1], sample, self._gain * HEADROOM, 0.0)
        self._wait = _HOP


@cache
def _window() -> Wave:
    """Under it, overlapping grains of noise keep the power of one."""
    return np.sin(np.linspace(0.0, np.pi, _GRAIN_FRAMES, dtype=np.float32)) * np.float32(
        (2 / _OVERLAP) ** 0.5
    )
