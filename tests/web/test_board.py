"""The browser game with a real board, which is of another origin."""

import pytest
from boards import http, impostor, made_up, running_board, short_file
from tabs import SIZE, Tab

from kickback import Game
from kickback.app.commands.simulate import simulate
from kickback.app.run import LiveRun
from kickback.formats.replay import encode_replay
from kickback.net.board.server.store import Store

OPEN = "Access-Control-Allow-Origin: *\r\n"


@pytest.fixture(scope="module")
def tab(chromium, site):
    with chromium.new_context(viewport={"width": SIZE[0], "height": SIZE[1]}) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        tab = Tab(context, site)
        assert tab.open() == "running", tab.complaints
        tab.run("app.draw = lambda: None\nfrom kickback.net.board import client")
        yield tab


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (None, "took too long to answer"),
        (b"", "cannot be reached"),
        (http(302, headers=f"{OPEN}Location: /elsewhere\r\n"), "cannot be reached"),
        (http(200, b"[%b]" % (b" " * (1 << 20)), OPEN), "gave an answer that is not a Kickback board's"),
    ],
    ids=["silent", "closed", "moved", "huge"],
)
def test_a_board_that_fails_is_explained(tab, answer, problem):
    with impostor() as server:
        server.answer = answer
        tab.run(f"client.SECONDS_TO_READ = {60 if answer is not None else 0.2}")
        tab.run(f"question = client.Client({server.url!r}).leaders(); client.SECONDS_TO_READ = 60")
        tab.until("question.is_over()")
        assert tab.value("question.problem") == f"The board {problem}"
        assert not any(b"elsewhere" in each for each in server.heard)


def test_an_address_is_pasted_a_run_is_posted_and_a_rival_is_watched(tab, tmp_path):
    rival = simulate(LiveRun(Game("yard", 77), "solid"), 60)
    Store(tmp_path / "board").add(made_up(replay=encode_replay(rival)), "Rival")
    with running_board(tmp_path / "board") as board:
        tab.choose("Settings", "Online board", "Address")
        tab.until("app.menu.is_typing()")
        tab.frames()  # The page is asked for text in the frame after that.
        tab.page.evaluate("text => navigator.clipboard.writeText(text)", board.url)
        tab.press("Control+v")
        tab.frames()  # The clipboard answers in its own time.
        tab.press("Enter")
        assert tab.value("app.settings.board") == board.url

        tab.run("from kickback.formats.folders import replays_folder\nrun = replays_folder() / 'run.kbr'")
        tab.write(tab.value("str(run)"), short_file())
        for words in "Place 1 of 1 on the online board: Endless", "This run is already on the board":
            tab.run("app.poster.offer(run)")
            tab.until_told(words)

        tab.press("Escape", "Escape")
        tab.choose("Leaderboard", "Online board", "The Sunset Yard", "1 Rival")
        tab.until("app.viewer and app.world.tick > 5")
        assert tab.value("app.run.game.setup.seed") == 77
