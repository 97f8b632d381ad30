import json

import pytest
from mapping import EXAMPLE, entity, room, saved
from terminal import kickback, output, refusal, report


def test_the_example_map_has_no_problems():
    found = report("check", EXAMPLE)
    assert (found["ok"], found["problems"], found["spawns"], found["ignored"]) == (True, [], 2, {})
    assert found["brushes"] == EXAMPLE.read_text().count("// brush")


def test_warnings_are_listed_and_do_not_fail(tmp_path):
    path = saved(tmp_path, room(entity("misc_teapot"), brushes=["{\n}"]))
    found = report("check", path)
    assert (found["ok"], len(found["problems"]), found["ignored"]) == (True, 1, {"misc_teapot": 1})
    text = output(kickback("check", path))
    assert text.startswith(found["problems"][0])
    assert text.endswith("ok, with 1 warning\n")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("a.map", "{\n\noops", "line 3"), ("a.toml", "movement.gravty = 1", "movement.gravity")],
)
def test_a_file_that_fails_exits_1_and_still_prints_json(tmp_path, name, text, cause):
    done = kickback("check", saved(tmp_path, text, name), "--json")
    found = json.loads(done.stdout)
    assert (done.returncode, found["ok"], cause in found["problems"][0]) == (1, False, True)


def test_a_tuning_file_passes(tmp_path):
    assert report("check", saved(tmp_path, "movement.gravity = 20", "a.toml"))["ok"]


@pytest.mark.parametrize(("name", "cause"), [("gone.map", "cannot read"), ("a.bsp", "should be a .map")])
def test_a_missing_or_strange_file_is_bad_input(tmp_path, name, cause):
    assert cause in refusal("check", tmp_path / name, "--json")
