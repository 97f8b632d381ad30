"""Bakes a rig's clips into a texture: a row for each moment, two texels for each joint."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from kickback.core.model import IDENTITY, Frame
from kickback.core.rig import ROWS, Rig
from kickback.core.vec import Vec3
from kickback.formats.bends import product, quaternions, rotated, sampled
from kickback.view.render.mesh import Floats

__all__ = ["ROWS", "bake_clips", "baked_clips", "carried", "root_at", "root_frame"]


@lru_cache(maxsize=64)
def baked_clips(rig: Rig) -> Floats:
    """Kept in memory, for rigs whose poses Python needs too."""
    return bake_clips(rig)


def bake_clips(rig: Rig) -> Floats:
    """Rows by joints by (rotation, shift, spin): what takes a point of the rig at rest to where it is."""
    joints = list(rig.root.tree())
    names = [joint.name for joint, _ in joints]
    for clip_name, clip in rig.clips.items():
        strangers = {name for pose in clip.values() for name in pose} - set(names)
        if strangers:
            raise ValueError(f"the clip {clip_name} bends {sorted(strangers)}, but the joints are {names}")
    bends = np.concatenate([sampled(clip, names) for clip in rig.clips.values()])
    # From here on arrays run by component, joint and row, which is several times quicker.
    bends = np.ascontiguousarray(bends.T, np.float32)
    turns = quaternions(np.radians(bends[:3]))
    pivots = np.array([joint.pivot for joint, _ in joints], np.float32).T[..., None]
    shifts = pivots + bends[3:] - rotated(turns, pivots)
    for index, (_, parent) in enumerate(joints):
        if parent is not None:
            above = names.index(parent.name)
            shifts[:, index] = shifts[:, above] + rotated(turns[:, above], shifts[:, index])
            turns[:, index] = product(turns[:, above], turns[:, index])
    spins = np.broadcast_to([[[joint.spin] for joint, _ in joints]], shifts[:1].shape)
    return np.ascontiguousarray(np.concatenate([turns, shifts, spins]).T, np.float32)


def carried(rig: Rig, clip: str, progress: float, point: Vec3) -> Vec3:
    """Where a point that the root joint holds at the start of a clip has got to."""
    first = list(rig.clips).index(clip) * ROWS
    start, now = (
        baked_clips(rig)[first + round(moment * (ROWS - 1)), 0].tolist() for moment in (0.0, progress)
    )
    at_rest = _turned(point - Vec3(*start[4:7]), Vec3(*start[:3]), -start[3])
    return _turned(at_rest, Vec3(*now[:3]), now[3]) + Vec3(*now[4:7])


def root_at(rig: Rig, clip: str, progress: float) -> Vec3:
    """Where a clip has taken the rig's origin."""
    return Vec3(
        *baked_clips(rig)[list(rig.clips).index(clip) * ROWS + round(progress * (ROWS - 1)), 0, 4:7].tolist()
    )


def root_frame(rig: Rig, clip: str, progress: float) -> Frame:
    """Likewise its axes, between two rows."""
    moment = max(progress, 0.0) * (ROWS - 1)
    row = min(int(moment), ROWS - 2)
    first = list(rig.clips).index(clip) * ROWS + row
    before, after = baked_clips(rig)[first : first + 2, 0]
    x, y, z, w, *shift = (before + (after - before) * (moment - row))[:7].tolist()
    right, up, back = (_turned(axis, Vec3(x, y, z), w) for axis in (IDENTITY.x, IDENTITY.y, IDENTITY.z))
    return Frame(right, up, back, Vec3(*shift))


def _turned(point: Vec3, axis: Vec3, w: float) -> Vec3:
    return point + axis.cross(axis.cross(point) + point * w) * 2.0
