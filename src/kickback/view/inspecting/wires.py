"""Lines and faces, gathered as `inspect.glsl` reads them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from math import tau
from struct import Struct

from kickback.core.model import IDENTITY, Frame, Polyhedron
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3
from kickback.view.colour import displayed

PIECE = Struct("9f")  # A face's three corners; or a line's two ends, and its width in pixels.
_PLACING = Struct("15f")
_RING_SIDES = 12

THIN, BOLD = 1.0, 2.4


class Wires:
    """Pieces, each with where it is placed and its colour."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []
        self.placings: list[bytes] = []

    def add(
        self, pieces: bytes, colour: str, frame: Frame = IDENTITY, slip: Vec3 = ZERO, cover: float = 1.0
    ) -> None:
        """`slip` leads to where they were a tick ago. `cover` is for faces."""
        axes = (*frame.x.triple(), *frame.y.triple(), *frame.z.triple())
        placing = _PLACING.pack(*axes, *frame.origin.triple(), *slip.triple()) + _rgba(colour, cover)
        self.pieces.append(pieces)
        self.placings.append(placing * (len(pieces) // PIECE.size))

    def add_box(self, middle: Vec3, size: Vec3, facing: Vec3, colour: str, slip: Vec3) -> None:
        axes = (facing.rightward() * size.x, IDENTITY.y * size.y, facing * size.z)
        self.add(_CUBE, colour, Frame(*axes, middle), slip)

    def add_ball(self, middle: Vec3, radius: float, colour: str, slip: Vec3) -> None:
        axes = (IDENTITY.x * radius, IDENTITY.y * radius, IDENTITY.z * radius)
        self.add(_BALL, colour, Frame(*axes, middle), slip)

    def include(self, other: Wires) -> None:
        self.pieces += other.pieces
        self.placings += other.placings


def line(start: Vec3, end: Vec3, width: float = THIN) -> bytes:
    return PIECE.pack(*start.triple(), *end.triple(), width, 0.0, 0.0)


def path(points: Iterable[Vec3], width: float = THIN) -> bytes:
    return b"".join(line(start, end, width) for start, end in pairwise(points))


def edges_of(solid: Polyhedron, width: float = THIN) -> bytes:
    """Each is in two faces, once in either direction."""
    corners = solid.corners
    ends = [(face[index - 1], face[index]) for face in solid.faces for index in range(len(face))]
    return b"".join(line(corners[start], corners[end], width) for start, end in ends if start < end)


def faces_of(solid: Polyhedron) -> bytes:
    corners = [corner.triple() for corner in solid.corners]
    return b"".join(
        PIECE.pack(*corners[face[0]], *corners[second], *corners[third])
        for face in solid.faces
        for second, third in pairwise(face[1:])
    )


@cache
def _rgba(colour: str, alpha: float) -> bytes:
    return bytes(round(share * 255) for share in (*displayed(colour), alpha))


_CORNERS = [Vec3(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)]
_CUBE = b"".join(
    line(_CORNERS[start], _CORNERS[start | axis], 1.4)
    for start in range(8)
    for axis in (1, 2, 4)
    if not start & axis
)
_RING = [direction(tau * side / _RING_SIDES) for side in range(_RING_SIDES + 1)]
_BALL = b"".join(
    path(ring, 1.4)
    for ring in (
        _RING,
        [Vec3(each.x, each.z, 0.0) for each in _RING],
        [Vec3(0.0, each.x, each.z) for each in _RING],
    )
)
