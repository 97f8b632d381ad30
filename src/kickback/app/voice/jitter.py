"""Puts one speaker's clips back in order, and holds them only as long as the network has lately made necessary."""

from collections import deque
from math import inf
from typing import Final

from kickback.app.hosts.headset import CLIP_SECONDS
from kickback.app.voice.packets import LOST, NUMBERS, Packet

# In seconds.
_FIRST_CUSHION: Final = 0.04  # For a speaker of whom nothing is known.
_MARGIN: Final = 0.015
_LONGEST_CUSHION: Final = 0.4
_BEHIND: Final = 0.06  # Any more is made up in a quiet moment,
_FAR_BEHIND: Final = 0.25  # and more than this at once.
_PAUSE: Final = 0.6  # After so long with nothing to keep, any number is believed.

# In clips.
_REMEMBERED: Final = 125
_ENOUGH_TO_JUDGE: Final = 50
_REACH: Final = 25  # Either side of the newest.
_MOST_CONCEALED: Final = 5


class JitterBuffer:
    def __init__(self) -> None:
        self.is_playing = False
        self.heard_at = -inf
        self._clips: dict[int, bytes] = {}
        self._seen: set[int] = set()
        self._lasts: set[int] = set()
        self._transits: deque[float] = deque(maxlen=_REMEMBERED)  # When each came, less its place in time.
        self._cushion = self._old_cushion = _FIRST_CUSHION
        self._offset = 0.0  # When clip 0 is due.
        self._newest = self._next = 0
        self._concealed = 0

    def is_idle(self) -> bool:
        return not (self.is_playing or self._clips)

    def put(self, packet: Packet, now: float) -> None:
        if now - self.heard_at > _PAUSE:
            self._begin_at(packet.number)
        ahead = (packet.number - self._newest + NUMBERS // 2) % NUMBERS - NUMBERS // 2
        number = self._newest + ahead
        if abs(ahead) > _REACH:
            return
        if packet.previous and self._transits:  # One from before the first would only seem to be late.
            self._keep(number - 1, packet.previous, now)
        self._keep(number, packet.clip, now)
        if packet.is_last:
            self._lasts.add(number)
        if ahead > 0:
            self._newest, oldest = number, number - _REACH - 1
            self._seen = {each for each in self._seen if each >= oldest}
            self._lasts &= self._seen
            self._skip_to(oldest)

    def take(self, time: float, is_quiet: bool) -> bytes | None:
        """The clip to play at that time, which may be `LOST`, or None for silence."""
        if not self.is_playing:
            if not self._clips or time < self._due(min(self._clips)):
                return None
            self.is_playing, self._next, self._concealed = True, min(self._clips), 0
        self._catch_up(time, is_quiet)
        clip = self._clips.pop(self._next, None)
        if clip is None:  # It may only be late, so its turn is kept until another's has come.
            self._concealed += 1
            self.is_playing = self._concealed <= _MOST_CONCEALED
            return LOST if self.is_playing else None
        self.is_playing = self._next not in self._lasts
        self._next, self._concealed = self._next + 1, 0
        return clip

    def _begin_at(self, number: int) -> None:
        self.is_playing, self._old_cushion = False, self._cushion
        self._newest, self._next = number, number - _REACH
        for each in (self._clips, self._seen, self._lasts, self._transits):
            each.clear()

    def _keep(self, number: int, clip: bytes, now: float) -> None:
        """One that is too late to play still shows how long to wait."""
        if number in self._seen:
            return
        self._seen.add(number)
        if number >= self._next:
            self._clips[number], self.heard_at = clip, now
        self._transits.append(now - number * CLIP_SECONDS)
        quickest = min(self._transits)
        self._cushion = min(max(self._transits) - quickest, _LONGEST_CUSHION)
        if len(self._transits) < _ENOUGH_TO_JUDGE:  # What was needed last time counts for less and less.
            self._cushion = max(self._cushion, self._old_cushion * (1 - len(self._transits) / _REMEMBERED))
        self._offset = quickest + self._cushion + _MARGIN

    def _due(self, number: int) -> float:
        return self._offset + number * CLIP_SECONDS

    def _catch_up(self, time: float, is_quiet: bool) -> None:
        if not self._clips:
            return
        behind = time - self._due(self._next)
        passed = min(self._concealed, min(self._clips) - self._next, round(behind / CLIP_SECONDS))
        self._skip_to(self._next + passed)  # Those that were lost, and have been filled in.
        behind = time - self._due(self._next)
        if behind > (_BEHIND if is_quiet else _FAR_BEHIND):
            skipped = int(behind / CLIP_SECONDS) if behind > _FAR_BEHIND else 1
            self._skip_to(min(self._next + skipped, max(self._clips)))

    def _skip_to(self, number: int) -> None:
        if number > self._next:
            self._next, self._concealed = number, max(self._concealed - (number - self._next), 0)
            self._clips = {each: clip for each, clip in self._clips.items() if each >= number}
