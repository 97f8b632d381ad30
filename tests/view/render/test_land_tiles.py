import numpy as np
import pytest

from kickback.content.levels.playground.countryside import LANDSCAPE
from kickback.content.levels.playground.world.land import EDGE, TERRAIN
from kickback.core.vec import Vec3
from kickback.view.render.land_cover import Cover
from kickback.view.render.land_tiles import EXACT_WITHIN, Tiles
from kickback.view.render.outland import outland
from kickback.view.render.view import View

COVER = Cover(TERRAIN, LANDSCAPE)
TILES = Tiles(TERRAIN, COVER)
from_anywhere = pytest.mark.parametrize("place", [(0, 2, 200), (-400, 2, -380), (610, 2, 90), (100, 300, 0)])


def drawn_from(place):
    """The eye, and the corners' numbers of every triangle, in view or not."""
    x, y, z = place
    view = View(TERRAIN.on_ground(x, z).raised(y), 0.0, 0.0, 1.7, (0, 0, 16, 9))
    grades = TILES.grades(TILES.gaps(view))
    return view.eye, TILES.indices(np.arange(len(grades)), grades).reshape(-1, 3)


@from_anywhere
def test_it_is_the_traced_ground_near_the_eye_and_close_to_it_far_away(place):
    eye, triangles = drawn_from(place)
    middles = COVER.points[triangles].mean(axis=1, dtype=float)
    middles = middles[np.abs(middles).max(axis=1) < EDGE - 30]  # The rest are sewn to the outland.
    errors = np.abs([y - TERRAIN.height(x, z) for x, y, z in middles.tolist()])
    ranges = np.linalg.norm(middles - eye.triple(), axis=1)
    assert errors[ranges < EXACT_WITHIN].max(initial=0) < 1e-4
    assert (errors / ranges).max() < 0.006
    assert len(triangles) < 2 * TERRAIN.cells**2 / 5


@from_anywhere
def test_there_is_no_crack_from_the_middle_to_the_horizon(place):
    points, _, _, beyond = outland(COVER)
    triangles = np.vstack([drawn_from(place)[1], beyond.reshape(-1, 3)]).astype(np.int64)
    starts, ends = triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()
    unshared = np.setdiff1d(starts << 32 | ends, ends << 32 | starts) >> 32
    assert np.linalg.norm(np.vstack([COVER.points, points])[unshared], axis=1).min() > 20_000


def test_most_tiles_are_out_of_view():
    view = View(Vec3(0.0, 2.0, 0.0), 0.0, 0.0, 1.7, (0, 0, 16, 9))
    seen = TILES.in_view(view, 0.0, 0.0)
    assert 0.2 < seen.mean() < 0.35
    assert TILES.centres[seen, 2].max() <= 0
