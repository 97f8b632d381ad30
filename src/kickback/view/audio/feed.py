"""Sound that is made as it plays, a piece at a time."""

from typing import Final

import numpy as np

from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE, Mixer

FADE: Final = RATE // 100  # Frames with which each piece ends, in case no other follows.


def ramp(start: float, end: float, frames: int) -> Wave:
    return np.arange(frames, dtype=np.float32) * np.float32((end - start) / frames) + np.float32(start)


class Feed:
    """Of one of a mixer's streams. A piece that comes in time undoes the fade of the one before."""

    def __init__(self, mixer: Mixer, stream: int) -> None:
        self._mixer, self._stream = mixer, stream
        self._rise = ramp(0.0, 1.0, FADE)[:, None]
        self._ending = np.zeros((FADE, 2), np.float32)  # Of the last piece, before it was faded.

    def queued(self) -> int:
        return self._mixer.streamed_ahead(self._stream)

    def add(self, frames: Wave) -> None:
        """At least `FADE` of them, left and right, on the scale of a sample."""
        piece = np.concatenate([self._ending, frames])
        self._ending = piece[-FADE:].copy()
        piece[:FADE] *= self._rise
        piece[-FADE:] *= 1.0 - self._rise
        self._mixer.stream(np.rint(piece).astype(np.int16), FADE, self._stream)
