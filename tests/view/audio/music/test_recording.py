import sys
import tempfile
from dataclasses import replace

import numpy as np
import psutil
import pytest
from scores import decibels, finish, short_score, stems_of

from kickback.core.score import Track
from kickback.view.audio.mixer import FULL_SCALE
from kickback.view.audio.music import library, recorder
from kickback.view.audio.music.library import Library
from kickback.view.audio.music.recording import fetch

pytestmark = pytest.mark.cold

SCORE = short_score("bazaar")


def sound_of(score=SCORE):
    recording = finish(fetch("bazaar", score))
    return np.concatenate([*recording.tracks.values(), *recording.stingers.values()])


def test_a_piece_is_recorded_once_and_again_when_its_score_changes(monkeypatch):
    made = sound_of()
    with monkeypatch.context() as without:
        without.delattr(recorder, "record")
        assert np.array_equal(sound_of(), made)
    assert not np.array_equal(sound_of(replace(SCORE, key="E hijaz")), made)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-5000], lambda data: b"!!" + data[2:]])
def test_a_damaged_recording_is_made_again(home, damage):
    made = sound_of()
    (file,) = home.glob("cache/music-*")
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert np.array_equal(sound_of(), made)
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_costs_only_time(monkeypatch, tmp_path):
    made = sound_of()
    (tmp_path / "file").touch()
    monkeypatch.setenv("KICKBACK_HOME", str(tmp_path / "file"))
    assert np.array_equal(sound_of(), made)


def test_with_nowhere_at_all_to_write_the_music_is_silent_and_says_so_once(home, monkeypatch, caplog):
    home.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    pieces = Library()
    for _ in range(2):
        pieces.want(["bazaar"])
        list(pieces.steps())
    assert pieces.get("bazaar") is None
    assert len(caplog.messages) == 1


def test_an_unknown_piece_is_named(caplog):
    pieces = Library()
    pieces.want(["bazar"])
    list(pieces.steps())
    assert "did you mean bazaar" in caplog.text


def test_work_can_be_left_and_taken_up_and_leaves_no_draft_if_it_is_dropped(home, monkeypatch):
    monkeypatch.setattr(library, "load_score", short_score)
    pieces = Library()
    pieces.want(["legion"])
    next(share for share in pieces.steps() if share > 0.1)
    pieces.want(["bazaar"])
    shares = list(iter(lambda: next(pieces.steps(), None), None))
    assert shares == sorted(shares)
    assert pieces.get("bazaar")
    assert [file.suffix for file in home.glob("cache/*")] == [".bin"]


def test_a_piece_takes_a_fraction_of_its_size_on_disk_and_sounds_the_same(home):
    recording, exact = finish(fetch("bazaar", SCORE)), stems_of(SCORE)
    (file,) = home.glob("cache/*")
    assert file.stat().st_size < sum(stem.nbytes for stem in recording.stems) / 5
    for kind, stem in (recording.tracks | recording.stingers).items():
        error = stem / np.float32(FULL_SCALE) - exact[kind]
        assert decibels(error) < -70
        assert np.abs(error).max() < 0.003  # No click, where chunks or the ends of a loop meet.


def test_every_piece_stays_in_the_cache_but_only_those_that_are_wanted_stay_unpacked(monkeypatch):
    monkeypatch.setattr(library, "load_score", short_score)
    pieces = Library()
    for piece in ("bazaar", "legion"):
        assert pieces.must_record(piece)
        pieces.want([piece])
        list(pieces.steps())
    assert (pieces.get("bazaar"), pieces.must_record("bazaar")) == (None, False)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists the memory of each mapping")
def test_what_was_played_does_not_stay_in_memory(home):
    def resident():
        return sum(each.rss for each in psutil.Process().memory_maps() if each.path.startswith(str(home)))

    recording = finish(fetch("bazaar", SCORE))
    lead = recording.tracks[Track.LEAD]
    heard = lead.copy()
    assert resident() >= lead.nbytes
    recording.forget_played()
    assert resident() == 0
    assert np.array_equal(lead, heard)
