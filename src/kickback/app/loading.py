"""The slow part of starting, in slices between which a frame can show its progress."""

from collections.abc import Iterator
from time import monotonic

from kickback.sim.rules import Rules
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.mixer import Mixer
from kickback.view.display import Display

_SLICE = 0.1  # Seconds. Cached sounds are too quick to deserve a frame each.
_SOUNDS_SHARE = 0.7


def load_sounds(display: Display, mixer: Mixer | None, rules: Rules) -> Iterator[float]:
    if mixer is not None:
        bank, shown = SoundBank(every_sound(rules.definitions())), monotonic()
        for share in bank.build_in_steps():
            if monotonic() - shown > _SLICE:
                yield _SOUNDS_SHARE * share
                shown = monotonic()
        display.sound = SoundDirector(bank, mixer)
    yield _SOUNDS_SHARE
