"""Plants' models as vertices for `plant.glsl`. Faces share corners, and each is lit as its last vertex says."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

import numpy as np

from kickback.core.model import Model, Shape
from kickback.core.vec import UP, Vec3, clamp, vec
from kickback.sim.nature.forest_plan import Species
from kickback.view.colour import displayed
from kickback.view.render.mesh import Ints, floats

MOST_VERTICES: Final = 1 << 15
VERTICES_A_ROW: Final = 256

_LEAF = ((-0.11, 0.0), (0.0, 0.065), (0.13, 0.0), (0.0, -0.065))
_MOTTLES = {"leaves": 0.09, "bark": 0.2}  # How much darker one face may be than the next.
_GOLDEN = 0.618034
_ROUNDING = 0.5  # How far a leafy face is lit as if the whole crown were one ball.


class PlantMeshes:
    """Every look of every species, in order."""

    def __init__(self, species: Sequence[Species]) -> None:
        vertices: list[tuple[float, ...]] = []
        made: dict[Model, Ints] = {}  # Species may share models.
        for each in species:
            for number, (model, _) in enumerate(each.looks):
                if model not in made:
                    triangles = [index for shape in model.shapes for index in _add(vertices, shape, each)]
                    leaves = [] if number else _add_falling_leaves(vertices, each)
                    made[model] = np.array(triangles + leaves, np.int32)
        self.indices = [made[model] for each in species for model, _ in each.looks]
        if len(vertices) > MOST_VERTICES:
            raise ValueError(f"the plants' models have more than {MOST_VERTICES} vertices")
        self.rows = -(-len(vertices) // VERTICES_A_ROW)
        self.texels = floats(vertices).tobytes().ljust(self.rows * VERTICES_A_ROW * 32, b"\0")


def _add(vertices: list[tuple[float, ...]], shape: Shape, species: Species) -> list[int]:
    """Returns its triangles."""
    solid, first = shape.plain.placed(shape.frame), len(vertices)
    corners, normals = list(solid.corners), dict[int, Vec3]()
    triangles = []
    for face in solid.faces:
        turn = next((turn for turn, corner in enumerate(face) if corner not in normals), 0)
        own, *others = face[turn:] + face[:turn]
        if own in normals:  # Its corners all light other faces, so it needs one more.
            corners.append(corners[own])
            own = len(corners) - 1
        normals[own] = solid.normal(face)
        triangles += [first + corner for pair in pairwise(others) for corner in (*pair, own)]
    leafy = shape.material.texture == "leaves"
    falls = sum(corner.y for corner in corners) > species.cut * len(corners)
    mottle = _MOTTLES.get(shape.material.texture, 0.0)
    heart = Vec3(0.0, species.height * 0.5, 0.0)
    for number, corner in enumerate(corners):
        normal, outward = normals.get(number, UP), (corner - heart).unit()
        paint = _paint(shape.material.colour, 1.0 - mottle * ((first + number) * _GOLDEN % 1.0))
        if leafy:
            normal = (normal if normal.dot(outward) > -0.2 else -normal).lerp(outward, _ROUNDING).unit()
        vertices.append(
            (*corner.triple(), _three_bytes(normal), paint, _openness(corner, species, leafy), leafy, falls)
        )
    return triangles


def _add_falling_leaves(vertices: list[tuple[float, ...]], species: Species) -> list[int]:
    """Each lies about the origin, and has its own number below 0 where others say whether they fall with the trunk."""
    triangles, up, paint = [], _three_bytes(UP), _paint(species.leaf)
    for leaf in range(species.sheds):
        triangles += [len(vertices) + corner for corner in (0, 1, 2, 0, 2, 3, 2, 1, 0, 3, 2, 0)]
        vertices += [(x, 0.0, z, up, paint, 1.0, 1.0, -1.0 - leaf) for x, z in _LEAF]
    return triangles


def _paint(colour: str, shade: float = 1.0) -> float:
    return _three_bytes(vec(displayed(colour)) * (2.0 * shade) - Vec3(1.0, 1.0, 1.0))


def _openness(corner: Vec3, species: Species, leafy: bool) -> float:
    """How much of the sky a point sees: little inside a crown, under it, or at the foot of a stem."""
    rise, out = corner.y / species.height, corner.flat_length() / species.spread
    if leafy:
        return clamp(0.1 + 0.85 * rise + 0.3 * out, 0.35, 1.1)
    return clamp(0.62 + corner.y * 0.7, 0.62, 1.0) - (0.7 * rise if species.girth else 0.0)


def _three_bytes(vector: Vec3) -> float:
    """Each from -1 to 1."""
    x, y, z = (round(127.0 + 127.0 * part) for part in vector.triple())
    return float(x | y << 8 | z << 16)
