import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray

from kickback.app.hosts.sdl_audio import NoSoundDeviceError, open_mixer
from kickback.view.audio.mixer import RATE, VOICES, Mixer, ear_gains

HEIGHT = -20_000
BLIP = np.full(RATE // 20, HEIGHT, np.int16)
DRONE = np.zeros(RATE * 30, np.int16)


@pytest.fixture
def output(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> Callable[[], NDArray[np.int16]]:
    """Sends the device's frames to a file, and gives a way to read those that are not silent."""
    file = tmp_path / "device.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))

    def read() -> NDArray[np.int16]:
        frames = np.fromfile(file, np.int16).reshape(-1, 2)
        return np.compress(frames.any(axis=1), frames, axis=0)

    return read


def wait_for(mixer: Mixer, voice: int) -> None:
    for _ in range(3000):
        if not mixer.is_playing(voice):
            return
        time.sleep(0.01)
    pytest.fail("The voice never ended")


@pytest.mark.parametrize(("gain", "pan"), [(1.0, 0.0), (0.6, -0.8), (0.03, 0.5), (1.0, 1.0)])
def test_the_device_follows_the_pan_law_even_on_a_stolen_voice(
    output: Callable[[], NDArray[np.int16]], gain: float, pan: float
) -> None:
    with closing(open_mixer()) as mixer:
        mixer.start(VOICES - 1, mixer.load(DRONE), 1.0, -pan)
        mixer.start(VOICES - 1, mixer.load(BLIP), gain, pan)
        wait_for(mixer, VOICES - 1)
    assert output().shape == (len(BLIP), 2)
    assert np.allclose(output(), np.multiply(ear_gains(gain, pan), HEIGHT), rtol=0.01, atol=2)


def test_the_master_volume_scales_the_output(output: Callable[[], NDArray[np.int16]]) -> None:
    with closing(open_mixer()) as mixer:
        mixer.set_volume(0.25)
        mixer.start(0, mixer.load(BLIP), 1.0, -1.0)
        wait_for(mixer, 0)
    assert output().min() == pytest.approx(HEIGHT / 4, rel=0.01)


def test_stopping_frees_every_voice(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with closing(open_mixer()) as mixer:
        drone = mixer.load(DRONE)
        for voice in range(VOICES):
            mixer.start(voice, drone, 1.0, 0.0)
        assert all(mixer.is_playing(voice) for voice in range(VOICES))
        mixer.stop_all()
        assert not any(mixer.is_playing(voice) for voice in range(VOICES))


def test_the_description_names_the_driver_and_closing_twice_is_harmless(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with closing(open_mixer()) as mixer:
        assert "dummy" in mixer.describe()
        mixer.close()


def test_a_missing_driver_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "gramophone")
    with pytest.raises(NoSoundDeviceError, match="gramophone"):
        open_mixer()


def test_a_device_that_will_not_open_is_reported(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "missing" / "device.raw"))
    with pytest.raises(NoSoundDeviceError, match=r"No sound device would open: \w"):
        open_mixer()
