"""A terrain's roads, as ribbons that lie on it."""

from __future__ import annotations

from itertools import pairwise
from math import ceil

import numpy as np

from kickback.core.terrain import Road, Terrain
from kickback.core.vec import Vec3
from kickback.view.render.mesh import floats

# Position; normal; metres across and along, and half the width; then its rank, and whether it is dirt or slopes.
LAYOUT = "3f 3f 3f 3f"

_STRIDE, _LEVEL_STRIDE = 3.0, 20.0  # Metres between a ribbon's rungs, at the most.
_CLEARANCE = 0.004  # Metres over the ground,
_BURIAL = 0.06  # or under it, where another road lies on top.

Rung = tuple[Vec3, Vec3]  # Its left and right ends.


def ribbons(terrain: Terrain) -> tuple[bytes, bytes]:
    """Vertices and indices. Where two roads meet the wider is on top, or else the earlier."""
    vertices: list[tuple[float, ...]] = []
    indices: list[int] = []
    roads = sorted(terrain.roads, key=lambda road: -road.width)
    for rank, road in enumerate(roads):
        rungs, along, half = _rungs(terrain, road), 0.0, road.width / 2.0
        for number, (left, right) in enumerate(rungs):
            middle, stretch = left.lerp(right, 0.5), rungs[max(number - 1, 0) : number + 2]
            along += middle.distance(stretch[0][0].lerp(stretch[0][1], 0.5))
            normal = terrain.normal(middle.x, middle.z)
            slopes = normal.y < 1.0
            hidden = [any(other.covers(end) for other in roads[:rank]) for end in (left, right)]
            lift = 0.0 if any(hidden) else _lift(terrain, stretch) + _CLEARANCE
            traits = (half, rank / len(roads), road.paving == "dirt", slopes)
            for end, across, is_hidden in zip((left, right), (-half, half), hidden, strict=True):
                corner = end.raised(-_BURIAL if is_hidden and slopes else lift)
                vertices.append((*corner.triple(), *normal.triple(), across, along, *traits))
            if number:
                indices += [len(vertices) - back for back in (4, 3, 2, 2, 3, 1)]
    return floats(vertices).tobytes(), np.array(indices, np.uint32).tobytes()


def _rungs(terrain: Terrain, road: Road) -> list[Rung]:
    middles = road.points[:1]
    for start, end in pairwise(road.points):
        parts = ceil(start.distance(end) / (_LEVEL_STRIDE if _is_level(terrain, start, end) else _STRIDE))
        middles += [start.lerp(end, (part + 1) / parts) for part in range(parts)]
    ways = [(end - start).with_y(0.0).unit() for start, end in pairwise(middles)]
    is_loop = middles[0].distance(middles[-1]) < 0.01
    ways = [ways[-1 if is_loop else 0], *ways, ways[0 if is_loop else -1]]
    asides = [(before + after).unit().rightward() * (road.width / 2.0) for before, after in pairwise(ways)]
    return [
        (terrain.on_ground(at.x - aside.x, at.z - aside.z), terrain.on_ground(at.x + aside.x, at.z + aside.z))
        for at, aside in zip(middles, asides, strict=True)
    ]


def _is_level(terrain: Terrain, start: Vec3, end: Vec3) -> bool:
    return all(terrain.normal(point.x, point.z).y == 1.0 for point in (start, end))


def _lift(terrain: Terrain, rungs: list[Rung]) -> float:
    """The most that the ground stands above the ribbon between these rungs."""
    between = [(one[0].lerp(other[0], 0.5), one[1].lerp(other[1], 0.5)) for one, other in pairwise(rungs)]
    points = [left.lerp(right, share) for left, right in rungs + between for share in (0.0, 0.3, 0.7, 1.0)]
    return max(terrain.height(point.x, point.z) - point.y for point in points)
