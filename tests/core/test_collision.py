import itertools
import random

import numpy as np
import pytest

from kickback.core.brush import BLOCKS_BODIES, Brush, Node, tree_of
from kickback.core.collision import MISS, POINT, SKIN, Chunk, Hull, Space, ray_meets_box, ray_meets_sphere
from kickback.core.model import group
from kickback.core.pose import Pose
from kickback.core.shapes import block, box, cylinder, sphere, wedge
from kickback.core.vec import ZERO, Vec3

BODY = Hull(0.8, 1.8)
AHEAD = Vec3(0.0, 0.0, -10.0)


def solid_of(model):
    (shape,) = model.shapes
    return shape.plain.placed(shape.frame)


def chunk_of(*models):
    return Chunk(Node([Brush(solid_of(model)) for model in models]))


def random_shape(rng, spread):
    x, y, z = (rng.uniform(0.3, 3) for _ in range(3))
    model = rng.choice(
        [
            box(x, y, z),
            box(x, y, z, top=(0.3, 0.6)),
            wedge(x, y, z),
            cylinder(x, y, sides=5, top=0.0),
            sphere(x, sides=6),
        ]
    )
    pitch, yaw, roll = (rng.choice([0.0, rng.uniform(0, 360)]) for _ in range(3))
    return model.turned(pitch=pitch, yaw=yaw, roll=roll).at(*random_point(rng, spread))


def random_point(rng, spread):
    return Vec3(*(rng.uniform(-spread, spread) for _ in range(3)))


class Oracle:
    """The separating axis theorem, from the corners alone: it knows nothing of faces, edges or bevels."""

    def __init__(self, model):
        corners = np.array([corner.triple() for corner in solid_of(model).corners])
        spans = [a - b for a, b in itertools.combinations(corners, 2)]
        faces = [np.cross(b - a, c - a) for a, b, c in itertools.combinations(corners, 3)]
        axes = np.vstack([np.eye(3), faces, *(np.cross(spans, axis) for axis in np.eye(3))])
        lengths = np.linalg.norm(axes, axis=1)
        axes = axes[lengths > 1e-6] / lengths[lengths > 1e-6, None]
        self.axes = np.vstack([axes, -axes])
        self.extents = (self.axes @ corners.T).max(axis=1)

    def gaps(self, hull, points):
        """Positive where the hull is clear of the solid."""
        half = np.array([hull.radius, hull.height / 2, hull.radius])
        centres = np.array([point.raised(hull.height / 2).triple() for point in points])
        return (centres @ self.axes.T - np.abs(self.axes) @ half - self.extents).max(axis=1)


@pytest.mark.parametrize("hull", [POINT, BODY], ids=["ray", "box"])
def test_a_sweep_stops_at_first_contact_with_any_convex_shape(hull):
    rng, hits = random.Random(1), 0
    for _ in range(40):
        model = random_shape(rng, 1)
        space, oracle = Space([chunk_of(model)]), Oracle(model)
        for _ in range(15):
            start = random_point(rng, 5)
            path = random_point(rng, 1.5) - start * 1.2
            hit = space.ray(start, path) if hull is POINT else space.sweep(hull, start, path)
            gaps = oracle.gaps(hull, [start + path * (hit.fraction * step / 60) for step in range(61)])
            assert hit.stuck == (gaps[0] < 0)
            assert hit.stuck or gaps.min() > 0
            if hit is not MISS and not hit.stuck:
                hits += 1
                assert hit.normal.dot(path) < 0
                # It stops a skin off the plane that it would go on to touch.
                assert (
                    abs(
                        oracle.gaps(
                            hull, [start + path * hit.fraction - path * (SKIN / hit.normal.dot(path))]
                        )[0]
                    )
                    < 1e-6
                )
    assert hits > 100


def test_the_tree_finds_what_trying_every_brush_finds():
    rng = random.Random(2)
    models = [random_shape(rng, 15) for _ in range(60)]
    together, apart = Space([chunk_of(*models)]), [Space([chunk_of(model)]) for model in models]
    for _ in range(300):
        hull, start = rng.choice([POINT, BODY]), random_point(rng, 15)
        path = random_point(rng, rng.choice([1, 30]))
        nearest = min(space.sweep(hull, start, path).fraction for space in apart)
        assert together.sweep(hull, start, path).fraction == nearest


def test_a_chunk_blocks_where_it_has_moved_to_and_not_once_switched_off():
    door = chunk_of(block((-1, -1, -3), (1, 3, -2)))
    space = Space([door, chunk_of(block((-1, -1, -9), (1, 3, -8)))])
    assert space.ray(ZERO, AHEAD).fraction == pytest.approx(0.2, abs=1e-3)
    door.move_to(Pose(Vec3(0.0, 0.0, -3.0)))
    assert space.ray(ZERO, AHEAD).fraction == pytest.approx(0.5, abs=1e-3)
    assert not space.fits(BODY, Vec3(0.0, 0.0, -5.5))
    door.present = False
    assert space.ray(ZERO, AHEAD).fraction == pytest.approx(0.8, abs=1e-3)
    assert space.fits(BODY, Vec3(0.0, 0.0, -5.5))


def test_an_invisible_wall_stops_bodies_and_not_shots():
    space = Space([Chunk(Node([Brush(solid_of(block((-1, -1, -3), (1, 3, -2))), BLOCKS_BODIES)]))])
    assert space.ray(ZERO, AHEAD) is MISS
    assert space.sweep(BODY, ZERO, AHEAD) is not MISS


@pytest.mark.parametrize(
    ("start", "distance"),
    [((0.0, 0.0, 5.0), 4), ((0.0, 0.5, 0.0), 0), ((0.0, 1.1, 5.0), -1), ((0.0, 0.0, -5.0), -1)],
)
def test_rays_meet_hitboxes_ahead_or_round_them_and_miss_those_beside_or_behind(start, distance):
    assert ray_meets_sphere(Vec3(*start), AHEAD.unit(), ZERO, 1.0) == distance
    assert ray_meets_box(Vec3(*start), AHEAD.unit(), Vec3(1.0, 1.0, 1.0)) == distance


def test_short_sweeps_meet_the_same_through_shortlists_as_through_the_tree():
    rng = random.Random(5)
    # The copies are a whole table of cells away, so that they fight over its slots.
    model = group(random_shape(rng, 8).at(x=128 * (index % 2)) for index in range(80))
    listed, walked = (Chunk(tree_of.__wrapped__(model)) for _ in range(2))
    assert listed.tree.shortlists is not None
    walked.tree.shortlists = None
    met = 0
    for index in range(4000):
        start, path = random_point(rng, 9) + Vec3(128.0 * (index % 2), 0.0, 0.0), random_point(rng, 0.9)
        one, other = listed.sweep(BODY, start, path), walked.sweep(BODY, start, path)
        assert (one.fraction, one.normal, one.stuck) == (other.fraction, other.normal, other.stuck)
        met += 0 < one.fraction < 1
    assert met > 100
