import json
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kickback.formats.errors import InputError
from kickback.formats.records import (
    LONGEST_NAME,
    Record,
    RoomBest,
    change_records,
    load_records,
    plain_name,
    records_path,
)

VERSION_1 = Path(__file__).with_name("records-1.json")
VERSION_2 = Path(__file__).with_name("records-2.json")
FINISHER = """
import sys
from datetime import UTC, datetime
from kickback.formats.records import Record, change_records
print(flush=True)
sys.stdin.readline()
for number in range(25):
    record = Record(100, (), 0, datetime.now(UTC))
    change_records([lambda records: records.add(f"{sys.argv[1]} {number}", "", "time", record)])
"""
LOCK_HOLDER = """
import sys
from kickback.formats.locking import turn_at
from kickback.formats.records import records_path
with turn_at(records_path()):
    print(flush=True)
    sys.stdin.readline()
"""


def a_run(ticks=100, day=0, **fields):
    return Record(
        ticks, (-1, ticks // 2), 1, datetime(2027, 1, 1, tzinfo=UTC) + timedelta(days=day), **fields
    )


def a_room_best(ticks, rules=2):
    return RoomBest("canal", rules, ticks, datetime(2027, 1, 1, tzinfo=UTC), "standard")


def save(*runs, level="course", edition="", ranking="time"):
    changes = [lambda records, run=run: records.add(level, edition, ranking, run) for run in runs]
    return change_records(changes).board(level, edition)


def started(script, *arguments):
    process = subprocess.Popen(
        [sys.executable, "-c", script, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    assert process.stdout.readline()
    return process


def test_the_ten_fastest_are_kept_in_order_and_a_tie_goes_to_the_earlier():
    runs = [a_run(ticks, day) for day, ticks in enumerate((9, 5, 8, 5, 7, 20, 6, 1, 2, 3, 4, 30))]
    save(*reversed(runs))
    assert load_records().board("course", "").records == [runs[at] for at in (7, 8, 9, 10, 1, 3, 6, 4, 2, 0)]


def test_a_best_time_outlives_its_place_among_the_scores():
    quick, lost = a_run(50, score=1, difficulty="lenient"), a_run(9, score=2, difficulty="brutal", won=False)
    high = [a_run(200 + day, day, score=100 + day, difficulty="standard") for day in range(11)]
    board = save(quick, lost, *high, ranking="score")
    assert board.top() == high[:0:-1]
    assert board.fastest() == {"lenient": quick, "standard": high[0]}


def test_records_of_other_levels_editions_and_rules_are_kept_apart_and_never_dropped():
    save(a_run(100))
    older = json.loads(records_path().read_bytes())
    older["boards"][0]["rules"] -= 1
    records_path().write_text(json.dumps(older))
    for ticks, (level, edition) in enumerate([("course", ""), ("course", "b"), ("other", "")], 200):
        assert save(a_run(ticks), level=level, edition=edition).top() == [a_run(ticks)]
    assert json.loads(records_path().read_bytes())["boards"][0] == older["boards"][0]


def test_a_file_of_version_1_opens_whole_and_is_rewritten_only_with_the_next_record(home):
    home.mkdir()
    shutil.copy(VERSION_1, records_path())
    assert load_records().boards[0].top()[0].ticks == 4980
    assert records_path().read_bytes() == VERSION_1.read_bytes()
    save(a_run())
    old, new = json.loads(VERSION_1.read_bytes()), json.loads(records_path().read_bytes())
    assert new["version"] == 3
    for before, after in zip(old["boards"], new["boards"][:-1], strict=True):
        times = before.pop("times")
        assert before.items() <= after.items()
        assert times == [{key: record[key] for key in times[0]} for record in after["records"]]


def test_a_file_of_version_2_opens_whole_and_gains_rooms(home):
    home.mkdir()
    shutil.copy(VERSION_2, records_path())
    assert load_records().rooms == []
    assert records_path().read_bytes() == VERSION_2.read_bytes()
    change_records([lambda records: records.add_room(a_room_best(900))])
    old, new = json.loads(VERSION_2.read_bytes()), json.loads(records_path().read_bytes())
    for record in (record for board in old["boards"] for record in board["records"]):
        record["rooms"] = []
    assert [best["ticks"] for best in new.pop("rooms")] == [900]
    assert new == old | {"version": 3}


def test_a_room_keeps_its_best_time_under_each_version_of_the_rules():
    bests = [a_room_best(900), a_room_best(500, rules=1), a_room_best(800), a_room_best(850)]
    change_records([lambda records, best=best: records.add_room(best) for best in bests])
    assert load_records().rooms == bests[1:3]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b'{"version": 1, "boards": [{"level": "cou', "damaged"),
        (b'{"version": 2, "boards": [{"level": "\xff"}]}', "damaged"),
        (b'{"version": 1, "ghosts": []}', "ghosts"),
        (b'{"version": 2, "ghosts": []}', "ghosts"),
        (b'{"version": 2, "boards": [{"records": [{"replay": "../a.kbr"}]}]}', "replay"),
        (b'{"version": 4, "boards": {}}', "version 4"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_left_alone(home, data, cause):
    home.mkdir()
    records_path().write_bytes(data)
    with pytest.raises(InputError, match=rf"records\.json.*{cause}"):
        save(a_run())
    assert records_path().read_bytes() == data


def test_a_file_that_notepad_saved_again_is_read():
    board = save(a_run(name="Zoë"))
    records_path().write_bytes(b"\xef\xbb\xbf" + records_path().read_bytes().replace(b"\n", b"\r\n"))
    assert load_records().boards == [board]


def test_games_that_finish_together_lose_none_of_each_others_records():
    games = [started(FINISHER, name) for name in "ab"]
    for game in games:
        game.stdin.close()
    for game in games:
        with game:
            assert game.wait(60) == 0
    assert len(load_records().boards) == 50


def test_a_game_that_holds_the_file_is_never_written_over_but_one_that_crashed_holds_nothing(monkeypatch):
    with started(LOCK_HOLDER) as holder:
        monkeypatch.setattr("kickback.formats.locking._PATIENCE", 0.05)
        with pytest.raises(InputError, match="another game"):
            save(a_run())
        assert not records_path().exists()
        holder.kill()
    assert save(a_run()).top() == [a_run()]


@given(st.text(st.characters()))
def test_any_name_becomes_one_short_line_that_can_be_saved(text):
    name = plain_name(text)
    assert name.isprintable()
    assert len(name) <= LONGEST_NAME
    assert name.encode().decode() == name.lstrip()


def test_names_keep_their_script_and_lose_what_would_steer_the_text():
    names = ["Zoe\u0308", "山田\u3000太郎", " a\u202e\x1b\n  b", "x" * 99]
    assert list(map(plain_name, names)) == ["Zoë", "山田 太郎", "a b", "x" * LONGEST_NAME]
