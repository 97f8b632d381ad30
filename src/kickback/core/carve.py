"""The convex solid that a list of planes encloses."""

from __future__ import annotations

from math import floor
from typing import Final, final

from kickback.core.brush import Plane
from kickback.core.model import Polyhedron
from kickback.core.vec import UP, ZERO, Vec3

_ON_PLANE: Final = 1e-6  # Metres.
_SAME_CORNER: Final = 1e-4
_THINNEST: Final = 1e-3
_GRID: Final = 256.0  # Steps a metre. A corner that only rounding keeps off this grid is put on it.


@final
class Carving:
    """A solid, with the number of the plane that each face lies in and the face's area."""

    def __init__(self) -> None:
        self.solid = Polyhedron([], [])
        self.planes: list[int] = []
        self.areas: list[float] = []


def plane_through(a: Vec3, b: Vec3, c: Vec3) -> Plane | None:
    """Its outside sees the points go clockwise. Points in a line have none."""
    normal = (a - b).cross(c - b).unit()
    return None if normal is ZERO else Plane(normal, normal.dot(b))


def carve(planes: list[Plane], reach: float) -> Carving:
    """Repeated and idle planes make no face. `ValueError` says why there is no solid within `reach`."""
    carving = Carving()
    solid = carving.solid
    for number, plane in enumerate(planes):
        outline = _outline(planes, number, reach)
        face = _welded(outline, solid.corners)
        if len(face) >= 3:
            solid.faces.append(face)
            carving.planes.append(number)
            carving.areas.append(_area(outline, plane.normal))
    for corner in solid.corners:
        if max(abs(corner.x), max(abs(corner.y), abs(corner.z))) > reach:
            raise ValueError("its faces do not close it")
    if len(solid.faces) < 4 or any(_is_thin(solid, planes[number]) for number in carving.planes):
        raise ValueError("it has no volume")
    return carving


def _outline(planes: list[Plane], number: int, reach: float) -> list[Vec3]:
    """What the other planes leave of a vast square in this one."""
    plane = planes[number]
    normal = plane.normal
    right = (Vec3(1.0, 0.0, 0.0) if abs(normal.y) > 0.9 else UP).cross(normal).unit() * (4.0 * reach)
    up, middle = normal.cross(right), normal * plane.distance
    outline = [middle - right - up, middle + right - up, middle + right + up, middle - right + up]
    for index, other in enumerate(planes):
        if normal.dot(other.normal) > 1.0 - 1e-14 and abs(plane.distance - other.distance) < _SAME_CORNER:
            if index < number:
                return []
        elif outline:
            outline = _clipped(outline, other)
    return outline


def _height(point: Vec3, plane: Plane) -> float:
    return plane.x * point.x + plane.y * point.y + plane.z * point.z - plane.distance


def _clipped(outline: list[Vec3], plane: Plane) -> list[Vec3]:
    kept: list[Vec3] = []
    last = outline[-1]
    before = _height(last, plane)
    for point in outline:
        height = _height(point, plane)
        if (before > _ON_PLANE and height < -_ON_PLANE) or (before < -_ON_PLANE and height > _ON_PLANE):
            kept.append(last.lerp(point, before / (before - height)))
        if height <= _ON_PLANE:
            kept.append(point)
        last, before = point, height
    return kept


def _welded(outline: list[Vec3], corners: list[Vec3]) -> list[int]:
    """The outline as numbers of corners, which are added if they are new."""
    face: list[int] = []
    for point in outline:
        number = 0
        while number < len(corners) and not _coincide(corners[number], point):
            number += 1
        if number == len(corners):
            corners.append(Vec3(_snapped(point.x), _snapped(point.y), _snapped(point.z)))
        if number not in face:
            face.append(number)
    return face


def _coincide(a: Vec3, b: Vec3) -> bool:
    return abs(a.x - b.x) < _SAME_CORNER and abs(a.y - b.y) < _SAME_CORNER and abs(a.z - b.z) < _SAME_CORNER


def _snapped(value: float) -> float:
    nearest = floor(value * _GRID + 0.5) / _GRID
    return nearest if abs(nearest - value) < _ON_PLANE else value


def _area(outline: list[Vec3], normal: Vec3) -> float:
    first, twice = outline[0], 0.0
    for index in range(2, len(outline)):
        twice += (outline[index - 1] - first).cross(outline[index] - first).dot(normal)
    return twice / 2.0


def _is_thin(solid: Polyhedron, plane: Plane) -> bool:
    return all(_height(corner, plane) > -_THINNEST for corner in solid.corners)
