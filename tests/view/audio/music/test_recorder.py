from dataclasses import replace

import numpy as np
import pytest
from scores import decibels, stems_of

from kickback.content.music.drums import KIT
from kickback.core.score import Part, Score, Section, Shape, Stinger, Synth, Track
from kickback.view.audio.mixer import RATE

BEAT = RATE // 2
SINE = Synth(level=-30, shape=Shape.SINE)


def stems(instrument, chords="I*2", form="a", pump=0.0, swing=0.0, **lines):
    return stems_of(
        Score(
            key="A major",
            tempo=120,
            band={"kick": KIT["kick"], "tune": Part(instrument, Track.HARMONY)},
            sections={"a": Section(chords).of(**lines), "b": Section("I").of(tune=".")},
            form=form,
            stingers=dict.fromkeys(Stinger, Section("I").of(tune=". . . 1")),
            pump=pump,
            swing=swing,
        )
    )


def test_a_loops_tails_wrap_round_to_its_start():
    ringing, last_beat = replace(SINE, release=0.8, reverb=0.6, echo=0.5), ". | . | . . . 5"
    wrapped = stems(ringing, "I*3", tune=last_beat)[Track.HARMONY]
    unbroken = stems(ringing, "I*3", "a b b b", tune=last_beat)[Track.HARMONY]
    assert decibels(wrapped[:BEAT]) > -45
    assert np.allclose(wrapped[: 6 * BEAT], unbroken[12 * BEAT : 18 * BEAT], atol=1e-4)


def test_a_stem_is_only_as_long_as_it_takes_to_repeat():
    made = stems(SINE, "I*4", tune="1 | 2", kick="x | x | x | x x")
    assert [len(made[track]) / BEAT for track in (Track.HARMONY, Track.DRUMS, Track.LEAD)] == [8, 16, 4]


def test_the_harmony_ducks_under_the_kick_and_so_follows_its_longer_loop():
    harmony = stems(SINE, "I*2", pump=0.6, tune="1", kick=". | . x")[Track.HARMONY]
    free, ducked, back = (decibels(harmony[round(beat * BEAT) :][:1000]) for beat in (2, 6, 7))
    assert ducked == pytest.approx(free - 8, abs=0.5)
    assert back == pytest.approx(free, abs=0.2)


def test_echoes_fall_on_dotted_eighths_from_ear_to_ear():
    harmony = stems(replace(SINE, echo=0.5), tune="1... .... .... ....")[Track.HARMONY]
    first, second = (harmony[count * 3 * BEAT // 4 + 100 :][:4000] for count in (1, 2))
    assert decibels(first[:, 0]) > -38 > decibels(second[:, 1]) > -44
    assert not first[:, 1].any()
    assert not second[:, 0].any()


def test_swing_delays_only_every_second_sixteenth():
    harmony = stems(SINE, swing=0.2, tune="..1. .... .1.. ....")[Track.HARMONY][:, 0]
    assert np.flatnonzero(harmony)[0] == pytest.approx(BEAT * 0.5, abs=20)
    assert np.flatnonzero(harmony[2 * BEAT :])[0] == pytest.approx(BEAT * 0.3, abs=20)


def test_a_stinger_rings_out_to_silence_and_does_not_wrap():
    stinger = stems(replace(SINE, release=2.5, reverb=0.8), tune="1")[Stinger.CLEAR]
    assert not stinger[: 3 * BEAT].any()
    assert decibels(stinger[4 * BEAT : 5 * BEAT]) > -40
    assert np.abs(stinger[-10:]).max() < 1e-4
