import numpy as np
import pytest
from ears import brightness

from kickback.core.sound import AH, OO, Choir, Click, Group, Growl, Layer, Noise, Ring, Sound, Thump, Tone
from kickback.view.audio.mixer import FULL_SCALE, RATE, Sample
from kickback.view.audio.samples import dulled
from kickback.view.audio.synth import CEILING, loudness, onset, synthesize


def alone(layer: Layer, tail: float = 0.0) -> Sample:
    sample: Sample = synthesize(Sound(Group.WORLD, level=-24, variants=1, tail=tail).of(layer))[0]
    return sample


def test_a_level_too_high_to_reach_stops_at_the_ceiling() -> None:
    takes = synthesize(Sound(Group.GUN, level=0).of(Click(2000), Thump(200, 50, 0.2)))
    assert np.abs(takes).max() == pytest.approx(CEILING * FULL_SCALE, abs=1)


def test_a_recipe_repeats_exactly_and_its_variants_rise_in_pitch() -> None:
    sound = Sound(Group.WORLD, level=-24).of(Ring(1000, 0.2, (1.0,)), Noise(1000, 1000, 0.1, gain=0.1))
    takes = synthesize(sound)
    assert np.array_equal(takes, synthesize(sound))
    assert brightness(takes[0]) < brightness(takes[1]) < brightness(takes[2])


def test_a_dulled_sample_loses_its_treble_and_stays_in_step() -> None:
    bright, bass = alone(Noise(2000, 2000, 0.3, octaves=5)), alone(Thump(120, 60, 0.3))
    assert brightness(dulled(bright)) < brightness(bright) / 2
    assert np.abs(dulled(bass) - bass)[48:].max() < 0.02 * bass.max()


@pytest.mark.parametrize(("pitch", "discount"), [(150, 3.0), (3000, 0.0)])
def test_loudness_is_power_with_bass_discounted(pitch: float, discount: float) -> None:
    sine = np.sin(np.arange(RATE, dtype=np.float32) * (2 * np.pi * pitch / RATE))
    assert loudness(sine) == pytest.approx(-3.0 - discount, abs=0.2)


def test_a_choir_sings_each_note_of_its_chord_and_moves_through_its_vowels() -> None:
    sample = alone(Choir(200, 200, 0.02, (OO, AH), chord=(1.0, 1.5), breath=0.0, hold=1.0))
    heights = np.abs(np.fft.rfft(sample, RATE))
    assert min(heights[190:210].max(), heights[290:310].max()) > 10 * heights[240:260].max()
    assert brightness(sample[-RATE // 5 :]) > 1.5 * brightness(sample[: RATE // 10])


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
