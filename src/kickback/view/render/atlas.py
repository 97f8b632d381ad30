"""Gives each face a rectangle of the lightmap."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from kickback.view.render.mesh import Faces, Floats, Ints, floats, ragged, unit

_WIDTHS = (1024, 2048)  # The prelit atlas has twice the sides, and 4,096 is what every GPU takes.
_TEXEL = 0.45  # Metres, unless the level is too large for that.
_COARSENING = 1.12
_MOST_TEXELS_A_SIDE = 512
_BATCH = 30_000  # Texels.
_FACE_COST = 60  # As many texels. Small faces come in crowds, and each meets all its neighbours.


def face_axes(normals: Floats) -> Floats:
    """Two directions along each face. On a wall the second is up."""
    level = np.abs(normals[:, 1:2]) > 0.999
    across = np.where(level, floats([1, 0, 0]), unit(np.cross(floats([0, 1, 0]), normals)))
    return floats(np.stack([across, np.cross(normals, across)], axis=1))


class Atlas:
    def __init__(self, faces: Faces, detail: Floats) -> None:
        """`detail` scales each face's texels to the metre. At 0 it has only one, which is never baked."""
        axes = face_axes(faces.normals)
        self.normals = faces.normals
        self.flat: Floats = np.einsum("vi,vai->va", faces.positions, axes[faces.face_of])
        origins = np.minimum.reduceat(self.flat, faces.starts)
        extents = np.maximum.reduceat(self.flat, faces.starts) - origins
        self.counts, self.corners, self.size = _fitted(extents * detail[:, None])
        self._baked = np.flatnonzero(detail).astype(np.int32)

        # Texels lie on the rectangle's very edges, so none is ever blended with a neighbour's.
        spans = self.counts - 1
        density = floats(spans / np.maximum(extents, 1e-6))
        texels = self.corners[faces.face_of] + (self.flat - origins[faces.face_of]) * density[faces.face_of]
        self.coordinates = floats((texels + 0.5) / self.size)
        self.steps = floats(axes * (extents / np.maximum(spans, 1.0) * (spans > 0))[..., None])
        back = origins + extents / 2 * (spans == 0) - self.flat[faces.starts]
        self.firsts = floats(faces.positions[faces.starts] + np.einsum("fa,fai->fi", back, axes))

    def charts(self) -> tuple[Floats, Floats, Floats]:
        """For each face: where its first texel is in the world, its rectangle, and its two steps."""
        return self.firsts, floats(np.hstack([self.corners, self.counts])), self.steps

    def batches(self) -> Iterator[Ints]:
        """The faces to bake, a few at a time so that memory stays small."""
        batch_of = np.cumsum(self.counts[self._baked].prod(axis=1) + _FACE_COST) // _BATCH
        for batch in np.unique(batch_of):
            yield self._baked[batch_of == batch]

    def texels(self, faces: Ints, stride: int = 1) -> tuple[Ints, Ints]:
        """The face, and the column and line within it, of every so many texels each way, line by line."""
        counts = -(-self.counts[faces] // stride)
        which, number = ragged(counts.prod(axis=1, dtype=np.int32))
        line, column = np.divmod(number, counts[which, 0])
        return faces[which], np.stack([column, line], axis=1) * stride

    def points(self, face: Ints, places: Ints | Floats) -> Floats:
        """Where in the world these columns and lines are."""
        steps, along = self.steps[face], floats(places)
        return floats(self.firsts[face] + steps[:, 0] * along[:, :1] + steps[:, 1] * along[:, 1:])


class Neighbours:
    """The texels on either side of each, within its own face. Values run by channel and then by texel."""

    def __init__(self, atlas: Atlas, face: Ints, places: Ints) -> None:
        """Give it all the texels of some faces."""
        index, last = np.arange(len(face), dtype=np.int32), atlas.counts[face] - 1
        self._sides = [
            (index - stride * (places[:, axis] > 0), index + stride * (places[:, axis] < last[:, axis]))
            for axis, stride in ((0, 1), (1, last[:, 0] + 1))
        ]

    def blurred(self, values: Floats) -> Floats:
        for before, after in self._sides:
            values = 0.5 * values + 0.25 * (values.take(before, axis=1) + values.take(after, axis=1))
        return values

    def slopes(self, values: Floats) -> Floats:
        """Of one channel: its rise to a texel, along and up."""
        return floats([(values[after] - values[before]) / 2.0 for before, after in self._sides])


def _fitted(extents: Floats) -> tuple[Ints, Ints, tuple[int, int]]:
    """The finest rectangles that fit: their sizes, their corners, and the size of the whole."""
    texel = _TEXEL
    while True:
        counts = np.minimum(np.ceil(extents / texel - 0.01), _MOST_TEXELS_A_SIDE).astype(np.int32) + 1
        for width in _WIDTHS:
            if counts.prod(axis=1).sum(dtype=np.int64) <= width * _WIDTHS[-1]:
                corners, height = _shelved(counts, width)
                if height <= _WIDTHS[-1]:
                    return counts, corners, (width, max(height, 1))
        texel *= _COARSENING


def _shelved(sizes: Ints, room: int) -> tuple[Ints, int]:
    """Packs rectangles in rows, tallest first. Returns their corners and the height."""
    order = np.argsort(-sizes[:, 1], kind="stable")
    placed, x, y, top = [], room, 0, 0
    for width, height in sizes[order].tolist():
        if x + width > room:
            x, y, top = 0, top, top + height
        placed.append((x, y))
        x += width
    corners = np.zeros_like(sizes)
    corners[order] = np.reshape(placed, (-1, 2))
    return corners, top
