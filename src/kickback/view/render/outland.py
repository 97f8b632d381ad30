"""Coarse hills that carry a terrain on from its edge to the horizon. They are only seen."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kickback.view.render.land_cover import Cover
from kickback.view.render.land_tiles import TILE
from kickback.view.render.mesh import Floats, Ints, floats, unit

# For each ring: how many times further out it is than the edge, and the least and most of its heights.
_RINGS = (
    (1.14, 0, 35),
    (1.36, 10, 95),
    (1.65, 0, 30),
    (2.1, 20, 170),
    (2.8, 0, 40),
    (3.8, 30, 260),
    (40, 0, 0),
)
_STRIDE = 2  # Tiles to each step round a ring.


def outland(cover: Cover) -> tuple[Floats, Floats, NDArray[np.uint8], Ints]:
    """Points, normals and paints, and triangles that number them on from the terrain's own corners."""
    corners = np.arange(cover.heights.size, dtype=np.int32).reshape(cover.heights.shape)[::TILE, ::TILE]
    edge = np.concatenate([np.rot90(corners, turns)[0, :-1] for turns in range(4)])
    places, rng = cover.points[edge[::_STRIDE]], np.random.default_rng(3)
    rings = np.stack([places * scale for scale, _, _ in _RINGS])
    rings[..., 1] = [rng.uniform(least, most, len(places)) for _, least, most in _RINGS]
    outward = np.gradient(np.concatenate([places[None], rings]), axis=0)[1:]
    outward[..., 1] = np.diff(rings[..., 1], axis=0, prepend=places[None, :, 1])
    normals = unit(np.cross(np.roll(rings, -1, axis=1) - np.roll(rings, 1, axis=1), outward))
    paints = np.tile(cover.wooded, (rings.size // 3, 1))

    inner = cover.heights.size + np.arange(rings.size // 3, dtype=np.int32).reshape(rings.shape[:2])
    after = np.roll(inner, -1, axis=1)
    triangles = [
        (edge, inner[0].repeat(_STRIDE), np.roll(edge, -1)),
        (np.roll(edge[::_STRIDE], -1), inner[0], after[0]),
        (inner[:-1], inner[1:], after[:-1]),
        (after[:-1], inner[1:], after[1:]),
    ]
    indices = np.concatenate([np.stack(each[::-1], axis=-1).ravel() for each in triangles])
    return floats(rings.reshape(-1, 3)), normals.reshape(-1, 3), paints, indices
