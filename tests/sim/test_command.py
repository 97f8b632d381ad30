import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kickback import Command
from kickback.formats.replay import COMMAND
from kickback.sim.command import BUTTONS

numbers = st.floats(-2, 2) | st.floats(allow_nan=False, allow_infinity=False)
commands = st.builds(
    Command,
    st.tuples(numbers, numbers),
    numbers,
    numbers,
    weapon=st.integers(0, 5),
    action=st.sampled_from(["", "retry"]),
    view_tick=st.integers(0, 2**31 - 1),
    **dict.fromkeys(BUTTONS, st.booleans()),
)


@given(commands)
@example(Command((1, 1), math.pi, math.pi / 2))
def test_a_command_survives_the_wire_and_rounding_again(command):
    assert Command.from_wire(COMMAND.unpack(COMMAND.pack(*command.wire)), iter([command.action])) == command
    assert replace(command).wire == command.wire
    assert math.hypot(*command.move) <= 1


@given(st.floats(-50, 50), st.floats(-1.57, 1.57))
def test_angles_round_to_the_nearest_65536th_of_a_turn(yaw, pitch):
    command, step = Command(yaw=yaw, pitch=pitch), math.tau / 65536
    for given_angle, rounded in (yaw, command.yaw), (pitch, command.pitch):
        assert abs(math.remainder(rounded - given_angle, math.tau)) <= step * 0.50001
        assert rounded / step == pytest.approx(round(rounded / step), abs=1e-6)


def test_a_long_move_is_clamped_and_keeps_its_direction():
    assert Command(move=(30, -40)).move == pytest.approx((0.6, -0.8), abs=1e-4)
    assert Command(move=(0.3, 0.4)).move == pytest.approx((0.3, 0.4), abs=1e-4)


def test_ints_lists_and_numpy_values_become_plain_ones():
    plain = Command((0.0, 1.0), 1.0, 0.5, jump=True, weapon=2)
    for other in (
        Command([0, 1], 1, 0.5, jump=1, weapon=2),
        Command(
            np.array([0, 1], np.float32), np.int64(1), np.float32(0.5), jump=np.True_, weapon=np.uint8(2)
        ),
    ):
        assert repr(other) == repr(plain)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"yaw": math.nan}, "finite"),
        ({"pitch": math.inf}, "finite"),
        ({"move": (0, -math.inf)}, "finite"),
        ({"move": (0, 1, 0)}, "move"),
        ({"weapon": 6}, "weapon"),
        ({"weapon": -1}, "weapon"),
        ({"action": "rety"}, "retry"),
        ({"view_tick": -1}, "view_tick"),
    ],
)
def test_a_bad_value_is_refused_by_name(values, cause):
    with pytest.raises(ValueError, match=cause):
        Command(**values)
