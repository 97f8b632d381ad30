"""From an open microphone to packets."""

from collections import deque
from typing import Final

import numpy as np

from kickback.app.hosts.headset import CLIP, Headset
from kickback.app.voice.packets import Packet, pack
from kickback.view.audio.feed import ramp
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import RATE

_MOST_AT_ONCE: Final = 4  # Clips, after a stall. With 25 a second, that keeps any second to 30.
_EDGE: Final = RATE // 200  # Frames over which the key fades the sound in and out, so that it does not click.


class Mouth:
    def __init__(self, headset: Headset) -> None:
        self._microphone = headset.open_microphone()
        self._encoder = headset.open_encoder()
        self.level = 0.0  # The peak of the last clip that was sent.
        self._number = 0  # Of the clip that is filling.
        self._filling: Wave = np.zeros(0, np.float32)
        self._last = -1  # The number of the last clip to send.
        self._was_talking = False
        self._gate = 0.0
        self._encoding: deque[tuple[int, bool]] = deque()
        self._sent = Packet(0, True, b"")

    def packets(self, talking: bool) -> list[bytes]:
        self._listen(talking)
        whole = len(self._filling) // CLIP
        for index in range(max(whole - _MOST_AT_ONCE, 0), whole):
            number, clip = self._number + index, self._filling[index * CLIP : (index + 1) * CLIP]
            if number <= self._last:
                self._encoder.put(clip)
                self._encoding.append((number, number == self._last))
                self.level = float(np.abs(clip).max())
        self._number, self._filling = self._number + whole, self._filling[whole * CLIP :]
        return [self._packet(opus) for opus in self._encoder.take()] if self._encoding else []

    def close(self) -> None:
        self._microphone.close()
        self._encoder.close()

    def _listen(self, talking: bool) -> None:
        """What is read now was said since the last frame, so it counts only if the key was down then too."""
        heard = self._microphone.read()
        is_open, self._was_talking = talking and self._was_talking, talking
        if not len(heard):
            return
        travel = len(heard) / _EDGE * (1.0 if is_open else -1.0)
        gate = ramp(self._gate, self._gate + travel, len(heard) + 1).clip(0.0, 1.0)
        if is_open or self._gate:
            # One more follows, which repeats this one and carries what the encoder still holds.
            self._last = self._number + (len(self._filling) + (len(heard) if is_open else _EDGE)) // CLIP + 1
        self._gate = float(gate[-1])
        self._filling = np.concatenate([self._filling, heard * gate[:-1]])

    def _packet(self, opus: bytes) -> bytes:
        number, is_last = self._encoding.popleft()
        previous = self._sent.clip if self._sent.number == number - 1 else b""
        self._sent = Packet(number, is_last, opus, previous)
        return pack(self._sent)
