"""A terrain as a map: tinted by height, shaded from the north west, with contours, plots and roads."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.core.terrain import Road, Terrain
from kickback.core.vec import Triple
from kickback.sim.level import Level
from kickback.sim.nature.forest import Forest
from kickback.sim.nature.forest_plan import Grove
from kickback.sim.props.sandbox import Sandbox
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
_PAPER, _CASING = "#fff6e4", "#3a3050"
_PAVINGS = {"tarmac": _PAPER, "dirt": "#d08a48"}
_TREE_HEIGHT = 4.0  # Metres, from which something that is scattered counts as one.
_CANOPY = (
    ("#28584c", 4.2, 1.2),
    ("#3c8c48", 3.8, 0.0),
    ("#6cb858", 1.9, -1.2),
)  # Radius, and offset south east.
_FURROWS = 0.7  # Radians a metre.
_THINNEST = 3.0  # Metres from a road's middle to its edge, as it is drawn.


class Plot(NamedTuple):
    low: Triple
    high: Triple
    colour: str
    is_crop: bool


def relief(size: Size, level: Level, terrain: Terrain) -> Pixels:
    """North is up. `size` is square."""
    side, heights = size[0], np.fromiter(terrain.heights, np.float32).reshape(terrain.cells + 1, -1)
    roads = [([point.triple() for point in road.points], road.width, road.paving) for road in terrain.roads]
    plots, trees = _plots(level), _trees(level)
    inputs = source_of(__package__, "relief") + heights.tobytes() + trees.tobytes()
    inputs += repr((terrain.spacing, roads, plots)).encode()
    made = cached(f"relief-{side}", inputs, lambda: _painted(side, heights, terrain, plots, trees).tobytes())
    return np.frombuffer(made, np.uint8).reshape(side, side, 4)


def _plots(level: Level) -> list[Plot]:
    fields = [(crop, True) for crop in (level.landscape.crops if level.landscape else ())]
    districts = [(district, False) for district in (level.sandbox or Sandbox()).districts]
    return [
        Plot(each.bounds.low.triple(), each.bounds.high.triple(), each.colour, is_crop)
        for plots in (fields, districts)
        for each, is_crop in plots
    ]


def _trees(level: Level) -> Floats:
    """The x and z of each."""
    features = (level.sandbox or Sandbox()).features
    plants = [tree.plant for each in features if isinstance(each, Forest) for tree in each.trees]
    plants += [plant for each in features if isinstance(each, Grove) for plant in each.plants]
    feet = [plant.foot for plant in plants if plant.species.height > _TREE_HEIGHT]
    return floats([(foot.x, foot.z) for foot in feet]).reshape(-1, 2)


def _painted(side: int, heights: Floats, terrain: Terrain, plots: list[Plot], trees: Floats) -> Pixels:
    pixel = 2.0 * terrain.half / side
    metres = floats((np.arange(side, dtype=np.float32) + 0.5) * pixel - terrain.half)
    south, east = floats(np.gradient(heights, terrain.spacing))
    colours = _land(_stretched(heights, side), _stretched(east, side), _stretched(south, side), pixel)
    for low, high, colour, is_crop in plots:
        columns, rows = (slice(*np.searchsorted(metres, (low[i] - pixel, high[i] + pixel))) for i in (0, 2))
        across, down = (np.minimum(metres - low[i], high[i] - metres) / pixel for i in (0, 2))
        inside = np.minimum(across[None, columns], down[rows, None])
        cover, plot = np.clip(inside + 0.5, 0, 1), colours[rows, columns]
        if is_crop:  # Faint and furrowed, so that it is not taken for a district.
            _lay(plot, colour, cover * (0.36 + 0.14 * np.sin(metres[rows, None] * _FURROWS)))
        else:
            _lay(plot, _PAPER, cover)
            _lay(plot, colour, cover * np.clip(3.0 - inside, 0.6, 1))
    for colour, radius, offset in _CANOPY:
        _lay(colours, colour, _dots(side, floats((trees + offset + terrain.half) / pixel), radius / pixel))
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


def _dots(side: int, middles: Floats, radius: float) -> Floats:
    """How far they cover each pixel."""
    cover, reach = np.zeros((side, side), np.float32), int(radius) + 2
    for offset in np.ndindex(2 * reach, 2 * reach):
        places = np.clip(middles.astype(np.int32) + np.array(offset, np.int32) - reach, 0, side - 1)
        shares = np.clip(radius + 0.5 - np.hypot(*(places + 0.5 - middles).T), 0.0, 1.0)
        np.maximum.at(cover, (places[:, 1], places[:, 0]), floats(shares))
    return cover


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
