"""Files are put together here by hand, as the glTF 2.0 specification lays them out, and not by our writer."""

import json
import struct
from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from math import cos, pi, sin
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from kickback.formats.errors import InputError
from kickback.formats.gltf import colours
from kickback.formats.gltf.colours import triangle_colours
from kickback.formats.gltf.matrices import composed, decomposed, transformed
from kickback.formats.gltf.reading import read_gltf
from kickback.formats.gltf.writing import glb_of

LIBRARY = Path(__file__).parents[4] / "shared/data/models/AnimationLibrary_Godot_Standard.gltf"
CODES = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
CORNERS = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]


class Draft:
    """A file with one node, whose mesh is one triangle with no indices."""

    def __init__(self, folder):
        self.folder, self.data = folder, b""
        self.json = {"asset": {"version": "2.0"}, "bufferViews": [], "accessors": []}
        self.primitive = {"attributes": {"POSITION": self.accessor(CORNERS)}}
        self.json |= {"meshes": [{"primitives": [self.primitive]}], "nodes": [{"mesh": 0}]}

    def view(self, data, **keys):
        self.json["bufferViews"].append(
            {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), **keys}
        )
        self.data += data + bytes(-len(data) % 4)
        return len(self.json["bufferViews"]) - 1

    def accessor(self, rows, dtype="f4", **keys):
        array = np.array(rows, f"<{dtype}").reshape(len(rows), -1)
        given = {"componentType": CODES[dtype], "count": len(array), "type": TYPES[array.shape[1]]}
        given |= keys if "bufferView" in keys else {"bufferView": self.view(array.tobytes()), **keys}
        self.json["accessors"].append({key: value for key, value in given.items() if value is not None})
        return len(self.json["accessors"]) - 1

    def animate(self, path, times, values, interpolation, dtype="f4", **keys):
        keyed = {"input": self.accessor(times), "output": self.accessor(values, dtype, **keys)}
        channel = {"sampler": 0, "target": {"node": 0, "path": path}}
        self.json["animations"] = [
            {"channels": [channel], "samplers": [keyed | {"interpolation": interpolation}]}
        ]

    def paint(self, image, sampler=None, **use):
        finish = {"baseColorTexture": {"index": 0, **use}}
        self.json |= {"materials": [{"pbrMetallicRoughness": finish}], "images": [image]}
        self.json |= {"textures": [{"source": 0, "sampler": 0}], "samplers": [sampler or {}]}
        self.primitive["material"] = 0

    def gltf(self, uri=None):
        uri = uri or f"data:application/octet-stream;base64,{b64encode(self.data).decode()}"
        path = self.folder / "model.gltf"
        path.write_text(json.dumps(self.json | {"buffers": [{"byteLength": len(self.data), "uri": uri}]}))
        return path

    def glb(self, trailer=b""):
        text = json.dumps(self.json | {"buffers": [{"byteLength": len(self.data)}]}).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<II", len(text), 0x4E4F534A) + text
        body += struct.pack("<II", len(self.data), 0x004E4942) + self.data + trailer
        path = self.folder / "model.glb"
        path.write_bytes(struct.pack("<III", 0x46546C67, 2, 12 + len(body)) + body)
        return path

    def read(self):
        return read_gltf(self.gltf()).meshes[0].primitives[0]

    def channel(self):
        return read_gltf(self.gltf()).animations[0].channels[0]


@pytest.fixture
def draft(tmp_path):
    (tmp_path / "models").mkdir()
    return Draft(tmp_path / "models")


def refusal(path):
    with pytest.raises(InputError) as caught:
        read_gltf(path)
    assert path.name in str(caught.value)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def png(*rows):
    data = BytesIO()
    Image.fromarray(np.array(rows, np.uint8)).save(data, "PNG")
    return data.getvalue()


def test_a_buffer_may_be_embedded_beside_the_file_or_in_its_binary_chunk(draft):
    embedded = read_gltf(draft.gltf())
    (draft.folder / "sub").mkdir()
    (draft.folder / "sub/ça va.bin").write_bytes(draft.data)
    beside = read_gltf(draft.gltf("sub/%C3%A7a%20va.bin"))
    binary = read_gltf(draft.glb(trailer=struct.pack("<I4s4s", 4, b"MINE", b"1234")))
    for asset in (embedded, beside, binary):
        assert asset.meshes[0].primitives[0].positions.tolist() == CORNERS
        assert asset.meshes[0].primitives[0].triangles.tolist() == [[0, 1, 2]]
    assert [path.name for path in beside.files] == ["model.gltf", "ça va.bin"]


def test_a_byte_order_mark_is_passed_over(draft):
    path = draft.gltf()
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())
    assert read_gltf(path).roots == [0]


def test_an_integer_may_be_written_as_a_decimal(draft):
    draft.paint({"bufferView": 0}, {"wrapS": 33071})
    draft.json = json.loads(json.dumps(draft.json), parse_int=float)
    assert draft.read().positions.tolist() == CORNERS


def test_attributes_may_be_interleaved_with_the_last_stride_cut_short(draft):
    records = [struct.pack("<4x3f3bx4x", *corner, 0, -128, 127) for corner in CORNERS]
    view = draft.view(b"".join(records)[:-4], byteStride=24)
    draft.primitive["attributes"] = {
        "POSITION": draft.accessor(CORNERS, bufferView=view, byteOffset=4),
        "NORMAL": draft.accessor(CORNERS, "i1", bufferView=view, byteOffset=16, normalized=True),
    }
    primitive = draft.read()
    assert (primitive.positions.tolist(), primitive.normals.tolist()) == (CORNERS, [[0, -1, 1]] * 3)


@pytest.mark.parametrize(
    ("dtype", "stored", "meant"),
    [
        ("u1", [0, 51, 255, 255], [0, 0.2, 1, 1]),
        ("u2", [0, 13107, 65535, 65535], [0, 0.2, 1, 1]),
        ("i1", [-128, -127, 0, 127], [-1, -1, 0, 1]),
        ("i2", [-32768, -32767, 0, 32767], [-1, -1, 0, 1]),
    ],
)
def test_normalized_integers(draft, dtype, stored, meant):
    draft.primitive["attributes"]["COLOR_0"] = draft.accessor([stored] * 3, dtype, normalized=True)
    assert draft.read().colours[1] == pytest.approx(meant)


@pytest.mark.parametrize(("has_base", "first"), [(True, [1, 0, 0]), (False, [0, 0, 0])])
def test_a_sparse_accessor_replaces_some_elements(draft, has_base, first):
    sparse = {
        "count": 2,
        "indices": {
            "bufferView": draft.view(struct.pack("<2x2H", 0, 2)),
            "byteOffset": 2,
            "componentType": 5123,
        },
        "values": {"bufferView": draft.view(struct.pack("<6f", 5, 6, 7, 8, 9, 10))},
    }
    draft.primitive["attributes"]["NORMAL"] = 0
    draft.primitive["attributes"]["POSITION"] = draft.accessor(
        CORNERS, bufferView=0 if has_base else None, sparse=sparse
    )
    primitive = draft.read()
    assert primitive.positions.tolist() == [[5, 6, 7], first, [8, 9, 10]]
    assert primitive.normals.tolist() == CORNERS


@pytest.mark.parametrize("dtype", ["u1", "u2", "u4"])
@pytest.mark.parametrize(
    ("mode", "triangles"),
    [(4, [[4, 3, 2]]), (5, [[4, 3, 2], [3, 1, 2], [2, 1, 0]]), (6, [[3, 2, 4], [2, 1, 4], [1, 0, 4]])],
)
def test_lists_strips_and_fans(draft, dtype, mode, triangles):
    draft.primitive["attributes"]["POSITION"] = draft.accessor(CORNERS + CORNERS[:2])
    draft.primitive |= {"mode": mode, "indices": draft.accessor([4, 3, 2, 1, 0], dtype)}
    assert draft.read().triangles.tolist() == triangles


def test_lines_are_left_out_and_morph_targets_keep_their_weights(draft):
    draft.primitive["targets"] = [{"POSITION": draft.accessor([[0, 0, 4]] * 3)}]
    lines = {"attributes": {"POSITION": 0}, "mode": 1}
    draft.json["meshes"] = [{"primitives": [lines, draft.primitive], "weights": [0.5]}]
    assert draft.read().positions[:, 2].tolist() == [2, 2, 2]


def test_nodes_scale_then_turn_then_move_and_a_matrix_runs_by_columns(draft):
    quarter_left = [0, sin(pi / 4), 0, cos(pi / 4)]
    draft.json["nodes"] = [
        {"mesh": 0, "scale": [2, 1, 1], "rotation": quarter_left, "translation": [0, 5, 0]},
        {"children": [0], "matrix": [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 10, 20, 30, 1]},
        {"mesh": 0},
    ]
    draft.json |= {"scenes": [{"nodes": [2]}, {"nodes": [1]}], "scene": 1}
    placed = read_gltf(draft.gltf()).placed()
    assert list(placed) == [1, 0]
    assert transformed(np.array([[1.0, 0, 0]]), placed[0])[0] == pytest.approx([10, 25, 24])


@given(
    st.lists(st.floats(-1, 1), min_size=4, max_size=4),
    st.lists(st.sampled_from([-3, -0.5, 0.01, 2]), min_size=3, max_size=3),
)
def test_any_placement_comes_apart_and_goes_back(rotation, scale):
    matrix = composed((1, 2, 3), rotation if np.linalg.norm(rotation) > 0.1 else (1, 0, 0, 0), scale)
    assert composed(*decomposed(matrix)) == pytest.approx(matrix, abs=1e-9)


def test_steps_and_lines_hold_their_ends(draft):
    times, values = [1, 2, 4], [[0, 0, 0], [10, 0, 0], [30, 0, 0]]
    draft.animate("translation", times, values, "STEP")
    assert draft.channel().at([0, 1.99, 2, 3.9, 4, 9])[:, 0].tolist() == [0, 0, 10, 10, 30, 30]
    draft.animate("translation", times, values, "LINEAR")
    assert draft.channel().at([0, 1.5, 2, 3.5, 9])[:, 0].tolist() == [0, 5, 10, 25, 30]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_rotation_turns_evenly_and_the_short_way(draft, sign):
    end = [0, round(sign * sin(1.2) * 32767), 0, round(sign * cos(1.2) * 32767)]
    draft.animate("rotation", [0, 1], [[0, 0, 0, 32767], end], "LINEAR", "i2", normalized=True)
    assert draft.channel().at(0.25)[0] == pytest.approx([0, sin(0.3), 0, cos(0.3)], abs=1e-4)


def test_a_spline_follows_a_cubic_exactly(draft):
    """The tangents that it does not use are nonsense."""
    times, moments = [1, 3, 4], np.linspace(1, 4, 13)
    values = [[number, 0, 0] for t in times for number in (99 if t == 1 else 3 * t * t, t**3, 3 * t * t)]
    draft.animate("scale", times, values, "CUBICSPLINE")
    assert draft.channel().at(moments)[:, 0] == pytest.approx(moments**3)


def test_a_spline_of_rotations_keeps_unit_length(draft):
    still = [0, 0, 0, 0]
    draft.animate("rotation", [0, 1], [still, [0, 0, 0, 1], still, still, [0, 1, 0, 0], still], "CUBICSPLINE")
    assert draft.channel().at(0.5)[0] == pytest.approx([0, 0.5**0.5, 0, 0.5**0.5])


def test_a_vertex_keeps_its_four_strongest_joints(draft):
    for number, weights in enumerate(([5, 60, 5, 40], [80, 5, 20, 5])):
        draft.primitive["attributes"] |= {
            f"JOINTS_{number}": draft.accessor([np.arange(4) + 4 * number] * 3, "u1"),
            f"WEIGHTS_{number}": draft.accessor([weights] * 3, "u1", normalized=True),
        }
    by_columns = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 7, 8, 9, 1]
    draft.json["nodes"] = [{"mesh": 0, "skin": 0}, *[{}] * 8]
    draft.json["skins"] = [
        {"joints": list(range(1, 9)), "inverseBindMatrices": draft.accessor([by_columns] * 8)}
    ]
    primitive = draft.read()
    assert primitive.joints[0].tolist() == [4, 1, 3, 6]
    assert primitive.weights[0] == pytest.approx([0.4, 0.3, 0.2, 0.1])
    assert read_gltf(draft.gltf()).skins[0].inverse_binds[0, :3, 3].tolist() == [7, 8, 9]


@pytest.mark.parametrize(("wrap", "reds"), [(10497, [1, 0, 1]), (33071, [1, 0, 0]), (33648, [1, 0, 0])])
def test_colour_is_the_factor_times_the_vertex_times_the_texture(draft, wrap, reds):
    picture = png([[255, 188, 0], [0, 188, 0]], [[0, 0, 255], [0, 0, 255]])
    draft.paint({"bufferView": draft.view(picture), "mimeType": "image/png"}, {"wrapS": wrap}, texCoord=1)
    draft.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = [1, 0.5, 1, 1]
    draft.primitive["attributes"] |= {
        "TEXCOORD_0": draft.accessor([[0.9, 0.9]] * 3),
        "TEXCOORD_1": draft.accessor([[0.25, 0.25], [0.75, 0.25], [1.25, 0.25]]),
        "COLOR_0": draft.accessor([[1, 0.5, 1]] * 3),
    }
    asset = read_gltf(draft.gltf())
    corners = replace(asset.meshes[0].primitives[0], triangles=np.arange(3).repeat(3).reshape(3, 3))
    assert triangle_colours(corners, asset.surfaces[0]) == pytest.approx(
        np.array([[red, 0.125, 0, 1] for red in reds]), abs=0.002
    )
    assert triangle_colours(asset.meshes[0].primitives[0], asset.surfaces[0])[0, 0] == 0


def test_a_texture_transform_scales_then_turns_then_moves(draft):
    transform = {"offset": [0, 1], "rotation": pi / 2, "scale": [0.5, 0.5]}
    draft.paint({"bufferView": 0}, extensions={"KHR_texture_transform": transform})
    draft.primitive["attributes"]["TEXCOORD_0"] = draft.accessor([[0, 0], [1, 0], [0, 1]])
    assert draft.read().uvs == pytest.approx(np.array([[0, 1], [0, 0.5], [0.5, 1]]), abs=1e-6)


@pytest.mark.parametrize(
    "uri", ["../out.bin", "%2E%2E/out.bin", "..\\out.bin", "link.bin", "ABSOLUTE", "file://ABSOLUTE"]
)
@pytest.mark.parametrize("of_image", [False, True])
def test_nothing_outside_the_folder_is_read(draft, uri, of_image):
    outside = draft.folder.parent / "out.bin"
    outside.write_bytes(draft.data)
    (draft.folder / "link.bin").symlink_to(outside)
    uri = uri.replace("ABSOLUTE", str(outside))
    if of_image:
        draft.paint({"uri": uri})
    message = refusal(draft.gltf(None if of_image else uri))
    assert ("there is no file" if uri.startswith("file:") else "is outside models") in message


def _sparse(draft, index):
    where = {"bufferView": draft.view(bytes([index])), "componentType": 5121}
    draft.json["accessors"][0]["sparse"] = {"count": 1, "indices": where, "values": {"bufferView": 0}}


FAULTS = {
    "runs past the end of buffer view 0": lambda d: d.json["accessors"][0].update(count=4),
    "runs past the end of buffer 0": lambda d: d.json["bufferViews"][0].update(byteLength=40),
    "stride of 8 bytes": lambda d: d.json["bufferViews"][0].update(byteStride=8),
    "must be VEC3, not 'VEC2'": lambda d: d.json["accessors"][0].update(type="VEC2"),
    "names accessor 9": lambda d: d.primitive.update(indices=9),
    "names material 0": lambda d: d.primitive.update(material=0),
    "go up to 3, but must be below 3": lambda d: d.primitive.update(indices=d.accessor([0, 1, 3], "u1")),
    "an element for each of 3": lambda d: d.primitive["attributes"].update(NORMAL=d.accessor(CORNERS[:2])),
    "not finite": lambda d: d.primitive["attributes"].update(NORMAL=d.accessor([[np.nan] * 3] * 3)),
    "sparse index past": lambda d: _sparse(d, 3),
    "their own ancestors": lambda d: d.json.update(nodes=[{"children": [1]}, {"children": [0]}]),
    "has 2 parents": lambda d: d.json.update(nodes=[{"children": [2]}, {"children": [2]}, {}]),
    "has no length": lambda d: d.json["nodes"][0].update(rotation=[0, 0, 0, 0]),
    "go backward": lambda d: d.animate("scale", [0, 2, 1], CORNERS, "STEP"),
    "3 values for 3 times": lambda d: d.animate("scale", [0, 1, 2], CORNERS, "CUBICSPLINE"),
    "$.nodes[0].translation": lambda d: d.json["nodes"][0].update(translation=[1, 2]),
    "version '1.0'": lambda d: d.json.update(asset={"version": "1.0"}),
    "KHR_draco_mesh_compression": lambda d: d.json.update(extensionsRequired=["KHR_draco_mesh_compression"]),
    "there is no file 'lost.png'": lambda d: d.paint({"uri": "lost.png"}),
    "is not base64": lambda d: d.paint({"uri": "data:image/png;base64,?"}),
    "limit of 50,000,000 numbers": lambda d: d.json.update(
        accessors=[{"componentType": 5126, "count": 2**30, "type": "VEC3"}]
    ),
    "20,001 nodes": lambda d: d.json.update(nodes=[{}] * 20_001),
    "20,001 materials": lambda d: d.json.update(materials=[{}] * 20_001),
    "3,000,000 lists and objects": lambda d: d.json.update(extras="[" * 3_000_000),
    "251,000 uses of joints": lambda d: d.json.update(
        nodes=[{"mesh": 0, "skin": 0}] * 1000, skins=[{"joints": list(range(251))}]
    ),
    "129 textures": lambda d: d.json.update(
        images=[{"bufferView": 0}] * 129,
        textures=[{"source": n} for n in range(129)],
        materials=[{"pbrMetallicRoughness": {"baseColorTexture": {"index": n}}} for n in range(129)],
    ),
    "2,000,000 triangles": lambda d: (
        d.json.update(nodes=[{"mesh": 0}] * 2000) or d.primitive.update(indices=d.accessor([0] * 3000, "u1"))
    ),
    "move or scale something": lambda d: d.json.update(
        nodes=[{"scale": [1e9] * 3, "children": [n + 1] * (n < 99)} for n in range(100)]
    ),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_broken_or_oversized_file_is_refused_with_its_cause(draft, cause):
    FAULTS[cause](draft)
    assert cause in refusal(draft.gltf())


def test_a_file_that_is_cut_short_or_is_something_else_is_refused(draft):
    path = draft.glb()
    whole = path.read_bytes()
    for data, cause in [
        (whole[:10], "cut short"),
        (whole[:-1], "cut short"),
        (b"", "neither"),
        (b"BLENDER-v304", "neither"),
    ]:
        path.write_bytes(data)
        assert cause in refusal(path)
    path.write_bytes(b'{"asset": {"version": "2.0"}, "nodes": [{"extras": ' + b"[" * 100_000)
    assert "neither" in refusal(path)
    with path.open("wb") as file:
        file.truncate(129 << 20)
    assert "larger than the limit" in refusal(path)


def test_a_mesh_with_no_triangles_has_no_skin_whichever_it_names(draft):
    draft.primitive["mode"], draft.json["nodes"][0]["skin"] = 1, 7
    assert read_gltf(draft.gltf()).nodes[0].skin is None


def test_a_picture_is_decoded_once_however_many_materials_use_it(draft, monkeypatch):
    asked = []
    monkeypatch.setattr(
        colours, "_decoders", [lambda image: asked.append(image) or np.zeros((1, 1, 4), "u1")]
    )
    draft.paint({"bufferView": draft.view(png([[1, 2, 3]]))})
    draft.primitive["attributes"]["TEXCOORD_0"] = draft.accessor([[0, 0]] * 3)
    draft.json["materials"] *= 3
    asset = read_gltf(draft.gltf())
    for surface in asset.surfaces:
        triangle_colours(asset.meshes[0].primitives[0], surface)
    assert len(asked) == 1


def test_textures_that_would_take_long_to_decode_are_refused_by_their_headers(draft):
    data = BytesIO()
    Image.new("1", (8192, 8192)).save(data, "PNG")
    draft.json["images"] = [{"bufferView": draft.view(data.getvalue())}] * 9
    draft.json["textures"] = [{"source": number} for number in range(9)]
    draft.json["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": n}}} for n in range(9)]
    assert "603,979,776 pixels in its textures" in refusal(draft.gltf())


def test_a_chain_of_nodes_may_be_as_long_as_the_limit(draft):
    draft.json["nodes"] = [{"translation": [1, 0, 0], "children": [n + 1] * (n < 2999)} for n in range(3000)]
    assert read_gltf(draft.gltf()).placed()[2999][0, 3] == 3000


def _places(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    return [path, *(place for key, child in children for place in _places(child, (*path, key)))]


@settings(max_examples=250)
@given(st.data())
def test_any_one_wrong_value_is_read_or_refused(tmp_path_factory, data):
    draft = Draft(tmp_path_factory.getbasetemp())
    draft.animate("translation", [0, 1, 2], CORNERS, "LINEAR")
    draft.paint({"bufferView": draft.view(png([[1, 2, 3]]))})
    _sparse(draft, 1)
    draft.primitive["attributes"] |= {
        "JOINTS_0": draft.accessor([[0] * 4] * 3, "u1"),
        "WEIGHTS_0": draft.accessor([[1] * 4] * 3),
    }
    draft.json |= {"skins": [{"joints": [0]}], "nodes": [{"mesh": 0, "skin": 0}], "scenes": [{"nodes": [0]}]}
    *path, last = data.draw(st.sampled_from(_places(draft.json)[1:]))
    owner = draft.json
    for key in path:
        owner = owner[key]
    owner[last] = data.draw(st.sampled_from([0, 1, 2, 7, -1, 2**31 - 1, 1e300, None, "VEC4", [], {}, 5122]))
    try:
        asset = read_gltf(draft.glb())
    except InputError:
        return
    assert glb_of(asset).startswith(b"glTF")


def test_a_real_character_is_read_and_survives_being_written(tmp_path):
    if not LIBRARY.exists():
        pytest.skip("Quaternius' Universal Animation Library is not beside this checkout")
    asset = read_gltf(LIBRARY)
    assert (len(asset.skins[0].joints), len(asset.animations)) == (53, 46)
    placed, skin = asset.placed(), asset.skins[0]
    for joint, inverse in zip(skin.joints, skin.inverse_binds, strict=True):
        assert placed[joint] @ inverse == pytest.approx(np.identity(4), abs=1e-3)
    (tmp_path / "copy.glb").write_bytes(glb_of(asset))
    copy = read_gltf(tmp_path / "copy.glb")
    assert np.array_equal(copy.meshes[0].primitives[0].positions, asset.meshes[0].primitives[0].positions)
    assert np.array_equal(copy.skins[0].inverse_binds, skin.inverse_binds)
    assert np.array_equal(copy.animations[9].channels[9].values, asset.animations[9].channels[9].values)
