import sys
from dataclasses import replace

import pytest
import seat as seating
from scores import decibels, short_score
from seat import Seat
from terminal import output, run

from kickback import Game
from kickback.app import loading
from kickback.app.app import App
from kickback.app.run import LiveRun
from kickback.content.levels import load_level
from kickback.view.audio.mixer import RATE
from kickback.view.audio.music import library, recorder
from kickback.view.audio.offline import OfflineMixer

pytestmark = pytest.mark.cold


@pytest.fixture
def mixer(monkeypatch):
    """Seats play short pieces into it, and no effects. Each step of loading seems to take a millisecond."""
    mixer, clock = OfflineMixer(), iter(range(10**9))
    monkeypatch.setattr(seating, "App", lambda host, display, _, run: App(host, display, mixer, run))
    monkeypatch.setattr(loading, "load_sounds", lambda *_: iter([0.5]))
    monkeypatch.setattr(library, "load_score", short_score)
    monkeypatch.setattr(loading, "monotonic", lambda: next(clock) / 1000)
    return mixer


def loudness(mixer):
    mixer.advance(4.0)
    return decibels(mixer.mix()[-4 * RATE :])


def test_the_title_comes_before_its_music_which_is_made_between_its_frames(gpu, mixer, home):
    seat = Seat(gpu, fps=10, size=(16, 9))
    seat.frame()
    assert seat.title
    assert not any(home.glob("cache/music-*"))
    while len(list(home.glob("cache/music-*.bin"))) < 2:
        assert seat.frames < 200
        seat.frame()
    assert seat.frames > 10
    assert loudness(mixer) > -45
    seat.app.launcher.start_level("yard")
    assert seat.app.is_playing()


def test_a_level_waits_for_its_music_so_that_none_is_made_in_the_fight(gpu, mixer, monkeypatch):
    seat = Seat(gpu, LiveRun(Game(replace(load_level("flat"), music="legion"))))
    seat.app.launcher.start_level("flat")
    assert not seat.app.is_playing()
    while not seat.app.is_playing():
        seat.frames += 60
        seat.frame()
    monkeypatch.delattr(recorder, "record")
    seat.frame()
    assert seat.game.tick <= 2
    seat.wait(2)
    assert loudness(mixer) > -45


def test_a_pause_lowers_the_music_and_its_setting_silences_it(gpu, mixer):
    seat = Seat(gpu, LiveRun(Game("flat")))
    seat.wait(2)
    playing = loudness(mixer)
    seat.tap("Escape")
    seat.wait(0.5)
    assert loudness(mixer) == pytest.approx(playing - 9, abs=1.5)
    seat.app.change_settings(music_volume=0.0)
    seat.wait(0.5)
    assert loudness(mixer) < -100


A_SECOND_OF_PLAY = """
from kickback import Game
from kickback.app.hosts.desktop_loop import open_game
from kickback.app.run import LiveRun

class Brief(LiveRun):
    def step(self, command=None):
        super().step(command)
        if self.game.tick == 60:
            print("played")
            raise SystemExit

open_game(Brief(Game("flat", spawn=["husk"]), "solid"))
"""


@pytest.mark.usefixtures("opengl")
def test_with_no_sound_device_the_game_runs_silent_and_says_so_once(home):
    done = run(
        sys.executable, "-c", A_SECOND_OF_PLAY, SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="gramophone"
    )
    assert output(done) == "played\n"
    assert done.stderr.count("without sound") == 1
    assert not any(home.glob("cache/music-*"))
