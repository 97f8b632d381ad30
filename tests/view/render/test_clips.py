import numpy as np
import pytest

from kickback.core.model import rotation
from kickback.core.rig import Bend, Joint, Rig
from kickback.core.vec import Vec3
from kickback.view.render.clips import baked_clips

ARM = Joint("shoulder", (0, 2, 0), children=[Joint("elbow", (0, 1, 0))])


def posed(clip, joint, point):
    """Where a point of the rig at rest is in each row, by the shader's formula."""
    rows = baked_clips(Rig(ARM, {"clip": clip}))[:, joint]
    axis, w = rows[:, :3], rows[:, 3:4]
    return point + 2 * np.cross(axis, np.cross(axis, point) + w * point) + rows[:, 4:7]


def test_a_child_turns_with_its_parent():
    hand = posed({0: {"shoulder": Bend(90), "elbow": Bend(90)}}, 1, np.zeros(3))
    assert hand[0] == pytest.approx([0, 3, -1], abs=1e-5)


def test_bends_turn_as_models_do():
    expected = rotation(20.0, 50.0, -70.0).turn(Vec3(1.0, 2.0, 3.0)).raised(2.0)
    point = posed({0: {"shoulder": Bend(20, 50, -70)}}, 0, np.array([1.0, 4.0, 3.0]))
    assert point[0] == pytest.approx(expected.triple(), abs=1e-5)


def test_a_curve_reaches_its_poses_and_never_overshoots():
    clip = {0: {}, 0.1: {"shoulder": Bend(y=1)}, 0.8: {"shoulder": Bend(y=1.1)}, 1: {}}
    heights = posed(clip, 0, np.zeros(3))[:, 1]
    assert (heights.min(), heights.max()) == pytest.approx((0, 1.1), abs=1e-3)


def test_a_clip_that_names_no_joint_says_so():
    with pytest.raises(ValueError, match="knee"):
        baked_clips(Rig(ARM, {"kick": {0: {"knee": Bend(10)}}}))
