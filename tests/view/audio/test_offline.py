import io
import wave

import numpy as np
import pytest
from numpy.typing import NDArray

from kickback.view.audio.mixer import FULL_SCALE, RATE
from kickback.view.audio.offline import OfflineMixer

HUM = (np.sin(np.arange(RATE // 2) * 0.05) * 20_000).astype(np.int16)


def recording(mixer: OfflineMixer) -> NDArray[np.int16]:
    with wave.open(io.BytesIO(mixer.wav())) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (2, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, 2)


def test_a_voice_plays_whole_from_the_moment_that_it_starts() -> None:
    mixer = OfflineMixer()
    mixer.advance(0.25)
    mixer.play(0, HUM, 1.0, -1.0)
    for _ in range(45):
        mixer.advance(1 / 60)
    left, right = recording(mixer).T
    assert np.array_equal(left, np.pad(HUM, RATE // 4))
    assert not right.any()
    assert not mixer.is_playing(0)


def test_the_clock_does_not_drift() -> None:
    mixer = OfflineMixer()
    assert len(recording(mixer)) == 0
    for _ in range(144):
        mixer.advance(1 / 144)
    assert len(recording(mixer)) == RATE


def test_volume_and_stopping_reach_what_is_playing() -> None:
    mixer = OfflineMixer()
    mixer.play(0, HUM, 1.0, 1.0)
    mixer.set_volume(0.5)
    mixer.advance(0.1)
    mixer.stop_all()
    mixer.advance(0.1)
    before, after = np.split(recording(mixer), 2)
    assert before.max() == pytest.approx(10_000, abs=2)
    assert not after.any()


@pytest.mark.parametrize(
    ("looped", "left"), [(True, [21, 41, 61, 21, 41, 61]), (False, [21, 41, 60, 0, 0, 0])]
)
def test_stems_of_unequal_length_loop_or_end(looped: bool, left: list[int]) -> None:
    mixer = OfflineMixer()
    stems = [np.array([[each, 0] for each in stem], np.int16) for stem in ([20, 40, 60], [2, 2])]
    deck = mixer.play_stems(stems, 1.0, looped)
    deck.set_gain(1, 0.5)
    for _ in range(3):
        mixer.advance(2 / RATE)
    assert list(recording(mixer)[:, 0]) == left
    assert deck.is_playing() == looped


def test_an_overload_is_turned_down_rather_than_clipped() -> None:
    mixer = OfflineMixer()
    mixer.advance(0.013)
    for voice in range(8):
        mixer.play(voice, HUM, 1.0, 0.0)
    mixer.advance(0.5)
    heard = recording(mixer)[:, 0]
    assert 0.9 * FULL_SCALE < heard.max() < FULL_SCALE
    assert np.corrcoef(heard, mixer.mix()[:, 0])[0, 1] > 0.999
