"""The slow part of starting, in slices between which a frame can show its progress."""

from collections.abc import Iterator
from time import monotonic

from kickback.sim.rules import Rules
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.mixer import Mixer
from kickback.view.audio.music.conductor import Conductor
from kickback.view.display import Display

_SLICE = 0.1  # Seconds. Cached sounds are too quick to deserve a frame each.
SOUNDS_SHARE = 0.7
_SPARE_TIME = 0.004  # Seconds that a menu's frame can always give.
_SPARE_SHARE = 0.2  # Of a slower frame.
_LONGEST_FRAME = 0.05


def load_sounds(display: Display, mixer: Mixer | None, rules: Rules) -> Iterator[float]:
    if mixer is not None:
        bank = SoundBank(every_sound(rules.definitions()))
        yield from (SOUNDS_SHARE * share for share in _sliced(bank.build_in_steps(), _SLICE))
        display.sound = SoundDirector(bank, mixer)
    yield SOUNDS_SHARE


def load_music(music: Conductor, first_share: float = 0.0) -> Iterator[float]:
    """Yields nothing if it takes less than one slice, as music from the cache usually does."""
    for share in _sliced(music.library.steps(), _SLICE):
        yield first_share + (1.0 - first_share) * share


def load_music_in_passing(music: Conductor, frame_seconds: float) -> None:
    """As much as a menu's frame can spare."""
    spare = max(_SPARE_TIME, _SPARE_SHARE * min(frame_seconds, _LONGEST_FRAME))
    next(_sliced(music.library.steps(), spare), None)


def _sliced(steps: Iterator[float], seconds: float) -> Iterator[float]:
    began = monotonic()
    for share in steps:
        if monotonic() - began > seconds:
            yield share
            began = monotonic()
