"""What a platform must do to play sound."""

from math import cos, pi, sin
from typing import Final, Protocol

import numpy as np
from numpy.typing import NDArray

RATE: Final = 48_000  # frames a second
FULL_SCALE: Final = 32_767
VOICES: Final = 41

Sample = NDArray[np.int16]  # mono, at RATE


class Mixer(Protocol):
    """Plays samples on voices numbered from 0 to `VOICES - 1`. The caller chooses the voice."""

    def load(self, sample: Sample) -> int:
        """Takes a sample, and returns the number to start it by."""

    def start(self, voice: int, sample: int, gain: float, pan: float) -> None:
        """Replaces whatever the voice was playing. Gain is 0 to 1, and pan is -1 (left) to 1 (right)."""

    def adjust(self, voice: int, gain: float, pan: float) -> None:
        """For a voice that is playing. It takes effect in a step, so change it a little at a time."""

    def is_playing(self, voice: int) -> bool: ...

    def set_volume(self, volume: float) -> None:
        """Scales everything by 0 to 1, including what is already playing."""


def ear_gains(gain: float, pan: float) -> tuple[float, float]:
    """The left and right gains. Their power is constant, so a sound is as loud ahead as aside."""
    angle = (pan + 1) * pi / 4
    return gain * cos(angle), gain * sin(angle)
