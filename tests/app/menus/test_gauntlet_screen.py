import subprocess
import sys
from datetime import UTC, datetime

import pytest
from menus import bare_seat, labels
from sprints import sprint, stand_in, to_the_results

from kickback import Game
from kickback.app.listed import ROOMS
from kickback.app.picture import _briefing
from kickback.app.run import LiveRun
from kickback.content.modes.medals import MEDAL_TIMES, RANK_TIMES
from kickback.formats.records import Record, RoomBest, RoomTime, change_records, load_records
from kickback.sim.clock import ticks, time_text
from kickback.sim.rules import RULES_VERSION
from kickback.view.ui.times import gap_text

PAGE_ALONE = """
import sys
from types import SimpleNamespace
from kickback.app.keeping.best_times import BestTimes
from kickback.app.listed import ROOMS
from kickback.app.menus.gauntlet_screen import gauntlet
from kickback.formats.settings import Settings
keeper = SimpleNamespace(times=BestTimes())
gauntlet(SimpleNamespace(keeper=keeper, launcher=SimpleNamespace(start_level=print), back=print, settings=Settings()))
print([room for room in ROOMS if f"kickback.content.levels.{room}" in sys.modules])
"""


@pytest.fixture(autouse=True)
def short_gauntlet(monkeypatch):
    stand_in(monkeypatch)


def mark(room, medal):
    return ticks(MEDAL_TIMES[room][medal])


def keep(room, time, rules=RULES_VERSION):
    change_records(
        [lambda records: records.add_room(RoomBest(room, rules, time, datetime.now(UTC), "standard"))]
    )


def test_the_page_shows_each_best_its_medal_and_the_next_but_the_fourth_only_once_won(gpu):
    for medal, room in enumerate(ROOMS[:4]):
        keep(room, mark(room, medal))
    keep(ROOMS[4], mark(ROOMS[4], 0) + 1, rules=0)
    run = Record(ticks(RANK_TIMES[1]), (), 0, datetime.now(UTC))
    change_records([lambda records: records.add("gauntlet", "", "time", run)])
    seat = bare_seat(gpu)
    seat.choose("Gauntlet")
    page = seat.app.menu.page()
    assert page.medals == [None, "bronze", "silver", "gold", "dev", "", "", ""]
    assert page.cells[0][-2:] == ("RANK B", f"A {time_text(ticks(RANK_TIMES[2]))}")
    assert page.cells[1][-1] == f"Silver {time_text(mark(ROOMS[0], 1))}"
    assert [cells[-1].split()[0] for cells in page.cells[2:]] == ["Gold", *"\N{EN DASH}" * 2, *["Bronze"] * 3]
    assert page.cells[5][1].endswith(" OLD")
    assert [row for row, item in enumerate(page.items) if "Dev" in item.help] == [4]
    seat.choose("2   The Sluice")
    assert seat.game.setup.level == "sluice"


def test_the_page_builds_no_room():
    assert subprocess.check_output([sys.executable, "-c", PAGE_ALONE], text=True) == "[]\n"


def test_a_whole_run_ends_with_its_rank_and_rooms_and_one_key_starts_it_over(gpu):
    keep("canal", 6000)
    seat = bare_seat(gpu, LiveRun(Game("gauntlet")))
    assert _briefing(seat.app, True).room_best == 6000
    sprint(seat)
    page, world = to_the_results(seat), seat.game.world
    first, second = world.splits
    (record,) = load_records().board("gauntlet", "").records
    assert record.splits == (first.clock, world.clock)
    assert record.rooms == (RoomTime(first.time, 1), RoomTime(second.time, 1))
    assert (page.title, dict(page.figures)["Rank"]) == ("New best", "S")
    assert [(line.label, line.medal, *line.cells) for line in page.panels[0].lines] == [
        ("Canal", "dev", time_text(first.time), gap_text(first.time, 6000).partition(".")[0], "+1 s"),
        ("Sluice", "dev", time_text(second.time), "\N{EN DASH}", "+1 s"),
    ]
    seat.tap("Backspace")
    briefing = _briefing(seat.app, True)
    assert (seat.title, seat.game.world.splits, briefing.best, briefing.room_best) == (
        None,
        [],
        record,
        first.time,
    )


def test_a_room_ends_with_its_medal_and_the_next_against_its_best_from_any_run(gpu):
    keep("canal", best := mark("canal", 2))
    seat = bare_seat(gpu, LiveRun(Game("canal")))
    seat.wait(2.0)
    seat.game.world.clock = mark("canal", 1) + 1
    sprint(seat)
    page = to_the_results(seat)
    medal = page.panels[0]
    assert (page.title, dict(page.figures)["Best"], medal.medal) == ("Finished", time_text(best), "bronze")
    assert [(line.label, line.lit) for line in medal.lines] == [
        ("Gold", False),
        ("Silver", True),
        ("Bronze", False),
    ]
    assert load_records().room_best("canal").ticks == best


def test_the_pause_menu_restarts_the_room_with_the_clock_running(gpu):
    seat = bare_seat(gpu, LiveRun(Game("canal")))
    seat.tap("Escape")
    assert "Restart the room" not in labels(seat), "during the countdown"
    seat.tap("Escape")
    seat.wait(3.5)
    assert seat.game.players[0].position[2] < 0.0
    seat.tap("Escape")
    seat.choose("Restart the room")
    seat.wait(0.2)
    assert (seat.game.players[0].position[2] > 20.0, seat.game.world.clock > 120, seat.game.ranked) == (
        True,
    ) * 3
