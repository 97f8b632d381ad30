"""One keyframed property of a node, interpolated as the specification's appendix C says."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kickback.formats.gltf.schema import Interpolation

Property = Literal["translation", "rotation", "scale"]

_ALIKE = 1e-6  # Radians, below which an arc is a line.


@dataclass(eq=False)
class Channel:
    node: int
    path: Property
    times: NDArray[np.float32]
    values: NDArray[np.float32]  # A row a key; for a spline three: its tangent in, itself, its tangent out.
    interpolation: Interpolation = "LINEAR"

    def at(self, times: ArrayLike) -> NDArray[np.float64]:
        """A row for each of the times. Outside its keys it holds the nearest."""
        keys, values = self.times.astype(np.float64), self.values.astype(np.float64)
        moments = np.clip(np.atleast_1d(np.asarray(times, np.float64)), keys[0], keys[-1])
        before = np.searchsorted(keys, moments, "right") - 1
        after = np.minimum(before + 1, len(keys) - 1)
        span = (keys[after] - keys[before])[:, None]
        share = (moments - keys[before])[:, None] / np.where(span > 0.0, span, 1.0)
        if self.interpolation == "STEP":
            result = values[before]
        elif self.interpolation == "CUBICSPLINE":
            start, end = before * 3 + 1, after * 3 + 1
            result = _hermite(
                values[start], values[start + 1] * span, values[end], values[end - 1] * span, share
            )
        elif self.path == "rotation":
            result = _slerp(_unit(values[before]), _unit(values[after]), share)
        else:
            result = values[before] + (values[after] - values[before]) * share
        return _unit(result) if self.path == "rotation" else result


def _hermite(start: Any, leaving: Any, end: Any, arriving: Any, t: Any) -> Any:
    rest = 1.0 - t
    return start + (end - start) * t * t * (3.0 - 2.0 * t) + (leaving * rest - arriving * t) * t * rest


def _slerp(start: Any, end: Any, t: Any) -> Any:
    """The short way round. Its length is not 1."""
    agreement = (start * end).sum(axis=1, keepdims=True)
    angle = np.maximum(np.arccos(np.minimum(np.abs(agreement), 1.0)), _ALIKE)
    return start * np.sin(angle * (1.0 - t)) + np.where(agreement < 0.0, -end, end) * np.sin(angle * t)


def _unit(quaternions: Any) -> NDArray[np.float64]:
    """One of no length turns nothing."""
    lengths = np.linalg.norm(quaternions, axis=1, keepdims=True)
    return np.where(lengths > 0.0, quaternions / np.maximum(lengths, 1e-300), (0.0, 0.0, 0.0, 1.0))
