import json

import pytest
import seat as seating
from acts import tiny_act
from scores import short_score
from seat import Seat

from kickback import Game
from kickback.app import loading
from kickback.app.app import App
from kickback.app.hosts import orders, web_oven
from kickback.app.hosts.web_oven import WebOven
from kickback.app.run import LiveRun
from kickback.content.sounds import MENU_MOVE, MENU_SELECT
from kickback.view.audio.bank import is_kept
from kickback.view.audio.music import library, streaming
from kickback.view.audio.offline import OfflineMixer

pytestmark = pytest.mark.cold


class Kitchen:
    """A worker that shares the cache folder, and works only when it is told to."""

    def __init__(self):
        self.doing, self.told = None, []

    def order(self, order):
        self.doing = order

    def rest(self):
        self.doing = None

    def look_for(self, file):
        self.told.append(("looked", file))

    def remove(self, file):
        pass

    def keep_made(self):
        pass

    def news(self):
        told, self.told = self.told, []
        return json.dumps(told)

    def finish(self):
        list(orders.filling(self.doing))
        self.told.append(("filled", self.doing))


@pytest.fixture
def visit(gpu, monkeypatch):
    for module in (library, streaming):
        monkeypatch.setattr(module, "load_score", short_score)
    for module in (loading, orders, web_oven):
        monkeypatch.setattr(module, "every_sound", lambda _: [MENU_MOVE, MENU_SELECT])

    def visiting(run=None):
        kitchen = Kitchen()

        class Visited(App):
            def __init__(self, host, display, _, run):
                super().__init__(host, display, OfflineMixer(), run)
                self.oven = WebOven(self, kitchen)

            def frame(self, now, inputs):
                super().frame(now, inputs)
                self.oven.follow()

        monkeypatch.setattr(seating, "App", Visited)
        seat = Seat(gpu, run, fps=20, size=(16, 16))
        seat.wait(0.2)
        return seat, kitchen

    return visiting


def test_the_title_makes_no_sound_itself_and_the_worker_rests_when_all_is_made(visit):
    seat, kitchen = visit()
    seat.wait(1.0)
    assert not is_kept(MENU_SELECT)
    made = []
    while kitchen.doing:
        made.append(kitchen.doing)
        kitchen.finish()
        seat.frame()
    assert made == ["sounds", "music embers", "music bazaar"]
    assert is_kept(MENU_SELECT)
    assert seat.app.music.library.get("embers")


def test_a_level_begins_without_its_music_which_needs_no_worker_on_the_next_visit(visit):
    seat, kitchen = visit(LiveRun(Game("flat")))
    assert seat.app.is_playing()
    assert (kitchen.doing, seat.app.music.library.get("updraft")) == ("music updraft", None)
    kitchen.finish()
    seat, kitchen = visit(LiveRun(Game("flat")))
    assert seat.app.music.library.get("updraft")
    assert kitchen.doing is None


def test_music_that_is_no_longer_wanted_gives_way(visit):
    seat, kitchen = visit()
    kitchen.finish()
    seat.frame()
    assert kitchen.doing == "music embers"
    seat.app.launcher.start_level("flat")
    while seat.app.loader.is_busy():
        seat.frame()
    seat.wait(0.2)
    assert kitchen.doing == "music updraft"


def test_the_next_levels_light_is_ordered_after_the_music(visit):
    seat, kitchen = visit(LiveRun(Game(tiny_act())))
    assert kitchen.doing.startswith("music")
    kitchen.finish()
    seat.frame()
    assert kitchen.doing == "light last"
    assert seat.app.loader.ahead.awaits_light


@pytest.mark.parametrize(("said", "cause"), [("Traceback\nMemoryError\n", "MemoryError"), ("", "")])
def test_with_a_broken_worker_the_page_makes_its_own_sounds_and_says_why_there_is_no_music(
    visit, caplog, said, cause
):
    seat, kitchen = visit()
    kitchen.told.append(("broken", said))
    while not seat.app.loader.is_idle:
        seat.frame()
    assert is_kept(MENU_SELECT)
    assert f"The music 'embers' stays silent: the worker failed: {cause}" in caplog.messages
