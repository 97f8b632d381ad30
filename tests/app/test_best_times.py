import sys
from datetime import UTC, datetime

import pytest
from courses import course, finish
from mapping import entity
from seat import Seat
from terminal import output, run

from kickback import Game
from kickback.app.run import LiveRun
from kickback.content.levels import LISTINGS, load_level
from kickback.formats.records import Time, load_records, records_path, save_time
from kickback.view.ui.times import gap_text, time_text

ON_THE_GOAL = entity("info_player_start", origin="0 196 24")
TITLE_ALONE = """
import sys
from types import SimpleNamespace
from kickback.app.best_times import BestTimes
from kickback.app.level_screens import level_items
level_items(SimpleNamespace(keeper=SimpleNamespace(times=BestTimes()), start_level=print))
print([name for name in sys.modules if name.startswith("kickback.content.levels.course")])
"""


@pytest.fixture
def path(home):
    (home / "maps").mkdir(parents=True)
    return course(home / "maps")


def figures(seat):
    return dict(seat.app.menu.page().figures)


def kept(game):
    return [time.ticks for time in load_records().times(game.setup.level, game.setup.edition)]


def test_the_finish_compares_each_run_with_the_best_before_it(gpu, path):
    seat, times, pages = Seat(gpu, LiveRun(Game(path)), fps=10), [], []
    for dawdle in (0.5, 1.0, 0.0):
        times.append(finish(seat, dawdle))
        pages.append((seat.title, figures(seat)["Difference"]))
        assert figures(seat)["Time"] == time_text(times[-1])
        seat.tap("Backspace")
    first, slow, fast = times
    assert pages == [
        ("New best", "-"),
        ("Finished", gap_text(slow, first)),
        ("New best", gap_text(fast, first)),
    ]
    assert kept(seat.game) == [fast, first, slow]
    assert 0 < seat.app.keeper.times.to_beat.splits[1] < fast


def test_practice_and_bots_set_no_time(gpu, path):
    seat = Seat(gpu, LiveRun(Game(path)), fps=10)
    seat.tap("KeyZ", "KeyX")
    finish(seat)
    assert seat.title == "Finished"
    run = LiveRun(Game(course(path.parent, name="here.map", start=ON_THE_GOAL)), "random")
    Seat(gpu, run, fps=10).wait_for("The end")
    assert (run.game.outcome, run.game.ranked) == ("won", True)
    assert not records_path().exists()


def test_the_list_of_maps_shows_a_best_time_until_the_map_changes(gpu, path):
    seat = Seat(gpu, LiveRun(Game(path)), fps=10)
    time = finish(seat)
    seat.app.show_title()

    def listed():
        seat.choose("Your maps")
        item = seat.app.menu.page().items[0]
        seat.tap("Escape")
        return item.label, item.value

    assert listed() == ("dash", time_text(time))
    course(path.parent, checkpoints=2)
    assert listed() == ("dash", "")


def test_the_title_shows_the_courses_best_time(gpu):
    level = load_level("course")
    save_time(level.id, level.edition, Time(3723, (), 0, datetime.now(UTC)))
    values = {item.label: item.value for item in Seat(gpu).app.menu.page().items}
    assert values[level.name] == "1:02.05"


def test_with_a_damaged_file_the_player_is_told_and_times_last_for_the_sitting(gpu, path):
    records_path().write_text("{")
    seat = Seat(gpu, LiveRun(Game(path)), fps=10)
    assert "records.json is damaged" in seat.app.notice
    time = finish(seat)
    assert seat.title == "New best"
    seat.tap("Backspace")
    assert seat.app.keeper.times.to_beat.ticks == time
    assert records_path().read_text() == "{"


def test_the_title_lists_levels_truly_without_building_them():
    assert output(run(sys.executable, "-c", TITLE_ALONE)).strip() == "[]"
    for listing in LISTINGS:
        level = load_level(listing.id)
        assert listing == (level.id, level.name, level.summary)


def test_a_time_that_could_not_be_saved_still_stands_and_is_saved_with_the_next(gpu, path, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    seat = Seat(gpu, LiveRun(Game(path)), fps=10)
    with monkeypatch.context() as patch:
        patch.setattr("kickback.formats.records.write_atomically", full_disk)
        first = finish(seat)
    seat.tap("Backspace")
    second = finish(seat, 1.0)
    assert (seat.title, kept(seat.game)) == ("Finished", [first, second])
