import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray

from kickback.app.hosts.sdl_audio import NoSoundDeviceError, open_mixer
from kickback.view.audio.mixer import EFFECT_VOICES, ENGINES, RATE, SPEECH, Mixer, ear_gains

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
        mixer.play(EFFECT_VOICES - 1, DRONE, 1.0, -pan)
        mixer.play(EFFECT_VOICES - 1, BLIP, gain, pan)
        wait_for(mixer, EFFECT_VOICES - 1)
    assert output().shape == (len(BLIP), 2)
    assert np.allclose(output(), np.multiply(ear_gains(gain, pan), HEIGHT), rtol=0.01, atol=2)


def test_the_master_volume_scales_the_output(output: Callable[[], NDArray[np.int16]]) -> None:
    with closing(open_mixer()) as mixer:
        mixer.set_volume(0.25)
        mixer.play(0, BLIP, 1.0, -1.0)
        wait_for(mixer, 0)
    assert output().min() == pytest.approx(HEIGHT / 4, rel=0.01)


def stall(seconds: float) -> None:
    """Keeps the interpreter to itself, so that any Python in the audio callback would have to wait."""
    interval, end = sys.getswitchinterval(), time.monotonic() + seconds
    sys.setswitchinterval(10 * seconds)
    while time.monotonic() < end:
        pass
    sys.setswitchinterval(interval)


@pytest.mark.parametrize("seconds", [0.2, 2.0])
def test_looped_stems_play_through_a_stall_with_no_gap_and_no_drift(
    output: Callable[[], NDArray[np.int16]], tmp_path: Path, seconds: float
) -> None:
    random = np.random.default_rng(0)
    stems = [random.integers(1, 4000, (frames, 2), np.int16) for frames in (1001, 2002, 3003, 30_011)]
    with closing(open_mixer()) as mixer:
        mixer.play_stems(stems, 1.0, looped=True)
        stall(seconds)
    device = np.fromfile(tmp_path / "device.raw", np.int16).reshape(-1, 2)
    heard = device[device.any(axis=1).argmax() :][: len(output())]
    assert len(heard) > 3003
    assert np.array_equal(heard, sum(np.resize(stem, heard.shape) for stem in stems))


def test_each_stem_has_its_own_gain_and_a_deck_takes_no_voice(
    output: Callable[[], NDArray[np.int16]],
) -> None:
    stems = [np.full((2400, 2), ears, np.int16) for ears in ((10_000, 0), (0, 10_000), (999, 999))]
    with closing(open_mixer()) as mixer:
        mixer.play_stems(stems, 0.0, looped=True).stop()
        with mixer.together():
            deck = mixer.play_stems(stems, 0.5, looped=False)
            deck.set_gain(1, 0.1)
            deck.set_gain(2, 0.0)
            assert not any(mixer.is_playing(voice) for voice in range(EFFECT_VOICES))
            mixer.play(0, DRONE[:4800], 1.0, 0.0)
        wait_for(mixer, 0)
        assert not deck.is_playing()
    assert output().shape == (2400, 2)
    assert np.allclose(output(), (5000, 1000), atol=25)


def test_voices_played_together_begin_on_the_same_frame(output: Callable[[], NDArray[np.int16]]) -> None:
    with closing(open_mixer()) as mixer:
        with mixer.together():
            mixer.play(0, BLIP, 1.0, -1.0)
            time.sleep(0.05)
            mixer.play(1, BLIP, 1.0, 1.0)
        wait_for(mixer, 1)
    assert output().shape == (len(BLIP), 2)


def test_stopping_frees_every_voice(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with closing(open_mixer()) as mixer:
        for voice in range(EFFECT_VOICES):
            mixer.play(voice, DRONE[: RATE * 5], 1.0, 0.0)
        assert all(mixer.is_playing(voice) for voice in range(EFFECT_VOICES))
        mixer.stop_all()
        assert not any(mixer.is_playing(voice) for voice in range(EFFECT_VOICES))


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


def test_a_stream_plays_on_without_a_gap_at_the_master_volume(
    output: Callable[[], NDArray[np.int16]],
) -> None:
    piece = np.full((4000, 2), 1000, np.int16)
    with closing(open_mixer()) as mixer:
        mixer.set_volume(0.5)
        with mixer.together():
            mixer.stream(piece, 100)
            mixer.stream(piece, 100)
            assert mixer.streamed_ahead() == 7900
        for _ in range(3000):
            time.sleep(0.01 * bool(mixer.streamed_ahead()))
    assert output()[:, 0].tolist() == [500] * 3900 + [1000] * 100 + [500] * 3900


def test_two_streams_are_added_and_each_keeps_its_own_place(output: Callable[[], NDArray[np.int16]]) -> None:
    with closing(open_mixer()) as mixer:
        with mixer.together():
            mixer.stream(np.full((3000, 2), 30_000, np.int16), 0, ENGINES)
            for height in (100, 9000):
                mixer.stream(np.full((2000, 2), height, np.int16), 0, SPEECH)
            assert (mixer.streamed_ahead(ENGINES), mixer.streamed_ahead(SPEECH)) == (3000, 4000)
        for _ in range(3000):
            time.sleep(0.01 * bool(mixer.streamed_ahead(SPEECH)))
    assert output()[:, 0].tolist() == [30_100] * 2000 + [32_767] * 1000 + [9000] * 1000
