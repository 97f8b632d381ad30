import pytest

from kickback.sim.fingerprint import fingerprint


def test_plain_containers_and_text_can_be_state():
    values = ["a", "b", ("a", "b"), ["ab"], {"a": 1}, {"a": 2}, [[], []], [[[]]], None, 0]
    assert len({fingerprint(value) for value in values}) == len(values)


def test_numbers_that_are_equal_hash_alike():
    assert fingerprint([0.0, 1.0]) == fingerprint([-0.0, 1])


def test_a_set_is_refused_by_name():
    with pytest.raises(TypeError, match="set"):
        fingerprint({1, 2})
