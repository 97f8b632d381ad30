from dataclasses import replace

import pytest

from kickback.content.music.instruments import PLUCK
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track
from kickback.formats.errors import InputError
from kickback.view.audio.music.notation import PULSES, form_of, read_section

SCORE = piece("C major", 120, {"tune": Part(PLUCK, Track.LEAD)}, "a", a=Section("I"))


def notes(section, **changes):
    return read_section(replace(SCORE, **changes), "verse", section).notes


def played(section, **changes):
    """Each note's beat, its length in beats, and its pitch."""
    return [(note.start / PULSES, note.length / PULSES, note.pitch) for note in notes(section, **changes)]


def pitches(chords, line, **changes):
    return [pitch for _, _, pitch in played(Section(chords).of(tune=line), **changes)]


def test_steps_share_their_bar_evenly_and_holds_cross_bar_lines():
    assert played(Section("I*2").of(tune="1 - 3 5 | -.1'- ....")) == [
        (0, 2, 60),
        (2, 1, 64),
        (3, 1.5, 67),
        (5, 1, 72),
    ]


def test_degrees_follow_the_key():
    assert pitches("i", "1 2 3 4 5 6 7, #7", key="D hijaz") == [62, 63, 66, 67, 69, 70, 60, 73]
    assert pitches("i", "1 b5 3", key="Bb minor") == [70, 76, 73]


def test_chords_keep_their_common_tones_and_move_the_rest_by_step():
    assert pitches("I IV V vi", "X") == [55, 60, 64, 57, 60, 65, 55, 59, 62, 57, 60, 64]


@pytest.mark.parametrize(
    ("chord", "tones"),
    [("ii7", "CDFA"), ("I9", "CDEG"), ("Vsus", "CDG"), ("7", "DFB"), ("bVII", "DFb"), ("iv", "CFa")],
)
def test_a_chord_has_the_notes_of_its_name(chord, tones):
    assert sorted(pitch % 12 for pitch in pitches(chord, "X")) == [
        "C_D_EF_GaAbB".index(tone) for tone in tones
    ]


def test_letters_follow_the_chord():
    assert pitches("I | vi", "R T F R' A B C D") == [
        60,
        64,
        67,
        72,
        55,
        60,
        64,
        67,
        57,
        60,
        64,
        69,
        57,
        60,
        64,
        69,
    ]


def test_a_short_line_repeats_and_an_ending_takes_the_last_bars():
    section = Section("I*4").of(tune="1 | 2").ending(tune="5", snare="x x")
    assert [(beat, pitch) for beat, _, pitch in played(section)] == [
        *[(0, 60), (4, 62), (8, 60), (12, 67)],
        *[(12, 0), (14, 0)],
    ]


def test_marks_give_accents_and_slides():
    plain, loud, soft, slid = notes(Section("I").of(tune="1 1! 1? /5"))
    assert soft.force < plain.force < loud.force
    assert (plain.slide, slid.slide) == (0, -7)


@pytest.mark.parametrize(
    ("section", "message"),
    [
        (Section("I*4").of(tune="1*2 | 1 2 3 4 5 | 1"), "section verse, tune, bar 3: 5 steps do not divide"),
        (Section("I*2").of(tune="1 | 1 8"), "tune, bar 2: '8' is not a step"),
        (Section("I*2").of(tune="1 | x"), "tune, bar 2: 'x' is not a step"),
        (Section("I*2").of(kick="x | 1"), "kick, bar 2: '1' is not a step for this part; write x"),
        (Section("I*2").of(tune="1 |"), "tune, bar 2: 0 steps"),
        (Section("I*4").of(tune="1 | 2 | 3"), "tune, bar 3: the line ends here"),
        (Section("I | IIII"), "chords, bar 2: 'IIII' is not a chord"),
        (Section("I | Am"), "chords, bar 2: 'Am' is not a chord"),
        (Section("I").ending(snare="x | x"), "the ending for snare, bar 2: the section has only 1"),
        (Section("I").of(snar="x"), "section verse: unknown part 'snar'; did you mean snare"),
    ],
)
def test_a_mistake_is_named_with_its_bar(section, message):
    with pytest.raises(InputError, match=message):
        notes(section)


@pytest.mark.parametrize(("key", "message"), [("H minor", "not a key"), ("D dorain", "did you mean dorian")])
def test_a_wrong_key_is_named(key, message):
    with pytest.raises(InputError, match=message):
        notes(Section("I"), key=key)


@pytest.mark.parametrize("form", ["a chorus", ""])
def test_a_form_must_name_sections_that_exist(form):
    with pytest.raises(InputError, match="the form: unknown section"):
        form_of(replace(SCORE, form=form))
