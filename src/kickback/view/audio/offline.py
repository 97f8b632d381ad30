"""A mixer that plays into a recording instead of a device."""

from __future__ import annotations

import io
import wave
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kickback.view.audio.mixer import ENGINES, FULL_SCALE, RATE, STREAMS, Sample, Stem, ear_gains, spliced

Stereo = NDArray[np.float32]  # indexed by frame, then left or right

_LIMIT = 0.98
_LIMITER_BLOCK = 480  # frames


@dataclass
class _Playing:
    rest: Sample
    gains: NDArray[np.float32]


class OfflineDeck:
    def __init__(self, stems: Sequence[Stem], gain: float, looped: bool) -> None:
        self._stems, self._looped = list(stems), looped
        self._gains = [gain] * len(stems)
        self._played = 0  # frames

    def set_gain(self, stem: int, gain: float) -> None:
        self._gains[stem] = gain

    def is_playing(self) -> bool:
        return any(self._looped or self._played < len(stem) for stem in self._stems)

    def stop(self) -> None:
        self._stems = []

    def add_to(self, block: Stereo) -> None:
        frames = np.arange(self._played, self._played + len(block), dtype=np.int64)
        for stem, gain in zip(self._stems, self._gains, strict=False):
            if gain:
                heard = stem.take(frames % len(stem) if self._looped else frames[frames < len(stem)], axis=0)
                block[: len(heard)] += heard * np.float32(gain / FULL_SCALE)
        self._played += len(block)


class OfflineMixer:
    """A `Mixer` whose clock moves only when `advance` is called."""

    def __init__(self) -> None:
        self._playing: dict[int, _Playing] = {}
        self._decks: list[OfflineDeck] = []
        self._streamed: list[Stereo] = [
            np.zeros((0, 2), np.float32) for _ in STREAMS
        ]  # What is yet to be played.
        self._volume = 1.0
        self._seconds = 0.0
        self._blocks: list[Stereo] = [np.zeros((0, 2), np.float32)]

    def play(self, voice: int, sample: Sample, gain: float, pan: float) -> None:
        self._playing[voice] = _Playing(sample, np.zeros(2, np.float32))
        self.adjust(voice, gain, pan)

    def together(self) -> AbstractContextManager[None]:
        return nullcontext()

    def play_stems(self, stems: Sequence[Stem], gain: float, looped: bool) -> OfflineDeck:
        self._decks.append(OfflineDeck(stems, gain, looped))
        return self._decks[-1]

    def stream(self, frames: Stem, overlap: int, stream: int = ENGINES) -> None:
        self._streamed[stream] = spliced(self._streamed[stream], frames * np.float32(1 / FULL_SCALE), overlap)

    def streamed_ahead(self, stream: int = ENGINES) -> int:
        return len(self._streamed[stream])

    def adjust(self, voice: int, gain: float, pan: float) -> None:
        if voice in self._playing:
            self._playing[voice].gains = np.array(ear_gains(gain / FULL_SCALE, pan), np.float32)

    def is_playing(self, voice: int) -> bool:
        return voice in self._playing

    def set_volume(self, volume: float) -> None:
        self._volume = volume

    def stop_all(self) -> None:
        self._playing.clear()
        self._streamed = [queued[:0] for queued in self._streamed]
        for deck in self._decks:
            deck.stop()

    def advance(self, seconds: float) -> None:
        """Records the next stretch of time."""
        frames = round((self._seconds + seconds) * RATE) - round(self._seconds * RATE)
        self._seconds += seconds
        block = np.zeros((frames, 2), np.float32)
        for voice, playing in list(self._playing.items()):
            heard, playing.rest = playing.rest[:frames], playing.rest[frames:]
            block[: len(heard)] += heard[:, None] * playing.gains
            if not len(playing.rest):
                del self._playing[voice]
        for queued in self._streamed:
            block[: len(queued)] += queued[:frames]
        self._streamed = [queued[frames:] for queued in self._streamed]
        self._decks = [deck for deck in self._decks if deck.is_playing()]
        for deck in self._decks:
            deck.add_to(block)
        self._blocks.append(block * np.float32(self._volume))

    def mix(self) -> Stereo:
        """The recording so far as a device would be given it, with full scale at 1."""
        return np.concatenate(self._blocks)

    def wav(self) -> bytes:
        """The recording so far as a 16-bit stereo file, turned down wherever it would clip."""
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setnchannels(2)
            writer.setsampwidth(2)
            writer.setframerate(RATE)
            writer.writeframes(np.rint(_limited(self.mix()) * FULL_SCALE).astype(np.int16).tobytes())
        return file.getvalue()


def _limited(mix: Stereo) -> Stereo:
    if not len(mix):
        return mix
    edges = np.arange(0, len(mix) + _LIMITER_BLOCK, _LIMITER_BLOCK, dtype=np.int64)
    peaks = np.maximum.reduceat(np.abs(mix).max(axis=1), edges[:-1])
    allowed = np.pad(_LIMIT / np.maximum(peaks, _LIMIT), 1, mode="edge")
    # Each edge obeys the blocks on both its sides, so the ramp between two edges is never too high.
    ramp = np.interp(np.arange(len(mix), dtype=np.int64), edges, np.minimum(allowed[:-1], allowed[1:]))
    return mix * ramp.astype(np.float32)[:, None]
