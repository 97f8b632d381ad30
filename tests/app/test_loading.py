from itertools import count

import pytest
from seat import Seat

from kickback import Game
from kickback.app import loading
from kickback.app.hosts.host import Button, FocusLost
from kickback.app.run import LiveRun
from kickback.view.render import renderer
from kickback.view.render.gpu import Draw


@pytest.fixture
def slow(monkeypatch):
    """Every step of loading seems to take a second."""
    monkeypatch.setattr(loading, "monotonic", count().__next__)


@pytest.mark.usefixtures("slow")
def test_the_title_comes_before_guns_and_enemies_which_are_made_between_its_frames(gpu, monkeypatch):
    with monkeypatch.context() as without:
        without.delattr(renderer, "EnemyLayer")
        without.delattr(renderer, "HandsLayer")
        seat = Seat(gpu)
        while not seat.game.tick:
            seat.frame()
    while not seat.app.loader.is_idle:
        assert seat.frames < 300
        assert seat.title
        seat.frame()
    monkeypatch.delattr(Draw, "rehearse")
    monkeypatch.delattr(Draw, "__init__")
    seat.app.launcher.start_level("yard")
    assert seat.app.is_playing()


@pytest.mark.usefixtures("slow")
@pytest.mark.cold
def test_a_bake_shows_its_progress_and_the_run_waits_for_it(gpu, monkeypatch):
    seat, shares, names = Seat(gpu, LiveRun(Game("flat"))), [], set()
    monkeypatch.setattr(
        "kickback.app.picture.draw_loading",
        lambda _, share, name, __: (shares.append(share), names.add(name)),
    )
    seat.app.launcher.start_level("range")
    while not seat.app.is_playing():
        assert seat.game.tick == 0
        seat.frame()
    assert shares == sorted(shares)
    assert len(set(shares)) > 4
    assert names == {"The Range"}


@pytest.mark.usefixtures("slow")
def test_leaving_the_window_in_the_frame_that_begins_a_load_pauses_the_level(gpu):
    seat = Seat(gpu)
    while not seat.game.tick:
        seat.frame()
    seat.frame(Button(seat.now, "Enter", True), FocusLost(seat.now))
    while not seat.title:
        assert not seat.app.is_playing()
        seat.frame()
    assert seat.selected == "Resume"
