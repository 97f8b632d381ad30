from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kickback.net.tree import GarbledError, Reader, difference

LEAVES = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(2**63), 2**63),
    st.floats(allow_nan=False, allow_infinity=False),
    st.floats(width=32, allow_nan=False, allow_infinity=False),
    st.integers(-(10**6), 10**6).map(lambda steps: steps / 1024),
    st.text(max_size=8),
)
TREES = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=6).map(tuple), max_leaves=30)


@given(TREES, TREES)
def test_any_tree_is_read_back_from_any_base(tree, base):
    reader = Reader(difference(tree, base))
    assert reader.tree(base) == tree
    assert reader.is_spent()


def test_a_small_change_to_a_large_tree_is_small():
    base = (7, tuple(range(50)), (1.5, 200.25, -3.0), "name")
    assert len(difference((7, base[1], (1.5, 200.5, -3.0), "name"), base)) == 4


def test_a_whole_number_is_not_taken_for_the_float_that_it_equals():
    assert repr(Reader(difference((2, 0, 0), (0, 0.0, 0.0))).tree((0, 0.0, 0.0))) == "(2, 0, 0)"


@given(st.binary(max_size=60), TREES)
def test_noise_is_a_tree_or_is_refused(noise, base):
    with suppress(GarbledError):
        Reader(noise).tree(base)


@pytest.mark.parametrize(
    "data",
    [
        difference(float("inf"), None),
        difference(float("nan"), None),
        difference((1,), None)[:3] * 1000,
        difference((None,) * 200_000, None),
        b"\xff" * 5000,
    ],
    ids=["infinite", "not a number", "deep", "long", "endless number"],
)
def test_what_is_past_the_limits_is_refused(data):
    with pytest.raises(GarbledError):
        Reader(data).tree(None)
