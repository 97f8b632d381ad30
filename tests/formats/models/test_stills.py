from io import BytesIO

import numpy as np
import pytest
from modelling import ring, saved, stranger
from PIL import Image

from kickback.core.bulk import volume_and_centre
from kickback.core.material import Material
from kickback.core.shapes import box
from kickback.formats.gltf.asset import Primitive, Surface
from kickback.formats.gltf.reading import read_gltf
from kickback.formats.models.stills import asset_of, bounds_of, model_of


def square():
    corners = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], np.float32)
    return Primitive(corners, np.array([(0, 1, 2), (0, 2, 3)], np.int32))


def colours(model):
    return [paint.colour for shape in model.shapes for paint in shape.paints or [shape.material]]


@pytest.mark.parametrize("side", [1.0, -1.0])
def test_a_mesh_that_is_not_convex_is_placed_by_its_node_and_faces_outward(side):
    asset = stranger(ring(), translation=(5.0, 1.0, 0.0), scale=(2.0 * side, 1.0, 1.0))
    (shape,) = model_of(asset).shapes
    assert np.ravel(bounds_of([shape])) == pytest.approx([3.88, 0.84, -0.56, 6.12, 1.16, 0.56], abs=1e-5)
    assert volume_and_centre(shape.detailed.placed(shape.frame))[0] == pytest.approx(0.4, abs=0.01)
    assert ([len(face) for face in shape.detailed.faces], shape.solid) == ([4] * 24 * 24, False)


def test_colours_come_from_the_material_the_vertices_and_the_texture():
    tinted, pictured, picture = square(), square(), BytesIO()
    tinted.colours = np.tile(np.array([1.0, 0.0, 1.0, 1.0], np.float32), (4, 1))
    assert colours(model_of(stranger(tinted, surface=Surface(colour=(1.0, 1.0, 0.0, 1.0))))) == ["#ff0000"]
    Image.frombytes("RGB", (2, 1), bytes.fromhex("204080ffc000")).resize((64, 8), 0).save(picture, "PNG")
    pictured.uvs = pictured.positions[:, :2]
    textured = stranger(pictured, surface=Surface(image=picture.getvalue()))
    assert colours(model_of(textured)) == ["#ffc000", "#204080"]


def test_light_on_black_paint_is_a_glow_of_its_colour():
    lamp = Surface(colour=(0.0, 0.0, 0.0, 1.0), emissive=(3.0, 0.0, 0.0))
    assert model_of(stranger(square(), surface=lamp)).shapes[0].material == Material("#ff0000", glow=3.0)


def test_a_glow_is_no_brighter_than_the_most():
    sun = Surface(emissive=(5000.0, 5000.0, 5000.0))
    assert model_of(stranger(square(), surface=sun)).shapes[0].material.glow == 8.0


def test_only_an_open_mesh_is_given_a_back():
    both = Surface(double_sided=True)
    front, back = (each.detailed for each in model_of(stranger(square(), surface=both)).shapes)
    assert [solid.normal(solid.faces[0]).z for solid in (front, back)] == [1.0, -1.0]
    assert len(model_of(stranger(ring(), surface=both)).shapes) == 1


def test_a_model_keeps_its_paint_and_its_place_and_loses_what_is_hidden(tmp_path):
    brick, lamp = Material("#c07040", "brick", shine=0.3), Material("#20e0ff", glow=2.5, cell=3)
    model = box(1, 2, 3).at(x=4).scaled(-1).paint(brick) + box(1, 1, 1).paint(lamp) + box(9, 9, 9).hidden()
    again = model_of(read_gltf(saved(asset_of(model, "hut"), tmp_path / "hut.glb")))
    assert [shape.material for shape in again.shapes] == [brick, lamp]
    assert bounds_of(again.shapes[:1]) == ((-4.5, -1.0, -1.5), (-3.5, 1.0, 1.5))
    assert volume_and_centre(again.shapes[0].detailed)[0] == pytest.approx(6.0)
