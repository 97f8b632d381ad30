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
_CLEARANCE = 0.004  # Metres over the ground.


def ribbons(terrain: Terrain) -> tuple[bytes, bytes]:
    """Vertices and indices. Where two roads meet the wider is on top, or else the earlier."""
    vertices: list[tuple[float, ...]] = []
    indices: list[int] = []
    for rank, road in enumerate(sorted(terrain.roads, key=lambda road: -road.width)):
        rungs, along = _rungs(road), 0.0
        for number, (middle, aside) in enumerate(rungs):
            along += middle.distance(rungs[max(number - 1, 0)][0])
            lift = _lift(terrain, rungs[max(number - 1, 0) : number + 2])
            normal, half = terrain.normal(middle.x, middle.z).triple(), road.width / 2.0
            traits = (rank / len(terrain.roads), road.paving == "dirt", abs(lift) > 1e-6 or normal[1] < 1.0)
            for side in (-1.0, 1.0):
                corner = middle.plus(aside, side).raised(lift + _CLEARANCE)
                vertices.append((*corner.triple(), *normal, side * half, along, half, *traits))
            if number:
                indices += [len(vertices) - back for back in (4, 3, 2, 2, 3, 1)]
    return floats(vertices).tobytes(), np.array(indices, np.uint32).tobytes()


def _rungs(road: Road) -> list[tuple[Vec3, Vec3]]:
    """The middle of each, and the way from there to its right end."""
    middles = road.points[:1]
    for start, end in pairwise(road.points):
        parts = ceil(start.distance(end) / (_LEVEL_STRIDE if start.y == end.y else _STRIDE))
        middles += [start.lerp(end, (part + 1) / parts) for part in range(parts)]
    ways = [(end - start).with_y(0.0).unit() for start, end in pairwise(middles)]
    is_loop = middles[0].distance(middles[-1]) < 0.01
    ways = [ways[-1 if is_loop else 0], *ways, ways[0 if is_loop else -1]]
    return [
        (middle, (before + after).unit().rightward() * (road.width / 2.0))
        for middle, (before, after) in zip(middles, pairwise(ways), strict=True)
    ]


def _lift(terrain: Terrain, rungs: list[tuple[Vec3, Vec3]]) -> float:
    """The most that the ground stands above the ribbon between these rungs."""
    between = [(a.lerp(b, 0.5), aside) for (a, aside), (b, _) in pairwise(rungs)]
    points = [middle.plus(aside, side) for middle, aside in rungs + between for side in (-1, -0.4, 0.4, 1)]
    return max(terrain.height(point.x, point.z) - point.y for point in points)
