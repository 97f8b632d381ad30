"""The commands, as real processes on loopback."""

import socket
import time

from servers import bot_report, running_server
from terminal import refusal


def test_two_processes_finish_a_co_op_arena_on_a_third():
    with running_server("yard", "--wave", 3, "--seed", 3, "--difficulty", "lenient") as server:
        assert server.address.startswith("127.0.0.1:")
        bots = [server.bot("solid"), server.bot("solid")]
        server.wait_for("solid 2 has joined")
        while server.health().get("players") != 2:
            time.sleep(0.2)
        assert server.health()["ok"]
        reports = [bot_report(bot) for bot in bots]
    for report in reports:
        assert report["outcome"] == "won"
        assert min(report[name] for name in ("kills", "snapshots", "bytes_down", "bytes_up", "rtt_ms")) > 0


def test_a_password_a_kick_and_a_stop_each_end_in_one_line():
    with running_server("flat", KICKBACK_PASSWORD="secret") as server:
        join = ("join", server.address, "--bot", "idle", "--seconds", 1)
        assert refusal(*join, "--password", "guess") == "kickback: the password is wrong\n"
        kicked, last = (server.bot("idle", "--password", "secret", "--name", name) for name in ("Kim", "Lee"))
        server.wait_for("has joined"), server.wait_for("has joined")
        server.type("kick Kim")
        assert kicked.communicate()[1] == "kickback: the host has kicked you from the server\n"
        server.process.terminate()
        assert last.communicate()[1] == "kickback: the host has stopped the server\n"
        assert (server.process.wait(), kicked.returncode, last.returncode) == (0, 2, 2)


def test_what_cannot_be_served_or_joined_is_refused():
    assert "yard" in refusal("serve", "yrad", "--port", 0)
    assert "HOST/KEY" in refusal("join", "127.0.0.1:9", "--bot", "idle")
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        assert "is using it" in refusal("serve", "flat", "--port", taken.getsockname()[1])
