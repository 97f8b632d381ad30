"""How long the grass is on each square metre of a terrain."""

from __future__ import annotations

from itertools import pairwise
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from kickback.core.terrain import Terrain
from kickback.core.vec import Vec3
from kickback.sim.nature.forest_plan import Sward
from kickback.view.render.land_cover import Cover

LONGEST = 0.8  # Metres, at a texel's full value.

_VERGE = 0.5  # Metres beside a road.
_SOFT_EDGE = 0.25  # Of a round's radius.


def grass_lengths(terrain: Terrain, cover: Cover, sward: Sward) -> NDArray[np.uint8]:
    """In rows of one z."""
    nearest = np.rint(np.arange(round(2 * terrain.half)) / terrain.spacing).astype(np.int32)
    lengths: NDArray[np.uint8] = (
        (cover.grassy * _byte(sward.length)).astype(np.uint8).take(nearest, 1).take(nearest, 0)
    )
    for plot in sward.mown:
        lengths[_window(terrain, plot.low, plot.high, 0.0)] = 0
    for middle, radius, length in sward.rounds:
        _stroke(lengths, terrain, middle, middle, radius, max(radius * _SOFT_EDGE, 1.0), length)
    for road in terrain.roads:
        for start, end in pairwise(road.points):
            _stroke(lengths, terrain, start, end, road.width / 2 + _VERGE, 1.5, 0.0)
    return lengths


def _byte(length: float) -> float:
    return 255.0 * min(length / LONGEST, 1.0)


def _window(terrain: Terrain, a: Vec3, b: Vec3, margin: float) -> tuple[slice, slice]:
    def span(one: float, other: float) -> slice:
        low, high = min(one, other) - margin + terrain.half, max(one, other) + margin + terrain.half
        return slice(max(floor(low), 0), min(ceil(high), round(2 * terrain.half)))

    return span(a.z, b.z), span(a.x, b.x)


def _stroke(
    lengths: NDArray[np.uint8], terrain: Terrain, a: Vec3, b: Vec3, radius: float, soft: float, length: float
) -> None:
    """It is that long within `radius` of the line, and as it was from `soft` metres further."""
    window, line = _window(terrain, a, b, radius + soft), b - a
    rows, columns = np.ogrid[window]
    x, z = columns + 0.5 - terrain.half - a.x, rows + 0.5 - terrain.half - a.z
    along = np.clip((x * line.x + z * line.z) / (line.flat_length() ** 2 + 1e-9), 0, 1)
    kept = np.clip((np.hypot(x - along * line.x, z - along * line.z) - radius) / soft, 0, 1)
    lengths[window] = lengths[window] * kept + _byte(length) * (1 - kept)
