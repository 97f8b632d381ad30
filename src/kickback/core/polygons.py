"""Sense made of a heap of triangles: which belong together, which lie flat, and which enclose something convex."""

from __future__ import annotations

from math import floor
from typing import Final, final

from kickback.core.brush import bounds_of
from kickback.core.material import Material
from kickback.core.model import Polyhedron
from kickback.core.vec import ZERO, Vec3

_NOISE: Final = 2e-6  # As a share of a mesh's reach: what float32 does to its corners, many times over.
_MOST_CORNERS: Final = 48  # Of a polygon that is made of others.
_STRAIGHT: Final = 1e-5  # The sine of a bend that is none.


@final
class Mesh:
    """Convex polygons, each with its paint, that share corners where they meet. It may have any shape."""

    def __init__(self, corners: list[Vec3], faces: list[list[int]], paints: list[Material]) -> None:
        self.corners = corners
        self.faces = faces
        self.paints = paints

    def solid(self) -> Polyhedron:
        return Polyhedron(self.corners, self.faces)

    def noise(self) -> float:
        """How far apart two places may be, and be meant as one."""
        return _NOISE * max(
            [max(abs(each.x), abs(each.y), abs(each.z)) for each in self.corners], default=0.0
        )

    def span(self) -> float:
        bounds = bounds_of(self.corners)
        size = bounds.high - bounds.low
        return max(size.x, size.y, size.z)

    def part(self, numbers: list[int]) -> Mesh:
        """Those faces, with only their own corners."""
        places: dict[int, int] = {}
        faces = [[places.setdefault(corner, len(places)) for corner in self.faces[face]] for face in numbers]
        return Mesh(
            [self.corners[corner] for corner in places], faces, [self.paints[face] for face in numbers]
        )


def joined(meshes: list[Mesh]) -> Mesh:
    whole = Mesh([], [], [])
    for mesh in meshes:
        first = len(whole.corners)
        whole.corners += mesh.corners
        whole.faces += [[first + corner for corner in face] for face in mesh.faces]
        whole.paints += mesh.paints
    return whole


def welded(mesh: Mesh, cell: float) -> Mesh:
    """Triangles, in which the corners that share a cube of that side are one, at their middle."""
    numbers: dict[tuple[int, int, int], int] = {}
    places = [
        numbers.setdefault(
            (_nearest(at.x / cell), _nearest(at.y / cell), _nearest(at.z / cell)), len(numbers)
        )
        for at in mesh.corners
    ]
    corners, counts = [ZERO] * len(numbers), [0.0] * len(numbers)
    for corner, place in zip(mesh.corners, places, strict=True):
        counts[place] += 1.0
        corners[place] = corners[place].plus(corner - corners[place], 1.0 / counts[place])
    result = Mesh(corners, [], [])
    for face, paint in zip(mesh.faces, mesh.paints, strict=True):
        for index in range(2, len(face)):
            a, b, c = places[face[0]], places[face[index - 1]], places[face[index]]
            one, other = corners[b] - corners[a], corners[c] - corners[a]
            if one.cross(other).length() > _STRAIGHT * one.length() * other.length():
                result.faces.append([a, b, c])
                result.paints.append(paint)
    return result


def _nearest(number: float) -> int:
    return floor(number + 0.5)


def islands(mesh: Mesh) -> list[tuple[Mesh, bool]]:
    """The parts that share no edge, and whether each is closed."""
    leaders, seams = list(range(len(mesh.faces))), [0] * len(mesh.faces)
    for first, second, _, _ in _seams(mesh):
        one, other = _leader(leaders, first), _leader(leaders, second)
        leaders[max(one, other)] = min(one, other)
        seams[first] += 1
        seams[second] += 1
    groups: dict[int, list[int]] = {}
    for face in range(len(leaders)):
        groups.setdefault(_leader(leaders, face), []).append(face)
    return [
        (mesh.part(faces), all(seams[face] == len(mesh.faces[face]) for face in faces))
        for faces in groups.values()
    ]


def merged(mesh: Mesh, by_paint: bool) -> Mesh:
    """Neighbours that lie in one plane become one polygon, wherever that is convex."""
    solid, corners, noise = mesh.solid(), mesh.corners, mesh.noise()
    faces, normals = list(mesh.faces), [solid.normal(face) for face in mesh.faces]
    flat = [seam for seam in _seams(mesh) if normals[seam[0]].dot(normals[seam[1]]) > 0.9999]
    lengths = [-corners[seam[2]].distance(corners[seam[3]]) for seam in flat]
    leaders = list(range(len(faces)))
    for number in sorted(range(len(flat)), key=lengths.__getitem__):  # Diagonals go first.
        first, second, start, end = flat[number]
        one, other = _leader(leaders, first), _leader(leaders, second)
        if one == other or (by_paint and mesh.paints[one] != mesh.paints[other]):
            continue
        normal, origin = normals[one], corners[start]
        if max([abs(normal.dot(corners[corner] - origin)) for corner in faces[other]]) <= noise:
            both = _spliced(faces[one], faces[other], start, end)
            if 3 <= len(both) <= _MOST_CORNERS and _is_convex([corners[corner] for corner in both], normal):
                faces[one], leaders[other] = both, one
    kept = [face for face in range(len(faces)) if leaders[face] == face]
    return Mesh(corners, faces, mesh.paints).part(kept)


def is_convex(mesh: Mesh) -> bool:
    """Whether no corner is in front of any face, and some are behind."""
    solid, noise = mesh.solid(), 4.0 * mesh.noise()
    for face in mesh.faces:
        normal, origin = solid.normal(face), mesh.corners[face[0]]
        heights = [normal.dot(corner - origin) for corner in mesh.corners]
        if max(heights) > noise or min(heights) > -10.0 * noise:
            return False
    return True


def outline(mesh: Mesh, face: list[int]) -> list[Vec3]:
    """A face's corners, less any that it runs straight through."""
    points, kept = [mesh.corners[corner] for corner in face], []
    for index, point in enumerate(points):
        before, after = (point - points[index - 1]).unit(), (points[(index + 1) % len(points)] - point).unit()
        if before.cross(after).length() > _STRAIGHT or before.dot(after) < 0.0:
            kept.append(point)
    return kept


def _seams(mesh: Mesh) -> list[tuple[int, int, int, int]]:
    """Each edge between two faces: those, and its ends as the first runs along it.

    Where more than two meet, they pair off as they come, which keeps apart solids that only touch.
    """
    count = len(mesh.corners)
    waiting: dict[int, list[int]] = {}
    seams: list[tuple[int, int, int, int]] = []
    for number, face in enumerate(mesh.faces):
        for index, end in enumerate(face):
            start = face[index - 1]
            facing = waiting.get(end * count + start)
            if facing:
                seams.append((number, facing.pop(), start, end))
            else:
                waiting.setdefault(start * count + end, []).append(number)
    return seams


def _leader(leaders: list[int], face: int) -> int:
    while leaders[face] != face:
        leaders[face] = leaders[leaders[face]]
        face = leaders[face]
    return face


def _spliced(one: list[int], other: list[int], start: int, end: int) -> list[int]:
    """The outline of two polygons that share the edge, and perhaps more in line with it."""
    if not (start in one and end in one and start in other and end in other):
        return []
    at, other_at = one.index(end), other.index(start)
    own, theirs = one[at:] + one[:at], other[other_at:] + other[:other_at]
    while len(own) > 2 and len(theirs) > 2 and own[-2] == theirs[1]:
        own, theirs = own[:-1], theirs[1:]
    while len(own) > 2 and len(theirs) > 2 and own[1] == theirs[-2]:
        own, theirs = own[1:], theirs[:-1]
    return own[:-1] + theirs[:-1] if own[-1] == theirs[0] and theirs[-1] == own[0] else []


def _is_convex(points: list[Vec3], normal: Vec3) -> bool:
    for index in range(len(points)):
        before = (points[index - 1] - points[index - 2]).unit()
        after = (points[index] - points[index - 1]).unit()
        bend = before.cross(after).dot(normal)
        if bend < -_STRAIGHT or (bend < _STRAIGHT and before.dot(after) < 0.0):
            return False
    return True
