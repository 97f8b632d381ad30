"""Act II opens when the Sovereign falls, and a run that reaches its encore counts."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from acts import list_as_act1, tiny_act
from menus import bare_seat, values

from kickback import Game
from kickback.app.run import LiveRun
from kickback.formats.records import Record, change_records, load_records


def fell(gpu, level, **options):
    seat = bare_seat(gpu, LiveRun(Game(level, phase=3, **options)))
    seat.wait(1.0)
    seat.tap("Escape")  # Out of the Armory.
    seat.wait(3.0)
    seat.game.world.enemies[0].health = 0.001
    seat.wait(6.0)
    return seat


def test_it_is_locked_at_first_and_says_why_but_its_arenas_are_open(gpu):
    seat = bare_seat(gpu)
    seat.choose("Act II")
    assert (seat.title, values(seat)["Act II"]) == ("Kickback", "Locked")
    assert "Defeat the Sovereign" in seat.app.menu.page().items[seat.app.menu.selected].help
    seat.choose("Arenas")
    seat.choose("The Orrery")
    assert seat.game.setup.level == "orrery"


def test_his_fall_opens_it_at_once_and_for_good(gpu):
    assert fell(gpu, "boss:sovereign").app.notice == "Act II is open"
    seat = bare_seat(gpu)
    seat.choose("Act II")
    assert seat.game.setup.level == "act2"


@pytest.mark.parametrize(
    ("level", "options"),
    [
        ("boss:sovereign", {"god": True}),
        ("boss:sovereign", {"mods": ["toys"]}),
        ("boss:sovereign", {"tuning": {"movement.gravity": 20}}),
        ("boss:warden", {}),
    ],
)
def test_no_other_fall_does(gpu, level, options):
    fell(gpu, level, **options)
    assert values(bare_seat(gpu))["Act II"] == "Locked"


def test_nor_does_his_with_tuning_that_was_saved(gpu, home):
    home.mkdir(exist_ok=True)
    (home / "tuning.toml").write_text("player.health = 900")
    assert fell(gpu, "boss:sovereign").game.world.rules.player.health == 900
    assert values(bare_seat(gpu))["Act II"] == "Locked"


def test_a_record_from_before_there_was_an_act_ii_opens_it(gpu):
    def fill(records):
        records.add("act1", "", "score", Record(3723, (), 0, datetime.now(UTC), "standard", 12345))
        records.boards[0].rules = 8

    change_records([fill])
    assert values(bare_seat(gpu)).get("Act II", "") == ""


@pytest.mark.parametrize("encore", [True, False])
def test_a_run_that_is_left_in_an_encore_counts(gpu, monkeypatch, encore):
    first = tiny_act()
    last = replace(first.onward(), encore=encore)
    list_as_act1(monkeypatch, replace(first, onward=lambda: last))
    seat = bare_seat(gpu, LiveRun(Game("act1")))
    seat.wait(6.0)
    seat.app.keeper.leave(seat.app.run)
    board = load_records().board("act1", "")
    assert [(each.won, each.score) for each in (board.records if board else [])] == [(False, 200)] * encore
