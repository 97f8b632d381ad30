"""Cuts away the parts of faces that are buried in other shapes, which would cost pixels and never show."""

from __future__ import annotations

from typing import Final, final

from kickback.core.brush import Bounds, Plane, bounds_of
from kickback.core.model import IDENTITY, Polyhedron, Shape
from kickback.core.vec import Vec3

_LIFT: Final = 0.002  # A face is judged from just in front of itself.
_FLUSH: Final = 0.0005
_OVERLAP: Final = 0.02  # What is kept runs this far into its cover, so that no crack opens.


@final
class _Cover:
    def __init__(self, shape: Shape) -> None:
        self.solid = solid = shape.detailed.placed(shape.frame)
        self.bounds = bounds_of(solid.corners)
        self.closed = len(solid.faces) >= 4  # A decal has no inside.
        self.planes: list[Plane] = []
        for face in solid.faces:
            normal = solid.normal(face)
            self.planes.append(Plane(normal, min([normal.dot(solid.corners[index]) for index in face])))


def exposed(shapes: list[Shape]) -> list[Shape]:
    """The same shapes with only their faces that can show; they are no longer closed solids."""
    covers = [_Cover(shape) for shape in shapes]
    by_left = sorted(covers, key=lambda cover: cover.bounds.low.x)
    neighbours: dict[_Cover, list[_Cover]] = {cover: [] for cover in covers}
    for index, cover in enumerate(by_left):
        for later in range(index + 1, len(by_left)):
            other = by_left[later]
            if other.bounds.low.x > cover.bounds.high.x + _LIFT:
                break
            if _touch(cover.bounds, other.bounds):
                neighbours[cover] += [other] if other.closed else []
                neighbours[other] += [cover] if cover.closed else []
    remains = [_remains(cover, neighbours[cover]) for cover in covers]
    return [
        Shape(solid, solid, IDENTITY, shape.material)
        for shape, solid in zip(shapes, remains, strict=True)
        if solid.faces
    ]


def _touch(a: Bounds, b: Bounds) -> bool:
    gap, other_gap = a.low - b.high, b.low - a.high
    return max(gap.x, gap.y, gap.z, other_gap.x, other_gap.y, other_gap.z) <= _LIFT


def _remains(cover: _Cover, neighbours: list[_Cover]) -> Polyhedron:
    corners: list[Vec3] = []
    faces: list[list[int]] = []
    for face, plane in zip(cover.solid.faces, cover.planes, strict=True):
        polygon = [cover.solid.corners[index] for index in face]
        bounds, lift = bounds_of(polygon), plane.normal * _LIFT
        near = [other for other in neighbours if _touch(bounds, other.bounds)]
        for other in near + near:  # One cut can make another possible.
            polygon = _outside(polygon, lift, other)
        if polygon:
            faces.append(list(range(len(corners), len(corners) + len(polygon))))
            corners += polygon
    return Polyhedron(corners, faces)


def _outside(polygon: list[Vec3], lift: Vec3, cover: _Cover) -> list[Vec3]:
    """Only a single straight cut is made: more would leave several pieces, with cracks between them."""
    cut: Plane | None = None
    for plane in cover.planes:
        limit = plane.distance - plane.normal.dot(lift) + _FLUSH
        beyond = sum([plane.normal.dot(corner) > limit for corner in polygon])
        if beyond and (cut is not None or beyond == len(polygon)):
            return polygon
        if beyond:
            cut = plane
    if cut is None:
        return []
    heights = [cut.normal.dot(corner) - cut.distance + _OVERLAP for corner in polygon]
    if min(heights) > -_OVERLAP:
        return polygon
    kept: list[Vec3] = []
    for index, corner in enumerate(polygon):
        before, height = heights[index - 1], heights[index]
        if (before > 0.0) != (height > 0.0):
            kept.append(polygon[index - 1].lerp(corner, before / (before - height)))
        if height > 0.0:
            kept.append(corner)
    return kept if len(kept) >= 3 else []
