"""A terrain as a map: tinted by height, shaded from the north west, with contours, plots and roads."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from kickback.core.terrain import Road, Terrain
from kickback.sim.props.sandbox import District
from kickback.view.cache import cached, source_of
from kickback.view.colour import displayed
from kickback.view.render.gpu import Size
from kickback.view.render.mesh import Floats, floats
from kickback.view.ui.pictures import Pixels

_TINTS = {
    -12: "#4f9f58",
    0: "#7cbc5c",
    14: "#b2cf6c",
    34: "#dcd08c",
    70: "#b99c80",
    110: "#b8aab8",
    150: "#ffffff",
}
_SHADE, _SUN = floats([0.36, 0.38, 0.66]), floats([1.0, 0.96, 0.8])
_EXAGGERATION = 2.2
_CONTOUR = 10.0  # Metres.
_CASING = "#3a3050"
_PAVINGS = {"tarmac": "#fff6e4", "dirt": "#d08a48"}
_THINNEST = 3.0  # Metres from a road's middle to its edge, as it is drawn.


def relief(size: Size, terrain: Terrain, districts: Sequence[District]) -> Pixels:
    """North is up. `size` is square."""
    side, heights = size[0], floats(list(terrain.heights)).reshape(terrain.cells + 1, -1)
    roads = [([point.triple() for point in road.points], road.width, road.paving) for road in terrain.roads]
    plots = [(each.bounds.low.triple(), each.bounds.high.triple(), each.colour) for each in districts]
    inputs = (
        source_of(__package__, "relief") + heights.tobytes() + repr((terrain.spacing, roads, plots)).encode()
    )
    made = cached(f"relief-{side}", inputs, lambda: _painted(side, heights, terrain, districts).tobytes())
    return np.frombuffer(made, np.uint8).reshape(side, side, 4)


def _painted(side: int, heights: Floats, terrain: Terrain, districts: Sequence[District]) -> Pixels:
    pixel = 2.0 * terrain.half / side
    metres = floats((np.arange(side, dtype=np.float32) + 0.5) * pixel - terrain.half)
    south, east = np.gradient(heights, terrain.spacing)
    colours = _land(*(_stretched(grid, side) for grid in (heights, east, south)), pixel)
    for district in districts:
        low, high = district.bounds.low, district.bounds.high
        across, down = (np.minimum(metres - a, b - metres) for a, b in ((low.x, high.x), (low.z, high.z)))
        inside = np.minimum(across[None], down[:, None])
        _lay(
            colours,
            district.colour,
            np.clip(inside / pixel + 0.5, 0, 1) * np.clip(4.0 - inside / pixel, 0.6, 1),
        )
    gaps = {paving: np.full((side, side), np.inf, np.float32) for paving in _PAVINGS}
    for road in terrain.roads:
        _measure_from(road, metres, gaps[road.paving])
    _lay(colours, _CASING, np.clip(0.5 - (np.minimum.reduce(list(gaps.values())) - 2.4) / pixel, 0, 1) * 0.85)
    for paving in reversed(_PAVINGS):
        _lay(colours, _PAVINGS[paving], np.clip(0.5 - gaps[paving] / pixel, 0, 1))
    pixels = np.full((side, side, 4), 255, np.uint8)
    pixels[..., :3] = np.clip(colours, 0.0, 1.0) * 255
    return pixels


def _stretched(grid: Floats, side: int) -> Floats:
    places = (np.arange(side, dtype=np.float32) + 0.5) * ((len(grid) - 1) / side)
    before, share = places.astype(np.int32), floats(places % 1.0)[:, None]
    for _ in range(2):
        grid = floats(grid[before] * (1.0 - share) + grid[before + 1] * share).T
    return grid


def _land(heights: Floats, east: Floats, south: Floats, pixel: float) -> Floats:
    """From heights, and how fast they rise each way."""
    tints = np.transpose([displayed(tint) for tint in _TINTS.values()])
    colours = np.dstack([floats(np.interp(heights, list(_TINTS), channel)) for channel in tints])
    steepness = np.hypot(east, south)
    light = (1.0 + (east + south) * _EXAGGERATION * 0.7) / np.hypot(1.0, steepness * _EXAGGERATION) - 1.0
    colours *= 1.0 + (_SHADE - 1.0) * np.clip(-light * 0.85, 0, 1)[..., None]
    colours += (_SUN - colours) * np.clip(light * 0.9, 0, 1)[..., None]
    # Between round heights, as flat plots lie on those.
    from_contour = np.abs(heights / _CONTOUR % 1.0 - 0.5) * _CONTOUR / np.maximum(steepness * pixel, 1e-4)
    _lay(colours, _CASING, np.clip(1.0 - from_contour, 0, 1) * 0.2)
    return colours


def _measure_from(road: Road, metres: Floats, gaps: Floats) -> None:
    """Lowers `gaps` to the distance from its edge, near it."""
    half = max(road.width / 2.0, _THINNEST)
    for start, end in pairwise(road.points):
        columns, rows = (
            slice(*np.searchsorted(metres, (min(ends) - half - 10.0, max(ends) + half + 10.0)))
            for ends in ((start.x, end.x), (start.z, end.z))
        )
        x, z, way = metres[None, columns] - start.x, metres[rows, None] - start.z, end - start
        along = np.clip((x * way.x + z * way.z) / way.flat_length() ** 2, 0.0, 1.0)
        gaps[rows, columns] = np.minimum(
            gaps[rows, columns], np.hypot(x - along * way.x, z - along * way.z) - half
        )


def _lay(colours: Floats, colour: str, cover: NDArray[np.floating]) -> None:
    where = cover > 0.0
    colours[where] += (floats(displayed(colour)) - colours[where]) * floats(cover[where])[:, None]
