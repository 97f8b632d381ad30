"""Runs of the Gauntlet and its rooms, on the board."""

import pytest
from boards import eventually, running_board
from menus import bare_seat, labels
from msgspec.structs import replace
from sprints import sprint, stand_in

from kickback import Game
from kickback.app.run import LiveRun
from kickback.formats.records import load_records
from kickback.formats.replay import decode_replay, encode_replay, load_replay
from kickback.net.board.server.judge import judge
from kickback.sim.rules import RULES_VERSION


def by_bot(bot):
    run = LiveRun(Game("canal"), bot)
    while not run.is_over():
        assert run.game.tick < 20_000
        run.step()
    return run


@pytest.mark.parametrize("level", ["gauntlet", "canal"])
def test_a_run_gets_the_games_own_record_with_its_penalties_and_loses_the_poses_that_it_came_with(
    gpu, monkeypatch, level
):
    stand_in(monkeypatch)
    seat = bare_seat(gpu, LiveRun(Game(level)))
    sprint(seat)
    (own,), posted = load_records().board(level, "").records, load_replay(seat.app.keeper.last_replay)
    assert posted.track.poses
    for poses in (posted.track.poses, b"forged"):
        verdict = judge(encode_replay(replace(posted, track=replace(posted.track, poses=poses))), 20_000)
        assert (verdict.ranking, replace(verdict.record, date=own.date, replay=own.replay)) == ("time", own)
        assert decode_replay(verdict.replay, "it").track == replace(posted.track, poses=b"")


def test_a_real_board_ranks_a_room_by_time_and_its_leader_is_raced(gpu, tmp_path):
    slow, fast = sorted(map(by_bot, ("solid", "racer")), key=lambda run: -run.game.world.clock)
    with running_board(tmp_path / "board.sqlite") as board:
        for name, run in (("Slow", slow), ("Fast", fast)):
            place = board.post(encode_replay(run.replay()), name).json
            assert place["table"] == {"rules": RULES_VERSION, "level": "canal", "difficulty": "standard"}
            entry = place["entries"][0]
            assert (place["ranking"], entry["rank"], entry["ticks"]) == ("time", 1, run.game.world.clock)
        seat = bare_seat(gpu, board=board.url)
        for label in ("Leaderboard", "Online board", "The Canal", "1 Fast", "Race its ghost"):
            eventually(lambda label=label: seat.frame() or label in labels(seat))
            seat.choose(label)
        eventually(lambda: seat.frame() or seat.display.ghost)
    assert seat.display.ghost.ghost.header.ticks == fast.game.world.clock
    assert seat.app.notice.startswith("Racing Fast")
