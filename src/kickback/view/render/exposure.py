"""Cuts away the parts of faces that are buried in other shapes, which would cost pixels and never show."""

from __future__ import annotations

from typing import Final, final

from kickback.core.brush import Bounds, Plane, bounds_of
from kickback.core.material import Material
from kickback.core.model import IDENTITY, Polyhedron, Shape
from kickback.core.shells import is_shell
from kickback.core.vec import Vec3
from kickback.view.render.overlaps import touching

_LIFT: Final = 0.002  # A face is judged from just in front of itself.
_FLUSH: Final = 0.0005
_OVERLAP: Final = 0.02  # What is kept runs this far into its cover, so that no crack opens.


@final
class _Cover:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.solid = solid = shape.detailed.placed(shape.frame)
        self.bounds = bounds_of(solid.corners)
        self.closed = len(solid.faces) >= 4  # A decal has no inside.
        self.planes: list[Plane] = []
        for face in solid.faces:
            normal = solid.normal(face)
            self.planes.append(Plane(normal, min([normal.dot(solid.corners[index]) for index in face])))

    def drawn_faces(self) -> list[int]:
        paints = self.shape.paints
        return [face for face in range(len(self.planes)) if paints is None or paints[face] is not None]

    def polygon(self, face: int) -> list[Vec3]:
        return [self.solid.corners[index] for index in self.solid.faces[face]]

    def is_flush_with(self, polygon: list[Vec3]) -> bool:
        for plane in self.planes:
            if max([abs(plane.normal.dot(corner) - plane.distance) for corner in polygon]) < _LIFT:
                return True
        return False

    def reduced_to(self, pieces: list[tuple[int, list[Vec3]]]) -> Shape:
        """A shape of these polygons, each painted as the face that it was cut from."""
        corners: list[Vec3] = []
        faces: list[list[int]] = []
        for _, polygon in pieces:
            faces.append(list(range(len(corners), len(corners) + len(polygon))))
            corners += polygon
        solid, paints = Polyhedron(corners, faces), self.shape.paints
        kept: list[Material | None] | None = None if paints is None else [paints[face] for face, _ in pieces]
        return Shape(solid, solid, IDENTITY, self.shape.material, paints=kept)


def is_drawn(shape: Shape) -> bool:
    return shape.visible and (shape.paints is None or any(paint is not None for paint in shape.paints))


def exposed(shapes: list[Shape]) -> list[Shape]:
    """The same shapes with only their faces that can show; they are no longer closed solids.

    A shell stays whole, and hides nothing.
    """
    covers = [_Cover(shape) for shape in shapes if not is_shell(shape)]
    result = [shape for shape in shapes if is_shell(shape)]
    for cover, numbers in zip(covers, _neighbours(covers, covers), strict=True):
        neighbours = [covers[number] for number in numbers]
        pieces: list[tuple[int, list[Vec3]]] = []
        for face in cover.drawn_faces():
            polygon = cover.polygon(face)
            bounds, lift = bounds_of(polygon), cover.planes[face].normal * _LIFT
            near = [other for other in neighbours if _touch(bounds, other.bounds)]
            for other in near + near:  # One cut can make another possible.
                polygon = _outside(polygon, lift, other)
            if polygon:
                pieces.append((face, polygon))
        if pieces:
            result.append(cover.reduced_to(pieces))
    return result


def outer_skin(shapes: list[Shape], bodies: list[int], walls: list[Shape]) -> list[Shape]:
    """For what is seen through: each shape less all that touches a wall or another shape of the same body."""
    covers = [_Cover(shape) for shape in shapes]
    others = covers + [_Cover(wall) for wall in walls if not is_shell(wall)]
    result: list[Shape] = []
    for own, numbers in enumerate(_neighbours(covers, others)):
        cover = covers[own]
        pieces: list[tuple[int, list[Vec3]]] = []
        for face in cover.drawn_faces():
            whole, lift = cover.polygon(face), cover.planes[face].normal * _LIFT
            polygons = [whole]
            for number in numbers:
                other, is_wall = others[number], number >= len(covers)
                # Depth hides what is inside a wall; only a face that is flush with it would flicker.
                if other.is_flush_with(whole) if is_wall else bodies[number] == bodies[own]:
                    polygons = _less(polygons, lift, other)
                    if is_wall or number < own:  # Of two faces that are flush, the first stays.
                        polygons = _less(polygons, -lift, other)
            pieces += [(face, polygon) for polygon in polygons]
        result.append(cover.reduced_to(pieces))
    return result


def _neighbours(covers: list[_Cover], others: list[_Cover]) -> list[list[int]]:
    """For each cover, which of the others could hide some of it."""
    near = touching([cover.bounds for cover in covers], [other.bounds for other in others], _LIFT)
    return [
        [number for number in near[index] if others[number].closed and others[number] is not cover]
        for index, cover in enumerate(covers)
    ]


def _touch(a: Bounds, b: Bounds) -> bool:
    return (
        a.low.x - _LIFT <= b.high.x
        and b.low.x - _LIFT <= a.high.x
        and a.low.z - _LIFT <= b.high.z
        and b.low.z - _LIFT <= a.high.z
        and a.low.y - _LIFT <= b.high.y
        and b.low.y - _LIFT <= a.high.y
    )


def _outside(polygon: list[Vec3], lift: Vec3, cover: _Cover) -> list[Vec3]:
    """Only a single straight cut is made: more would leave several pieces, with cracks between them."""
    cut: Plane | None = None
    for plane in cover.planes:
        limit = plane.distance - plane.normal.dot(lift) + _FLUSH
        beyond = 0
        for corner in polygon:
            if plane.normal.dot(corner) > limit:
                beyond += 1
        if beyond and (cut is not None or beyond == len(polygon)):
            return polygon
        if beyond:
            cut = plane
    if cut is None:
        return []
    heights = [cut.normal.dot(corner) - cut.distance + _OVERLAP for corner in polygon]
    return polygon if min(heights) > -_OVERLAP else _above(polygon, heights)


def _less(polygons: list[list[Vec3]], lift: Vec3, cover: _Cover) -> list[list[Vec3]]:
    """Makes as many cuts as it takes."""
    result: list[list[Vec3]] = []
    for polygon in polygons:
        rest = polygon
        pieces: list[list[Vec3]] = []
        for plane in cover.planes:
            heights = [plane.normal.dot(corner + lift) - plane.distance for corner in rest]
            if min(heights) > -_FLUSH:
                pieces = [polygon]
                break
            if max(heights) > _FLUSH:
                pieces.append(_above(rest, heights))
                rest = _above(rest, [-height for height in heights])
        result += pieces
    return result


def _above(polygon: list[Vec3], heights: list[float]) -> list[Vec3]:
    """The part whose height is positive."""
    kept: list[Vec3] = []
    for index, corner in enumerate(polygon):
        before, height = heights[index - 1], heights[index]
        if (before > 0.0) != (height > 0.0):
            kept.append(polygon[index - 1].lerp(corner, before / (before - height)))
        if height > 0.0:
            kept.append(corner)
    return kept if len(kept) >= 3 else []
