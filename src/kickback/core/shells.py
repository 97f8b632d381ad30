"""How a mesh that is not convex lives in a level, where all else is.

It is drawn as a shell, which has no inside. Whatever needs one gets a thin convex solid behind each face.
"""

from __future__ import annotations

from math import frexp, ldexp
from typing import Final

from kickback.core.brush import bounds_of
from kickback.core.material import Material
from kickback.core.model import IDENTITY, Frame, Polyhedron, Shape
from kickback.core.polygons import Mesh, merged, outline, welded
from kickback.core.vec import ZERO, Vec3

_DEEPEST: Final = 0.02  # Metres. A facet must not come out through a thin wall,
_RAKE: Final = 0.1  # nor through the other side of a sharp edge: this is its depth for each metre in.
_LAP: Final = (
    0.0003  # Metres by which facets overlap at most, or rounding would let a ray through where they meet.
)
_NARROWEST: Final = 0.002  # Metres from a facet's middle to its rim. Nothing fits through one that is less.


def shell(mesh: Mesh, material: Material) -> Shape:
    """It is drawn and never solid. Its `plain` is only the corners of its box."""
    low, high = bounds_of(mesh.corners).low, bounds_of(mesh.corners).high
    box = [Vec3(x, y, z) for x in (low.x, high.x) for y in (low.y, high.y) for z in (low.z, high.z)]
    paints: list[Material | None] = list(mesh.paints)
    return Shape(mesh.solid(), Polyhedron(box, []), IDENTITY, material, False, True, paints)


def is_shell(shape: Shape) -> bool:
    return not shape.plain.faces


def undrawn(solid: Polyhedron, material: Material) -> Shape:
    """It stops bodies and shots in place of something that is drawn, and sounds like that material."""
    paints: list[Material | None] = [None] * len(solid.faces)
    return Shape(solid, solid, IDENTITY, material, True, True, paints)


def is_facet(shape: Shape) -> bool:
    return len(shape.detailed.faces) == 1 and len(shape.plain.faces) > 1


def rough_scale(frame: Frame) -> float:
    """The power of two that is nearest to its largest, so that copies of much the same size share their solids."""
    return ldexp(1.0, frexp(max(frame.x.length(), frame.y.length(), frame.z.length()) * 0.75)[1])


def coarsened(mesh: Mesh, cell: float) -> Mesh:
    """With no detail finer than that. A wall that is thinner is left with one side."""
    rough = welded(mesh, cell)
    firsts: dict[tuple[int, int, int], int] = {}
    for number, face in enumerate(rough.faces):
        low, middle, high = sorted(face)
        firsts.setdefault((low, middle, high), number)
    return merged(rough.part(list(firsts.values())), False)


def facets(mesh: Mesh, scale: float) -> list[Shape]:
    """What collides: a very low pyramid behind each face. Its `detailed` is that face alone."""
    found, solid = [], mesh.solid()
    for face, paint in zip(mesh.faces, mesh.paints, strict=True):
        rim = outline(mesh, face)
        middle, count = ZERO, len(rim)
        for point in rim:
            middle = middle.plus(point, 1.0 / count)
        gaps = [(middle - rim[at]).cross((rim[at - 1] - rim[at]).unit()).length() for at in range(count)]
        if count >= 3 and min(gaps) * scale >= _NARROWEST:
            tip = middle.plus(solid.normal(face), -min(_RAKE * min(gaps), _DEEPEST / scale))
            growth = 1.0 + _LAP / scale / max([middle.distance(point) for point in rim])
            rim = [middle.lerp(point, growth) for point in rim]
            sides = [[(at + 1) % count, at, count] for at in range(count)]
            pyramid = Polyhedron([*rim, tip], [list(range(count)), *sides])
            flat = Polyhedron([mesh.corners[corner] for corner in face], [list(range(len(face)))])
            found.append(Shape(flat, pyramid, IDENTITY, paint, True, True, [None]))
    return found


def slabs(mesh: Mesh, sunk: float, depth: float, least: float) -> list[Polyhedron]:
    """What shades: a plate behind each face whose box is at least that long."""
    found, solid = [], mesh.solid()
    for face in mesh.faces:
        rim = outline(mesh, face)
        count, normal = len(rim), solid.normal(face)
        if count >= 3 and bounds_of(rim).low.distance(bounds_of(rim).high) >= least:
            corners = [point.plus(normal, -behind) for behind in (sunk, sunk + depth) for point in rim]
            sides = [[(at + 1) % count, at, count + at, count + (at + 1) % count] for at in range(count)]
            ends = [list(range(count)), list(range(2 * count - 1, count - 1, -1))]
            found.append(Polyhedron(corners, ends + sides))
    return found
