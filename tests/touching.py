"""How far the fingers are from the gun that they hold."""

from functools import cache
from itertools import pairwise

import numpy as np

from kickback.content.weapons.hand import GLOVE, HAND, PAD
from kickback.core.rig import ROWS
from kickback.sim.combat.weapon import OFF_HAND
from kickback.view.render.clips import baked_clips
from kickback.view.render.finger_bones import ANGLES, Skeleton
from kickback.view.render.mesh import Faces

SKELETON = Skeleton(HAND)
_REACH = 0.1  # Metres from the middle of the fingers.


def _skin(bone):
    """Points on its leather: the corners, and as many halfway along."""
    corners = np.unique(Faces(bone.shapes[:1]).positions, axis=0)
    return np.vstack([corners, corners * (1, 1, 0) + (0, 0, corners[:, 2].mean())])


SKIN = np.array([[_skin(bone) for bone in digit.bones] for digit in HAND.digits])


@cache
def _solids(rig):
    """The planes of each joint's shapes, leaving out the arms."""
    solids = []
    for index, (joint, parent) in enumerate(rig.root.tree()):
        shapes = [each for each in joint.model.shapes if each.material not in (GLOVE, PAD) and each.solid]
        if shapes and not (parent and parent.name == OFF_HAND):
            faces = Faces(shapes)
            distances = (faces.normals * faces.positions[faces.starts]).sum(axis=1)
            solids.append(
                (index, faces.normals.T, distances, np.unique(faces.shape_of, return_index=True)[1])
            )
    return solids


def _turned(turn, points, sign=1):
    return points + 2 * np.cross(turn[:3], np.cross(turn[:3], points) + sign * turn[3] * points)


def gaps(rig, held, side):
    """By digit and bone, in metres. Below 0, it is that far inside the gun. `side` is 0 for the left hand."""
    bones = SKELETON.bones(np.frombuffer(held.fingers, np.float32).reshape(ANGLES))[side]
    points = np.einsum("dbij,dbpj->dbpi", bones[..., :3], SKIN) + bones[:, :, None, :, 3]
    row = baked_clips(rig)[list(rig.clips).index(held.clip) * ROWS + round(held.progress * (ROWS - 1))]
    (hand,) = [row[index] for index, (joint, _) in enumerate(rig.root.tree()) if joint.hand == 2 * side - 1]
    points = (_turned(hand, points.reshape(-1, 3)) + hand[4:7]).astype(np.float32)
    nearest = np.full(len(points), np.inf)
    for joint, normals, distances, starts in _solids(rig):
        local = _turned(row[joint], points - row[joint, 4:7], -1)
        heights = local.mean(axis=0) @ normals - distances
        for start, end in pairwise([*starts, len(distances)]):
            if heights[start:end].max() < _REACH:
                outside = np.einsum("ip,ni->pn", normals[:, start:end], local) - distances[start:end, None]
                nearest = np.minimum(nearest, outside.max(axis=0))
    return nearest.reshape(5, 3, -1).min(axis=2)
