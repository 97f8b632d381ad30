import pytest

from kickback.view.cache import cached, cached_among, stored
from kickback.view.steps import finished

pytestmark = pytest.mark.cold


def test_a_result_is_made_once_for_its_inputs():
    assert cached("thing", b"one", lambda: b"first") == b"first"
    assert cached("thing", b"one", lambda: b"second") == b"first"
    assert cached("thing", b"two", lambda: b"third") == b"third"


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda data: data[:9],
        lambda data: data[:-1],
        lambda data: data + b"!",
        lambda data: data[:-1] + b"?",
    ],
    ids=["emptied", "no whole header", "cut short", "too long", "changed"],
)
def test_a_damaged_file_is_made_again(home, damage):
    cached("thing", b"", lambda: b"result")
    (file,) = (home / "cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert stored("thing", b"") is None
    assert cached("thing", b"", lambda: b"again") == b"again"
    assert stored("thing", b"") == b"again"


@pytest.mark.parametrize("obstacle", ["cache", "cache/thing.bin/stray"])
def test_a_cache_that_cannot_be_written_costs_only_time(home, obstacle):
    (home / obstacle).parent.mkdir(parents=True)
    (home / obstacle).write_text("Permissions would not stop an administrator.")
    assert cached("thing", b"", lambda: b"result") == b"result"

    def make():
        yield 0.5
        return b"result"

    assert finished(cached_among("things", 2, "one", b"", make())) == b"result"


def test_what_came_prebaked_is_used_until_its_inputs_change(home, tmp_path, monkeypatch):
    cached("thing", b"inputs", lambda: b"made before")
    (home / "cache").rename(tmp_path / "prebaked")
    monkeypatch.setenv("KICKBACK_PREBAKED", str(tmp_path / "prebaked"))
    assert cached("thing", b"inputs", lambda: b"made now") == b"made before"
    assert cached("thing", b"others", lambda: b"made now") == b"made now"
