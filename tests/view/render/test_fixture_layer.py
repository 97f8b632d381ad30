from dataclasses import replace
from math import pi

import pytest
from stills import COURT, FLOOR, OVERHEAD, PILLAR, changed

from kickback.core.material import Material
from kickback.core.pose import Pose
from kickback.core.shapes import block
from kickback.core.vec import ZERO, Vec3
from kickback.sim.fixtures import Fixture
from kickback.sim.props.sandbox import Sandbox
from kickback.view.render.quality import QUALITIES

PLANK = block((0, 1, -0.6), (6, 1.4, 0.6)).paint(Material("#ff0000"))


def court_with(*models, own=FLOOR):
    return replace(COURT, chunks=(own,), fixtures=tuple(Fixture(model) for model in models))


def is_red(colour):
    return colour[0] > 2 * colour[1]


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_fixture_is_drawn_between_its_last_two_poses_and_not_once_it_is_gone(studio, quality):
    court = studio(court_with(PILLAR), quality)
    pillar = court.game.world.space.chunks[1]
    pillar.move_to(Pose(Vec3(-8.0, 0.0, 0.0)))
    for blend in (0.0, 0.5, 1.0):
        seen = [x for x in (0, -4, -8) if is_red(court.colour_at(x, 4, 0, blend=blend))]
        assert seen == [-8 * blend]
    pillar.present = False
    assert not is_red(court.colour_at(-8, 4, 0))


def test_a_turned_fixture_looks_as_if_it_had_been_built_that_way(studio):
    turning, pivot = studio(court_with(PILLAR + PLANK)), Vec3(2.0, 0.0, 0.0)
    before = turning.picture(OVERHEAD)
    turning.game.world.space.chunks[1].move_to(Pose(ZERO, pi / 2, pivot))
    built = studio(court_with((PILLAR + PLANK).at(x=-2).turned(yaw=90).at(x=2))).picture(OVERHEAD)
    assert changed(before, built).sum() > 500
    assert changed(turning.picture(OVERHEAD), built).sum() < 10


@pytest.mark.parametrize("sandbox", [None, Sandbox()], ids=["arena", "sandbox"])
@pytest.mark.parametrize("quality", ["medium", "high"])
def test_a_fixtures_shadow_goes_with_it_and_leaves_the_levels_own_whole(studio, quality, sandbox):
    level = replace(court_with(PILLAR, own=FLOOR + PILLAR.at(z=-4)), sandbox=sandbox)
    court, bare = (studio(level, quality) for _ in range(2))
    bare.game.world.space.chunks[1].present = False
    pillar = court.game.world.space.chunks[1]
    for z in (0.0, -2.0, -4.0, -8.0):
        pillar.move_to(Pose(Vec3(0.0, 0.0, z)))
        assert court.colour_at(4, 0, z)[0] < bare.colour_at(4, 0, 4)[0] - 30
    pillar.present = False
    assert (court.picture(OVERHEAD) == bare.picture(OVERHEAD)).all()


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_fixture_is_shaded_by_the_level_where_it_now_is(studio, quality):
    court = studio(court_with(PLANK.at(x=2, z=4), own=FLOOR + PILLAR), quality)
    sunny = court.colour_at(3, 1.4, 4)[0]
    court.game.world.space.chunks[1].move_to(Pose(Vec3(0.0, 0.0, -4.0)))
    assert court.colour_at(3, 1.4, 0)[0] < sunny - 30


@pytest.mark.parametrize(("quality", "more"), [("low", 1), ("medium", 3)])
def test_two_hundred_moving_fixtures_take_a_few_draws_and_never_the_levels_again(studio, gpu, quality, more):
    def draws(count):
        court = studio(court_with(*(PILLAR.at(x=n % 20 - 10, z=-(n // 20)) for n in range(count))), quality)
        for tick in range(3):
            for chunk in court.game.world.space.chunks[1:]:
                chunk.move_to(Pose(Vec3(0.0, tick * 0.1, 0.0)))
            court.picture(OVERHEAD)
        return gpu.draw_calls

    assert draws(200) == draws(0) + more
