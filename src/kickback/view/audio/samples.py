"""A sound's samples in play: which take is next, what is known of it, and what is done to it as it starts."""

from __future__ import annotations

from functools import cache
from math import tanh
from random import Random
from typing import Final

import numpy as np
from numpy.typing import NDArray

from kickback.sim.clock import TICK_RATE
from kickback.view.audio.mixer import FULL_SCALE, RATE, Sample
from kickback.view.audio.synth import CEILING, Takes

_TICK_FRAMES: Final = RATE // TICK_RATE
_FORESIGHT: Final = 3  # Ticks either way, since ticks and the device keep only roughly in step.
_DULL_BITS: Final = 4
# Averaged twice over, they halve what is at 1.3 kHz and leave 5% at most from 2.5.
_DULL_FRAMES: Final = 1 << _DULL_BITS
_DRIVE: Final = 2.2
_PITCH_LAG: Final = 4  # Frames. It hides the hiss that would make every sound seem bright.


class Samples:
    """The measures are of the first take, and stand for all."""

    def __init__(self, takes: Takes) -> None:
        self._takes: list[Sample] = list(takes)
        wave = takes[0] * np.float32(1 / FULL_SCALE)
        starts = np.arange(0, len(wave), _TICK_FRAMES)
        peaks = np.maximum.reduceat(np.abs(wave), starts).tolist()
        powers = np.add.reduceat(wave * wave, starts)
        self.peaks: list[float] = [  # One for each tick of it.
            max(peaks[max(tick - 1, 0) : tick + _FORESIGHT]) for tick in range(len(peaks))
        ]
        self.energy = float(powers.sum())
        self.climax = int(np.argmax(powers > powers.max() / 2))  # The tick at which it is first loud.
        slope = wave[_PITCH_LAG:] - wave[:-_PITCH_LAG]
        self.pitch = float(np.sqrt(np.sum(slope * slope) / self.energy)) * RATE / (2 * np.pi * _PITCH_LAG)

    def driven_peaks(self) -> list[float]:
        return [CEILING * tanh(_DRIVE * peak / CEILING) for peak in self.peaks]

    def draw(self, random: Random) -> Sample:
        """Never the same twice running: the last is kept at the end of the list, out of the draw."""
        if len(self._takes) > 1:
            self._takes.append(self._takes.pop(random.randrange(len(self._takes) - 1)))
        return self._takes[-1]


def dulled(sample: Sample) -> Sample:
    """Without its treble, and in step with it, so that any blend of the two is a smooth shelf."""
    wave = np.zeros(len(sample) + 2 * _DULL_FRAMES, np.int32)
    wave[_DULL_FRAMES - 1 : -_DULL_FRAMES - 1] = sample
    for doubling in range(2 * _DULL_BITS):
        lag = 1 << doubling // 2
        wave = wave[lag:] + wave[:-lag]
    return np.asarray(wave[: len(sample)] >> 2 * _DULL_BITS, np.int16)


def driven(sample: Sample) -> Sample:
    """Louder and harsher, with no higher a peak than a sound may have."""
    return _drive_curve().take(sample.view(np.uint16))


@cache
def _drive_curve() -> NDArray[np.int16]:
    values = np.arange(1 << 16, dtype=np.uint16).view(np.int16) / np.float32(CEILING * FULL_SCALE)
    return np.asarray(np.tanh(_DRIVE * values) * (CEILING * FULL_SCALE), np.int16)
