import pytest
from boards import eventually, http, impostor, short_run, with_setup

from kickback.formats.errors import InputError
from kickback.formats.replay import encode_replay
from kickback.net.board import client
from kickback.net.board.client import Client, board_url

NO_ENTRY = (
    b'{"table":{"rules":1,"level":"yard","difficulty":"brutal"},"ranking":"time","total":1,"entries":[]}'
)


def problem_of(question):
    eventually(question.is_over)
    assert question.answer is None
    return question.problem


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("Example.org", "https://example.org"),
        ("localhost:8470/", "http://localhost:8470"),
        ("[::1]:8470", "http://[::1]:8470"),
        (" https://example.org:444/Board/?level=yard ", "https://example.org:444/Board"),
    ],
)
def test_an_address_is_completed(typed, url):
    assert board_url(typed) == board_url(url) == url


@pytest.mark.parametrize(
    "typed", ["", "file:///notes", "ftp://a", "a b", "me@a", "a:99999", "a\r\nHost: b", "é"]
)
def test_what_is_not_an_address_is_refused(typed):
    with pytest.raises(InputError, match="not a board's address"):
        board_url(typed)


@pytest.mark.parametrize(
    "answer",
    [
        b"SSH-2.0\r\n",
        http(200, b"<html>"),
        http(200, b'{"x":' + b"[" * 100_000),
        http(200, NO_ENTRY),
        http(200, bytes(1 << 20)),
        http(422, b'{"code":"x","reason":"\xff"}'),
        http(502, b"Bad gateway"),
        http(302, headers="Location: /elsewhere\r\n"),
    ],
    ids=range(8),
)
def test_nonsense_is_neither_a_place_nor_a_refusal(answer):
    with impostor() as server:
        server.answer = answer
        question = Client(server.url).post(b"run", "Ada")
        assert "not a Kickback board's" in problem_of(question)
        assert (question.is_refused, len(server.heard)) == (False, 1)


def test_a_boards_reason_is_plain_text_and_being_busy_is_not_final():
    with impostor() as server:
        for status, is_final in (422, True), (429, False), (503, False):
            server.answer = http(status, rb'{"code":"x","reason":"No\u001b\n\u202ething"}')
            question = Client(server.url).post(b"run", "")
            assert (problem_of(question), question.is_refused) == ("No thing", is_final)


def test_a_board_that_is_silent_or_gone_is_given_up_on(monkeypatch):
    with impostor() as server, monkeypatch.context() as patch:
        patch.setattr(client, "SECONDS_TO_READ", 0.05)
        assert problem_of(Client(server.url).leaders()) == "The board took too long to answer"
    assert problem_of(Client(server.url).leaders()) == "The board cannot be reached"


def test_a_board_cannot_have_the_game_open_a_file():
    with impostor() as server:
        server.answer = http(200, encode_replay(with_setup(short_run(), level="private.map")))
        assert "no map file" in problem_of(Client(server.url).replay(1))
