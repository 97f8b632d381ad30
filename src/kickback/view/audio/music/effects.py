"""The plate, the echo and the pump. Each takes a stem one block at a time, so memory stays small."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from kickback.view.audio.layers import Wave, frequencies
from kickback.view.audio.mixer import RATE

BLOCK: Final = 16_384  # frames
_PLATE_BLOCKS: Final = 5
TAIL: Final = _PLATE_BLOCKS * BLOCK  # Frames for which either effect rings on.

_PLATE_DELAY: Final = 0.022  # Seconds, which keeps a note clear of its own reverberation.
# Each band's edges in hertz, and the seconds in which it falls 60 dB. There is no bass to muddy it.
_PLATE_BANDS: Final = ((220, 1500, 2.3), (1500, 4500, 1.7), (4500, 10_000, 0.9))
_FEEDBACK: Final = 0.5
_ECHOES: Final = 4
_ECHO_BLUR: Final = 11  # Frames, which takes off what is above 4 kHz.
_PUMP_ATTACK: Final = 0.006  # Seconds.

Spectra = NDArray[np.complex64]


def plate_response() -> Generator[float, None, Spectra]:
    """Indexed by block, ear and frequency. The ears have different noise, which makes it wide."""
    random, pitches = np.random.default_rng(0), frequencies(TAIL)
    times = np.arange(TAIL, dtype=np.float32) / np.float32(RATE)
    ears = np.zeros((2, TAIL), np.float32)
    for ear in ears:
        noise = random.standard_normal(2 * len(pitches), np.float32).view(np.complex64)
        for low, high, seconds in _PLATE_BANDS:
            band = noise * (((low <= pitches) & (pitches < high)) / np.sqrt(pitches + 1500))
            ear += np.fft.irfft(band, norm="ortho") * 10 ** (times * np.float32(-3 / seconds))
            yield 0.0  # None of the piece itself is done yet.
    ears *= np.interp(times, (_PLATE_DELAY, 2 * _PLATE_DELAY, times[-BLOCK], times[-1]), (0, 1, 1, 0))
    blocks = np.fft.rfft(ears.reshape(2, -1, BLOCK).swapaxes(0, 1), 2 * BLOCK, norm="ortho")
    middle = (frequencies(2 * BLOCK) > 300) & (frequencies(2 * BLOCK) < 1500)
    strength = np.sqrt(np.square(np.abs(blocks[..., middle])).sum(axis=0).mean())
    return np.ascontiguousarray(blocks / strength, np.complex64)


class Plate:
    def __init__(self, response: Spectra) -> None:
        self._response = response
        self._heard: deque[Spectra | None] = deque(maxlen=_PLATE_BLOCKS)  # Newest first.
        self._overhang = np.zeros((2, BLOCK), np.float32)

    def add(self, send: Wave, ears: Wave) -> None:
        # NumPy keeps to single precision only in a transform that it also scales.
        spectrum = (
            np.asarray(np.fft.rfft(send, 2 * BLOCK, norm="ortho"), np.complex64) if send.any() else None
        )
        self._heard.appendleft(spectrum)
        ears += self._overhang
        self._overhang.fill(0)
        pairs = zip(self._heard, self._response, strict=False)
        ringing = [heard * response for heard, response in pairs if heard is not None]
        if ringing:
            for more in ringing[1:]:
                ringing[0] += more
            wet = np.fft.irfft(ringing[0], norm="ortho")
            ears += wet[:, :BLOCK]
            self._overhang[:] = wet[:, BLOCK:]


class Echo:
    """Dull repeats that go from ear to ear."""

    def __init__(self, delay: int) -> None:
        self._delays = range(delay, min(_ECHOES * delay, TAIL) + 1, delay)
        self._past = np.zeros(TAIL + BLOCK, np.float32)
        self._blur = np.hanning(_ECHO_BLUR).astype(np.float32) / np.float32((_ECHO_BLUR - 1) / 2)

    def add(self, send: Wave, ears: Wave) -> None:
        self._past = np.concatenate([self._past[BLOCK:], send])
        for count, delay in enumerate(self._delays):
            heard = self._past[max(TAIL - delay - _ECHO_BLUR + 1, 0) :][: BLOCK + _ECHO_BLUR - 1]
            if heard.any():
                ears[count % 2] += np.convolve(heard, self._blur * np.float32(_FEEDBACK**count), "valid")


class Pump:
    """Ducks a stem under each kick, and lets it swell back in time with the beat."""

    def __init__(self, kicks: Sequence[int], depth: float, recovery: int) -> None:
        attack = round(_PUMP_ATTACK * RATE)
        turns = np.concatenate([np.linspace(0, 1, attack), np.linspace(1, 2, recovery)]) * np.pi
        self._dip = (1 - depth * (1 - np.cos(turns)) / 2).astype(np.float32)
        self._starts = [kick - attack for kick in kicks] if depth else []

    def apply(self, start: int, ears: Wave) -> None:
        gains = np.ones(BLOCK, np.float32)
        for begins in self._starts:
            if -len(self._dip) < begins - start < BLOCK:
                here, there = overlap(begins - start, len(self._dip))
                np.minimum(gains[here], self._dip[there], out=gains[here])
        ears *= gains


def overlap(offset: int, frames: int) -> tuple[slice, slice]:
    """Where a block and something that begins `offset` frames into it meet: in the one, and in the other."""
    first, last = max(offset, 0), max(min(offset + frames, BLOCK), 0)
    return slice(first, last), slice(first - offset, last - offset)
