import numpy as np
import pytest
from modelling import add, asset_for, channel_of, loaded, node_of, ring, saved, stranger

from kickback.content.figure.guns import handle_of
from kickback.content.items import AXE
from kickback.content.weapons import WEAPONS
from kickback.core.curve import Curve
from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Skin
from kickback.formats.gltf.channel import Channel
from kickback.formats.models.catalogue import thing_named
from kickback.formats.models.shelf import Shelf
from kickback.formats.models.stills import bounds_of
from kickback.view.render.rig_detail import FULL, SKETCH, Geometry

QUARTER = np.array([(0.0, 0.0, 0.0, 1.0), (0.0, 0.70710678, 0.0, 0.70710678)], np.float32)
TIMES = np.array([1.0, 3.0], np.float32)


def joints(look):
    return {joint.name: joint for joint, _ in look.rig.root.tree()}


def stand_ins(imported):
    return {id(old): new for old, new in imported.thing.stand_ins(imported.look)}


def shift(node, x=0.0, y=0.0, z=0.0):
    node.translation = tuple(np.add(node.translation, (x, y, z)).tolist())


def many_joints(asset):
    for number in range(120):
        add(asset, ring(3), "head", name=f"hair {number}")
        asset.animations[1].channels.append(Channel(len(asset.nodes) - 1, "rotation", TIMES, QUARTER))


def orphan(asset):
    asset.roots.append(node_of(asset, "head").children.pop())
    node_of(asset, "head").name, asset.nodes[asset.roots[-1]].name = "old head", "head"


@pytest.mark.parametrize(
    ("name", "edit", "complaint"),
    [
        (
            "revolver",
            lambda a: setattr(node_of(a, "crane"), "name", "crane.001"),
            "'crane.001' is not 'crane'",
        ),
        (
            "husk",
            lambda a: setattr(node_of(a, "head"), "name", "skull"),
            "lacks the joint 'head'; start from",
        ),
        ("husk", lambda a: add(a, ring(3), name="head"), "more than one node is called 'head'"),
        ("husk", orphan, "the joint 'head' must be inside"),
        (
            "husk",
            lambda a: setattr(node_of(a, "head"), "scale", (0.0, 1.0, 1.0)),
            "'head' is scaled to nothing",
        ),
        ("husk", lambda a: node_of(a, "head").extras.update(spin="fast"), "spin of 'head' must be a number"),
        ("husk", lambda a: setattr(a.surfaces[0], "name", "eye glow:cell1"), "unknown glow channel 'cell1'"),
        (
            "shotgun",
            lambda a: setattr(a.surfaces[0], "name", "glow:ammo"),
            "'ammo'; shotgun takes glow:lamp, or",
        ),
        ("husk", lambda a: add(a, ring(100)), "20,872 triangles, and husk may have from 1 to 20,000"),
        ("husk", many_joints, "138 joints that move, and 128 is the most"),
        (
            "crate",
            lambda a: setattr(a.nodes[0], "scale", (100.0,) * 3),
            "m across and the built-in crate 1.0",
        ),
        ("crate", lambda a: setattr(a.nodes[0], "scale", (0.01,) * 3), "a unit should be a metre"),
        ("crate", lambda a: shift(a.nodes[0], x=30.0), "30 m from where the built-in crate is"),
        ("crate", lambda a: a.roots.clear(), "it has 0 triangles"),
    ],
)
def test_what_cannot_be_drawn_is_refused_by_name(name, edit, complaint, tmp_path):
    asset = asset_for(name)
    edit(asset)
    with pytest.raises(InputError, match=f"{name}.glb: .*{complaint}"):
        loaded(asset, name, tmp_path)


def test_keys_that_were_left_in_an_action_of_blenders_are_told_where_to_go(tmp_path):
    asset = asset_for("husk")
    asset.animations[2].name = "SuzanneAction"
    [warning] = loaded(asset, "husk", tmp_path).warnings
    assert warning.endswith("push it down to an NLA track of the clip's name")


def test_keys_that_were_put_in_the_rest_pose_are_warned_of(tmp_path):
    asset = asset_for("husk")
    channel = next(each for each in asset.animations[0].channels if each.path == "rotation")
    channel.values[-1] = (0.6, 0.0, 0.0, 0.8)
    [warning] = loaded(asset, "husk", tmp_path).warnings
    assert warning.endswith("has keys in 'rest', which is only a pose; key it in a clip")


def test_what_is_ignored_is_warned_of_and_the_built_in_stays(tmp_path):
    asset = asset_for("husk")
    asset.animations[2].name = "mvoe"
    shift(node_of(asset, "socket.head"), y=1.0)
    node_of(asset, "socket.eye").name = "socket.eyes"
    thing, look, warnings, *_ = loaded(asset, "husk", tmp_path)
    assert sorted(each.partition("husk.glb: ")[2] for each in warnings)[:2] == [
        "'socket.head' has moved, but it is only a guide: the game keeps its own",
        "unknown clip 'mvoe'; did you mean move?",
    ]
    assert any("unknown socket 'socket.eyes'; did you mean socket.eye" in each for each in warnings)
    assert (look.rig.clips, look.sockets) == (thing.look.rig.clips, thing.look.sockets)


def test_two_keys_make_a_clip_whenever_they_are_set_and_other_joints_and_clips_stay(tmp_path):
    asset = asset_for("husk")
    for channel in asset.animations[2].channels:
        channel.times = 1.0 + 2.0 * channel.times / channel.times[-1]
    turn = channel_of(asset, "move", "head", "rotation")
    turn.times, turn.values = TIMES, QUARTER
    thing, look, *_ = loaded(asset, "husk", tmp_path)
    new, old = (Curve(each.rig.clips["move"]) for each in (look, thing.look))
    assert new.bend("head", 0.5) == pytest.approx([0, 45, 0, 0, 0, 0], abs=1e-3)
    assert new.bend("thigh.r", 40 / 127) == pytest.approx(old.bend("thigh.r", 40 / 127), abs=1e-4)
    assert look.rig.clips["idle"] is thing.look.rig.clips["idle"]


def test_a_clip_cut_down_to_its_ends_is_not_taken_for_the_built_in(tmp_path):
    asset = asset_for("husk")
    for channel in asset.animations[2].channels:
        channel.times, channel.values = channel.times[[0, -1]], channel.values[[0, -1]]
    curve = Curve(loaded(asset, "husk", tmp_path).look.rig.clips["move"])
    assert curve.bend("thigh.r", 0.3) == pytest.approx(curve.bend("thigh.r", 0.0), abs=1e-3)


def test_a_new_mesh_rides_its_parent_or_the_root_and_is_a_joint_if_it_moves(tmp_path):
    asset = add(add(asset_for("husk"), ring(), "head", name="hat"), ring(), name="loose")
    add(asset, ring(), "head", name="halo", translation=(0.0, 0.5, 0.0))
    asset.animations[1].channels.append(Channel(len(asset.nodes) - 1, "rotation", TIMES - 1.0, QUARTER))
    thing, look, *_ = loaded(asset, "husk", tmp_path)
    new, old = joints(look), joints(thing.look)
    grown = [name for name in old if len(new[name].model.shapes) > len(old[name].model.shapes)]
    assert grown == [look.rig.root.name, "head"]
    assert new["halo"].pivot == pytest.approx(np.add(old["head"].pivot, (0.0, 0.5, 0.0)))
    assert Curve(look.rig.clips["idle"]).bend("halo", 1.0)[1] == pytest.approx(90.0, abs=1e-3)


def test_a_skin_on_bones_of_the_joints_names_is_shared_out_among_them(tmp_path):
    asset, skin = asset_for("husk"), ring()
    bones = [asset.nodes.index(node_of(asset, name)) for name in ("thigh.l", "thigh.r")]
    skin.joints = np.outer(skin.positions[:, 0] > 0.0, [1, 0, 0, 0])
    skin.weights = np.tile(np.array([1, 0, 0, 0], np.float32), (len(skin.joints), 1))
    asset.skins.append(Skin(bones, np.linalg.inv([asset.placed()[bone] for bone in bones])))
    right = joints(loaded(add(asset, skin, skin=0), "husk", tmp_path).look)["thigh.r"].model.shapes[0]
    assert np.array(bounds_of([right]))[:, 0] == pytest.approx([0.0, 0.56], abs=0.16)


def test_sockets_move_the_muzzle_the_casings_and_the_hand(tmp_path):
    asset, gun = asset_for("shotgun"), WEAPONS["shotgun"]
    for socket, metres in (("muzzle", 0.3), ("ejection", 0.1), ("right_hand", 0.05)):
        shift(node_of(asset, f"socket.{socket}"), z=-metres)
    worn = stand_ins(loaded(asset, "shotgun", tmp_path))
    assert (worn[id(gun.muzzle)] - gun.muzzle).z == pytest.approx(-0.3, abs=0.01)
    assert worn[id(gun.casing)].position.distance(gun.casing.position) == pytest.approx(0.1)
    assert handle_of(worn[id(gun.rig)]).distance(handle_of(gun.rig)) == pytest.approx(0.05)


def test_a_tool_lies_on_the_ground_as_it_is_modelled_in_the_hand(tmp_path):
    lying = stand_ins(loaded(asset_for("axe"), "axe", tmp_path))[id(AXE.form.model)]
    assert np.ravel(bounds_of(lying.shapes)) == pytest.approx(
        np.ravel(bounds_of(AXE.form.model.shapes)), abs=1e-5
    )


def test_a_mesh_of_the_users_is_coarser_from_afar_and_has_no_holes(tmp_path):
    asset = add(asset_for("husk"), ring(60), "head")
    rig = loaded(asset, "husk", tmp_path).look.rig
    near, far = Geometry(rig, detailed=True), Geometry(rig, detailed=False).welded()
    triangles = far.indices(SKETCH).reshape(-1, 3)
    own = triangles[far.paint[triangles[:, 0], 1] == 255].astype(int)
    own = own[far.paint[own[:, 0], 0] == 0]
    edges = np.column_stack([own.ravel(), np.roll(own, 1, axis=1).ravel()]).tolist()
    assert 100 < len(own) < len(near.indices(FULL)) / 3 / 2
    assert sorted(edges) == sorted(edge[::-1] for edge in edges)


def test_the_shelf_names_slips_and_what_does_not_fit_and_reads_only_what_changed(tmp_path):
    big = [saved(stranger(ring(99)), tmp_path / f"{name}.glb") for name in ("barrel", "cone", "CRATE")]
    paths, shelf = [*big, tmp_path / "hsuk.glb", tmp_path / "barn.glb", tmp_path / "cone.gltf"], Shelf()
    stock = shelf.stock(paths)
    assert stock.fresh == ["barrel", "cone"]
    assert [each.split(": ")[1][:32] for each in stock.problems] == ["with it, the models of props add"]
    assert [each.split(".gl")[1] for each in stock.warnings] == [
        "b is named for no model; did you mean husk?",
        "tf is not used, as cone",
    ]
    saved(asset_for("cone"), big[1])
    assert shelf.stock(paths)[1:3] == (["cone", "crate"], [])
    assert thing_named("Sword").id == "oathbreaker"
