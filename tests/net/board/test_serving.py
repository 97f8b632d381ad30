"""`kickback board` and `kickback post`, as real processes."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import quote

import psutil
import pytest
from boards import eventually, made_up, running_board, short_file, short_run
from terminal import kickback, output, refusal, run

from kickback.net.board.messages import LARGEST_REPLAY, RefusedError
from kickback.net.board.server import verifier
from kickback.net.board.server.limits import Limits
from kickback.net.board.server.store import Store
from kickback.net.board.server.verifier import Verifier

# The board, but that it stops for ever between writing a run and committing it.
STALLING = """
import time
from kickback.app.cli import main
from kickback.net.board.server import store

def stall(db, entry):
    db.execute("INSERT INTO replays VALUES (-1, zeroblob(8000000))")  # More than is held in memory.
    print("writing", flush=True)
    time.sleep(600)

store._place_of = stall
main()
"""


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    path = tmp_path_factory.mktemp("board") / "board.sqlite"
    Store(path).add(made_up(7, level="spire"), '<b>&"Ada')
    with running_board(path, "--posts", 1000) as board:
        yield board


def workers_of(board):
    started = psutil.Process(board.process.pid).children()
    return [each for each in started if "kickback.net.board.server.worker" in each.cmdline()]


def test_a_posted_file_is_ranked_listed_served_and_refused_a_second_time(board, tmp_path):
    file = tmp_path / "run.kbr"
    file.write_bytes(short_file())
    said = output(kickback("post", file, "--board", board.url, "--name", "Zoë\u202e\n&x=1"))
    assert said == "Place 1 of 1 on the online board: Endless, standard\n"
    (entry,) = board.ask("/api/entries?level=endless").json["entries"]
    assert (entry["name"], entry["score"]) == ("Zoë &x=1", short_run().header.result.score)
    assert board.ask(f"/api/replays/{entry['id']}").body == short_file()
    said = refusal("post", file, "--board", board.url, "--name", "Thief")
    assert "was refused. This run is already on the board: place 1 on standard, by Zoë" in said


def test_a_refusal_has_a_code_and_a_reason(board):
    answer = board.post(short_file(god=True), quote("\ud800", errors="surrogatepass"))
    assert (answer.status, answer.json) == (422, {"code": "unranked", "reason": "This run has god mode on"})
    for large in bytes(LARGEST_REPLAY + 1), iter([bytes(LARGEST_REPLAY), b"and in chunks"]):
        assert board.post(large).json == {"code": "too_large", "reason": "A replay may be at most 8 MB"}


def test_bad_requests_are_explained(board):
    for path, status in {
        "/api/entries": 400,
        "/api/entries?level=yard&start=-1": 400,
        f"/api/tables?rules={'9' * 30}": 400,
        "/?level=%3Cb%3E": 400,
        "/api/replays/999": 404,
        "/static/store.py": 404,
    }.items():
        answer = board.ask(path)
        assert (answer.status, bool(answer.json["reason"])) == (status, True), path


def test_the_page_has_names_as_text_allows_no_script_and_has_its_files(board):
    for path in "/", "/?level=spire":
        page = board.ask(path)
        assert b'>&lt;b&gt;&amp;"Ada<' in page.body
        assert page.headers["content-security-policy"].startswith("default-src 'none'; style-src 'self';")
    for name in "board.css", "icon.svg", "skyline.svg", "headline.ttf", "body.ttf":
        assert board.ask(f"/static/{name}").status == 200


def test_another_site_may_ask_and_may_read_a_refusal(board):
    origin = {"Origin": "https://game.example"}
    asked = board.ask(
        "/api/replays", method="OPTIONS", headers=origin | {"Access-Control-Request-Method": "POST"}
    )
    for answer in asked, board.ask("/api/tables", headers=origin), board.ask("/api/entries", headers=origin):
        assert answer.headers["access-control-allow-origin"] == "*"


@pytest.mark.skipif(os.name == "nt", reason="a launcher stands between the processes there")
def test_a_check_that_hangs_blocks_no_page_and_one_that_dies_harms_nothing(board):
    with ThreadPoolExecutor() as pool:
        hung = pool.submit(board.post, short_file(3))
        (worker,) = eventually(lambda: workers_of(board))
        worker.suspend()
        try:
            queued = pool.submit(board.post, b"junk")
            eventually(lambda: board.ask("/health").json["waiting"] == 2)
            assert [board.ask(path).status for path in ("/", "/health", "/api/tables")] == [200] * 3
            assert (board.post(b"more").json["code"], hung.done()) == ("busy", False)
        finally:
            worker.kill()
        assert [each.result().status for each in (hung, queued)] == [
            503,
            422,
        ]  # The first may be tried again.


@pytest.mark.parametrize(
    ("limits", "code"), [(Limits(seconds=0), "too_slow"), (Limits(megabytes=5), "too_heavy")]
)
def test_a_check_is_ended_at_its_limit(limits, code):
    before = psutil.Process().children()
    with pytest.raises(RefusedError) as caught:
        asyncio.run(Verifier(limits).verify(short_file()))
    assert caught.value.code == code
    assert set(psutil.Process().children()) <= set(before)


@pytest.mark.parametrize(("options", "status"), [((), 429), (("--proxy", "127.0.0.1"), 413)])
def test_posts_are_rationed_by_sender_and_only_a_proxy_may_name_one(tmp_path, options, status):
    with running_board(tmp_path / "board", "--posts", 1, *options) as board:
        senders = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in (1, 1, 2)]
        answers = [board.post(bytes(LARGEST_REPLAY + 1), headers=each) for each in senders]
    assert [each.status for each in answers] == [413, 429, status]
    assert 0 < int(answers[1].headers["retry-after"]) <= 60


@pytest.mark.skipif(os.name == "nt", reason="a launcher stands between the processes there")
def test_a_board_that_is_killed_mid_write_keeps_every_run_that_it_accepted(tmp_path):
    path = tmp_path / "board"
    with running_board(path) as board:
        accepted = board.post(short_file(), "Ada").json  # And it is killed at once.
    with running_board(path, command=[sys.executable, "-c", STALLING]) as board, ThreadPoolExecutor() as pool:
        cut_off = pool.submit(board.post, short_file(2), "Bo")
        assert board.process.stdout.readline() == "writing\n"
        during = board.ask("/api/entries?level=endless").json
        board.process.kill()
        assert cut_off.exception() is not None
    assert path.with_name("board-wal").stat().st_size > 1 << 20
    with running_board(path) as board:
        assert board.ask("/api/entries?level=endless").json == during == accepted
        assert board.ask(f"/api/replays/{accepted['entries'][0]['id']}").body == short_file()
        assert board.post(short_file(2), "Bo").json["total"] == 2


def test_it_listens_only_on_loopback_and_says_when_its_port_is_taken(board, tmp_path):
    assert board.url.startswith("http://127.0.0.1:")
    with suppress(psutil.AccessDenied):
        assert {each.laddr.ip for each in psutil.Process(board.process.pid).net_connections()} <= {
            "127.0.0.1"
        }
    port = board.url.rpartition(":")[2]
    assert f"cannot listen on 127.0.0.1 at port {port}" in refusal("board", "--port", port)


def test_without_the_extra_or_a_board_the_commands_say_what_to_do():
    without = "import sys; sys.modules['uvicorn'] = None; from kickback.app.cli import main; main()"
    done = run(sys.executable, "-c", without, "board")
    assert (done.returncode, "pip install '.[board]'" in done.stderr) == (2, True)
    assert "no board is set" in refusal("post", "run.kbr")


def test_a_check_that_is_kept_waiting_may_be_tried_again(monkeypatch):
    monkeypatch.setattr(verifier, "_WORKER", (sys.executable, "-S", "-c", "import time; time.sleep(600)"))
    with pytest.raises(RefusedError) as caught:
        asyncio.run(Verifier(Limits(seconds=1, delay=0.0)).verify(b"run"))
    assert caught.value.code == "busy"
