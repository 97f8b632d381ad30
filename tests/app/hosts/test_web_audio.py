import json
from collections import defaultdict

import numpy as np
from scores import finish, short_score

from kickback.app.hosts.web_audio import WebMixer
from kickback.view.audio.mixer import RATE, ear_gains
from kickback.view.audio.music import streaming
from kickback.view.audio.music.packing import CHUNK
from kickback.view.audio.music.recording import fetch

FRAME = RATE // 60
CLICK = np.arange(4 * FRAME, dtype=np.int16)


class Page:
    """Notes what a mixer sends, and when."""

    def __init__(self):
        self.clock, self.batches = -1, []
        self.queued = defaultdict(dict)  # By stem, and then by the frame that is due.
        self.mixer = WebMixer(self)

    def obey(self, commands, samples):
        self.batches.append(json.loads(commands))
        for _, _, stem, due, first, length in (each for each in self.batches[-1] if each[0] == "queue"):
            self.queued[stem][due] = np.frombuffer(samples, np.int16, 2 * length, 2 * first).reshape(-1, 2)
        return self.clock

    def wait(self, frames, each=FRAME):
        for _ in range(frames):
            self.clock += each
            self.mixer.flush()

    def sent(self, name):
        return [values for batch in self.batches for kind, *values in batch if kind == name]


def awake():
    page = Page()
    page.wait(1)
    return page


def noise(frames):
    return np.random.default_rng(frames).integers(-999, 999, (frames, 2), np.int16)


def test_until_the_speakers_wake_sounds_are_dropped_and_loops_wait():
    page = Page()
    page.mixer.play(0, CLICK, 1.0, 0.0)
    stinger = page.mixer.play_stems([noise(RATE)], 1.0, looped=False)
    page.mixer.play_stems([noise(RATE)], 0.0, looped=True).set_gain(0, 0.5)
    page.wait(3, each=0)
    assert not any(page.batches)
    assert not page.mixer.is_playing(0)
    assert not stinger.is_playing()
    page.wait(2)
    assert [gains for *_, gains in page.sent("open")] == [[0.5]]
    assert not page.sent("play")


def test_a_frames_calls_cross_once_and_a_voice_plays_for_as_long_as_its_sample():
    page = awake()
    page.mixer.play(3, CLICK, 0.5, -0.4)
    page.mixer.play(4, CLICK, 0.5, 1.0)
    page.wait(1)
    assert len(page.batches) == 2
    assert page.sent("adjust") == [[3, *ear_gains(0.5, -0.4)], [4, *ear_gains(0.5, 1.0)]]
    page.wait(3)
    assert page.mixer.is_playing(3)
    page.wait(1)
    assert not page.mixer.is_playing(3)


def test_a_sample_crosses_once_and_is_forgotten_when_it_dies():
    page, sample = awake(), CLICK.copy()
    for _ in range(3):
        page.mixer.play(0, sample, 1.0, 0.0)
        page.wait(1)
    assert (len(page.sent("load")), page.sent("forget")) == (1, [])
    del sample
    page.wait(1)
    assert page.sent("forget") == [page.sent("load")[0][:1]]


def test_loops_of_any_length_are_queued_end_to_end_one_chunk_a_frame_and_only_seconds_ahead():
    page, stems = awake(), [noise(2 * CHUNK + 17), noise(CHUNK // 2)]
    page.mixer.play_stems(stems, 1.0, looped=True)
    page.wait(300)
    assert max(sum(name == "queue" for name, *_ in batch) for batch in page.batches) == 1
    for number, stem in enumerate(stems):
        chunks = page.queued[number]
        heard = np.concatenate(list(chunks.values()))
        assert list(chunks)[1:] == np.cumsum([len(each) for each in chunks.values()])[:-1].tolist()
        assert np.array_equal(heard, np.resize(stem, heard.shape))
        assert 8 * RATE < len(heard) < 10 * RATE


def test_after_a_long_stall_a_loop_goes_on_from_where_it_would_have_been():
    page, stem = awake(), noise(3 * CHUNK + 5)
    page.mixer.play_stems([stem], 1.0, looped=True)
    page.wait(30)
    page.queued.clear()
    page.wait(1, each=60 * RATE)
    page.wait(1)
    assert 59 * RATE < min(page.queued[0]) < 60.5 * RATE
    for due, chunk in page.queued[0].items():
        assert np.array_equal(chunk, stem[due % len(stem) :][:CHUNK])


def test_a_stinger_plays_once():
    page, stem = awake(), noise(CHUNK + 9)
    deck = page.mixer.play_stems([stem], 1.0, looped=False)
    page.wait(40)
    assert deck.is_playing()
    page.wait(20)
    assert not deck.is_playing()
    assert np.array_equal(np.concatenate(list(page.queued[0].values())), stem)


def test_a_piece_that_stays_packed_sounds_as_it_does_from_disk(monkeypatch):
    monkeypatch.setattr(streaming, "load_score", short_score)
    page, library = awake(), streaming.StreamingLibrary()
    library.want(["bazaar"])
    assert not library.take("bazaar")
    whole = finish(fetch("bazaar", short_score("bazaar")))
    assert library.take("bazaar")
    assert library.missing() == []
    deck = page.mixer.play_stems(library.get("bazaar").stems, 1.0, looped=False)
    while deck.is_playing():
        page.wait(10)
    for number, stem in enumerate(whole.stems):
        assert np.array_equal(np.concatenate(list(page.queued[number].values())), stem)


def test_a_streams_pieces_are_due_end_to_end_until_it_runs_dry():
    page = awake()
    for frames in (2, 60, 1):
        page.mixer.stream(noise(4000), 100)
        page.wait(frames)
    first, second, third = (due for due, *_ in page.sent("stream"))
    assert second == first + 3900
    assert third > page.clock
    assert 0 < page.mixer.streamed_ahead() < third + 4000 - page.clock
