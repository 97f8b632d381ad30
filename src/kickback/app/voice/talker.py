"""One other player's voice: decoded as it is needed, brought to a common loudness, and placed."""

from typing import Final

import numpy as np

from kickback.app.hosts.headset import CLIP, Decoder
from kickback.app.voice.jitter import JitterBuffer
from kickback.view.audio.feed import ramp
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE, ear_gains
from kickback.view.audio.placing import Placement

_WAIT: Final = RATE // 200  # Frames of silence at a time, until a first clip is due.

# Loudness is the root mean square of a clip.
_WANTED: Final = 0.25  # Of a speaker's loudest clips.
_MOST_BOOST: Final = 4.0
_FORGETTING: Final = 0.995  # For each clip that is not quiet.
_QUIET: Final = 0.1  # As a share of the loudest.
_TURNING: Final = RATE // 500  # Frames over which the boost changes.
_FRAMES: Final = np.arange(CLIP, dtype=np.float32)


class Talker:
    def __init__(self, decoder: Decoder) -> None:
        self.buffer = JitterBuffer()
        self._decoder = decoder
        self._ready: Wave = np.zeros(0, np.float32)
        self._decoding = 0  # Frames.
        self._loudest, self._is_quiet = _WANTED / _MOST_BOOST, True
        self._boost: float | None = None
        self._gains: tuple[float, float] | None = None

    def is_sounding(self) -> bool:
        return bool(not self.buffer.is_idle() or self._decoding or len(self._ready))

    def add_to(self, piece: Wave, now: float, early: int, place: Placement) -> None:
        """The piece ends at `now` on the buffer's clock. Clips are given to the decoder `early` frames ahead."""
        frames = len(piece)
        self._collect()
        while (short := frames + early - len(self._ready) - self._decoding) > 0:
            opus = self.buffer.take(now - short / RATE, self._is_quiet)
            if opus is not None:
                self._decoder.put(opus)
                self._decoding += CLIP
                self._collect()
            elif self._decoding or self.buffer.is_idle():
                break
            else:
                self._ready = np.concatenate([self._ready, np.zeros(_WAIT, np.float32)])
        wave, self._ready = self._ready[:frames], self._ready[frames:]
        gains = ear_gains(place.gain, place.pan)
        for ear, (start, end) in enumerate(zip(self._gains or gains, gains, strict=True)):
            piece[: len(wave), ear] += wave * (end if start == end else ramp(start, end, frames)[: len(wave)])
        self._gains = gains if self.is_sounding() else None

    def close(self) -> None:
        self._decoder.close()

    def _collect(self) -> None:
        if self._decoding:
            clips = self._decoder.take().reshape(-1, CLIP)
            self._decoding -= clips.size
            self._ready = np.concatenate([self._ready, *map(self._levelled, clips)])

    def _levelled(self, clip: Wave) -> Wave:
        """A shout is turned down at once, and a faint microphone is turned up over some seconds."""
        loudness = float(np.sqrt(clip.dot(clip) / CLIP))
        self._is_quiet = loudness < _QUIET * self._loudest
        if not self._is_quiet:
            self._loudest = max(loudness, self._loudest * _FORGETTING, _WANTED / _MOST_BOOST)
        boost = _WANTED / self._loudest
        before, self._boost = self._boost or boost, boost
        return clip * np.interp(_FRAMES, (0, _TURNING), (before, boost)).astype(np.float32)
