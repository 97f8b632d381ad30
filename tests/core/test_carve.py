from collections import Counter
from random import Random

import pytest

from kickback.core.carve import carve, plane_through
from kickback.core.model import rotation
from kickback.core.shapes import box, cylinder, sphere
from kickback.core.vec import Vec3

SOLIDS = [model.shapes[0].plain for model in (box(4, 0.25, 9), cylinder(2, 3, sides=24, top=0.0), sphere(3))]


@pytest.mark.parametrize("seed", range(30))
def test_planes_give_back_their_solid_closed_however_it_is_turned_and_far_away(seed):
    rng = Random(seed)
    place = Vec3(*[rng.uniform(-2000, 2000) for _ in range(3)])
    solid = SOLIDS[seed % 3].placed(rotation(*[rng.uniform(0, 360) for _ in range(3)], place))
    planes = [plane_through(*[solid.corners[number] for number in face[2::-1]]) for face in solid.faces]
    carving = carve(planes + planes[:3], 8192.0)
    assert carving.planes == list(range(len(planes)))
    assert len(carving.solid.corners) == len(solid.corners)
    edges = Counter((face[n - 1], face[n]) for face in carving.solid.faces for n in range(len(face)))
    assert all(edges[b, a] == count == 1 for (a, b), count in edges.items())
    for face, plane in zip(carving.solid.faces, planes, strict=True):
        assert carving.solid.normal(face).dot(plane.normal) == pytest.approx(1.0)
