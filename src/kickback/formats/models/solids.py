"""Polyhedra as triangles, and triangles as polyhedra.

Triangles do not say which of them made one face, nor what a part looks like from afar. So a mesh carries that as a
recipe, in a custom property, which holds for as long as its corners are where they were.
"""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from kickback.core.model import Frame, Polyhedron, Shape
from kickback.core.vec import Vec3
from kickback.formats.gltf.asset import Floats, Ints
from kickback.formats.gltf.matrices import transformed

RECIPE = "kickback_recipe"

_FLAT = 0.99999  # The cosine of a fold that is none.
_MOST_TRIANGLES_OF_A_PART = 256

_Face = Annotated[list[Annotated[int, msgspec.Meta(ge=0, lt=1 << 31)]], msgspec.Meta(min_length=3)]


class _Recipe(msgspec.Struct, omit_defaults=True):
    check: int
    faces: list[_Face]  # Their corners are numbered as `welded` sorts them.
    far_corners: bytes = b""
    far_faces: list[_Face] = []


def welded(positions: NDArray[Any]) -> tuple[Floats, Ints]:
    """The distinct corners, in an order that depends only on where they are, and each position's number."""
    rows = np.ascontiguousarray(positions, "<f4") + np.float32(0.0)  # Or -0 would be another place than 0.
    _, first, numbers = np.unique(rows.view("V12").ravel(), return_index=True, return_inverse=True)
    return rows[first], numbers.astype(np.int32)


def turned(solid: Polyhedron, frame: Frame) -> tuple[Floats, list[list[int]]]:
    """Its corners and faces about the frame's origin."""
    corners = placed_corners(solid, Frame(frame.x, frame.y, frame.z)).astype(np.float32)
    return corners, [face[::-1] for face in solid.faces] if frame.mirrors() else solid.faces


def placed_corners(solid: Polyhedron, frame: Frame) -> NDArray[np.float64]:
    axes = np.array([each.triple() for each in (frame.x, frame.y, frame.z, frame.origin)], np.float64)
    corners = np.array([corner.triple() for corner in solid.corners], np.float64).reshape(-1, 3)
    return transformed(corners, axes.T)


def fanned(faces: Sequence[Sequence[int]]) -> Ints:
    triangles = [(face[0], face[at - 1], face[at]) for face in faces for at in range(2, len(face))]
    return np.array(triangles, np.int32).reshape(-1, 3)


def as_triangles(shape: Shape) -> tuple[Floats, Ints, str]:
    """The corners and triangles of a shape of one material, and its recipe."""
    corners, faces = _tidied(*turned(shape.detailed, shape.frame))
    triangles = fanned(faces)
    recipe = _Recipe(_check(corners, len(triangles)), faces)
    if shape.plain is not shape.detailed:
        far_corners, recipe.far_faces = _tidied(*turned(shape.plain, shape.frame))
        recipe.far_corners = far_corners.tobytes()
    return corners, triangles, msgspec.json.encode(recipe).decode()


def as_made(corners: Floats, triangles: Ints, text: object) -> tuple[Polyhedron, Polyhedron] | None:
    """The detailed solid and the plain one, unless the mesh has changed since its recipe was written."""
    try:
        recipe = msgspec.json.decode(text if isinstance(text, str) else "", type=_Recipe)
        far_corners = np.frombuffer(recipe.far_corners, "<f4").reshape(-1, 3)
    except ValueError:
        return None
    near, far = fanned(recipe.faces), fanned(recipe.far_faces)
    if not (
        recipe.check == _check(corners, len(triangles))
        and len(far) <= len(near) == len(triangles)
        and near.max() < len(corners)
        and far.max(initial=-1) < len(far_corners) <= len(corners)
        and np.isfinite(far_corners).all()
    ):
        return None
    detailed = polyhedron(corners, recipe.faces)
    return detailed, polyhedron(far_corners, recipe.far_faces) if len(far) else detailed


def polyhedron(corners: Floats, faces: list[list[int]]) -> Polyhedron:
    return Polyhedron([Vec3(x, y, z) for x, y, z in corners.tolist()], faces)


def normals_of(corners: Floats, triangles: Ints) -> NDArray[np.float64]:
    """That of a triangle with no area is zero."""
    a, b, c = corners.astype(np.float64)[triangles.T]
    spreads = np.cross(b - a, c - a)
    return np.asarray(spreads / np.maximum(np.linalg.norm(spreads, axis=1, keepdims=True), 1e-300))


def faces_of(corners: Floats, triangles: Ints, paints: NDArray[Any]) -> tuple[list[list[int]], list[int]]:
    """Convex faces, and the paint of each. A flat pair of triangles, as an editor splits a quad, is one again."""
    normals, (a, b, c) = normals_of(corners, triangles), triangles.T
    pairs = (a[1:] == a[:-1]) & (b[1:] == c[:-1]) & (paints[1:] == paints[:-1])
    for turn in ((b[:-1], c[:-1], c[1:]), (c[1:], a[:-1], b[:-1]), (a[1:], b[1:], c[1:])):
        pairs &= (normals_of(corners, np.column_stack(turn)) * normals[:-1]).sum(axis=1) > _FLAT
    faces: list[list[int]] = []
    firsts: list[int] = []
    for number, (triangle, joins) in enumerate(
        zip(triangles.tolist(), [False, *pairs.tolist()], strict=True)
    ):
        if joins and firsts[-1] == number - 1:
            faces[-1].append(triangle[2])
        else:
            faces.append(triangle)
            firsts.append(number)
    return faces, paints[firsts].tolist()


def is_a_part(corners: Floats, triangles: Ints) -> bool:
    """Whether it is like the game's own: small and convex, so that a face less leaves no hole to see through."""
    if len(triangles) > _MOST_TRIANGLES_OF_A_PART:
        return False
    offsets = corners[None] - corners[triangles[:, :1]]
    heights = (offsets * normals_of(corners, triangles)[:, None]).sum(axis=2)
    return bool(heights.max() <= 1e-3 * np.ptp(corners, axis=0).max())


def is_closed(triangles: Ints) -> bool:
    """Whether each edge is run along in both directions."""
    starts, ends = triangles.astype(np.int64).ravel(), np.roll(triangles, 1, axis=1).astype(np.int64).ravel()
    return np.array_equal(np.sort(starts << 32 | ends), np.sort(ends << 32 | starts))


def _tidied(positions: Floats, faces: list[list[int]]) -> tuple[Floats, list[list[int]]]:
    used = sorted({corner for face in faces for corner in face})
    corners, numbers = welded(positions[used])
    renumbered = dict(zip(used, numbers.tolist(), strict=True))
    return corners, [[renumbered[corner] for corner in face] for face in faces]


def _check(corners: Floats, triangles: int) -> int:
    return zlib.crc32(corners.tobytes(), triangles)
