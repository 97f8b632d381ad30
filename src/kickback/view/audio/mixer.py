"""What a platform must do to play sound."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from math import cos, pi, sin
from typing import Final, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

RATE: Final = 48_000  # frames a second
FULL_SCALE: Final = 32_767
EFFECT_VOICES: Final = 80
ENGINES, SPEECH = STREAMS = range(2)

Sample = NDArray[np.int16]  # mono, at RATE
Stem = NDArray[np.int16]  # at RATE; indexed by frame, then left or right
Level = TypeVar("Level", np.int16, np.float32)


class Deck(Protocol):
    """Stems that began on the same frame, and stay in step for as long as they play."""

    def set_gain(self, stem: int, gain: float) -> None:
        """From 0 to 1. It takes effect in a step, so change it a little at a time."""

    def is_playing(self) -> bool: ...

    def stop(self) -> None:
        """Every deck must be stopped, even one that has run out, and is then of no more use."""


class Mixer(Protocol):
    """Plays samples on voices numbered from 0 to `EFFECT_VOICES - 1`. The caller chooses the voice."""

    def play(self, voice: int, sample: Sample, gain: float, pan: float) -> None:
        """Replaces whatever the voice was playing. Gain is 0 to 1, and pan is -1 (left) to 1 (right)."""

    def together(self) -> AbstractContextManager[None]:
        """Whatever is played inside this begins on the same frame. Be quick: the device waits."""

    def play_stems(self, stems: Sequence[Stem], gain: float, looped: bool) -> Deck:
        """Takes no voice. Stems may differ in length, and are large: read them in place, as they play."""

    def stream(self, frames: Stem, overlap: int, stream: int = ENGINES) -> None:
        """Takes no voice. They follow those before with no gap, and are added to the last `overlap` of them."""

    def streamed_ahead(self, stream: int = ENGINES) -> int:
        """How many of the stream's frames have yet to be played."""

    def adjust(self, voice: int, gain: float, pan: float) -> None:
        """For a voice that is playing. It takes effect in a step, so change it a little at a time."""

    def is_playing(self, voice: int) -> bool: ...

    def set_volume(self, volume: float) -> None:
        """Scales everything by 0 to 1, including what is already playing."""


def spliced(queued: NDArray[Level], frames: NDArray[Level], overlap: int) -> NDArray[Level]:
    """What a stream has to play once it has been given more."""
    shared = min(overlap, len(queued))
    whole = np.concatenate([queued, frames[shared:]])
    whole[len(queued) - shared : len(queued)] += frames[:shared]
    return whole


def ear_gains(gain: float, pan: float) -> tuple[float, float]:
    """The left and right gains. Their power is constant, so a sound is as loud ahead as aside."""
    angle = (pan + 1) * pi / 4
    return gain * cos(angle), gain * sin(angle)
