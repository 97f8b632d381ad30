import shutil
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from courses import course, finish
from mapping import entity
from menus import bare_seat, labels, values
from terminal import output, run

from kickback import Game
from kickback.app.run import LiveRun
from kickback.formats.records import Record, change_records, load_records, records_path
from kickback.view.ui.times import gap_text, time_text

ON_THE_GOAL = entity("info_player_start", origin="0 196 24")
TITLE_ALONE = """
import sys
from types import SimpleNamespace
from kickback.app.keeping.best_times import BestTimes
from kickback.app.menus.level_screens import level_items
from kickback.content.levels import LISTINGS
from kickback.formats.learning import Learnt
from kickback.formats.settings import Settings
app = SimpleNamespace(keeper=SimpleNamespace(times=BestTimes()), settings=Settings())
app.launcher = SimpleNamespace(start_level=print)
app.tutor = SimpleNamespace(learnt=Learnt())
for listing in LISTINGS:
    level_items(app, listing.kind)
print([each.id for each in LISTINGS if f"kickback.content.levels.{each.id}" in sys.modules])
"""


@pytest.fixture
def path(home):
    (home / "maps").mkdir(parents=True)
    return course(home / "maps")


def figures(seat):
    return dict(seat.app.menu.page().figures)


def kept(game):
    return [time.ticks for time in load_records().board(game.setup.level, game.setup.edition).top()]


def test_the_finish_compares_each_run_with_the_best_before_it(gpu, path):
    seat, times, pages = bare_seat(gpu, LiveRun(Game(path))), [], []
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
    seat = bare_seat(gpu, LiveRun(Game(path)))
    seat.tap("KeyZ", "KeyX")
    finish(seat)
    assert seat.title == "Finished"
    run = LiveRun(Game(course(path.parent, name="here.map", start=ON_THE_GOAL)), "random")
    bare_seat(gpu, run).wait_for("The end")
    assert (run.game.outcome, run.game.ranked) == ("won", True)
    assert not records_path().exists()


def test_the_list_of_maps_shows_a_best_time_until_the_map_changes(gpu, path):
    seat = bare_seat(gpu, LiveRun(Game(path)))
    time = finish(seat)
    seat.app.launcher.show_title()
    seat.choose("More levels")

    def listed():
        seat.choose("Your maps")
        item = seat.app.menu.page().items[0]
        seat.tap("Escape")
        return item.label, item.value

    assert listed() == ("dash", time_text(time))
    course(path.parent, checkpoints=2)
    assert listed() == ("dash", "")


def test_a_map_that_is_put_back_as_it_was_has_its_first_board_again(gpu, path):
    for checkpoints in (1, 2, 1):
        course(path.parent, checkpoints)
        finish(bare_seat(gpu, LiveRun(Game(path))))
    seat = bare_seat(gpu)
    seat.choose("Leaderboard")
    assert ["another edition" in item.help for item in seat.app.menu.page().items[:2]] == [False, True]
    seat.tap("Enter")
    assert len(seat.app.menu.page().cells) == 2


def test_each_row_shows_its_best_and_a_boss_its_time_at_the_chosen_difficulty(gpu):
    def fill(records):
        run = Record(3723, (), 0, datetime.now(UTC), "standard", 12345)
        for level, ranking in (("act1", "score"), ("boss:warden", "score"), ("course", "time")):
            records.add(level, "", ranking, run)

    change_records([fill])
    seat = bare_seat(gpu)
    assert seat.selected == "Act I"
    assert values(seat)["Act I"] == "12,345"
    assert values(seat)["Bosses"].startswith("1 of ")
    seat.choose("More levels")
    assert values(seat)["The Sky Road"] == "1:02.05"
    seat.choose("Back")
    seat.choose("Bosses")
    assert values(seat)["The Warden"] == "1:02.05"
    seat.choose("Difficulty")
    assert values(seat)["The Warden"] == ""


def test_times_from_an_older_game_stay_on_the_leaderboard_marked_as_such(gpu, home):
    seat = bare_seat(gpu)
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[2] / "formats" / "records-1.json", records_path())
    seat.choose("Leaderboard")
    assert values(seat)["The Sky Road"] == "1:23.00 old"
    assert labels(seat) == ["The Sky Road", "tårn", "tårn", "Back"]
    seat.choose("The Sky Road")
    page = seat.app.menu.page()
    assert "older rules" in page.subtitle
    assert [cells[2] for cells in page.cells] == ["1:23.00", "1:28.68", "1:41.66"]


def test_with_a_damaged_file_the_player_is_told_and_times_last_for_the_sitting(gpu, path):
    records_path().write_text("{")
    seat = bare_seat(gpu, LiveRun(Game(path)))
    assert "records.json is damaged" in seat.app.notice
    time = finish(seat)
    assert seat.title == "New best"
    seat.tap("Backspace")
    assert seat.app.keeper.times.to_beat.ticks == time
    assert records_path().read_text() == "{"


def test_the_title_lists_levels_without_building_them():
    assert output(run(sys.executable, "-c", TITLE_ALONE)).strip() == "[]"


def test_a_time_that_could_not_be_saved_still_stands_and_is_saved_with_the_next(gpu, path, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    seat = bare_seat(gpu, LiveRun(Game(path)))
    with monkeypatch.context() as patch:
        patch.setattr("kickback.formats.records.write_atomically", full_disk)
        first = finish(seat)
    seat.tap("Backspace")
    second = finish(seat, 1.0)
    assert (seat.title, kept(seat.game)) == ("Finished", [first, second])
