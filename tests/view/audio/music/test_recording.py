import os
import sys
import tempfile
from dataclasses import replace

import numpy as np
import psutil
import pytest
from scores import finish, short_score

from kickback.core.score import Track
from kickback.view.audio.music import library, recorder
from kickback.view.audio.music.library import Library
from kickback.view.audio.music.recording import MOST_KEPT, fetch

SCORE = short_score("bazaar")


def sound_of(score=SCORE):
    recording = finish(fetch(score))
    return np.concatenate([*recording.tracks.values(), *recording.stingers.values()])


def test_a_piece_is_recorded_once_and_again_when_its_score_changes(monkeypatch):
    made = sound_of()
    assert not np.array_equal(sound_of(replace(SCORE, key="E hijaz")), made)
    monkeypatch.delattr(recorder, "record")
    assert np.array_equal(sound_of(), made)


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
    assert any(home.glob("cache/*.tmp"))
    pieces.want(["bazaar"])
    shares = list(iter(lambda: next(pieces.steps(), None), None))
    assert shares == sorted(shares)
    assert pieces.get("bazaar")
    assert [file.suffix for file in home.glob("cache/*")] == [".bin"]


def test_the_cache_keeps_only_a_few_recordings(home):
    (home / "cache").mkdir(parents=True)
    for number in range(2 * MOST_KEPT):
        (home / "cache" / f"music-{number}.bin").touch()
    sound_of()
    sizes = [file.stat().st_size for file in home.glob("cache/*")]
    assert len(sizes) == MOST_KEPT
    assert any(sizes)


def test_drafts_that_were_left_behind_go_and_push_no_recording_out(home):
    (home / "cache").mkdir(parents=True)
    (home / "cache" / "music-old.bin").touch()
    for number in range(2 * MOST_KEPT):
        (home / "cache" / f"music-{number}.1.tmp").touch()
        os.utime(home / "cache" / f"music-{number}.1.tmp", (0, 1e9))
    os.utime(home / "cache" / "music-old.bin", (0, 0))
    sound_of()
    assert [file.suffix for file in home.glob("cache/*")] == [".bin", ".bin"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists the memory of each mapping")
def test_what_was_played_does_not_stay_in_memory(home):
    def resident():
        return sum(each.rss for each in psutil.Process().memory_maps() if each.path.startswith(str(home)))

    recording = finish(fetch(SCORE))
    lead = recording.tracks[Track.LEAD]
    heard = lead.copy()
    assert resident() >= lead.nbytes
    recording.forget_played()
    assert resident() == 0
    assert np.array_equal(lead, heard)
