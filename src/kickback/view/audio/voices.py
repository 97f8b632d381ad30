"""Shares the mixer's voices out, so that no group of sounds can silence or drown another."""

from __future__ import annotations

from math import sqrt
from typing import Final

from kickback.core.sound import Group
from kickback.view.audio.mixer import Mixer

VOICE_CAPS: Final = {
    Group.GUN: 4,
    Group.HANDS: 1,
    Group.BODY: 4,
    Group.CONFIRM: 4,
    Group.TELL: 5,
    Group.ENEMY: 6,
    Group.WORLD: 5,
    Group.INTERFACE: 3,
}

HEADROOM: Final = 0.65  # every voice's gain, so that all the groups together stay below full scale
_FADE_PER_TICK: Final = 0.9  # roughly how fast a sound dies away


class VoicePool:
    """One group's voices."""

    def __init__(self, mixer: Mixer, voices: range) -> None:
        self._mixer = mixer
        self._started = dict.fromkeys(voices, (0, 0.0))  # each voice's last tick and gain

    def start(self, sample: int, gain: float, pan: float, tick: int) -> bool:
        """Plays on a free voice, or else in place of the faintest. False if this would be fainter still."""
        chosen, faintest, crowd = -1, gain, 0.0
        for voice, (started, first_gain) in self._started.items():
            left = first_gain * _FADE_PER_TICK ** (tick - started) if self._mixer.is_playing(voice) else 0.0
            crowd += left * left
            if left <= faintest:
                chosen, faintest = voice, left
        if chosen >= 0:
            # The platform has no limiter, so each newcomer to a loud group comes in lower.
            gain /= sqrt(1 + crowd - faintest * faintest)
            self._started[chosen] = (tick, gain)
            self._mixer.start(chosen, sample, gain * HEADROOM, pan)
        return chosen >= 0


def share_voices(mixer: Mixer) -> dict[Group, VoicePool]:
    pools = {}
    first = 0
    for group, cap in VOICE_CAPS.items():
        pools[group] = VoicePool(mixer, range(first, first + cap))
        first += cap
    return pools
