import numpy as np
import pytest
from arenas import arena, wall
from stills import AHEAD, SIZE, changed

from kickback.core.model import rotation
from kickback.core.vec import Vec3
from kickback.view.render.hands_layer import CLAW, LIMBS, Held
from kickback.view.render.renderer import Sight


def covered_by(studio, held):
    """The pixels that it changes."""
    bare = studio.picture(AHEAD)
    studio.gpu.begin_frame()
    studio.renderer.draw(studio.game.world, [Sight(AHEAD, [held])], 1.0)
    studio.gpu.end_frame()
    return changed(bare, np.frombuffer(studio.output.read(), np.uint8).reshape(SIZE[1], SIZE[0], 4)[..., :3])


@pytest.mark.parametrize("turn", [(0, 80, 0), (170, 60, 0), (0, 180, 0), (50, 20, 180)])
def test_a_limb_is_drawn_alone_where_the_worlds_lens_would_put_it(studio, turn):
    frame = rotation(*turn, Vec3(0.3, 0.1, -1.5))
    limb = Held(LIMBS, limbs={"upper_arm.r": frame}, lens=AHEAD.half_height)
    rows, columns = np.nonzero(covered_by(studio("flat"), limb))
    across, up, _ = AHEAD.project(AHEAD.eye + frame.place(Vec3(0.0, 0.0, 0.19)))
    middle = ((across + 1) / 2 * SIZE[0], (up + 1) / 2 * SIZE[1])
    assert (columns.mean(), rows.mean()) == pytest.approx(middle, abs=5)


@pytest.mark.parametrize(("depth", "shows"), [(2.0, True), (4.0, False)])
def test_a_wall_hides_the_claw(studio, depth, shows):
    claw = Held(CLAW, limbs={"claw": rotation(0, 0, 0, Vec3(0.0, 0.0, -depth))}, in_world=True)
    assert covered_by(studio(arena(wall(-3))), claw).any() == shows
