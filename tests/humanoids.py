"""A small skinned humanoid, written as any tool might, and a character's skin measured through a stunt."""

import itertools
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from figures import STUNTS

from kickback.core.quat import about
from kickback.core.vec import Vec3
from kickback.formats.gltf.asset import Animation, Node
from kickback.formats.gltf.channel import Channel
from kickback.formats.gltf.matrices import composed, decomposed
from kickback.formats.gltf.writing import glb_of
from kickback.sim.clock import TICK
from kickback.view.actor import Actor
from kickback.view.skins.bones import BONES, FOOT, TOE
from kickback.view.skins.build import Armature
from kickback.view.skins.character import Character
from kickback.view.skins.troupe.doll import Doll, paint

PARTS = "Hips Spine Chest Neck Head UpperArm LowerArm Hand UpperLeg LowerLeg Foot Toes"
# fmt: off
SCHEMES = {  # What begins every name, the words for left and right, and each part's name.
    "unreal": ("", "l r", "pelvis spine_01 spine_02 neck_01 head upperarm_* lowerarm_* hand_* thigh_* calf_* "
               "foot_* ball_*"),
    "mixamo": ("mixamorig:", "Left Right", "Hips Spine Spine1 Neck Head *Arm *ForeArm *Hand *UpLeg *Leg *Foot *ToeBase"),
    "synty": ("", "L R", "Hips Spine_01 Spine_02 Neck Head Shoulder_* Elbow_* Hand_* UpperLeg_* LowerLeg_* "
              "Ankle_* Ball_*"),
    "vrm": ("J_Bip_", "L R", "C_Hips C_Spine C_Chest C_Neck C_Head *_UpperArm *_LowerArm *_Hand *_UpperLeg *_LowerLeg "
            "*_Foot *_ToeBase"),
    "rigify": ("DEF-", "L R", "spine spine.001 spine.003 spine.004 spine.006 upper_arm.* forearm.* hand.* thigh.* "
               "shin.* foot.* toe.*"),
    "quaternius": ("", "L R", "Hips Abdomen Torso Neck Head UpperArm.* LowerArm.* Fist.* UpperLeg.* LowerLeg.* "
                   "Foot.* Toe.*"),
}
# fmt: on
Z_UP = about(Vec3(1.0, 0.0, 0.0), np.pi / 2) * about(Vec3(0.0, 1.0, 0.0), np.pi / 2)  # And facing along -X.
SKIN, SHIRT = paint("skin", "#20c040"), paint("Player shirt", "#ffffff")

_TOUCHING = 0.006  # Metres.


def spelled(scheme):
    """Its name for each of a doll's bones, parents first."""
    prefix, sides, names = SCHEMES[scheme]
    return {
        ours * ("*" in name) + part: prefix + name.replace("*", theirs)
        for ours, theirs in zip(("Left", "Right"), sides.split(), strict=True)
        for part, name in zip(PARTS.split(), names.split(), strict=True)
    }


def humanoid(scheme="unreal", *, legs=84.0, arms=55.0, t_pose=False, turn=Z_UP, size=1.0, seed=1):
    """In centimetres times `size`, with every bone rolled at random."""
    hip, out = 9.0 + legs, np.array((1.0, -0.02, 0.0) if t_pose else (0.64, -0.77, 0.0))
    shoulder = np.array((19.0, hip + 51, 0.0))
    doll = Doll(
        Hips=(0, hip + 4, 0), Spine=(0, hip + 14, 0), Chest=(0, hip + 29, 0),
        Neck=(0, hip + 58, 0), Head=(0, hip + 67, 0),
        UpperArm=tuple(shoulder), LowerArm=tuple(shoulder + out * arms / 2), Hand=tuple(shoulder + out * arms),
        UpperLeg=(9, hip, 0), LowerLeg=(11, 9 + legs / 2, -1), Foot=(13, 9, 0), Toes=(13, 2, -13),
    )  # fmt: skip
    doll.tube(
        SHIRT,
        "Hips Spine Chest",
        (0, hip - 6, 0, 16, 10),
        (0, hip + 20, 0, 14, 10),
        (0, hip + 57, 0, 19, 11),
        sides=8,
    )
    doll.ball(SKIN, "Head", (0, hip + 78, 0), (8.5, 9, 9))
    for upper, lower in (("UpperArm", "LowerArm"), ("UpperLeg", "LowerLeg")):
        rings = (doll.along(bone, share, 5) for bone in (upper, lower) for share in (0.1, 0.9))
        doll.tube(SKIN, f"{upper} {lower}", *rings, sides=6)
    doll.ball(SKIN, "Hand", tuple(shoulder + out * (arms + 6)), (4, 4, 4))
    doll.ball(SKIN, "Foot", (13, 4, -3.5), (4.5, 4, 10), square=1.0)
    doll.ball(SKIN, "Toes", (13, 2, -15), (4.5, 2, 5), square=1.0)
    asset = doll.asset()
    names = spelled(scheme)
    for node in asset.nodes[:-1]:
        node.name = names[node.name]
    _roll(asset, np.random.default_rng(seed))
    asset.nodes.append(Node("Armature", asset.roots, rotation=turn.quadruple(), scale=(size,) * 3))
    asset.roots = [len(asset.nodes) - 1]
    return asset


def with_clips(asset, **stunts):
    """Each is named by its keyword, and is two strides of the runner's own stunt, with root motion."""
    character, armature = Character(asset, "mime"), Armature(asset)
    fit, parents = character.build.fit, armature.parents
    for name, stunt in stunts.items():
        moments = performed(character, stunt)
        landings = [n for n, moment in enumerate(moments) if moment.footfalls]
        moments = moments[landings[-5] : landings[-1] + 1] if name.lower() != "idle" else moments[:10]
        placed = dict(armature.rest) | {
            node: np.array(
                [np.linalg.inv(fit) @ each.bones[bone] @ fit @ armature.rest[node] for each in moments]
            )
            for bone, node in armature.nodes.items()
        }
        times, channels = np.arange(len(moments), dtype=np.float32) * np.float32(TICK), []
        for node in armature.nodes.values():
            keys = [decomposed(local) for local in np.linalg.inv(placed[parents[node]]) @ placed[node]]
            channels += [
                Channel(node, path, times, np.array([key[part] for key in keys], np.float32))
                for part, path in enumerate(("translation", "rotation"))
            ]
        asset.animations.append(Animation(name, channels))
    return asset


@cache
def library():
    """A skeleton and its clips, with no mesh. It idles as if it held a gun."""
    asset = with_clips(
        humanoid("mixamo", t_pose=True, size=0.01, seed=2), Idle="turn", Walking="walk", Running="long jog"
    )
    asset.nodes = [replace(node, mesh=None, skin=None) for node in asset.nodes]
    return replace(asset, meshes=[])


def saved(asset, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(glb_of(asset))
    return path


class Moment(NamedTuple):
    likeness: object
    bones: np.ndarray  # A matrix for each, read back from what the shader is given.
    shown: bool
    position: Vec3
    footfalls: list

    def joint(self, name):
        bone = BONES.index(name)
        return Vec3(
            *(self.bones[bone] @ (*self.likeness.skin.character.build.pivots[bone], 1.0))[:3].tolist()
        )

    def skin(self, chosen=slice(None)):
        """Where its vertices are."""
        vertices = self.likeness.skin.character.mesh.vertices[chosen]
        weights = vertices["weights"] / vertices["weights"].sum(axis=1, keepdims=True)
        matrices = np.einsum("vk,vkij->vij", weights, self.bones[vertices["bones"], :3])
        return np.einsum("vij,vj->vi", matrices[:, :, :3], vertices["position"]) + matrices[:, :, 3]


_JOG = STUNTS["jog"]
MORE_STUNTS = STUNTS | {"long jog": replace(_JOG, shown=_JOG.shown * 3)}


@cache
def performed(character, name):
    stunt = MORE_STUNTS[name]
    game = stunt.game()
    return watched(character, game, stunt.play(game))


def watched(character, game, ticks):
    world, player = game.world, game.world.players[0]
    actor, moments = Actor(world, player, character), []
    for shown in ticks:
        actor.observe(world, player)
        likeness = actor.likeness(world, player, 1.0, None)
        bones = None if character is None else _matrices(likeness.skin.bones)
        moments.append(Moment(likeness, bones, shown, player.pawn.body.position, actor.figure.footfalls))
    return moments


def shown(character, name):
    return [moment for moment in performed(character, name) if moment.shown]


def feet(moments, side):
    """By moment, the vertices of one foot."""
    vertices = moments[0].likeness.skin.character.mesh.vertices
    on_it = (np.isin(vertices["bones"], (FOOT[side], TOE[side])) * vertices["weights"]).sum(axis=1) > 250
    return np.array([moment.skin(on_it & (vertices["position"][:, 1] < 0.04)) for moment in moments])


def slides(moments, side):
    """For each time that a foot is on a level floor, how far the point that it stands on has moved in all."""
    points, total, totals = feet(moments, side), 0.0, []
    for before, now in itertools.pairwise(points):
        down = (before[:, 1] < _TOUCHING) & (now[:, 1] < _TOUCHING)
        if down.any():
            total += np.linalg.norm((now - before)[down][:, ::2], axis=1).min()
        elif total:
            total, totals = 0.0, [*totals, total]
    return [*totals, total]


def _matrices(packed):
    rows = np.frombuffer(packed, np.float32).reshape(-1, 8).astype(np.float64)
    turns, matrices = rows[:, None, :3], np.tile(np.eye(4), (len(rows), 1, 1))
    across = 2.0 * np.cross(turns, np.eye(3))
    matrices[:, :3, :3] = (np.eye(3) + rows[:, 3:4, None] * across + np.cross(turns, across)).transpose(
        0, 2, 1
    )
    matrices[:, :3, 3] = rows[:, 4:7]
    return matrices


def _roll(asset, rng):
    skin, parents, placed = asset.skins[0], dict(asset.walk()), asset.placed()
    for joint in skin.joints:
        placed[joint] = placed[joint] @ composed((0, 0, 0), tuple(rng.normal(size=4)), (1, 1, 1))
    for joint in skin.joints:
        node, above = asset.nodes[joint], placed.get(parents[joint], np.eye(4))
        node.translation, node.rotation, _ = decomposed(np.linalg.inv(above) @ placed[joint])
    skin.inverse_binds = np.linalg.inv([placed[joint] for joint in skin.joints]).astype(np.float32)
