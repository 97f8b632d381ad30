import pytest

from kickback.content.levels.playground.world import land
from kickback.core.collision import MISS, POINT, SKIN, Hull, Space
from kickback.core.rng import Rng
from kickback.core.vec import UP, Vec3

TERRAIN = land.TERRAIN
SPACE = Space([], TERRAIN)


def places(count, seed=1):
    """A third of them are on a grid line, and a third on a corner."""
    rng = Rng(seed)
    for number in range(count):
        x, z = rng.between(-680, 680), rng.between(-680, 680)
        yield (
            rng,
            TERRAIN.on_ground(5 * (x // 5) if number % 3 else x, 5 * (z // 5) if number % 3 == 2 else z),
        )


def test_a_ray_straight_down_meets_the_height_that_it_tells():
    for _, ground in places(600):
        hit = SPACE.ray(ground.raised(10), UP * -20)
        assert 10 - 20 * hit.fraction == pytest.approx(SKIN, abs=1e-9)
        assert hit.normal.distance(TERRAIN.normal(ground.x, ground.z)) < 1e-9


@pytest.mark.parametrize("hull", [POINT, Hull(0.8, 1.8)])
def test_no_sweep_passes_under_the_ground_or_stops_short_of_it(hull):
    for number, (rng, ground) in enumerate(places(600)):
        way = (Vec3(1, -0.05, 0), Vec3(0, -0.05, -1), Vec3(1, -0.05, 1), rng.in_ball())[number % 4]
        start, path = ground.raised(rng.between(0.01, 3)), way * rng.between(0.1, 120)
        hit = SPACE.sweep(hull, start, path)
        along = [start.plus(path, hit.fraction * step / 50) for step in range(51)]
        assert min(point.y - TERRAIN.height(point.x, point.z) for point in along) > 0
        assert hit is MISS or along[-1].y - TERRAIN.height(along[-1].x, along[-1].z) < 2 * SKIN


def test_what_is_under_the_ground_does_not_fit():
    ground = TERRAIN.on_ground(333, -222)
    assert SPACE.fits(POINT, ground)
    assert not SPACE.fits(POINT, ground.raised(-0.01))


@pytest.mark.parametrize(
    "road", TERRAIN.roads, ids=lambda road: f"{road.points[-1].x:.0f},{road.points[-1].z:.0f}"
)
def test_a_road_is_level_across_and_no_steeper_than_its_kind(road):
    for start, end in zip(road.points, road.points[1:], strict=False):
        aside = start.heading_to(end).rightward() * (road.width / 2)
        left, right, here, there = (
            TERRAIN.height(at.x, at.z) for at in (start - aside, start + aside, start, end)
        )
        assert abs(left - right) < 0.06 * road.width
        grade = 0.12 if road.paving == "tarmac" else 0.75 if road is land.STEEP_TRAIL else 0.25
        assert abs(here - there) < grade * start.flat_distance(end)
