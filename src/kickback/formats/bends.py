"""Clips as arrays, for baking and for files. Quaternions and points run by component first."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.curve import Curve
from kickback.core.rig import ROWS, Bend, Clip


def sampled(clip: Clip, names: list[str]) -> NDArray[Any]:
    """Rows by joints by bends."""
    curve = Curve(clip)
    spans, weights = zip(*[curve.weights(row / (ROWS - 1)) for row in range(ROWS)], strict=True)
    terms = np.array([curve.terms(name) for name in names], np.float32)
    by_span = terms.reshape(len(names), -1, 4, len(Bend._fields)).transpose(1, 2, 0, 3).copy()
    # Not a matrix product, which would leave threads spinning.
    return np.asarray(np.einsum("rt,rtjc->rjc", np.array(weights, np.float32), by_span[list(spans)]))


def quaternions(angles: NDArray[Any]) -> NDArray[Any]:
    """Roll, then pitch, then yaw, as `model.rotation` has it."""
    about = np.zeros((3, 4, *angles.shape[1:]), np.float32)
    for axis in range(3):
        about[axis, axis], about[axis, 3] = np.sin(angles[axis] / 2), np.cos(angles[axis] / 2)
    return product(about[1], product(about[0], about[2]))


def product(a: NDArray[Any], b: NDArray[Any]) -> NDArray[Any]:
    vector = a[3] * b[:3] + b[3] * a[:3] + _cross(a, b)
    return np.concatenate([vector, a[3:] * b[3:] - (a[:3] * b[:3]).sum(axis=0)])


def rotated(turn: NDArray[Any], point: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(point + 2.0 * _cross(turn, _cross(turn, point) + turn[3] * point))


def _cross(a: NDArray[Any], b: NDArray[Any]) -> NDArray[Any]:
    """`np.cross` spends longer on its arguments than on arrays as short as these."""
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])
