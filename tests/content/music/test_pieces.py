from itertools import pairwise

import numpy as np
import pytest
from scores import decibels, stems_of

from kickback.content.bosses import KINDS
from kickback.content.levels import LEVEL_IDS, load_level
from kickback.content.music import PIECE_IDS, load_score
from kickback.content.sounds.cues import BEAT_CUES
from kickback.core.score import Track
from kickback.view.audio.mixer import FULL_SCALE, RATE
from kickback.view.audio.music.conductor import pieces_of
from kickback.view.audio.music.harmony import read_key
from kickback.view.audio.music.intensity import WHOLE_BAND
from kickback.view.audio.music.notation import form_of, read_section
from kickback.view.audio.synth import synthesize

WINDOW = 16_384


@pytest.fixture(scope="module", params=PIECE_IDS)
def recorded(request):
    score = load_score(request.param)
    return score, stems_of(score)


def band_of(stems):
    frames = max(len(stems[track]) for track in WHOLE_BAND)
    return sum(np.resize(stems[track], (frames, 2)) * gain for track, gain in WHOLE_BAND.items())


def power_of(stem):
    """Hertz, and the mean square that the left ear has at each."""
    windows = stem[: len(stem) // WINDOW * WINDOW, 0].reshape(-1, WINDOW)[::2] * np.hanning(WINDOW)
    power = np.square(np.abs(np.fft.rfft(windows, norm="forward"))).mean(axis=0) * 2 / 0.375
    return np.fft.rfftfreq(WINDOW, 1 / RATE), power


def test_each_piece_has_its_own_key_and_tempo():
    scores = [load_score(piece) for piece in PIECE_IDS]
    assert len({read_key(score.key).note for score in scores[:12]}) == len(scores[:12])
    assert len({score.key for score in scores}) == len({score.tempo for score in scores}) == len(scores)


@pytest.mark.parametrize("level_id", LEVEL_IDS)
def test_levels_name_pieces_that_exist(level_id):
    level = load_level(level_id)
    assert {level.music, *pieces_of(level)} <= set(PIECE_IDS)


def test_every_arena_and_boss_of_the_second_act_has_the_piece_of_its_name():
    for level in load_level("act2").stops():
        assert level.music == (level.made_from or level.id)
        bosses = [kind for kind in level.targets() if KINDS[kind].boss]
        assert [wave.music for wave in level.waves if wave.music] == bosses


def test_morningstars_tune_is_the_absolutes_with_every_interval_turned_over():
    def intervals(piece, section):
        score = load_score(piece)
        notes = read_section(score, section, score.sections[section]).notes
        return np.diff([note.pitch for note in notes if note.part == "lead"])

    assert list(intervals("morningstar", "rising")) == list(-intervals("absolute", "guard"))


@pytest.mark.parametrize("piece", PIECE_IDS)
def test_every_section_has_every_track_and_is_unlike_all_the_others(piece):
    score = load_score(piece)
    sections = [tuple(read_section(score, name, score.sections[name]).notes) for name in form_of(score)]
    assert len(set(sections)) == len(sections) >= 4
    for notes in sections:
        assert {score.band[note.part].track for note in notes} == set(Track)


def test_a_piece_runs_90_seconds_and_its_loops_stay_in_step(recorded):
    _, stems = recorded
    longest = len(stems[Track.LEAD])
    assert longest >= 90 * RATE
    assert all(longest % len(stems[track]) == 0 for track in Track)
    assert len(stems[Track.HUM]) == len(stems[Track.HURRIED_HUM]) < 4 * RATE


def test_no_loop_has_a_click_at_its_seam(recorded):
    for track in Track:
        stem = recorded[1][track]
        bends = np.abs(np.diff(np.concatenate([stem[-240:], stem[:240]]), 2, axis=0)).max(axis=1)
        assert bends[238:240].max() <= 1.5 * np.delete(bends, [238, 239]).max() + 1e-4, track


def test_the_tracks_are_balanced_and_leave_headroom_for_the_effects(recorded):
    _, stems = recorded
    assert all(-36 < decibels(stems[track]) < -28 for track in WHOLE_BAND)
    assert np.abs(band_of(stems)).max() < 0.3


@pytest.mark.parametrize("track", [Track.HARMONY, Track.LEAD])
def test_what_is_heard_is_in_the_key_and_in_tune(recorded, track):
    score, stems = recorded
    key, (hertz, power) = read_key(score.key), power_of(stems[track])
    tuneful = (hertz > 190) & (hertz < 1100)
    semitones, power = 12 * np.log2(hertz[tuneful] / 440) + 9 - key.note, power[tuneful]
    assert power[np.isin(np.rint(semitones) % 12, key.mode)].sum() > 0.92 * power.sum()
    assert abs(np.average(semitones - np.rint(semitones), weights=power)) < 0.05


def test_the_spectrum_is_full_and_leaves_room_for_the_ting_of_a_parry(recorded):
    hertz, power = power_of(band_of(recorded[1]))

    def level(low, high):
        return 10 * np.log10(power[(low <= hertz) & (hertz < high)].sum())

    assert all(-55 < level(*octave) < -29 for octave in pairwise(44 * 2 ** np.arange(9)))
    assert level(0, 30) < -55
    assert level(2350, 2960) < -44


@pytest.mark.parametrize("piece", ["zenith", "absolute", "morningstar"])
def test_where_a_boss_is_fought_by_ear_each_cue_is_15_decibels_over_the_band_at_its_loudest(piece):
    tenth = RATE // 10
    hertz = np.fft.rfftfreq(tenth, 1 / RATE)

    def tenths(wave):
        return np.square(np.abs(np.fft.rfft(wave[: len(wave) // tenth * tenth].reshape(-1, tenth))))

    band = tenths(band_of(stems_of(load_score(piece)))[:, 0])
    for tell, sound in BEAT_CUES.items():
        cue = tenths(synthesize(sound)[0] / FULL_SCALE)[0]
        near = np.abs(hertz / hertz[cue.argmax()] - 1) < 0.12
        assert 10 * np.log10(cue[near].sum() / band[:, near].sum(axis=1).max()) > 15, tell
