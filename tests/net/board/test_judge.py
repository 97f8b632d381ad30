import dataclasses
import pickle
import zlib
from functools import cache

import msgspec
import pytest
from boards import short_file, short_run, with_header, with_setup
from msgspec.structs import replace
from replays import commands_of

from kickback import Command, Game
from kickback.app.keeping.best_times import entry_for
from kickback.app.run import LiveRun
from kickback.bots import make_bot
from kickback.formats.replay import Recorder, encode_replay
from kickback.net.board.messages import RefusedError
from kickback.net.board.server.judge import judge
from kickback.net.board.server.store import Store
from kickback.sim.rules import RULES_VERSION

TICKS = 20_000


def refusal(posted, ticks=TICKS):
    with pytest.raises(RefusedError) as caught:
        judge(posted if isinstance(posted, bytes) else encode_replay(posted), ticks)
    return f"{caught.value.code}: {caught.value.reason}"


def recorded(commands, level="endless", seed=1, **options):
    """True in every checksum, as a forger with the game's own code would make it."""
    game = Game(level, seed, **options)
    recorder = Recorder(game.setup)
    for command in commands:
        game.step(command)
        recorder.note([command], game.world)
    return recorder.finish(game.world)


def with_body(body):
    return b"\n".join([*short_file().split(b"\n", 2)[:2], zlib.compress(body)])


@cache
def course():
    run = LiveRun(Game("course"), "solid")
    while not run.is_over():
        run.step()
    return run, judge(encode_replay(run.replay()), TICKS)


def test_a_win_gets_the_record_that_the_game_gives_it():
    run, verdict = course()
    own = entry_for(run.game, "", None)
    assert (verdict.ranking, replace(verdict.record, date=own.record.date)) == ("time", own.record)
    assert verdict.replay == encode_replay(run.replay())


def test_a_win_that_is_padded_pressed_differently_and_seeded_anew_is_still_a_duplicate(tmp_path):
    run, verdict = course()
    commands = [dataclasses.replace(each, use=True) for each in commands_of(run.replay())]
    copy = judge(encode_replay(recorded(commands + [Command(move=(1, 0))] * 90, "course", seed=9)), TICKS)
    assert copy.record.ticks == verdict.record.ticks
    store = Store(tmp_path / "board")
    store.add(verdict, "Ada")
    with pytest.raises(RefusedError, match="already on the board: place 1 on standard, by Ada"):
        store.add(copy, "Thief")


def test_a_copy_is_known_however_it_is_packed_and_another_run_is_not_one(tmp_path):
    store, repacked = (
        Store(tmp_path / "board"),
        short_file().replace(b'{"format"', b'{ "ad": 1, "format"') + b"junk",
    )
    store.add(judge(short_file(), TICKS), "Ada")
    verdict = judge(repacked, TICKS)
    assert verdict.replay == short_file()
    with pytest.raises(RefusedError, match="already"):
        store.add(verdict, "Thief")
    assert store.add(judge(short_file(2), TICKS), "Bo").total == 2


def test_an_altered_replay_is_refused():
    true = short_run()
    commands = bytes(160) + true.track.commands[160:]
    for forged in (
        with_header(true, result=replace(true.header.result, score=10**6)),
        with_header(true, result=replace(true.header.result, outcome="won")),
        with_setup(true, difficulty="brutal"),
        replace(true, track=replace(true.track, commands=commands)),
        replace(true, track=replace(true.track, commands=true.track.commands + bytes(16))),
        with_setup(short_run(god=True), god=False),
        with_header(short_run(opening="assist 100 100 0"), practised=False),
    ):
        assert refusal(forged).startswith("altered: This replay has been altered")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"god": True}, "unranked: This run has god mode on"),
        ({"practice": True}, "unranked: This run is practice"),
        ({"tuning": {"player.health": 999.0}}, "unranked: This run has changed tuning"),
        ({"wave": 9}, "unranked: This run began at wave 9"),
        ({"wave": -1}, "unranked: This run is not ranked"),
        ({"spawn": ("husk",)}, "unranked: This run has added enemies"),
        ({"players": 2}, "unranked: This run has more than one player"),
        ({"players": 0}, "damaged: players must be"),
        ({"level": "lesson:jump"}, "unranked: This run is of a level that has no ranking"),
        ({"difficulty": "easy"}, "level: "),
    ],
)
def test_a_setup_that_is_not_ranked_is_refused_by_name(change, reason):
    assert refusal(with_setup(short_run(), **change)).startswith(reason)


def test_help_other_rules_and_runs_that_do_not_count_are_refused():
    assert (
        refusal(short_run(opening="assist 50 0 100")) == "unranked: This run used an assist or a practice aid"
    )
    assert "lag compensation" in refusal(recorded([Command(), Command(view_tick=1)]))
    assert f"version {RULES_VERSION + 1}, and not" in refusal(
        with_header(short_run(), rules=RULES_VERSION + 1)
    )
    assert refusal(recorded([Command(move=(0, 1))] * 30, "course")).startswith("unfinished")
    assert refusal(short_run(), ticks=60) == "too_long: This run is longer than the limit of 0:01"


def test_a_level_that_names_a_file_is_refused_without_opening_it(tmp_path):
    (tmp_path / "secret.map").write_text("{ not a map")
    said = {
        refusal(with_setup(short_run(), level=str(tmp_path / name))) for name in ("secret.map", "absent.map")
    }
    assert said == {"level: Only the game's own levels and difficulties are ranked, and no map file"}


def test_what_is_not_a_replay_is_refused_and_nothing_in_it_runs(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "sprung"), "w")

    track = short_run().track
    for data, words in (
        (b"", "is empty"),
        (pickle.dumps(Trap()), "not a Kickback replay"),
        (with_body(pickle.dumps(Trap())), "is damaged"),
        (short_file()[:-20], "cut short"),
        (with_body(bytes(17 << 20)), "unpacks to more than 16 MB"),
        (with_body(msgspec.msgpack.encode(replace(track, commands=b"odd"))), "cut short"),
        (with_body(msgspec.msgpack.encode(replace(track, commands=b""))), "commands run out"),
    ):
        assert words in refusal(data)
    assert not (tmp_path / "sprung").exists()


def test_a_copy_is_known_with_a_hop_where_the_player_stood_still(tmp_path):
    game, bot = Game("endless"), make_bot("solid")
    still, commands = Command(yaw=game.world.players[0].pawn.yaw), []
    while not game.score or game.tick < 420:
        commands.append(still if game.tick < 120 else bot.command(game.world))
        game.step(commands[-1])
    hopping = [*commands[:10], dataclasses.replace(still, jump=True), *commands[11:]]
    true, copy = (judge(encode_replay(recorded(each)), TICKS) for each in (commands, hopping))
    assert copy.record.score == true.record.score
    store = Store(tmp_path / "board")
    store.add(true, "Ada")
    with pytest.raises(RefusedError, match="by Ada"):
        store.add(copy, "Thief")


def test_a_run_that_was_tuned_on_the_way_is_refused_whatever_its_header_says():
    tuned = short_run(opening="tune movement.gravity 20")
    assert refusal(tuned).startswith("unranked")
    assert refusal(with_header(tuned, practised=False)) == "unranked: This run has changed tuning"
