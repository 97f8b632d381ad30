"""Sound through Web Audio. Calls are noted, and cross to `web/audio.js` in one batch a frame."""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from itertools import count
from math import inf
from typing import Protocol

import msgspec

from kickback.core.vec import clamp
from kickback.view.audio.mixer import ENGINES, RATE, STREAMS, Sample, Stem, ear_gains
from kickback.view.audio.music.packing import CHUNK

_AHEAD = 4 * RATE  # Frames of each stem that are queued: the longest stall that leaves no gap.
_DELAY_A_STEM = RATE // 20  # Frames before a deck begins, in which each stem's first chunk is queued.
_NOTICE = 2560  # Frames past the last clock at which a start is on time, if a batch comes within 30 ms.
_FRAMES_A_CHUNK = RATE // 30  # One more chunk may be queued for each time that this many have played.


class Speakers(Protocol):
    def obey(self, commands: str, samples: bytearray) -> int:
        """Returns the frame that is being played, or a negative number while none is."""

    def close(self) -> None: ...


class _Batch:
    def __init__(self) -> None:
        self.commands: list[tuple[object, ...]] = []
        self.samples = bytearray()

    def add(self, *command: object) -> None:
        self.commands.append(command)

    def add_with(self, frames: Sample | Stem, *command: object) -> None:
        self.add(*command, len(self.samples) // frames.itemsize, len(frames))
        self.samples += frames.tobytes()

    def send(self, speakers: Speakers) -> int:
        commands, samples = self.commands, self.samples
        self.commands, self.samples = [], bytearray()
        return speakers.obey(msgspec.json.encode(commands).decode(), samples)


class WebDeck:
    """Its stems go to the speakers a chunk at a time, each with the frame on which it is due."""

    def __init__(self, batch: _Batch, number: int, stems: Sequence[Stem], gain: float, looped: bool) -> None:
        self._batch, self._number, self._stems, self._looped = batch, number, list(stems), looped
        self._gains = [gain] * len(stems)
        self._queued = [0] * len(stems)  # Frames.
        self._played: int | None = None  # Until the speakers are told of it.
        self._is_new = True

    def set_gain(self, stem: int, gain: float) -> None:
        self._gains[stem] = gain
        if self._played is not None:
            self._batch.add("fade", self._number, stem, gain)

    def is_playing(self) -> bool:
        return any(self._looped or (self._played or 0) < len(stem) for stem in self._stems)

    def stop(self) -> None:
        if self._played is not None:
            self._batch.add("stop", self._number)
        self._stems, self._queued, self._played = [], [], None

    def is_stopped(self) -> bool:
        return not self._stems

    def feed(self, chunks: int) -> None:
        """Queues that many at most, for the stems that would run out first."""
        if self._played is None:
            self._played = -_DELAY_A_STEM * len(self._stems)
            self._batch.add("open", self._number, -self._played, self._gains)
        for _ in range(chunks):
            due, number = min((self._next_due(each, self._played), each) for each in range(len(self._stems)))
            if due > self._played + _AHEAD:
                return
            stem = self._stems[number]
            first = int(due) % len(stem)
            frames = stem[first : first + CHUNK]
            self._batch.add_with(frames, "queue", self._number, number, due)
            self._queued[number] = int(due) + len(frames)

    def advance(self, frames: int) -> None:
        """By what was played since the last batch. None of that counts for the batch that opened it."""
        if self._played is not None:
            self._played += 0 if self._is_new else frames
            self._is_new = False

    def _next_due(self, number: int, played: int) -> float:
        """Chunks that a stall has made too late are passed over."""
        length, due = len(self._stems[number]), self._queued[number]
        if due < played:
            due = max(due, played - played % length % CHUNK)
        return due if self._looped or due < length else inf


class WebMixer:
    """A `Mixer` that must be flushed once a frame. Until the speakers wake, loops wait and all else is dropped."""

    def __init__(self, speakers: Speakers) -> None:
        self._speakers, self._batch = speakers, _Batch()
        self._is_awake = False
        self._clock = self._lately_played = 0  # Frames.
        self._stream_ends = [0 for _ in STREAMS]  # On the clock.
        self._loaded: set[int] = set()  # The ids of the samples that the speakers hold.
        self._starting: dict[int, int] = {}  # The frames that each of this batch's voices will last.
        self._ends: dict[int, int] = {}
        self._decks: list[WebDeck] = []
        self._deck_numbers = count()

    def play(self, voice: int, sample: Sample, gain: float, pan: float) -> None:
        if not self._is_awake:
            return
        if id(sample) not in self._loaded:  # The speakers keep their copy for as long as the sample lives.
            self._loaded.add(id(sample))
            self._batch.add_with(sample, "load", id(sample))
            weakref.finalize(sample, self._forget, id(sample))
        self._batch.add("play", voice, id(sample))
        self._starting[voice] = len(sample)
        self.adjust(voice, gain, pan)

    def together(self) -> AbstractContextManager[None]:
        return nullcontext()  # A whole batch is.

    def play_stems(self, stems: Sequence[Stem], gain: float, looped: bool) -> WebDeck:
        deck = WebDeck(self._batch, next(self._deck_numbers), stems, gain, looped)
        if not (looped or self._is_awake):
            deck.stop()
        self._decks.append(deck)
        return deck

    def stream(self, frames: Stem, overlap: int, stream: int = ENGINES) -> None:
        if self._is_awake:
            due = self._stream_ends[stream] - overlap
            due = due if due > self._clock else self._clock + _NOTICE
            self._batch.add_with(frames, "stream", due)
            self._stream_ends[stream] = due + len(frames)

    def streamed_ahead(self, stream: int = ENGINES) -> int:
        """Some of them will have gone before the next batch crosses."""
        return max(self._stream_ends[stream] - self._clock - max(self._lately_played, _NOTICE // 2), 0)

    def adjust(self, voice: int, gain: float, pan: float) -> None:
        if self.is_playing(voice):
            self._batch.add("adjust", voice, *ear_gains(gain, pan))

    def is_playing(self, voice: int) -> bool:
        return voice in self._starting or self._clock < self._ends.get(voice, 0)

    def set_volume(self, volume: float) -> None:
        self._batch.add("volume", clamp(volume, 0.0, 1.0))

    def flush(self) -> None:
        self._decks = [deck for deck in self._decks if not deck.is_stopped()]
        for deck in self._decks if self._is_awake else ():
            deck.feed(1 + self._lately_played // _FRAMES_A_CHUNK)
        clock = self._batch.send(self._speakers)
        self._is_awake = clock >= 0
        self._lately_played = clock - self._clock if self._is_awake else 0
        self._clock += self._lately_played
        for deck in self._decks:
            deck.advance(self._lately_played)
        self._ends |= {voice: self._clock + frames for voice, frames in self._starting.items()}
        self._starting.clear()

    def close(self) -> None:
        self._speakers.close()

    def _forget(self, sample: int) -> None:
        self._loaded.remove(sample)
        self._batch.add("forget", sample)


def open_mixer() -> WebMixer:
    """On the speakers that the page has lent."""
    return WebMixer(import_module("kickback_speakers"))
