"""Meshes that are not convex, and things that grow."""

from collections.abc import Callable, Sequence
from itertools import product
from math import fsum, sqrt

from kickback.content.levels.kit.forms import drum
from kickback.core.material import Material
from kickback.core.model import Model, Polyhedron, Shape, group
from kickback.core.rng import Rng
from kickback.core.shapes import sphere
from kickback.core.vec import Vec3

BARK = Material("#8c5c44", "bark")

Painter = Callable[[Vec3, Vec3], Material | None]  # From a face's middle and normal. None leaves it out.


def eased(low: float, high: float, value: float) -> float:
    share = min(max((value - low) / (high - low), 0.0), 1.0)
    return share * share * (3.0 - 2.0 * share)


def away(x: float, z: float) -> float:
    return sqrt(x * x + z * z)


def mesh(corners: list[Vec3], faces: list[list[int]], painter: Painter) -> Model:
    solid = Polyhedron(corners, faces)
    middles = [(corners[a] + corners[b] + corners[c]) * (1 / 3) for a, b, c in faces]
    paints = [painter(middle, solid.normal(face)) for middle, face in zip(middles, faces, strict=True)]
    return Model([Shape(solid, solid, paints=paints)])


def skinned(rows: Sequence[Sequence[Vec3]], painter: Painter) -> Model:
    """Triangles between rows of points. They face up if rows run toward +X and follow one another toward +Z."""
    width, faces = len(rows[0]), []
    for row, column in product(range(len(rows) - 1), range(width - 1)):
        a, b, c, d = (row * width + column + step for step in (0, width, width + 1, 1))
        faces += [[a, b, c], [a, c, d]] if (row + column) % 2 else [[a, b, d], [b, c, d]]
    return mesh([point for row in rows for point in row], faces, painter)


def lofted(rings: Sequence[Sequence[Vec3]], painter: Painter) -> Model:
    """A bar of any section, with its ends closed. Its rings may run either way round."""
    ends = [sum(ring[1:], ring[0]) * (1 / len(ring)) for ring in (rings[0], rings[-1])]
    rows = [[ends[0]] * len(rings[0]), *rings, [ends[1]] * len(rings[0])]
    solid = skinned([[*row, row[0]] for row in rows], painter).shapes[0].detailed
    faces = [face for face in solid.faces if solid.normal(face).length() > 0.5]
    volume = fsum(solid.corners[a].cross(solid.corners[b]).dot(solid.corners[c]) for a, b, c in faces)
    return mesh(solid.corners, [face if volume > 0.0 else face[::-1] for face in faces], painter)


def steps(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * index / count for index in range(count + 1)]


def lump(radius: float, seed: int, painter: Painter, sides: int = 6, rough: float = 0.22) -> Model:
    """A ball with dents."""
    rng, ball = Rng(seed), sphere(radius, sides=sides).shapes[0].plain
    corners = [corner * rng.between(1.0 - rough, 1.0 + rough) for corner in ball.corners]
    return mesh(corners, [[f[0], f[at - 1], f[at]] for f in ball.faces for at in range(2, len(f))], painter)


def broadleaf(light: str, dark: str, seed: int) -> Model:
    def leaves(_: Vec3, normal: Vec3) -> Material:
        return Material(light if normal.y > -0.2 else dark, "leaves")

    crowns = ((2.1, (0, 4.6, 0)), (1.5, (1.5, 3.6, 0.5)), (1.4, (-1.3, 3.7, -0.6)))
    crown = group(lump(radius, seed + n, leaves, rough=0.13).at(*at) for n, (radius, at) in enumerate(crowns))
    return drum(0.36, 4.0, sides=5, top=0.6).at(y=-0.6).paint(BARK) + crown


def fir(light: str, dark: str) -> Model:
    tiers = group(
        drum(2.3 - 0.5 * n, 3.2 - 0.2 * n, sides=6, top=0.0)
        .turned(yaw=30 * n)
        .at(y=2.2 + 1.6 * n)
        .paint(Material(light if n % 2 else dark, "leaves"))
        for n in range(4)
    )
    return drum(0.34, 3.6, sides=5, top=0.7).at(y=-1.2).paint(BARK) + tiers
