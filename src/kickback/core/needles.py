"""Solids that are far longer than they are wide, of which Rapier can make no hull."""

from __future__ import annotations

from typing import Final

from kickback.core.fracture_cut import Piece, cut
from kickback.core.model import Model, Polyhedron, Shape
from kickback.core.shells import is_facet, undrawn
from kickback.core.vec import Vec3

_SLENDEREST: Final = 500.0  # Length over width. Rapier begins to fail at some three times this.
_NARROWEST: Final = 0.002  # Metres. Far from the origin, float32 makes a line of anything less.
_HALVINGS: Final = 6


def without_needles(model: Model) -> Model:
    """Each collides as shorter pieces. What is still a needle after that, as the very tip of one is, does not."""
    shapes: list[Shape] = []
    for shape in model.shapes:
        if not shape.solid or is_facet(shape):
            shapes.append(shape)
            continue
        solid = shape.plain.placed(shape.frame)
        pieces = _stout(solid, _HALVINGS)
        if len(pieces) == 1 and pieces[0] is solid:
            shapes.append(shape)
        else:
            shapes += Model([shape]).decor().shapes + [undrawn(piece, shape.material) for piece in pieces]
    return Model(shapes)


def is_needle(solid: Polyhedron) -> bool:
    start, end, width = _measured(solid)
    return width < max(start.distance(end) / _SLENDEREST, _NARROWEST)


def _stout(solid: Polyhedron, halvings: int) -> list[Polyhedron]:
    if not is_needle(solid):
        return [solid]
    start, end, width = _measured(solid)
    along = (end - start).unit()
    found: list[Polyhedron] = []
    if halvings and width >= _NARROWEST:
        for normal in (along, -along):
            half = cut(Piece(solid, [0] * len(solid.faces)), normal, start.lerp(end, 0.5).plus(normal, 0.001))
            found += [] if half is None else _stout(half.solid, halvings - 1)
    return found


def _measured(solid: Polyhedron) -> tuple[Vec3, Vec3, float]:
    """Its two ends, and how far it strays from the line between them."""
    start = _farthest(solid.corners, solid.corners[0])
    end = _farthest(solid.corners, start)
    along = (end - start).unit()
    return start, end, max([(corner - start).cross(along).length() for corner in solid.corners])


def _farthest(corners: list[Vec3], point: Vec3) -> Vec3:
    distances = [corner.distance(point) for corner in corners]
    return corners[distances.index(max(distances))]
