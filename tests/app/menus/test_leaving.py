import pytest
from duels import ONE_BRUTE, stand_in
from menus import bare_seat
from playing import small_playground

from kickback import Command, Game
from kickback.app.run import LiveRun
from kickback.sim.clock import ticks


def into(gpu, monkeypatch, level, seconds):
    stand_in(monkeypatch, level, ONE_BRUTE, one_life=level == "endless")
    seat = bare_seat(gpu, LiveRun(Game(level)))
    seat.game.world.clock = ticks(seconds)
    return seat, seat.app.run


@pytest.mark.parametrize(
    ("level", "seconds", "asks"),
    [("act1", 40, True), ("endless", 40, True), ("act1", 20, False), ("yard", 40, False)],
)
def test_one_tap_starts_over_unless_a_long_run_would_be_lost(gpu, monkeypatch, level, seconds, asks):
    seat, run = into(gpu, monkeypatch, level, seconds)
    seat.tap("Backspace")
    assert (seat.app.run is run) == asks
    if asks:
        seat.tap("Enter")
        assert (seat.title, seat.app.run) == (None, run)
        seat.tap("Backspace", "Backspace")
        assert seat.app.run is not run


@pytest.mark.parametrize("way", ["Start over", "Title screen", "Quit"])
def test_each_way_out_of_the_pause_menu_asks_first(gpu, monkeypatch, way):
    seat, run = into(gpu, monkeypatch, "act1", 40)
    seat.tap("Escape")
    seat.choose(way)
    assert (seat.title, seat.app.run, seat.app.running) == (f"{way}?", run, True)
    seat.choose(way)
    assert seat.app.run is not run or not seat.app.running


def test_a_backspace_too_many_after_the_spawn_menu_loses_nothing(gpu, monkeypatch):
    small_playground(monkeypatch)
    seat = bare_seat(gpu, LiveRun(Game("playground")))
    run = seat.app.run
    for _ in range(ticks(31)):
        run.game.step(Command(move=(0, 0.1)))
    seat.tap("KeyG", "Backspace", "Backspace")
    assert (seat.title, seat.app.run) == ("Start over?", run)
