"""Placements as 4 by 4 matrices. None uses `@`, whose rounding differs by processor: solids are placed by these."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.core.quat import Quadruple, Quat
from kickback.core.vec import Triple

Matrix = NDArray[np.float64]


def composed(translation: Triple, rotation: Quadruple, scale: Triple) -> Matrix:
    axes = _unit(rotation).frame()
    matrix = np.identity(4, np.float64)
    matrix[:3, :3] = np.array([axes.x.triple(), axes.y.triple(), axes.z.triple()], np.float64).T * scale
    matrix[:3, 3] = translation
    return matrix


def decomposed(matrix: Matrix) -> tuple[Triple, Quadruple, Triple]:
    """Translation, rotation and scale. A mirror becomes a negative scale along X."""
    scale = np.sqrt(np.square(matrix[:3, :3]).sum(axis=0))
    scale[0] *= -1.0 if mirrors(matrix) else 1.0
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = (matrix[:3, :3] / np.where(scale, scale, 1.0)).tolist()
    # Each row is the quaternion times one of its parts. The row of the largest is the most exact.
    rows = np.array(
        [
            [1.0 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
            [xy + yx, 1.0 - xx + yy - zz, yz + zy, xz - zx],
            [xz + zx, yz + zy, 1.0 - xx - yy + zz, yx - xy],
            [zy - yz, xz - zx, yx - xy, 1.0 + xx + yy + zz],
        ],
        np.float64,
    )
    rotation = _unit(rows[np.argmax(rows.diagonal())].tolist()).quadruple()
    return tuple(matrix[:3, 3].tolist()), rotation, tuple(scale.tolist())


def product(outer: Matrix, inner: Matrix) -> Matrix:
    return np.asarray((outer[:, :, None] * inner).sum(axis=1))


def transformed(points: NDArray[Any], matrix: Matrix) -> NDArray[np.float64]:
    x, y, z, origin = matrix[:3].T
    return np.asarray(points[:, :1] * x + points[:, 1:2] * y + points[:, 2:3] * z + origin)


def mirrors(matrix: Matrix) -> bool:
    """If so, the triangles that it places wind the other way."""
    x, y, z = matrix[:3, :3].T
    return bool((np.cross(x, y) * z).sum() < 0.0)


def _unit(quaternion: Sequence[float]) -> Quat:
    length = sqrt(fsum(part * part for part in quaternion))
    return Quat(*(float(part) / length for part in quaternion))
