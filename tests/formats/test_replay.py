import json
import zlib
from dataclasses import replace

import msgspec
import pytest

from kickback import Command, Game
from kickback.bots import make_bot
from kickback.bots.playback import Playback
from kickback.formats.errors import InputError
from kickback.formats.replay import COMMAND, Recorder, RosterChange, load_replay, save_replay


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.kbr"


def record(game, ticks, bot="random", before_tick=lambda _: None):
    recorder, bots = Recorder(game.setup), [make_bot(bot, player) for player in range(4)]
    for _ in range(ticks):
        before_tick(game)
        commands = [bots[player.id].command(game.world) for player in game.world.players if player.present]
        if game.outcome == "lost" and commands:
            commands[0] = replace(commands[0], action="retry")
        game.step(*commands)
        recorder.note(commands, game.world)
    return recorder.finish(game.world)


def played(path):
    playback = Playback(load_replay(path))
    while not playback.finished():
        playback.step()
    return playback


def assert_round_trip(replay, game, path):
    save_replay(replay, path)
    playback = played(path)
    assert playback.is_valid()
    assert playback.game.state_hash() == game.state_hash()


@pytest.mark.parametrize("players", [1, 2])
def test_a_replay_plays_back_to_the_same_state(players, path):
    tuning = {"movement.gravity": 20.1, "weapons.shotgun.magazine": 4}
    game = Game("yard", -(2**62) - 1, players, tuning, difficulty="violent", wave=2, spawn=["brute"])
    assert_round_trip(record(game, 400, "solid"), game, path)


def test_joins_and_leaves_are_replayed(path):
    def come_and_go(game):
        if game.tick in (0, 50, 200):
            game.join()
        if game.tick in (50, 120):
            game.leave(2 if game.tick == 50 else 0)

    game = Game("flat")
    assert_round_trip(record(game, 320, before_tick=come_and_go), game, path)


def test_coming_back_is_replayed_even_within_one_tick(path):
    def come_and_go(game):
        if game.tick in (20, 90):
            game.leave(1)
        if game.tick in (60, 90):
            game.rejoin(1)

    game = Game("flat", players=2)
    replay = record(game, 120, before_tick=come_and_go)
    assert [(each.tick, each.joined) for each in replay.track.roster] == [
        (20, False),
        (60, True),
        (90, False),
        (90, True),
    ]
    assert_round_trip(replay, game, path)


def test_a_death_and_a_retry_are_replayed(path):
    game = Game("yard", tuning={"player.health": 1})
    replay = record(game, 700, "idle")
    assert replay.header.result.deaths >= 1
    assert game.outcome == "playing"
    assert_round_trip(replay, game, path)


def test_a_run_that_was_moved_by_hand_is_caught_at_the_next_checksum(path):
    save_replay(
        record(Game("flat"), 700, before_tick=lambda game: game.tick == 9 and game.place(0, (9, 9, 9))), path
    )
    playback = played(path)
    assert (playback.is_valid(), playback.diverged_at) == (False, 300)


def test_every_truncation_is_named(path):
    save_replay(record(Game("flat"), 40), path)
    data = path.read_bytes()
    for length in range(len(data)):
        path.write_bytes(data[:length])
        with pytest.raises(InputError, match="cut short" if length else "empty"):
            load_replay(path)


def test_no_flipped_bit_passes_for_the_original(path):
    original = record(Game("flat"), 20)
    save_replay(original, path)
    data = path.read_bytes()
    messages = []
    for index in range(len(data)):
        for bit in (1, 4, 128):
            path.write_bytes(data[:index] + bytes([data[index] ^ bit]) + data[index + 1 :])
            try:
                valid = played(path).is_valid()
            except InputError as error:
                messages.append(str(error))
            else:  # A compressed stream has a few bits that mean nothing.
                assert not valid or (index > data.index(b"}\n") and load_replay(path) == original)
    assert all(message.isprintable() for message in messages)


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n", b'{"level": "yard"}', zlib.compress(bytes(99))])
def test_a_foreign_file_is_named(data, path):
    path.write_bytes(data)
    with pytest.raises(InputError, match=r"run\.kbr is not a Kickback replay"):
        load_replay(path)


def test_a_missing_file_or_a_folder_is_named(path):
    for unreadable in (path, path.parent):
        with pytest.raises(InputError, match="cannot read"):
            load_replay(unreadable)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2, "setup": None}, "needs a newer Kickback"),
        ({"rules": 999}, r"'flat': timeout, score 0, 20 ticks.*rules version 999"),
        ({"rules": 999, "setup": {"level": "moon", "assists": []}}, "'moon'.*rules version 999"),
        ({"setup": {"level": "moon"}}, "unknown level 'moon'"),
        ({"setup": {"level": "flat", "players": 10**9}}, "players must be"),
        ({"setup": {"level": "flat", "tuning": {"movement.gravity": -1}}}, "movement.gravity"),
    ],
)
def test_a_replay_from_another_version_says_why_it_cannot_be_played(changes, message, path):
    save_replay(record(Game("flat"), 20), path)
    signature, header, track = path.read_bytes().split(b"\n", 2)
    path.write_bytes(b"\n".join([signature, json.dumps(json.loads(header) | changes).encode(), track]))
    with pytest.raises(InputError, match=message):
        played(path)


@pytest.mark.parametrize(
    "changes",
    [
        {"commands": COMMAND.pack(*Command().wire) * 19},
        {"commands": b"\xff" * COMMAND.size * 20},
        {"roster": [RosterChange(3, False, 7)]},
        {"roster": [RosterChange(3, True, 1)] * 99},
    ],
)
def test_an_impossible_track_is_named(changes, path):
    replay = record(Game("flat"), 20)
    replay.track = msgspec.structs.replace(replay.track, **changes)
    save_replay(replay, path)
    with pytest.raises(InputError, match="damaged"):
        played(path)


def test_a_replay_that_claims_a_day_with_no_checksums_is_refused_at_once(path):
    replay = record(Game("flat"), 20, before_tick=lambda game: game.leave(0))
    replay.header.result = msgspec.structs.replace(replay.header.result, ticks=5_000_000)
    save_replay(replay, path)
    with pytest.raises(InputError, match="damaged"):
        Playback(load_replay(path))


def test_a_forged_ghost_does_not_verify(path):
    replay = record(Game("flat"), 20)
    replay.track.ghost = bytes(len(replay.track.ghost) - 4) + b"\x00\x00\x80\x3f"
    save_replay(replay, path)
    assert not played(path).is_valid()
