import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kickback.core import trig

angles = st.floats(-100, 100)
lengths = st.floats(-1e6, 1e6).map(lambda length: length + 0.0)


@given(angles)
def test_sine_and_cosine_match_the_platforms(angle):
    assert trig.sin_cos(angle) == pytest.approx((math.sin(angle), math.cos(angle)), abs=1e-13)


@given(lengths, lengths)
def test_atan2_matches_the_platforms(y, x):
    assert trig.atan2(y, x) == pytest.approx(math.atan2(y, x), abs=1e-14)


def test_quarter_turns_are_exact():
    quarters = [trig.sin_cos_of_turns(quarter / 4) for quarter in range(-1, 4)]
    assert quarters == [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 0)]


@given(angles)
def test_wrapping_keeps_the_direction(angle):
    wrapped = trig.wrapped(angle)
    assert abs(wrapped) <= math.pi + 1e-12
    assert math.remainder(wrapped - angle, math.tau) == pytest.approx(0, abs=1e-12)


def test_yaw_zero_faces_minus_z_and_positive_angles_turn_left_and_up():
    assert trig.direction(0.0).triple() == (0, 0, -1)
    assert trig.direction(math.pi / 2).triple() == (-1, 0, 0)
    assert trig.direction(0.0, math.pi / 2).triple() == (0, 1, 0)


@given(st.floats(-3.1, 3.1), st.floats(-1.5, 1.5))
def test_a_direction_gives_its_angles_back(yaw, pitch):
    heading = trig.direction(yaw, pitch)
    assert (trig.yaw_of(heading), trig.pitch_of(heading)) == pytest.approx((yaw, pitch), abs=1e-12)
