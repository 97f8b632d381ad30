from dataclasses import replace

import numpy as np
import pytest
from stills import COURT, FLOOR

from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import group
from kickback.core.mood import Light
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.view.render.atlas import Atlas
from kickback.view.render.level_mesh import LevelMesh
from kickback.view.render.mesh import Faces
from kickback.view.render.overlaps import overlaps

WALL = block((2, 0, -6), (2.4, 4, 6)).paint(Material("#c0c0c0"))


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_lamp_lights_as_far_as_it_reaches_but_not_through_a_wall(studio, quality):
    def gains(*places):
        dark = replace(COURT, chunks=(FLOOR + WALL,), mood=replace(COURT.mood, sun_power=0.0))
        lit = studio(replace(dark, lights=(Light(Vec3(0.0, 2.0, 0.0), 9.0, "#ff4000"),)), quality)
        unlit = studio(dark, quality)
        return [lit.colour_at(x, 0, 0)[0] - unlit.colour_at(x, 0, 0)[0] for x in places]

    under, aside, beyond, behind = gains(0, -5, -11, 5)
    assert under > aside > 15
    assert max(beyond, behind) < 3


def test_the_bake_follows_the_faces_and_not_the_space_between_them():
    def baked(apart):
        islands = group(WALL.at(n * apart, n * apart, n * apart) for n in range(3))
        bounds = Bounds(Vec3(-20.0, -20.0, -20.0), Vec3(1.0, 1.0, 1.0) * (3.0 * apart))
        return LevelMesh(replace(COURT, chunks=(islands,), bounds=bounds)).lightmap_size

    assert baked(4096) == baked(32)


def test_a_square_kilometre_fits_the_atlas_with_no_two_faces_sharing_a_texel():
    faces = Faces(group(block((0, 0, 0), (100, 3, 100)).at(x=110 * n) for n in range(100)).shapes)
    atlas = Atlas(faces, np.ones(len(faces.sizes), np.float32))
    assert max(atlas.size) <= 2048
    users = np.zeros(atlas.size, np.uint8)
    for (x, y), (width, height) in zip(atlas.corners, atlas.counts, strict=True):
        users[x : x + width, y : y + height] += 1
    assert users.sum() == atlas.counts.prod(axis=1).sum() > 2_000_000
    assert users.max() == 1


@pytest.mark.parametrize("count", [1, 4, 5, 700])
def test_every_pair_of_boxes_that_meet_is_found_once(count):
    rng = np.random.default_rng(count)
    low, other_low = rng.random((count, 3), np.float32), rng.random((90, 3), np.float32) - 0.3
    high, other_high = low + 0.1, other_low + rng.random((90, 3), np.float32)
    expected = np.argwhere(((low[:, None] <= other_high) & (high[:, None] >= other_low)).all(axis=2))
    found = np.column_stack(overlaps(low, high, other_low, other_high))
    assert sorted(found.tolist()) == expected.tolist() != []


@pytest.mark.cold
def test_maps_with_like_or_long_paths_are_cached_apart_and_old_ones_go(home):
    def files_after(*paths):
        for path in paths:
            LevelMesh(replace(COURT, id=path, chunks=(WALL,)))
        return len(list((home / "cache").glob("level-*")))

    assert files_after("/maps/a/b.map", "/maps/a_b.map", "/deep" * 80 + "/c.map") == 3
    assert files_after(*(f"/maps/{number}.map" for number in range(40))) == 32
