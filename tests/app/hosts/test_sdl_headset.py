"""SDL's own capture and mixing, on its driver that reads one file and writes another."""

import time
from contextlib import closing

import numpy as np
import pytest
from voices import EAR, LEFT, RIGHT, desktop_headset, measure, tone

from kickback.app.hosts.sdl import sdl2
from kickback.app.hosts.sdl_audio import open_mixer
from kickback.app.voice.voice import Voice
from kickback.formats.settings import Settings
from kickback.view.audio.mixer import FULL_SCALE, RATE


@pytest.fixture(autouse=True)
def devices(monkeypatch, tmp_path):
    tone(0, 60 * RATE, 660.0).tofile(tmp_path / "said.raw")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "said.raw"))
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))


def open_devices():
    return sum(sdl2.SDL_GetAudioDeviceStatus(each) != sdl2.SDL_AUDIO_STOPPED for each in range(1, 17))


@pytest.mark.parametrize(("place", "pan"), [(LEFT, -0.8), (RIGHT, 0.8)])
def test_a_tone_at_the_microphone_comes_out_of_the_device_panned(tmp_path, place, pan):
    told, count = [], 0
    with (
        closing(open_mixer()) as mixer,
        closing(Voice(desktop_headset, mixer, lambda: Settings(microphone=True), told.append)) as voice,
    ):
        while (count < 25 or voice.speaking) and not told:
            now = time.monotonic()
            for packet in voice.outgoing(count < 25):
                voice.hear(1, packet, now)
                count += 1
            voice.play(now, EAR, {1: place})
            time.sleep(1 / 60)
    assert told == []
    heard = measure(np.fromfile(tmp_path / "heard.raw", np.int16).reshape(-1, 2) / FULL_SCALE)
    assert heard.pan == pytest.approx(pan, abs=0.01)
    assert heard.pitch == pytest.approx(660.0, rel=0.02)
    assert heard.loudness > 0.1


@pytest.mark.parametrize(("settings", "opened"), [(Settings(), 0), (Settings(microphone=True), 1)])
def test_no_device_is_opened_unless_the_microphone_is_on(settings, opened):
    with closing(open_mixer()) as mixer:
        with closing(Voice(desktop_headset, mixer, lambda: settings, print)) as voice:
            voice.outgoing(True)
            assert open_devices() == 1 + opened
        assert open_devices() == 1


def test_a_microphone_that_will_not_open_is_reported(tmp_path):
    (tmp_path / "said.raw").unlink()
    told = []
    voice = Voice(desktop_headset, None, lambda: Settings(microphone=True), told.append)
    assert voice.outgoing(False) == voice.outgoing(False) == []
    assert [each.partition(":")[0] for each in told] == ["No microphone would open"]
