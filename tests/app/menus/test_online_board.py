"""The game with a real board, and with ones that fail it."""

import pytest
from boards import eventually, http, impostor, made_up, running_board, short_file, short_run
from menus import bare_seat, labels
from replays import commands_of

from kickback import Command, Game
from kickback.app.hosts.host import Typed
from kickback.app.keeping import replay_shelf
from kickback.app.keeping.outbox import unposted
from kickback.app.run import LiveRun
from kickback.formats.settings import load_settings
from kickback.net.board.server.store import Store


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    path = tmp_path_factory.mktemp("board") / "board.sqlite"
    store = Store(path)
    for place in range(1, 56):
        store.add(made_up(1000 - place, replay=short_file() if place == 51 else b"junk"), f"Rival {place}")
    with running_board(path) as board:
        yield board


def until(seat, holds):
    eventually(lambda: seat.frame() or holds())


def choose(seat, *rows):
    for label in rows:
        until(seat, lambda label=label: seat.title and label in labels(seat))
        seat.choose(label)


def scoring(gpu, address, seed=1, **options):
    """A seat in Endless, at its first score."""
    seat = bare_seat(gpu, LiveRun(Game("endless", seed, **options)), board=address)
    for command in commands_of(short_run(seed, **options)):
        seat.app.run.step(command)
    return seat


def test_a_run_is_posted_under_the_name_that_it_is_then_given_and_its_place_is_told(gpu, board):
    seat = scoring(gpu, board.url, difficulty="brutal")
    while not seat.app.run.is_over():
        seat.app.ticker.tick(Command())
    seat.wait_for("Your name")
    seat.wait(2.0)
    seat.type("ada")
    seat.tap("Enter")
    until(seat, lambda: seat.app.notice)
    assert (seat.app.notice, unposted()) == ("Place 1 of 1 on the online board: Endless, brutal", [])
    choose(seat, "Online")
    until(seat, lambda: seat.selected == "1 ada")


def test_a_run_outlasts_a_failing_board_a_full_shelf_and_quitting_and_then_a_copy_is_refused(
    gpu, board, home, monkeypatch
):
    with impostor() as server:
        server.answer = http(200, b"<html>")
        seat = scoring(gpu, server.url, seed=2)
        seat.app.launcher.show_title()
        until(seat, lambda: seat.app.notice)
        assert "not a Kickback board's (HTTP 200). The run is kept" in seat.app.notice
        server.answer = None
        seat.wait(20.0)
        assert len(server.heard) == 1
        until(seat, lambda: len(server.heard) == 2)  # And frames go on while it says nothing.
        seat.wait(1.0)
    (waiting,) = unposted()
    (home / "records.json").unlink()
    replay_shelf.mark_spare(waiting)
    monkeypatch.setattr(replay_shelf, "MOST_KEPT", 1)
    seat.app.close()
    scoring(gpu, "", seed=2, god=True).app.close()
    assert len(replay_shelf.shelved()) == 2

    seat = bare_seat(gpu, board=board.url)
    until(seat, lambda: "on the online board: Endless, standard" in seat.app.notice)
    seat = scoring(gpu, board.url, seed=2)
    seat.app.launcher.show_title()
    until(seat, lambda: "refused the run. This run is already on the board" in seat.app.notice)
    assert unposted() == []


def test_nothing_is_posted_with_no_board_or_of_an_unranked_run(gpu):
    with impostor() as server:
        for seat in scoring(gpu, ""), scoring(gpu, server.url, god=True):
            seat.app.launcher.show_title()
            seat.app.change_settings(board=server.url)
            seat.wait(2.0)
            assert (unposted(), seat.app.poster.waiting, server.heard) == ([], [], [])


def test_an_address_is_set_in_the_menu_and_a_rivals_replay_is_watched(gpu, board):
    seat = bare_seat(gpu)
    choose(seat, "Settings", "Online board", "Address")
    seat.frame(Typed("not one"))
    seat.tap("Enter")
    assert (seat.title, "not a board's address" in seat.app.notice) == ("Address", True)
    seat.tap(*["Backspace"] * 7)
    seat.frame(Typed(board.url.removeprefix("http://")))
    seat.tap("Enter", "Escape", "Escape")
    choose(seat, "Leaderboard", "Online board", "The Sunset Yard", "1 Rival 1")
    until(seat, lambda: "a replay that cannot be played" in seat.app.notice)
    seat.tap("ArrowRight")
    until(seat, lambda: seat.app.menu.page().subtitle.endswith("violent  /  none yet"))
    seat.tap("ArrowLeft")
    choose(seat, "Lower places", "51 Rival 51")
    until(seat, lambda: seat.app.viewer and seat.game.tick > 5)
    assert seat.app.run.evidence() == short_run()
    seat.app.launcher.leave_replay()
    until(seat, lambda: seat.title and seat.selected == "51 Rival 51")
    seat.app.close()
    assert load_settings()[0].board == board.url


def test_a_board_that_fails_says_so_and_can_be_asked_again(gpu):
    with impostor() as server:
        server.answer = b""
        seat = bare_seat(gpu, board=server.url)
        choose(seat, "Leaderboard", "Online board")
        until(seat, lambda: seat.selected == "Try again")
        assert seat.app.menu.page().items[0].help == "The board cannot be reached"
        server.answer = http(200, b"[]")
        seat.tap("Enter")
        until(seat, lambda: seat.app.menu.page().subtitle == "None yet")
