import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from kickback.formats.errors import InputError
from kickback.formats.ghost import (
    CLOCK,
    GUN,
    MOST_POSES,
    PARTS,
    PLACES,
    TURNS,
    WIDTH,
    Ghost,
    Header,
    Leg,
    decode_ghost,
    encode_ghost,
    load_ghost,
)


def a_ghost(**changes):
    legs, poses = [Leg("canal", 0, 20, 9), Leg("sluice", 30, 12, 5)], []
    for leg in legs:
        rows = np.zeros((leg.poses, WIDTH), np.int32)
        rows[:, CLOCK], rows[:, GUN] = np.arange(leg.poses) * 3, 1
        rows[:, PLACES] = np.random.default_rng(leg.poses).integers(-(10**6), 10**6, (leg.poses, 18))
        rows[:, TURNS][:, ::4] = -PARTS
        poses.append(rows)
    return Ghost(replace(Header(1, "gauntlet", "", 3, 42, ["shotgun"], legs), **changes), poses)


def with_number(column, value):
    ghost = a_ghost()
    ghost.poses[1][2, column] = value
    return encode_ghost(ghost)


GOOD = encode_ghost(a_ghost())
HEAD = b"\n".join(GOOD.split(b"\n", 2)[:2]) + b"\n"


def test_a_ghost_comes_back_exactly_and_a_room_of_it_begins_at_nought():
    ghost, back = a_ghost(), decode_ghost(GOOD, "it")
    assert back.header == ghost.header
    assert [each.tolist() for each in back.poses] == [each.tolist() for each in ghost.poses]
    room = back.of_room("sluice")
    assert (room.header.level, room.header.ticks, room.header.legs) == (
        "sluice",
        12,
        [Leg("sluice", 0, 12, 5)],
    )
    assert back.of_room("tower") is None


FAULTS = {
    "is empty": b"",
    "is not a Kickback ghost": b"PK\3\4",
    "is cut short": GOOD[:-9],
    "is damaged: Expected `int`": GOOD.replace(b'"ticks":42', b'"ticks":"a"'),
    "has ghost format 2, which needs a newer": GOOD.replace(b'"format":1', b'"format":2'),
    "is damaged: it holds more poses than it claims": HEAD + zlib.compress(bytes(1 << 26)),
    "holds more than 72,000 poses": encode_ghost(a_ghost(legs=[Leg("", 0, 0, MOST_POSES)] * 2)),
    "is larger than the limit": GOOD + bytes(1 << 23),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_file_is_named_with_its_fault(tmp_path, cause):
    (tmp_path / "a.kbg").write_bytes(FAULTS[cause])
    with pytest.raises(InputError, match=rf"a\.kbg {cause}"):
        load_ghost(tmp_path / "a.kbg")


@pytest.mark.parametrize(("column", "value"), [(CLOCK, 0), (GUN, 2), (GUN, -1), (TURNS.start, 0), (2, 2**30)])
def test_a_pose_that_could_not_be_drawn_is_refused(column, value):
    with pytest.raises(InputError, match="impossible"):
        decode_ghost(with_number(column, value), "it")


@settings(max_examples=150)
@given(st.integers(len(HEAD), len(GOOD) - 1), st.integers(1, 255))
def test_a_changed_byte_among_the_poses_is_refused_or_harmless(place, flip):
    data = GOOD[:place] + bytes([GOOD[place] ^ flip]) + GOOD[place + 1 :]
    try:
        poses = decode_ghost(data, "it").poses
    except InputError:
        return
    assert [each.tolist() for each in poses] == [each.tolist() for each in a_ghost().poses]
