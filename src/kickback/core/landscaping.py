"""Ways to shape a terrain. Each gives the same heights on every platform."""

from __future__ import annotations

from math import floor, sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kickback.core.arrays import zeros
from kickback.core.brush import Bounds
from kickback.core.rng import Rng
from kickback.core.terrain import Paving, Road, Terrain
from kickback.core.vec import Vec3, clamp

_STRIDE: Final = 12.0  # Metres between a road's points, at the most.
_GRADINGS: Final = 12  # Times that a road's heights are evened out.
_VERGE: Final = 22.0  # Metres over which a cutting or a bank meets the land.


def roll(terrain: Terrain, height: float, span: float, rng: Rng) -> None:
    """Adds hills and hollows of up to that height, about `span` metres apart."""
    swells = _swells(terrain, height, span, rng)
    for index in range(len(swells)):
        terrain.heights[index] += swells[index]


def crag(terrain: Terrain, foot: float, share: float, span: float, rng: Rng) -> None:
    """Cuts all that is above its foot into ridges and gullies, by up to a share of its height over that."""
    swells = _swells(terrain, 1.0, span, rng)
    for index in range(len(swells)):
        terrain.heights[index] += max(terrain.heights[index] - foot, 0.0) * share * (0.4 - abs(swells[index]))


def heap(terrain: Terrain, summit: Vec3, radius: float, sharpness: float = 0.0) -> None:
    """Adds a hill of the summit's height: round, or from 0 to 1 more of a peak."""
    for index in _near(terrain, Bounds(summit, summit), radius):
        inward = max(1.0 - _place(terrain, index).flat_distance(summit) / radius, 0.0)
        terrain.heights[index] += summit.y * (
            _eased(inward) * (1.0 - sharpness) + inward * inward * sharpness
        )


def rim(terrain: Terrain, depth: float, height: float) -> None:
    """Raises the outermost metres into a ring of hills, with round corners."""
    for index in range(len(terrain.heights)):
        place = _place(terrain, index)
        east, south = place.x * place.x, place.z * place.z
        east, south = east * east, south * south
        out = sqrt(sqrt(sqrt(east * east + south * south)))
        terrain.heights[index] += height * _eased(clamp((out - terrain.half + depth) / depth, 0.0, 1.0))


def flatten(terrain: Terrain, plot: Bounds, margin: float) -> None:
    """To the height of the plot's floor, which meets the land over the margin."""
    for index in _near(terrain, plot, margin):
        place = _place(terrain, index)
        gap = plot.nearest(place).flat_distance(place)
        _blend(terrain, index, plot.low.y, 1.0 if gap == 0.0 else 1.0 - gap / margin)


def lay_road(terrain: Terrain, corners: list[Vec3], width: float, paving: Paving = "tarmac") -> Road:
    """Through the land as it lies, graded and level across. Its corners are rounded, and their heights ignored."""
    points = _divided(_rounded(_rounded(_rounded(corners))))
    heights = [terrain.height(point.x, point.z) for point in points]
    for _ in range(_GRADINGS):
        inner = [(heights[at - 1] + heights[at] + heights[at + 1]) / 3.0 for at in range(1, len(heights) - 1)]
        heights = [heights[0], *inner, heights[-1]]
    road = Road([point.with_y(heights[at]) for at, point in enumerate(points)], width, paving)
    level = width / 2.0 + terrain.spacing  # So that every triangle under it is level.
    for index in _near(terrain, road.bounds, terrain.spacing + _VERGE):
        place = _place(terrain, index)
        middle = road.nearest(place.x, place.z)
        _blend(terrain, index, middle.y, 1.0 - (middle.flat_distance(place) - level) / _VERGE)
    terrain.roads.append(road)
    return road


def _swells(terrain: Terrain, height: float, span: float, rng: Rng) -> vec[float]:
    side, step = terrain.cells + 1, terrain.spacing / span
    knots = i64(float(side) * step) + 2
    lattice, swells = zeros(knots * knots), zeros(side * side)
    for index in range(knots * knots):
        lattice[index] = rng.between(-height, height)
    for row in range(side):
        north = i64(float(row) * step)
        down = _eased(float(row) * step - float(north))
        for column in range(side):
            west = i64(float(column) * step)
            across, at = _eased(float(column) * step - float(west)), north * knots + west
            upper = lattice[at] + (lattice[at + 1] - lattice[at]) * across
            lower = lattice[at + knots] + (lattice[at + knots + 1] - lattice[at + knots]) * across
            swells[row * side + column] = upper + (lower - upper) * down
    return swells


def _rounded(corners: list[Vec3]) -> list[Vec3]:
    """Each corner is cut off, and the ends stay."""
    cuts = [
        corners[at - 1].lerp(corners[at], share) for at in range(1, len(corners)) for share in [0.25, 0.75]
    ]
    return [corners[0], *cuts[1:-1], corners[-1]]


def _divided(corners: list[Vec3]) -> list[Vec3]:
    points = corners[:1]
    for at in range(1, len(corners)):
        parts = int(corners[at].flat_distance(corners[at - 1]) / _STRIDE) + 1
        points += [corners[at - 1].lerp(corners[at], (part + 1) / parts) for part in range(parts)]
    return points


def _near(terrain: Terrain, plot: Bounds, margin: float) -> list[int]:
    """The indices of the corners in a box round it."""
    west, east = _line(terrain, plot.low.x - margin), _line(terrain, plot.high.x + margin + terrain.spacing)
    north, south = _line(terrain, plot.low.z - margin), _line(terrain, plot.high.z + margin + terrain.spacing)
    side = int(terrain.cells) + 1
    return [row * side + column for row in range(north, south + 1) for column in range(west, east + 1)]


def _line(terrain: Terrain, coordinate: float) -> int:
    return min(max(floor((coordinate + terrain.half) / terrain.spacing), 0), int(terrain.cells))


def _place(terrain: Terrain, index: i64) -> Vec3:
    side, spacing = terrain.cells + 1, terrain.spacing
    return Vec3(
        float(index % side) * spacing - terrain.half, 0.0, float(index // side) * spacing - terrain.half
    )


def _blend(terrain: Terrain, index: i64, height: float, share: float) -> None:
    if share >= 1.0:
        terrain.heights[index] = height
    elif share > 0.0:
        terrain.heights[index] += (height - terrain.heights[index]) * _eased(share)


def _eased(share: float) -> float:
    return share * share * (3.0 - 2.0 * share)
