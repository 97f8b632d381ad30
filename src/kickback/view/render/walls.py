"""Which of many short rays a level's solids stop.

Rays come in bundles that run close together, and each bundle meets only the solids that come near it.
Arrays run by axis, by ray and then by bundle.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kickback.view.render.mesh import Faces, Floats, Ints, ragged, starts_of
from kickback.view.render.overlaps import overlaps

Flags = NDArray[np.bool_]

_SKIN = 0.03  # Metres that a ray may graze into a solid, as those from a face's very rim do.
_NARROWEST = 0.45  # Posts and rails cast no shadow that a lightmap could show.
_FEWEST_FACES = 4  # A decal has no inside.


class Walls:
    def __init__(self, solids: Faces, owners: Ints, opaque: Flags) -> None:
        counts = np.bincount(solids.shape_of, minlength=len(owners)).astype(np.int32)
        kept = (
            opaque & (counts >= _FEWEST_FACES) & (np.median(solids.high - solids.low, axis=1) >= _NARROWEST)
        )
        self._low, self._high = solids.low[kept] + _SKIN, solids.high[kept] - _SKIN
        self._owners, self._counts, self._firsts = owners[kept], counts[kept], starts_of(counts)[kept]
        self._normals = np.ascontiguousarray(solids.normals.T)
        self._heights = (solids.positions[solids.starts] * solids.normals).sum(axis=1) - _SKIN

    def stop(self, starts: Floats, ends: Floats, owners: Ints) -> Flags:
        """A ray that begins in a solid is stopped too. Only solids of a bundle's own owner count."""
        boxes = [(points.min(axis=1), points.max(axis=1)) for points in (starts, ends)]
        low, high = np.minimum(boxes[0][0], boxes[1][0]), np.maximum(boxes[0][1], boxes[1][1])
        bundle, solid = overlaps(low.T, high.T, self._low, self._high)
        shared = owners[bundle] == self._owners[solid]
        pair, plane = self._deciding(boxes, bundle[shared], solid[shared])
        bundle = bundle[shared][pair]

        normals = self._normals.take(plane, axis=1)
        before, after = (
            np.einsum("irp,ip->rp", points.take(bundle, axis=2), normals) - self._heights[plane]
            for points in (starts, ends)
        )
        # The shares of a ray that lie outside a plane, at its start and at its end.
        length = np.abs(before) + np.abs(after) + np.float32(1e-9)
        firsts = np.flatnonzero(np.diff(pair, prepend=-1))
        outside = sum(_most(np.maximum(end, 0.0) / length, firsts) for end in (before, after))
        touched, runs = np.unique(bundle[firsts], return_index=True)
        stopped = np.zeros(starts.shape[1:], np.bool_)
        stopped[:, touched] = _most(np.asarray(outside < 0.9999), runs)
        return stopped

    def _deciding(self, boxes: list[tuple[Floats, Floats]], bundle: Ints, solid: Ints) -> tuple[Ints, Ints]:
        """The planes that cut through each pair's bundle, of the pairs that no one plane keeps apart."""
        pair, number = ragged(self._counts[solid])
        plane, own = self._firsts[solid[pair]] + number, bundle[pair]
        normals, heights = self._normals.take(plane, axis=1), self._heights[plane]
        clear, cuts = np.ones(len(pair), np.bool_), number == 0
        for low, high in boxes:
            middle = np.einsum("ip,ip->p", ((low + high) / 2).take(own, axis=1), normals) - heights
            spread = np.einsum("ip,ip->p", ((high - low) / 2).take(own, axis=1), np.abs(normals))
            clear &= middle > spread
            cuts |= middle > -spread
        apart = np.zeros(len(solid), np.bool_)
        apart[pair[clear]] = True
        kept = cuts & ~apart[pair]
        return pair[kept], plane[kept]


def _most(values: NDArray[Any], firsts: NDArray[np.intp]) -> NDArray[Any]:
    return np.maximum.reduceat(values, firsts, axis=1)
