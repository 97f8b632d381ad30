"""Finds which of many boxes meet which of many others, in time that follows the number that do."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from kickback.core.brush import Bounds
from kickback.view.render.mesh import Floats, Ints, floats

_BRANCHES = 4
_BITS = 10  # Of each coordinate, in a place along the curve.


def overlaps(low: Floats, high: Floats, other_low: Floats, other_high: Floats) -> tuple[Ints, Ints]:
    """The indices of each pair, in order of the first. It is quickest when the first boxes are the small ones."""
    if not len(low) or not len(other_low):
        return np.zeros(0, np.int32), np.zeros(0, np.int32)
    order = np.argsort(along_curve(low + high)).astype(np.int32)
    # With high corners negated, two boxes meet if six numbers are each no more than six others.
    limits = np.vstack([other_high.T, -other_low.T])
    others = np.arange(len(other_low), dtype=np.int32)
    nodes = np.zeros_like(others)
    for tier in _tiers(np.hstack([low, -high])[order].T):
        meets = (tier.take(nodes, axis=2) <= limits.take(others, axis=1)[:, None]).all(axis=0)
        branches, pairs = np.nonzero(meets)
        nodes, others = nodes[pairs] * _BRANCHES + branches.astype(np.int32), others[pairs]
    by_first = np.argsort(order[nodes])
    return order[nodes[by_first]], others[by_first]


def touching(boxes: list[Bounds], others: list[Bounds], margin: float) -> list[list[int]]:
    """For each box, the others that come within the margin of it, in order."""
    own, theirs = (
        floats([box.low.triple() + box.high.triple() for box in each]).reshape(-1, 6)
        for each in (boxes, others)
    )
    firsts, seconds = overlaps(own[:, :3] - margin, own[:, 3:] + margin, theirs[:, :3], theirs[:, 3:])
    ends = np.searchsorted(firsts, np.arange(len(boxes) + 1)).tolist()
    numbers = seconds.tolist()
    return [sorted(numbers[start:end]) for start, end in pairwise(ends)]


def _tiers(boxes: Floats) -> list[Floats]:
    """A tree from its root down. Each tier runs by side of the box, by branch and by parent."""
    tiers: list[Floats] = []
    while not tiers or boxes.shape[1] > 1:
        padded = np.pad(boxes, ((0, 0), (0, -boxes.shape[1] % _BRANCHES)), constant_values=np.inf)
        tiers.append(np.ascontiguousarray(padded.reshape(6, -1, _BRANCHES).swapaxes(1, 2)))
        boxes = tiers[-1].min(axis=1)
    return tiers[::-1]


def along_curve(points: Floats) -> Ints:
    """Morton's order, in which points that are near each other mostly stay so."""
    points = points - points.min(axis=0)
    cells = (points * (((1 << _BITS) - 1) / max(float(points.max()), 1e-6))).astype(np.int32)
    steps = np.arange(1 << _BITS, dtype=np.int32)
    spread: Ints = np.bitwise_or.reduce([(steps >> bit & 1) << 3 * bit for bit in range(_BITS)])
    return np.asarray(spread[cells] @ np.array([1, 2, 4], np.int32), np.int32)
