"""A deck whose gains can only move a little at a time."""

from collections.abc import Sequence
from typing import Final

from kickback.core.vec import approach
from kickback.view.audio.mixer import Mixer, Stem

LARGEST_STEP: Final = 0.04  # However long a frame took. The platform changes a gain at once.
_FASTEST: Final = 2.5  # Gain a second.


class Faders:
    def __init__(self, mixer: Mixer, stems: Sequence[Stem], gain: float, looped: bool) -> None:
        self.deck = mixer.play_stems(stems, gain, looped)
        self._gains = [gain] * len(stems)

    def move(self, goals: Sequence[float], seconds: float) -> None:
        step = min(seconds * _FASTEST, LARGEST_STEP)
        for stem, goal in enumerate(goals):
            if goal != self._gains[stem]:
                self._gains[stem] = approach(self._gains[stem], goal, step)
                self.deck.set_gain(stem, self._gains[stem])

    def is_silent(self) -> bool:
        return not any(self._gains)
