import statistics
from collections import Counter

import numpy as np
import pytest

from kickback.core.rng import Rng


def draws(rng, count=2000):
    return [rng.random() for _ in range(count)]


def test_it_is_sfc32_in_wrapping_32_bit_arithmetic():
    a, b, c, counter = (np.array([word], np.uint32) for word in (7, 0x9ABCDEF0, 0x12345678, 1))
    expected = []
    for _ in range(1015):
        result = a + b + counter
        a, b, c, counter = b ^ (b >> 9), c * 9, ((c << 21) | (c >> 11)) + result, counter + 1
        expected.append(int(result[0]))
    rng = Rng(0x123456789ABCDEF0, 7)
    assert [rng.bits() for _ in range(1000)] == expected[15:]


@pytest.mark.parametrize("other", [(2, 0), (1, 1), (1 + 2**32, 0), (-1, 0), (0, 1)])
def test_neighbouring_seeds_and_streams_are_unrelated(other):
    assert draws(Rng(1, 0)) == draws(Rng(1, 0))
    assert abs(statistics.correlation(draws(Rng(1, 0)), draws(Rng(*other)))) < 0.08


def test_the_first_draws_of_successive_streams_are_even():
    counts = Counter(Rng(1, stream).below(4) for stream in range(2000))
    assert sorted(counts) == [0, 1, 2, 3]
    assert all(430 < count < 570 for count in counts.values())


def test_the_bell_has_deviation_one():
    rng = Rng(1)
    values = [rng.bell() for _ in range(4000)]
    assert (statistics.mean(values), statistics.stdev(values)) == pytest.approx((0, 1), abs=0.05)
