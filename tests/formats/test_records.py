import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from kickback.formats.errors import InputError
from kickback.formats.records import TIMES_KEPT, Time, load_records, records_path, save_time


def a_time(ticks, day=0):
    return Time(ticks, (-1, ticks // 2), 1, datetime(2027, 1, 1, tzinfo=UTC) + timedelta(days=day))


def test_the_best_few_are_kept_in_order_and_a_tie_goes_to_the_earlier():
    times = [a_time(ticks, day) for day, ticks in enumerate((900, 500, 800, 500, 700, 950, 600))]
    for time in times:
        save_time("course", "a", time)
    assert load_records().times("course", "a") == [times[index] for index in (1, 3, 6, 4, 2)][:TIMES_KEPT]


def test_times_of_other_levels_editions_and_rules_are_kept_apart_and_never_dropped():
    save_time("course", "a", a_time(100))
    older = json.loads(records_path().read_text())
    older["boards"][0]["rules"] -= 1
    records_path().write_text(json.dumps(older))
    for ticks, key in enumerate([("course", "a"), ("course", "b"), ("other", "a")], 200):
        assert save_time(*key, a_time(ticks)).times(*key) == [a_time(ticks)]
    assert json.loads(records_path().read_text())["boards"][0] == older["boards"][0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b'{"version": 1, "boards": [{"level": "cou', "damaged"),
        (b'{"version": 1, "boards": [{"level": "\xff"}]}', "damaged"),
        (b'{"version": 1, "ghosts": []}', "ghosts"),
        (b'{"version": 2, "boards": {}}', "version 2"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_left_alone(home, data, cause):
    home.mkdir()
    records_path().write_bytes(data)
    with pytest.raises(InputError, match=rf"records\.json.*{cause}"):
        save_time("course", "", a_time(100))
    assert [path.read_bytes() for path in home.iterdir()] == [data]


def test_games_that_finish_together_lose_none_of_each_others_times():
    levels = [f"level {number}" for number in range(12)]
    with ThreadPoolExecutor(3) as games:
        list(games.map(lambda level: save_time(level, "", a_time(100)), levels))
    assert sorted(board.level for board in load_records().boards) == sorted(levels)


def test_the_lock_of_a_game_that_crashed_is_cleared(home, monkeypatch):
    monkeypatch.setattr("kickback.formats.records._ABANDONED", 0.02)
    (home / ".records.json.lock").mkdir(parents=True)
    save_time("course", "", a_time(100))
    assert list(home.iterdir()) == [records_path()]
