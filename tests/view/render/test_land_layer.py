from dataclasses import replace
from math import atan2

import numpy as np
import pytest
from stills import FLAT, FROM_THE_WEST, SIZE, changed

from kickback.content.levels.kit.forms import inlay, oblong, post
from kickback.content.levels.playground.countryside import LANDSCAPE
from kickback.content.levels.playground.world import land, waymarks
from kickback.content.levels.playground.world.land import TERRAIN
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, group
from kickback.core.shapes import box
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import Sandbox
from kickback.view.render.view import View

RED, GREY = Material("#ff0000", glow=1), Material("#c0c0c0")
every_quality = pytest.mark.parametrize("quality", ["low", "medium", "high"])


def land_with(*models):
    return replace(
        FLAT,
        id="land",
        chunks=(group(models) + post(1, 1, 1).at(20, 0, 20),),
        terrain=TERRAIN,
        landscape=LANDSCAPE,
        sandbox=Sandbox(),
        mood=replace(FROM_THE_WEST, fog_distance=1e5),
        bounds=Bounds(Vec3(-9.0, -1.0, -9.0), Vec3(9.0, 6.0, 9.0)),
    )


def looking_at(point, offset, fov=1.2):
    yaw, pitch = atan2(offset[0], offset[2]), -atan2(offset[1], np.hypot(offset[0], offset[2]))
    return View(point + Vec3(*map(float, offset)), yaw, pitch, fov, (0, 0, *SIZE))


def seen(shots, point, offset=(0, 9, 3), fov=1.2):
    return shots.colour_at(*point.triple(), view=looking_at(point, offset, fov))


def is_red(colour):
    return colour[0] > 2 * colour[1]


def laid_on(point, height):
    """A small tile that follows the slope."""
    (tile,) = inlay(oblong(0.6, 0.6), 0).paint(RED).at(*point.triple()).shapes
    flat = tile.plain.placed(tile.frame)
    flat.corners[:] = [TERRAIN.on_ground(corner.x, corner.z).raised(height) for corner in flat.corners]
    return Model([type(tile)(flat, flat)]).paint(RED).decor()


def test_what_lies_on_the_traced_ground_shows_and_what_is_just_under_it_does_not(studio):
    places = [TERRAIN.on_ground(x + 1.0, z + 3.0) for x, z in ((380, -330), (-450, -330), (210, 280))]
    for height in (0.005, -0.06):
        shots = studio(land_with(*(laid_on(place, height) for place in places)), "low")
        assert [is_red(seen(shots, place, (0, 5, 1))) for place in places] == [height > 0] * 3


@pytest.mark.parametrize("offset", [(0, 2, 12), (0, 300, 200), (-700, 120, 0)])
def test_paint_shows_on_a_road_and_the_road_on_the_grass_from_any_distance(studio, offset):
    middle = Vec3(400.0, 0.0, 40.0)
    shots = studio(land_with(inlay(oblong(12, 12)).paint(RED).at(*middle.triple())), "low")
    fov = 60 / max(np.linalg.norm(offset), 50)
    assert is_red(seen(shots, middle, offset, fov))
    _, green, blue = seen(shots, middle + Vec3(14.0, 0.0, 0.0), offset, fov)
    assert blue > green


def test_coarse_ground_never_covers_a_road_that_climbs(studio):
    shots, trail = studio(land_with(), "low"), TERRAIN.road_at(Vec3(-243.0, 0.0, -262.0))
    for point in trail.points[4:-1:2]:
        red, green, blue = seen(shots, point, (300, 400, 300), 0.08)
        assert red > green > blue


def test_grass_rock_snow_and_crops_lie_where_they_should(studio):
    shots = studio(land_with(), "low")
    red, green, blue = seen(shots, Vec3(50.0, 0.0, 50.0))
    assert green > 1.2 * max(red, blue)
    for x in (land.SNOW_FIELD.low.x, land.SNOW_FIELD.high.x + 10):
        for z in (land.SNOW_FIELD.low.z, land.SNOW_FIELD.high.z + 10):
            colour = seen(shots, TERRAIN.on_ground(x, z), (0, 30, 3))
            assert colour[2] > 170, (x, z)
    slopes = [TERRAIN.on_ground(x, z) for x in range(-600, -300, 10) for z in range(-600, -300, 10)]
    cliff = min(slopes, key=lambda point: TERRAIN.normal(point.x, point.z).y)
    red, green, blue = seen(shots, cliff, (TERRAIN.normal(cliff.x, cliff.z) * 9).triple())
    assert green < blue < 190
    wheat = land.FIELDS[0].centre()
    red, green, blue = seen(shots, TERRAIN.on_ground(wheat.x, wheat.z), (0, 400, 3))
    assert red > green > blue


@every_quality
def test_a_tower_far_from_the_bounds_shades_the_land_and_its_own_floor_from_near_and_far(studio, quality):
    foot = Vec3(400.0, 0.0, 75.0)
    tower = post(8, 12, 16) + box(24, 0.1, 12).at(10, 0, 8)
    shots = studio(land_with(tower.paint(GREY).at(*foot.triple())), quality)
    shots.picture(looking_at(Vec3(0.0, 0.0, 0.0), (0, 2, 5)))
    for offset, fov in (((0, 20, 3), 1.2), ((0, 300, 200), 0.1)):
        land_shade, land_sun, floor_shade, floor_sun = (
            seen(shots, foot + Vec3(12.0, 0.05, z), offset, fov).sum() for z in (-4.0, -14.0, 5.0, 12.0)
        )
        assert land_shade < 0.85 * land_sun
        assert floor_shade < 0.9 * floor_sun


@every_quality
def test_a_thin_post_far_from_the_bounds_has_a_crisp_shadow(studio, quality):
    foot = Vec3(400.0, 0.0, 75.0)
    model = post(0.7, 8, 0.7) + box(4, 0.1, 6).at(9, 0, 0)
    shots = studio(land_with(model.paint(GREY).at(*foot.triple())), quality)
    shots.picture(looking_at(Vec3(0.0, 0.0, 0.0), (0, 2, 5)))
    for x in (4.0, 9.0):
        shade, sun = (seen(shots, foot + Vec3(x, 0.05, z)).sum() for z in (0.0, 0.9))
        assert shade < 0.9 * sun


def test_flags_flutter_and_sails_turn(studio):
    shots = studio(land_with(), "low")
    things = (waymarks.FLAGS[0].place.raised(12), LANDSCAPE.ornaments[-1].place)
    views = [looking_at(place, (10, 20, 25), 0.7) for place in things]
    before = [shots.picture(view) for view in views]
    for _ in range(20):
        shots.step()
    assert all(changed(old, shots.picture(view)).sum() > 60 for old, view in zip(before, views, strict=True))


def test_the_land_takes_four_draws_from_anywhere(studio, gpu):
    counts = []
    for level in (land_with(), replace(land_with(), landscape=None)):
        shots = studio(level)
        for offset in ((0, 2, 5), (-300, 40, -200), (400, 300, 500)):
            for _ in range(2):
                shots.picture(looking_at(Vec3(0.0, 0.0, 0.0), offset))
            counts.append(gpu.draw_calls)
    assert (np.subtract(counts[:3], counts[3:]) <= 4).all()
    assert counts[0] > counts[3]


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_shadows_far_from_the_bounds_follow_a_sun_that_drifts(studio, quality):
    foot = Vec3(400.0, 0.0, 75.0)
    level = land_with((post(2, 8, 2) + box(24, 0.1, 24)).paint(GREY).at(*foot.triple()))
    drifted, cut = (studio(level, quality) for _ in range(2))
    view = looking_at(foot, (0, 40, 3))
    first = drifted.picture(view)
    for yaw in [*range(90, 150, 4), *[150] * 12]:
        drifted.renderer.set_mood(replace(level.mood, sun_yaw=yaw))
        last = drifted.picture(view)
    cut.renderer.set_mood(replace(level.mood, sun_yaw=150))
    assert changed(first, last).sum() > 200
    assert changed(cut.picture(view), last).sum() < 20
