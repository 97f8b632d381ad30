from kickback.core.model import Model, Polyhedron, Shape
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.view.render.exposure import exposed

SLAB = block((-5, -1, -5), (5, 0, 5))


def shown(model):
    return [shape.detailed for shape in exposed(model.shapes)]


def test_a_shape_inside_another_is_dropped():
    assert len(shown(SLAB + block((-1, -0.8, -1), (1, -0.2, 1)))) == 1


def test_a_sunken_post_loses_its_base_and_what_is_underground():
    slab, post = shown(SLAB + block((0, -0.5, 0), (1, 3, 1)))
    assert (len(slab.faces), len(post.faces)) == (6, 5)
    assert -0.05 < min(corner.y for corner in post.corners) < 0.0


def test_faces_flush_with_each_other_both_stay():
    _, inlay = shown(SLAB + block((-1, -0.5, -1), (1, 0, 1)))
    assert [inlay.normal(face) for face in inlay.faces] == [Vec3(0.0, 1.0, 0.0)]


def test_a_decal_hides_nothing():
    face = Polyhedron([Vec3(0.0, 0.0, 0.0), Vec3(1.0, 0.0, 0.0), Vec3(0.0, 1.0, 0.0)], [[0, 1, 2]])
    slab, _ = shown(SLAB + Model([Shape(face, face)]))
    assert min(corner.z for corner in slab.corners) == -5
    assert len(slab.faces) == 6
