"""All of voice chat, for an online run to drive once a frame."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from math import sqrt
from typing import Final

import numpy as np

from kickback.app.hosts.headset import Headset, NoVoiceError
from kickback.app.voice.mouth import Mouth
from kickback.app.voice.packets import unpack
from kickback.app.voice.talker import Talker
from kickback.core.vec import Vec3, clamp
from kickback.formats.settings import Settings
from kickback.view.audio.feed import FADE, Feed
from kickback.view.audio.layers import Wave
from kickback.view.audio.mixer import FULL_SCALE, RATE, SPEECH, Mixer
from kickback.view.audio.placing import Ear, Placement

MICROPHONE_IS_OFF: Final = "The microphone is off. Turn it on in Settings, under Sound"

_MOST_TALKERS: Final = 32
_IN_FULL: Final = 2  # So many at once are not turned down. More share their power.
_KNEE: Final = 0.7  # Of full scale. Above it, a sum of voices is squeezed so that it never clips.

# In seconds.
_FRAME_TIMES: Final = (1 / 60, 0.2)  # The least and the most that are allowed for.
_RECOVERY: Final = 0.02  # What a slow frame's allowance loses in each second.
_SPARE: Final = 0.035  # Queued beyond a frame: the device's buffer, the fade and the shortest piece.
_FORGOTTEN_AFTER: Final = 120.0


class Voice:
    def __init__(
        self,
        open_headset: Callable[[], Headset],
        mixer: Mixer | None,
        settings: Callable[[], Settings],
        tell: Callable[[str], None],
    ) -> None:
        """Where there is no voice to be had, it does nothing but `tell` why, when someone tries to talk."""
        self.names: Mapping[int, str] = {}  # By id, for the signs on the screen.
        self.muted: set[int] = set()
        self.is_sending = False
        self._settings, self._tell = settings, tell
        self._feed = None if mixer is None else Feed(mixer, SPEECH)
        self._talkers: dict[int, Talker] = {}
        self._mouth: Mouth | None = None
        self._may_open = True
        self._was_talking = self._is_streaming = False
        self._played_at: float | None = None
        self._frame_time = _FRAME_TIMES[0]
        self._headset: Headset | None = None
        self._lack, self._has_told_of_lack = "", False
        try:
            self._headset = open_headset()
        except NoVoiceError as error:
            self._lack = str(error)

    @property
    def speaking(self) -> list[int]:
        """The ids of those who are being heard."""
        return sorted(player for player, talker in self._talkers.items() if talker.is_sounding())

    @property
    def level(self) -> float:
        """The peak of what is being sent, with full scale at 1."""
        return self._mouth.level if self._mouth is not None and self.is_sending else 0.0

    def outgoing(self, talking: bool) -> list[bytes]:
        """Call in every frame. The packets are for everyone else, and may be lost or reordered on the way."""
        pressed, self._was_talking = talking and not self._was_talking, talking
        self.is_sending = False
        if self._headset is None or not self._settings().microphone:
            self._close_microphone()
            self._may_open = True
            if pressed and (advice := self._lack or MICROPHONE_IS_OFF * (self._headset is not None)):
                self._tell(advice)
            return []
        try:
            if self._mouth is None and (self._may_open or pressed):  # One that failed is tried at each press.
                self._may_open = False
                self._mouth = Mouth(self._headset)
            packets = [] if self._mouth is None else self._mouth.packets(talking)
        except NoVoiceError as error:
            self._close_microphone()
            self._tell(str(error))
            return []
        self.is_sending = talking and self._mouth is not None
        return packets

    def hear(self, player: int, packet: bytes, now: float) -> None:
        """The bytes may be anything. `now` is in seconds, on the clock that `play` is given."""
        unpacked = unpack(packet)
        if unpacked is None or player in self.muted or self._feed is None:
            return
        if self._headset is None:
            if self._lack and not self._has_told_of_lack:
                self._has_told_of_lack = True
                self._tell(f"Someone is talking. {self._lack}")
            return
        if player not in self._talkers and len(self._talkers) < _MOST_TALKERS:
            self._talkers[player] = Talker(self._headset.open_decoder())
        if player in self._talkers:
            self._talkers[player].buffer.put(unpacked, now)

    def play(self, now: float, ear: Ear, mouths: Mapping[int, Vec3], rivals: Container[int] = ()) -> None:
        """Call in every frame, after `hear`.

        Rivals fade with distance as any sound does, and the rest stay clear. One with no mouth is heard in the middle.
        """
        self._time_frame(now)
        for player in [
            each for each in self._talkers if now - self._talkers[each].buffer.heard_at > _FORGOTTEN_AFTER
        ]:
            self._talkers.pop(player).close()
        speaking = self.speaking
        if self._feed is None or self._headset is None or not (speaking or self._is_streaming):
            return
        frames = round((self._frame_time + _SPARE) * RATE) - self._feed.queued()
        if frames < FADE:
            return
        early = 0 if self._headset.is_prompt else round((self._frame_time + _SPARE) * RATE)
        piece = np.zeros((frames, 2), np.float32)
        share = sqrt(_IN_FULL / max(len(speaking), _IN_FULL))
        for player in speaking:
            place = ear.place(mouths[player], tell=player not in rivals) if player in mouths else Placement()
            self._talkers[player].add_to(piece, now, early, place._replace(gain=place.gain * share))
        self._feed.add(_squeezed(piece) * np.float32(self._settings().voice_volume * FULL_SCALE))
        self._is_streaming = bool(speaking)  # A silent piece comes last, for the next to be joined to.

    def mute(self, player: int, muted: bool = True) -> None:
        (self.muted.add if muted else self.muted.discard)(player)
        if muted and player in self._talkers:
            self._talkers.pop(player).close()

    def close(self) -> None:
        """It does nothing from then on."""
        self._close_microphone()
        while self._talkers:
            self._talkers.popitem()[1].close()
        self._headset, self._lack, self.is_sending = None, "", False

    def _close_microphone(self) -> None:
        if self._mouth is not None:
            self._mouth.close()
            self._mouth = None

    def _time_frame(self, now: float) -> None:
        seconds, self._played_at = 0.0 if self._played_at is None else now - self._played_at, now
        self._frame_time = clamp(max(seconds, self._frame_time - seconds * _RECOVERY), *_FRAME_TIMES)


def _squeezed(piece: Wave) -> Wave:
    within = piece.clip(-_KNEE, _KNEE)
    within += (1.0 - _KNEE) * np.tanh((piece - within) / (1.0 - _KNEE))
    return within
