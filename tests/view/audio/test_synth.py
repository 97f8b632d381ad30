import numpy as np
import pytest

from kickback.core.sound import Click, Group, Growl, Layer, Noise, Ring, Sound, Thump, Tone
from kickback.view.audio.director import every_sound
from kickback.view.audio.mixer import FULL_SCALE, RATE, Sample
from kickback.view.audio.synth import CEILING, loudness, synthesize


def alone(layer: Layer, tail: float = 0.0) -> Sample:
    sample: Sample = synthesize(Sound(Group.WORLD, level=-24, variants=1, tail=tail).of(layer))[0, 0]
    return sample


def brightness(sample: Sample) -> float:
    """The pitch that half of the power lies below."""
    power = np.cumsum(np.abs(np.fft.rfft(sample)) ** 2)
    return float(np.searchsorted(power, power[-1] / 2) * RATE / len(sample))


def onset(sample: Sample) -> float:
    return float(np.argmax(np.abs(sample) > 0.1 * np.abs(sample).max()) / RATE)


@pytest.mark.parametrize("sound", every_sound([]))
def test_a_common_sound_starts_at_once_meets_its_level_and_ends_in_silence(sound: Sound) -> None:
    for clear, muffled in synthesize(sound):
        assert onset(clear) < 0.005
        assert loudness(clear / FULL_SCALE) == pytest.approx(sound.level, abs=1.5)
        for take in (clear, muffled):
            assert np.abs(take[-48:]).max() < 0.001 * FULL_SCALE


def test_a_level_too_high_to_reach_stops_at_the_ceiling() -> None:
    takes = synthesize(Sound(Group.GUN, level=0).of(Click(2000), Thump(200, 50, 0.2)))
    assert np.abs(takes).max() == pytest.approx(CEILING * FULL_SCALE, abs=1)


def test_a_recipe_repeats_exactly_and_its_variants_rise_in_pitch() -> None:
    sound = Sound(Group.WORLD, level=-24).of(Ring(1000, 0.2, (1.0,)), Noise(1000, 1000, 0.1, gain=0.1))
    takes = synthesize(sound)
    assert np.array_equal(takes, synthesize(sound))
    assert brightness(takes[0, 0]) < brightness(takes[1, 0]) < brightness(takes[2, 0])


def test_the_muffled_take_is_darker() -> None:
    clear, muffled = synthesize(Sound(Group.WORLD, level=-24).of(Noise(2000, 2000, 0.3, octaves=5)))[0]
    assert brightness(muffled) < brightness(clear) / 2


@pytest.mark.parametrize("kind", [Tone, Noise, Growl])
def test_a_layer_glides_from_its_first_pitch_to_its_last(kind: type[Tone | Noise | Growl]) -> None:
    sample = alone(kind(200, 3000, 0.02, hold=0.5))
    assert brightness(sample[-RATE // 10 :]) > 2 * brightness(sample[: RATE // 10])


def test_a_layer_sounds_at_each_of_its_times() -> None:
    sample = alone(Click(3000, at=(0.1, 0.4)))
    assert onset(sample) == pytest.approx(0.1, abs=0.002)
    assert onset(sample[RATE // 5 :]) == pytest.approx(0.2, abs=0.002)


def test_a_tail_rings_on() -> None:
    assert len(alone(Noise(1000, 1000, 0.1), tail=0.8)) > 4 * len(alone(Noise(1000, 1000, 0.1)))


def test_a_recipe_without_layers_is_refused() -> None:
    with pytest.raises(ValueError, match="at least one layer"):
        synthesize(Sound(Group.WORLD, level=-24))
