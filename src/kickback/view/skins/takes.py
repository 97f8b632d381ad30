"""A file's clips, sampled into turns that owe nothing to its bones' names, lengths, roll or rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from kickback.core.quat import UNTURNED, Quat
from kickback.core.turns import turn_of
from kickback.core.vec import Vec3
from kickback.formats.gltf.asset import Animation, Asset
from kickback.formats.gltf.matrices import composed_each
from kickback.view.skins.bones import BODY, PARENTS, THIGH
from kickback.view.skins.build import Armature, Build, Doubles
from kickback.view.skins.clip_names import chosen_clips

_RATE: Final = 30  # Samples a second,
_FEWEST: Final = 24  # within these.
_MOST: Final = 240
_UNMOVED: Final = 0.002  # Radians.


class Take(NamedTuple):
    """Its samples run from its first moment to its last."""

    name: str
    seconds: float
    turns: list[list[Quat]]
    hips: list[Vec3]  # In legs' lengths, from the height of the ankles at rest.
    is_at_rest: bool  # Throughout, as when its bones were renamed and its keys were not.


def takes_in(asset: Asset, armature: Armature, build: Build, file_name: str) -> dict[str, Take]:
    """By use. A file's only clip may go by the file's name, as Mixamo's do."""
    animations = [each for each in asset.animations if each.channels]
    names: Sequence[str] = [_own_name(each.name, asset, armature) for each in animations]
    if len(names) == 1 and not chosen_clips(names):
        names = [file_name]
    return {
        use: _take(names[number], animations[number], asset, armature, build)
        for use, number in chosen_clips(names).items()
    }


def _own_name(name: str, asset: Asset, armature: Armature) -> str:
    """Blender, as it imports a clip, puts the name of its armature after it."""
    node = armature.nodes[0]
    while node in armature.parents:
        node = armature.parents[node]
        name = name.removesuffix(f"_{asset.nodes[node].name}")
    return name


def _take(name: str, animation: Animation, asset: Asset, armature: Armature, build: Build) -> Take:
    start, end = min(float(channel.times[0]) for channel in animation.channels), animation.seconds()
    times = np.linspace(start, end, min(max(round((end - start) * _RATE), _FEWEST), _MOST) + 1)
    placed = _placed(animation, asset, armature, times)
    fit = build.fit[:3, :3]
    columns: list[list[Quat]] = []
    is_at_rest = True
    for bone in range(len(BODY)):
        if (node := armature.nodes.get(bone)) is None:
            columns.append(columns[PARENTS[bone]] if bone else [UNTURNED] * len(times))
            continue
        moved = fit @ placed[node][:, :3, :3] @ np.linalg.pinv(fit @ armature.rest[node][:3, :3])
        axes = moved / np.maximum(np.linalg.norm(moved, axis=1, keepdims=True), 1e-12)
        is_at_rest = is_at_rest and np.allclose(axes, np.eye(3), atol=_UNMOVED)
        undo = build.aligns[bone].inverse()
        columns.append(
            [turn_of(Vec3(*x), Vec3(*y), Vec3(*z)) * undo for x, y, z in axes.transpose(0, 2, 1).tolist()]
        )
    left, right = (placed[armature.nodes[thigh]][:, :, 3] for thigh in THIGH)
    hips = (((left + right) / 2.0 @ build.fit.T)[:, :3] - (0.0, build.ankle, 0.0)) / build.leg
    turns = [list(row) for row in zip(*columns, strict=True)]
    return Take(name, max(end - start, 1.0 / _RATE), turns, [Vec3(*row) for row in hips.tolist()], is_at_rest)


def _placed(animation: Animation, asset: Asset, armature: Armature, times: Doubles) -> dict[int, Doubles]:
    """The body's bones and whatever they hang from, with a matrix for each of the times."""
    wanted: set[int] = set()
    for bone, own in armature.nodes.items():
        node = own if bone < len(BODY) else None
        while node is not None and node not in wanted:
            wanted.add(node)
            node = armature.parents.get(node)
    channels = {(channel.node, channel.path): channel for channel in animation.channels}
    placed: dict[int, Doubles] = {}
    for node in filter(wanted.__contains__, armature.rest):
        shift, turn, scale = (
            channels[node, path].at(times)
            if (node, path) in channels
            else np.tile(np.array(getattr(asset.nodes[node], path), np.float64), (len(times), 1))
            for path in ("translation", "rotation", "scale")
        )
        local = composed_each(shift, turn, scale)
        placed[node] = placed[armature.parents[node]] @ local if node in armature.parents else local
    return placed
