"""A file's animation as a clip: the bend of each joint at each of the moments that the game bakes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.rig import ROWS, Bend, Clip
from kickback.formats.bends import quaternions, sampled
from kickback.formats.gltf.channel import Channel
from kickback.formats.gltf.matrices import composed_each
from kickback.formats.models.skeleton import NEAR_ENOUGH, Skeleton

_WIDEST_GAP = 0.05  # Seconds between the keys of what has only been resampled.
_MOST_MOMENTS = 2048
_SLACK = 0.05  # Of a joint's move from one row to the next: editors differ in how they turn between keys.
_SCALED = 0.02

Array = NDArray[Any]


class Performance:
    """The channels of one name, stretched over a clip from their first key to their last."""

    def __init__(self, skeleton: Skeleton, channels: Sequence[Channel]) -> None:
        self._skeleton = skeleton
        self._channels = {(each.node, each.path): each for each in channels}
        self._keys = np.unique(np.concatenate([each.times for each in channels])).astype(np.float64)
        self._rows = np.linspace(self._keys[0], self._keys[-1], ROWS)
        self.scales = False  # Whether `clip` has met a joint that changes size, which none can.

    def clip(self, built_in: Clip) -> Clip:
        """A joint that moves as in `built_in` does so exactly, though an editor has resampled it."""
        names, moments = list(self._skeleton.names.values()), self._telling_moments()
        original, bends = sampled(built_in, names), self._bends(moments)
        same = _agree(bends, original, np.interp(moments, self._rows, np.arange(ROWS)))
        if same.all():
            return built_in
        rows = np.where(same[:, None], original, _continuous(self._bends(self._rows)))
        return {
            row / (ROWS - 1): dict(zip(names, map(Bend._make, pose), strict=True))
            for row, pose in enumerate(rows.tolist())
        }

    def _telling_moments(self) -> Array:
        """Its keys; and the game's own moments, wherever keys are too far apart to have been resampled."""
        keys = self._keys
        if not 1 < len(keys) <= _MOST_MOMENTS:
            return self._rows
        gaps = np.diff(keys)[np.clip(np.searchsorted(keys, self._rows) - 1, 0, len(keys) - 2)]
        return np.concatenate([keys, self._rows[gaps > _WIDEST_GAP]])

    def _bends(self, moments: Array) -> Array:
        """Moments by joints by bends."""
        skeleton = self._skeleton
        moves = np.empty((len(moments), len(skeleton.names), 4, 4), np.float64)
        for number, joint in enumerate(skeleton.names):
            assert joint is not None
            above = None if joint == skeleton.root else skeleton.above(joint)
            move = np.identity(4) if above is None else skeleton.places[above]
            for node in skeleton.chain(joint):
                move = move @ self._matrices(node, moments)
            moves[:, number] = move @ skeleton.inverses[joint]
        pivots = np.array([skeleton.pivots[joint] for joint in skeleton.names])
        shifts = (moves[..., :3, :3] * pivots[:, None]).sum(axis=-1) + moves[..., :3, 3] - pivots
        sizes = np.linalg.norm(moves[..., :3, :3], axis=-2, keepdims=True)
        self.scales |= bool(np.abs(sizes - 1.0).max() > _SCALED)
        return np.concatenate([_angles(moves[..., :3, :3] / np.maximum(sizes, 1e-12)), shifts], axis=-1)

    def _matrices(self, node: int, moments: Array) -> Array:
        """One for each moment, or one for them all."""
        place, turn, scale = (
            self._values(node, path, moments) for path in ("translation", "rotation", "scale")
        )
        return composed_each(place, turn, scale)

    def _values(self, node: int, path: Any, moments: Array) -> Array:
        channel = self._channels.get((node, path))
        if channel is None:
            return np.array([getattr(self._skeleton.asset.nodes[node], path)], np.float64)
        values = channel.values  # Most need no interpolating.
        if channel.interpolation != "CUBICSPLINE" and (path != "rotation" or values.any(axis=1).all()):
            if (values == values[0]).all():
                return values[:1].astype(np.float64)
            if np.array_equal(channel.times, moments):
                return values.astype(np.float64)
        return channel.at(moments)


def _angles(turns: Array) -> Array:
    """Pitch, yaw and roll in degrees. The yaw is taken off first, so it holds for what points straight up too."""
    yaw = np.arctan2(turns[..., 0, 2], turns[..., 2, 2])
    sine, cosine = np.sin(yaw)[..., None], np.cos(yaw)[..., None]
    across, back = (
        cosine * turns[..., 0, :] - sine * turns[..., 2, :],
        sine * turns[..., 0, :] + cosine * turns[..., 2, :],
    )
    pitch, roll = np.arctan2(-turns[..., 1, 2], back[..., 2]), np.arctan2(-across[..., 1], across[..., 0])
    return np.stack([np.degrees(angle) for angle in (pitch, yaw, roll)], axis=-1)


def _turns(bends: Array) -> Array:
    return quaternions(np.radians(bends.T[:3])).T


def _continuous(bends: Array) -> Array:
    """A whole turn is added wherever a joint's quaternion would change sign, since rows are blended."""
    turns = _turns(bends)
    flips = np.cumsum((turns[1:] * turns[:-1]).sum(axis=-1) < 0.0, axis=0) % 2
    bends[1:, :, 1] += 360.0 * flips
    return bends


def _agree(bends: Array, original: Array, rows: Array) -> Array:
    """For each joint, whether its bends are what the original has at those rows, which may be fractions."""
    known = np.concatenate([_turns(original), original[..., 3:]], axis=-1)
    before = np.minimum(rows.astype(np.int32), ROWS - 2)
    start, end, share = known[before], known[before + 1], (rows - before)[:, None, None]
    end[..., :4] *= np.copysign(1.0, (start[..., :4] * end[..., :4]).sum(axis=-1, keepdims=True))
    expected, turns = start + (end - start) * share, _turns(bends)
    expected[..., :4] /= np.linalg.norm(expected[..., :4], axis=-1, keepdims=True)
    turns *= np.copysign(1.0, (turns * expected[..., :4]).sum(axis=-1, keepdims=True))
    errors = np.abs(np.concatenate([turns, bends[..., 3:]], axis=-1) - expected).max(axis=-1)
    return np.asarray((errors <= 5.0 * NEAR_ENOUGH + _SLACK * np.abs(end - start).max(axis=-1)).all(axis=0))
