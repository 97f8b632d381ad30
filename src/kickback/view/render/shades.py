"""Shells in the bake: convex stand-ins with which they darken corners and keep out the sky, and their own light."""

from __future__ import annotations

import numpy as np

from kickback.core.material import Material
from kickback.core.model import Polyhedron, Shape
from kickback.core.polygons import Mesh
from kickback.core.shells import coarsened, is_shell, rough_scale, slabs
from kickback.view.render.mesh import Faces, Floats, Ints
from kickback.view.render.surroundings import TILE, Occluders, Tiles
from kickback.view.steps import Steps

_MOST = 20_000  # In one chunk.
_DETAILS = (0.0, 0.5, 1.0, 2.0, 4.0)  # Metres under which detail is left out, until they are that few.
_SUNK = 0.25  # Of that, lest a stand-in come out through its shell and shade it.
_DEPTH = 0.08  # Metres. `Walls` lets rays through anything much thinner.
_LEAST = 0.35  # Metres across. Nothing smaller shades.
_DENSE = 60.0  # A shell with more faces than this to a square metre of its box's largest side is coarsened.
_DULL = Material("#000000")
_SPECK = 0.5  # Metres. A shell's face that is smaller is measured at its middle alone,
_HUDDLE = 0.25  # and once for all within a cube of this side that look the same way.
_BATCH = 2000


class Specks:
    """The small faces of shells, of which one model may have more than a whole level has of others."""

    def __init__(self, faces: Faces, owners: Ints) -> None:
        low, high = faces.corners()
        shells = np.array([is_shell(shape) for shape in faces.shapes], np.bool_)
        self._are = shells[faces.shape_of] & ((high - low).max(axis=1) < _SPECK)
        middles = np.add.reduceat(faces.positions, faces.starts) / faces.sizes[:, None].astype(np.float32)
        self._places = middles[self._are], faces.normals[self._are], owners[self._are]
        self._openness = np.ones(len(low), np.float32)

    def measured(self, occluders: Occluders, progress: float) -> Steps[None]:
        middles, normals, owners = self._places
        keys = np.column_stack([np.floor(middles / _HUDDLE), np.rint(normals * 2.0), owners]).astype(np.int32)
        _, firsts, huddles = np.unique(keys, axis=0, return_index=True, return_inverse=True)
        found = np.ones(len(firsts), np.float32)
        for start in range(0, len(firsts), _BATCH):
            yield progress
            some = firsts[start : start + _BATCH]
            spots = Tiles.spots(middles[some], normals[some], owners[some])
            found[start : start + _BATCH] = occluders.openness(spots).ravel()
        self._openness[self._are] = found[huddles.ravel()]

    def openness(self, occluders: Occluders, tiles: Tiles, face: Ints) -> Floats:
        """Of tiles on any faces."""
        others = ~self._are[face]
        result = np.tile(self._openness[face], (TILE, TILE, 1))
        result[..., others] = occluders.openness(tiles.only(others))
        return result


def shading(shapes: list[Shape]) -> list[Shape]:
    """The same shapes, with each shell as plates."""
    shells = [(shape, rough_scale(shape.frame)) for shape in shapes if is_shell(shape)]
    for detail in _DETAILS:
        made = {
            key: _plates(*key, detail) for key in dict.fromkeys((s.detailed, scale) for s, scale in shells)
        }
        if sum(len(made[shape.detailed, scale]) for shape, scale in shells) <= _MOST:
            break
    plates = [
        Shape(each, each, shape.frame, _DULL)
        for shape, scale in shells
        for each in made[shape.detailed, scale]
    ]
    return [shape for shape in shapes if not is_shell(shape)] + plates[:_MOST]


def _plates(solid: Polyhedron, scale: float, detail: float) -> list[Polyhedron]:
    mesh = Mesh(solid.corners, solid.faces, [_DULL] * len(solid.faces))
    if len(solid.faces) > _DENSE * (mesh.span() * scale) ** 2:
        detail = max(detail, _DETAILS[1])
    rough = coarsened(mesh, detail / scale) if detail else mesh
    return slabs(rough, detail * _SUNK / scale, _DEPTH / scale, _LEAST / scale)
