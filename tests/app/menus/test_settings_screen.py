import pytest
from seat import Blind, Seat

from kickback import Game
from kickback.app.menus.settings_screen import PAGES
from kickback.app.run import LiveRun
from kickback.formats.settings import Settings, load_settings

NAMES = set(Settings.__struct_fields__)


@pytest.fixture
def seat(gpu):
    return Seat(gpu, LiveRun(Game("flat")), display=Blind)


def changed(before, after):
    return {name for name in NAMES if getattr(before, name) != getattr(after, name)}


def test_every_setting_has_a_row_that_explains_it_changes_it_and_saves_it(seat):
    app, reached = seat.app, set()
    for page in PAGES.values():
        for row, item in enumerate(page(app).items):
            assert item.help or item.label == "Back"
            for way in (1, -1) if item.nudge else ():
                before = app.settings
                page(app).items[row].nudge(way)
                assert len(changed(before, app.settings)) <= 1
                reached |= changed(before, app.settings)
    assert NAMES - reached == {"bindings", "board", "character", "difficulty"}  # Which have other pages.
    app.close()
    assert load_settings() == (app.settings, [])


def test_a_page_resets_its_own_settings_and_asks_first(seat):
    seat.app.change_settings(flashes=0.0, view_bob=0.5, fov=80.0)
    mine = seat.app.settings
    seat.app.interrupt(PAGES["settings"])
    for label in ("Comfort", "Reset to defaults", "Keep them"):
        seat.choose(label)
    assert seat.app.settings == mine
    for label in ("Reset to defaults", "Reset"):
        seat.choose(label)
    assert (seat.title, changed(mine, seat.app.settings)) == ("Comfort", {"flashes", "view_bob"})
    for label in ("Back", "Reset everything", "Reset"):
        seat.choose(label)
    seat.app.close()
    assert seat.app.settings == load_settings()[0] == Settings()


@pytest.mark.parametrize(("rate", "way", "next_rate"), [(75, 1, 90), (75, -1, 60), (500, 1, "unlimited")])
def test_a_frame_rate_from_the_file_takes_its_place_among_those_offered(seat, rate, way, next_rate):
    seat.app.change_settings(frame_rate=rate)
    seat.app.interrupt(PAGES["display"])
    seat.select("Frame rate")
    seat.tap("ArrowRight" if way > 0 else "ArrowLeft")
    assert seat.app.settings.frame_rate == next_rate
