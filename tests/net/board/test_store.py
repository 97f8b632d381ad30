import sqlite3
from contextlib import closing
from random import Random

import pytest
from boards import made_up
from msgspec.structs import replace

from kickback.formats.errors import InputError
from kickback.formats.records import Board
from kickback.net.board.messages import PAGE, RefusedError
from kickback.net.board.server.limits import Rate, sender_of
from kickback.net.board.server.store import Store
from kickback.sim.rules import RULES_VERSION


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "board")


@pytest.mark.parametrize("level", ["yard", "course"])
def test_runs_are_ordered_as_the_games_own_records_are(store, level):
    dice, records = Random(1), []
    for number in range(PAGE + 3):
        verdict = made_up(dice.randrange(4), dice.randrange(4), level)
        records.append(replace(verdict.record, name=str(number)))
        (placed,) = store.add(verdict, str(number)).entries
        assert store.standings(verdict.table, placed.rank - 1).entries[0] == placed
    own = Board(level, "", RULES_VERSION, verdict.ranking, records).top()
    first, second = (store.standings(verdict.table, start).entries for start in (0, PAGE))
    assert [each.name for each in first[: len(own)]] == [each.name for each in own]
    assert [each.rank for each in first + second] == list(range(1, PAGE + 4))


def test_rules_levels_and_difficulties_each_have_their_own_table(store):
    others = [made_up(9), made_up(8, level="spire"), made_up(7, difficulty="brutal"), made_up(6, rules=1)]
    assert [store.add(each, "").entries[0].rank for each in others] == [1, 1, 1, 1]
    assert [[each.total for each in store.leaders(rules)] for rules in (RULES_VERSION, 1)] == [[1, 1, 1], [1]]


def test_a_run_is_a_duplicate_when_most_of_it_is_one_that_is_there(store):
    store.add(replace(made_up(), marks=[1, 2, 3, 4]), "Ada")
    store.add(replace(made_up(), marks=[1, 2, 7, 8]), "Bo")
    with pytest.raises(RefusedError, match="by Ada"):
        store.add(replace(made_up(), marks=[1, 2, 3, 9]), "Thief")


def test_deleting_an_entry_by_hand_takes_all_of_it(store, tmp_path):
    verdict = made_up(replay=b"run")
    (entry,) = store.add(verdict, "Rude").entries
    with closing(sqlite3.connect(tmp_path / "board")) as db, db:
        db.execute("DELETE FROM entries WHERE id = ?", [entry.id])
    assert (store.leaders(RULES_VERSION), store.replay(entry.id)) == ([], None)
    assert store.add(verdict, "Polite").total == 1


def test_a_file_that_is_not_a_boards_is_left_as_it_is(tmp_path):
    (tmp_path / "text").write_text("notes " * 100)
    with closing(sqlite3.connect(tmp_path / "other")) as db:
        db.execute("CREATE TABLE recipes (name)")
    for path in tmp_path / "text", tmp_path / "other":
        before = path.read_bytes()
        with pytest.raises(InputError, match="not a"):
            Store(path)
        assert path.read_bytes() == before


def test_an_allowance_is_each_senders_own_and_comes_back():
    rate = Rate(3)
    assert [rate.wait("a", 100.0) for _ in range(4)] == [0, 0, 0, 20]
    assert (rate.wait("b", 100.0), rate.wait("a", 120.0), rate.wait("a", 121.0)) == (0, 0, 19)
    assert sender_of("2001:db8::1") == sender_of("2001:db8::2") != sender_of("2001:db8:0:1::1")
    assert sender_of("::ffff:192.0.2.1") == sender_of("192.0.2.1") != sender_of("192.0.2.2")


def test_a_full_board_drops_the_replays_of_its_lowest_places_and_no_score(tmp_path):
    store, replay = Store(tmp_path / "board", 1 << 20), bytes(50_000)
    for score in Random(1).sample(range(40), 40):
        verdict = made_up(score, replay=replay)
        store.add(verdict, "")
    kept = [store.replay(each.id) is not None for each in store.standings(verdict.table).entries]
    assert (len(kept), kept) == (40, sorted(kept, reverse=True))
    assert 15 < sum(kept) < 21
    assert (tmp_path / "board").stat().st_size < (1 << 20) + 2 * len(replay)


def test_a_run_that_there_is_no_room_for_is_refused_and_costs_no_other_its_replay(tmp_path):
    store = Store(tmp_path / "board", 1 << 20)
    entries = [store.add(made_up(score, replay=b"run"), "").entries[0].id for score in range(12)]
    with pytest.raises(RefusedError, match="full"):
        store.add(made_up(99, replay=bytes(2 << 20)), "")
    assert store.leaders(RULES_VERSION)[0].total == 12
    assert all(map(store.replay, entries))
