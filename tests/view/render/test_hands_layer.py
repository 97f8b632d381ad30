from itertools import pairwise

import numpy as np
import pytest
from arenas import arena, wall
from stills import AHEAD, SIZE, changed

from kickback.content.weapons import WEAPONS
from kickback.core.model import rotation
from kickback.core.vec import Vec3
from kickback.sim.progression.armory import MOST_TIERS, outfitted
from kickback.sim.progression.state import Kit
from kickback.view.render.hands_layer import CLAW, LIMBS, Held, Leaving
from kickback.view.render.renderer import Sight


def holding(studio, held):
    studio.gpu.begin_frame()
    studio.renderer.draw(studio.game.world, [Sight(AHEAD, [held])], 1.0)
    studio.gpu.end_frame()
    return np.frombuffer(studio.output.read(), np.uint8).reshape(SIZE[1], SIZE[0], 4)[..., :3].astype(int)


def covered_by(studio, held):
    """The pixels that it changes."""
    return changed(studio.picture(AHEAD), holding(studio, held))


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


@pytest.mark.parametrize("quality", ["low", "medium"])
@pytest.mark.parametrize("gun", WEAPONS)
def test_each_round_of_a_full_upgrade_adds_a_cell_that_lights(studio, gun, quality):
    flat, kit = studio("flat", quality), Kit()
    kit.tiers["magazine"] = MOST_TIERS
    most = outfitted(flat.game.world.rules.growth, WEAPONS[gun], kit).magazine
    sizes, shown = range(WEAPONS[gun].magazine, most + 1), Held(gun, "inspect", 0.2, lens=0.35)
    fitted = [holding(flat, shown._replace(cells=size, magazine=size)) for size in sizes]
    lit = [holding(flat, shown._replace(cells=size, magazine=most)) for size in sizes]
    assert all(changed(*pair).any() for pair in [*pairwise(fitted), *pairwise(lit)])
    assert changed(fitted[0], lit[0]).any()


def test_a_clip_that_is_being_left_is_blended_in_by_its_share(studio):
    flat = studio("flat")
    idle, inspecting = (covered_by(flat, Held("lancer", clip, 32 / 127)) for clip in ("idle", "inspect"))
    whole, half = (
        covered_by(flat, Held("lancer", leaving=Leaving("inspect", 32 / 127, share))) for share in (1.0, 0.5)
    )
    assert (whole != inspecting).sum() < 20
    assert min((half != inspecting).sum(), (half != idle).sum()) > 500
