"""A tone in place of a microphone, and the measuring of what a mixer made of it.

speaker, listener = Caller(pitch=440, microphone=True), Caller()
for packet in speaker.say(now):  # Once a frame. Carry them in any way, and give them to `listener.voice.hear`.
listener.listen(now, {speakers_id: RIGHT})
assert measure(listener.mixer.mix()).pan > 0.5

For a whole app, set `seat.host.headset = ToneHeadset(lambda: seat.now)`.
"""

from importlib.util import find_spec
from typing import NamedTuple

import numpy as np
from needs import need
from weather import Weather

from kickback.app.voice.voice import Voice
from kickback.core.vec import Vec3
from kickback.formats.settings import Settings
from kickback.view.audio.mixer import RATE
from kickback.view.audio.offline import OfflineMixer
from kickback.view.audio.placing import Ear

EAR = Ear(Vec3(0.0, 0.0, 0.0), Vec3(1.0, 0.0, 0.0))
LEFT, AHEAD, RIGHT = Vec3(-5.0, 0.0, 0.0), Vec3(0.0, 0.0, -5.0), Vec3(5.0, 0.0, 0.0)
SPEAKER = 7
BLOCK = RATE // 100


def need_opus():
    need(find_spec("av"), 'install PyAV: pip install ".[voice]"')


def desktop_headset():
    need_opus()
    from kickback.app.hosts.sdl_headset import SdlHeadset

    return SdlHeadset()


def tone(first, end, pitch=440.0, height=0.3):
    return (height * np.sin(np.arange(first, end) * (2 * np.pi * pitch / RATE))).astype(np.float32)


class ToneHeadset:
    """Real Opus, and a microphone that hears a tone for as long as `clock` runs."""

    def __init__(self, clock, pitch=440.0, height=0.3, codecs=None):
        codecs = codecs or desktop_headset()
        self.open_encoder, self.open_decoder = codecs.open_encoder, codecs.open_decoder
        self.is_prompt = codecs.is_prompt
        self.clock, self.pitch, self.height = clock, pitch, height
        self.openings, self.is_open = 0, False

    def open_microphone(self):
        self.openings, self.is_open, self._read = self.openings + 1, True, round(self.clock() * RATE)
        return self

    def read(self):
        first, self._read = self._read, round(self.clock() * RATE)
        return tone(first, self._read, self.pitch, self.height)

    def close(self):
        self.is_open = False


class Caller:
    """One player's voice, on a mixer that records."""

    def __init__(self, pitch=440.0, height=0.3, codecs=None, **settings):
        self.now, self.told, self.settings = 0.0, [], Settings(**settings)
        self.headset, self.mixer = ToneHeadset(lambda: self.now, pitch, height, codecs), OfflineMixer()
        self.voice = Voice(lambda: self.headset, self.mixer, lambda: self.settings, self.told.append)
        self._listened = None

    def say(self, now, talking=True):
        self.now = now
        return self.voice.outgoing(talking)

    def listen(self, now, mouths, rivals=(), ear=EAR):
        self.mixer.advance(0.0 if self._listened is None else now - self._listened)
        self._listened = now
        self.voice.play(now, ear, mouths, rivals)


class Call:
    """One speaker and one listener, with weather between them. Each may be given a `Caller`'s options."""

    def __init__(self, place=AHEAD, weather=None, fps=60, speaker=None, listener=None, rivals=()):
        self.place, self.weather, self.fps, self.rivals = place, weather or Weather(), fps, rivals
        self.speaker = Caller(**({"microphone": True} if speaker is None else speaker))
        self.listener = Caller(**(listener or {}))
        self.sent = []  # Each with its time.
        self.out, self.ears = self.weather.socket(), self.weather.socket()
        self.frame(0.0, False)

    def talk(self, seconds, talking=True):
        for _ in range(round(seconds * self.fps)):
            self.frame(1 / self.fps, talking)
        return self

    def rest(self, seconds):
        return self.talk(seconds, talking=False)

    def frame(self, seconds, talking=True):
        now = self.weather.advance(seconds)
        for packet in self.speaker.say(now, talking):
            self.sent.append((now, packet))
            self.out.sendto(packet, self.ears.place)
        while self.ears.coming and self.ears.coming[0][0] <= now:
            self.listener.voice.hear(SPEAKER, self.ears.recvfrom(1000)[0], now)
        self.listener.listen(now, {} if self.place is None else {SPEAKER: self.place}, self.rivals)

    def heard(self, since=0.0):
        return self.listener.mixer.mix()[round(since * RATE) :]


class Measured(NamedTuple):
    pitch: float  # Hz.
    pan: float  # From -1, left, to 1.
    loudness: float  # Root mean square, of both ears together.
    begins: float  # Seconds.
    ends: float
    gaps: float  # Seconds between those two for which it was under a third of its usual loudness.


def measure(stereo):
    """Of a recording with one tone in it."""
    stereo = np.asarray(stereo, np.float64)
    blocks = stereo[: len(stereo) // BLOCK * BLOCK].reshape(-1, BLOCK, 2)
    levels = np.sqrt((blocks**2).mean(axis=1).sum(axis=1))
    assert levels.any(), "it is silent"
    usual = np.median(levels[levels > levels.max() / 10])
    loud = np.flatnonzero(levels > usual / 3)
    first, end = loud[0], loud[-1] + 1
    sounding = stereo[first * BLOCK : end * BLOCK]
    left, right = np.sqrt((sounding**2).mean(axis=0))
    pitch = np.abs(np.fft.rfft(sounding.sum(axis=1), 8 * len(sounding))).argmax() * RATE / (8 * len(sounding))
    times = (float(each * BLOCK / RATE) for each in (first, end, end - first - len(loud)))
    return Measured(float(pitch), float(np.arctan2(right, left) * 4 / np.pi - 1), float(usual), *times)
