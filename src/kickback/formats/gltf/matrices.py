"""Placements as 4 by 4 matrices. None uses `@`, whose rounding differs by processor: solids are placed by these."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.quat import Quadruple, Quat
from kickback.core.turns import turn_of
from kickback.core.vec import Triple, Vec3

Matrix = NDArray[np.float64]


def composed(translation: Triple, rotation: Quadruple, scale: Triple) -> Matrix:
    axes = _unit(rotation).frame()
    matrix = np.identity(4, np.float64)
    matrix[:3, :3] = np.array([axes.x.triple(), axes.y.triple(), axes.z.triple()], np.float64).T * scale
    matrix[:3, 3] = translation
    return matrix


def composed_each(translations: Matrix, rotations: Matrix, scales: Matrix) -> Matrix:
    """A matrix for each row. An array of one row serves them all."""
    x, y, z, w = rotations.T * np.sqrt(2.0 / np.square(rotations).sum(axis=1))
    axes = [
        [1.0 - y * y - z * z, x * y - z * w, x * z + y * w],
        [x * y + z * w, 1.0 - x * x - z * z, y * z - x * w],
        [x * z - y * w, y * z + x * w, 1.0 - x * x - y * y],
    ]
    matrices = np.zeros((max(len(translations), len(rotations), len(scales)), 4, 4), np.float64)
    matrices[:, :3, :3] = np.array(axes, np.float64).transpose(2, 0, 1) * scales[:, None]
    matrices[:, :3, 3], matrices[:, 3, 3] = translations, 1.0
    return matrices


def decomposed(matrix: Matrix) -> tuple[Triple, Quadruple, Triple]:
    """Translation, rotation and scale. A mirror becomes a negative scale along X."""
    scale = np.sqrt(np.square(matrix[:3, :3]).sum(axis=0))
    scale[0] *= -1.0 if mirrors(matrix) else 1.0
    x, y, z = (Vec3(*axis) for axis in (matrix[:3, :3] / np.where(scale, scale, 1.0)).T.tolist())
    rotation = turn_of(x, y, z).quadruple()
    return tuple(matrix[:3, 3].tolist()), rotation, tuple(scale.tolist())


def product(outer: Matrix, inner: Matrix) -> Matrix:
    """Of two matrices, or of each pair in two stacks."""
    return np.asarray((outer[..., None] * inner[..., None, :, :]).sum(axis=-2))


def transformed(points: NDArray[Any], matrix: Matrix) -> NDArray[np.float64]:
    """By one matrix, or each by its own."""
    x, y, z, origin = (matrix[..., :3, column] for column in range(4))
    return np.asarray(points[:, :1] * x + points[:, 1:2] * y + points[:, 2:3] * z + origin)


def mirrors(matrix: Matrix) -> bool:
    """If so, the triangles that it places wind the other way."""
    x, y, z = matrix[:3, :3].T
    return bool((np.cross(x, y) * z).sum() < 0.0)


def _unit(quaternion: Sequence[float]) -> Quat:
    length = sqrt(fsum(part * part for part in quaternion))
    return Quat(*(float(part) / length for part in quaternion))
