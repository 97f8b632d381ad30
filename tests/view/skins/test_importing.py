"""Humanoids as different tools write them."""

from dataclasses import replace

import numpy as np
import pytest
from humanoids import Z_UP, humanoid, library, saved, shown, spelled, with_clips

from kickback.core.quat import UNTURNED, yawed
from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Mesh, Node, Primitive, Skin
from kickback.view.skins.bones import BODY, BONES, match_bones
from kickback.view.skins.character import Character, character_at
from kickback.view.skins.clip_names import chosen_clips
from kickback.view.skins.report import character_report
from kickback.view.skins.troupe import TROUPE

TRIANGLE = Primitive(np.eye(3, dtype=np.float32) * 5, np.array([[0, 1, 2]], np.int32))


def node_named(asset, name):
    return next(node for node in asset.nodes if node.name == name)


@pytest.mark.parametrize(
    ("scheme", "options"),
    [
        ("unreal", {"turn": UNTURNED, "size": 100.0}),
        ("mixamo", {"turn": yawed(np.pi), "size": 0.01}),
        ("synty", {"turn": Z_UP.inverse()}),
        ("vrm", {"turn": yawed(0.8)}),
        ("rigify", {}),
        ("quaternius", {}),
    ],
)
def test_names_units_axes_and_roll_change_nothing(tmp_path, scheme, options):
    plain = Character(humanoid(), "plain")
    other = character_at(saved(humanoid(scheme, seed=7, **options), tmp_path / "Ünë autre.GLB"))
    assert other.bones.keys() == plain.bones.keys()
    assert len(other.bones) == 19
    points = other.mesh.vertices["position"]
    assert np.abs(points - plain.mesh.vertices["position"]).max() < 1e-3
    assert (points[:, 1].min(), points[:, 1].max()) == pytest.approx((0.0, 1.8), abs=1e-3)
    assert other.build.pivots[BONES.index("left hand")].x < -0.4


def test_a_t_pose_moves_as_an_a_pose_does():
    hands = [shown(Character(humanoid(t_pose=t), "a"), "punch")[-1].joint("left hand") for t in (True, False)]
    assert hands[0].distance(hands[1]) < 0.002


def test_helpers_controls_and_prefixes_are_not_taken_for_bones():
    def matched(names):
        nodes = dict(enumerate(names))
        found = match_bones(nodes, {n: n - 1 for n in nodes if n})
        return {BONES[bone]: names[node] for bone, node in found.items()}

    unreal = matched(["ik_foot_l", "upperarm_twist_01_l", "clavicle_l", *spelled("unreal").values()])
    assert (unreal["left foot"], unreal["left upper arm"]) == ("foot_l", "upperarm_l")
    assert unreal["left shoulder"] == "clavicle_l"
    synty = matched(["Clavicle_R", *spelled("synty").values()])
    assert (synty["right shoulder"], synty["right upper arm"]) == ("Clavicle_R", "Shoulder_R")
    rigify = matched(
        ["hips", "head", "ORG-thigh.L", "DEF-pelvis.L", *spelled("rigify").values(), "DEF-thigh.L.001"]
    )
    assert [rigify[bone] for bone in ("hips", "head", "left thigh")] == [
        "DEF-spine",
        "DEF-spine.006",
        "DEF-thigh.L",
    ]
    assert matched([f"Knight_{name}" for name in spelled("synty").values()])["head"] == "Knight_Head"


def test_clips_are_known_by_their_usual_names():
    names = [
        "Walk_Backwards",
        "Armature|Walking_A|Take 1",
        "Crouch_Fwd_Loop",
        "crouch",
        "RUN",
        "Jump_Loop",
        "Dance",
    ]
    assert chosen_clips(names) == {"walk": 1, "sneak": 2, "crouch": 3, "jog": 4, "fall": 5}


def test_clips_that_have_been_through_blender_are_found_and_one_that_lost_its_keys_is_named(tmp_path):
    asset = with_clips(humanoid(), Idle="turn", Walk_Loop_Skeleton="walk")
    asset.nodes.append(Node("Skeleton", children=asset.roots))
    asset.roots = [len(asset.nodes) - 1]
    for channel in asset.animations[0].channels:
        channel.values[:] = getattr(asset.nodes[channel.node], channel.path)
    report = character_report(asset, tmp_path / "hero.glb")
    assert report["clips"] == {"walk": "Walk_Loop"}
    assert ["'Idle' is not used, as it turns no bone" in each for each in report["problems"]] == [True]


def test_a_hat_and_a_second_skin_go_with_their_bones_and_scenery_is_left_out():
    asset = humanoid()
    head, skin = asset.nodes.index(node_named(asset, "head")), asset.skins[0]
    corners = Primitive(TRIANGLE.positions + np.float32([0, 165, 0]), TRIANGLE.triangles)
    corners.joints, corners.weights = np.zeros((3, 4), np.int32), np.tile(np.float32([1, 0, 0, 0]), (3, 1))
    asset.meshes += [Mesh("hat", [TRIANGLE]), Mesh("beard", [corners])]
    asset.skins.append(Skin([head], skin.inverse_binds[[skin.joints.index(head)]]))
    asset.nodes += [Node("hat", mesh=1), Node("beard", mesh=2, skin=1), Node("floor", mesh=1)]
    asset.nodes[head].children.append(len(asset.nodes) - 3)
    asset.roots += [len(asset.nodes) - 2, len(asset.nodes) - 1]
    dressed, bare = Character(asset, "dressed"), Character(humanoid(), "bare")
    assert len(dressed.mesh.triangles) == len(bare.mesh.triangles) + 2
    on_head = BODY.index("head")
    assert len(dressed.mesh.points_on(on_head)) == len(bare.mesh.points_on(on_head)) + 6


def without_legs(asset):
    for name in ("calf_l", "foot_r"):
        node_named(asset, name).name = "Bone.007"


def shrunk(asset):
    asset.nodes[-1].scale = (0.0, 0.0, 0.0)


def dismembered(asset):
    node_named(asset, "hand_l").translation = (900.0, 0.0, 0.0)


def dense(asset):
    first = asset.meshes[0].primitives[0]
    first.triangles = np.tile(first.triangles[:1], (200_001, 1))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (without_legs, "it is no humanoid: no bone is named as its left shin or right foot"),
        (lambda asset: setattr(node_named(asset, "Body"), "mesh", None), "no mesh"),
        (
            lambda asset: setattr(node_named(asset, "hand_l"), "translation", (0.0, 0.0, 0.0)),
            "left forearm has no length",
        ),
        (shrunk, "all in one line"),
        (dismembered, "far from the rest"),
        (dense, "may have 200,000"),
    ],
)
def test_what_cannot_be_a_character_is_refused_with_its_cause(tmp_path, spoil, cause):
    asset = humanoid()
    spoil(asset)
    with pytest.raises(InputError, match=rf"odd\.glb cannot be a character: .*{cause}"):
        character_at(saved(asset, tmp_path / "odd.glb"))


def test_a_library_lends_its_clips_and_a_lone_clip_goes_by_its_files_name(tmp_path):
    walk = replace(library().animations[1], name="mixamo.com")
    lone = saved(replace(library(), animations=[walk]), tmp_path / "Fast Run.glb")
    (broken := tmp_path / "broken.glb").write_text("no")
    character = Character(humanoid(), "a", [broken, saved(library(), tmp_path / "all.glb"), lone])
    names = {use: clip.name for use, clip in character.clips.items()}
    assert names == {"idle": "Idle", "walk": "Walking", "jog": "Running", "sprint": "Fast Run"}
    assert len(character.problems) == 1
    assert "broken.glb" in character.problems[0]
    # They were recorded at 1.6 and 3.6 m/s, over two strides.
    assert [character.clips[use].speed for use in ("walk", "jog")] == pytest.approx([1.6, 3.6], rel=0.08)
    assert character.clips["walk"].strides == 2


@pytest.mark.parametrize("name", TROUPE)
def test_our_own_have_fingers_and_their_players_colour_and_survive_a_file(tmp_path, name):
    character = character_at(saved(TROUPE[name].make(), tmp_path / "ours.glb"))
    assert len(character.bones) == 49
    assert character.mesh.is_tinted


def test_only_an_open_mesh_is_drawn_from_both_sides():
    asset = humanoid()
    asset.surfaces = [replace(each, double_sided=True) for each in asset.surfaces]
    assert not Character(asset, "closed").mesh.patches[0].two_sided
    shirt = asset.meshes[0].primitives[0]
    shirt.triangles = shirt.triangles[8:]
    assert Character(asset, "open").mesh.patches[0].two_sided
