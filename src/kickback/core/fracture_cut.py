"""Plane cuts through a convex solid, which remember the faces that they made."""

from __future__ import annotations

from math import fsum
from typing import Final, final

from kickback.core.bulk import volume_and_centre
from kickback.core.model import Polyhedron
from kickback.core.vec import ZERO, Vec3

FRESH: Final = -1
"""The source of a face that a cut made."""

THINNEST: Final = 0.006
"""Metres. No piece is thinner in any direction: an engine gives a flat hull no mass."""

_CLEARANCE: Final = 5e-5  # Metres by which a cut misses every corner, so that no case is a tie.
_MOST_BEARING: Final = 4


@final
class Piece:
    """`sources` has, for each face, the number of the whole's face that it is part of, or `FRESH`."""

    def __init__(self, solid: Polyhedron, sources: list[int]) -> None:
        self.solid = solid
        self.sources = sources
        self.volume = 0.0  # These two are set by `weigh`.
        self.centre = ZERO

    def weigh(self) -> None:
        self.volume, self.centre = volume_and_centre(self.solid)

    def is_sound(self, least: float) -> bool:
        """Whether it has so many cubic metres, and is no sliver: no solid is thinner than 2 volume / area."""
        self.weigh()
        area = fsum([facing(self.solid, face).length() for face in self.solid.faces])
        return self.volume >= least and 2.0 * self.volume > THINNEST * area

    def centred(self) -> Polyhedron:
        return Polyhedron([corner - self.centre for corner in self.solid.corners], self.solid.faces)


def facing(solid: Polyhedron, face: list[int]) -> Vec3:
    """A face's normal, as long as its area."""
    corners = solid.corners
    first, total = corners[face[0]], ZERO
    for index in range(2, len(face)):
        total = total.plus((corners[face[index - 1]] - first).cross(corners[face[index]] - first), 0.5)
    return total


def bearing_corners(solid: Polyhedron) -> list[Vec3]:
    """All but the bluntest, so that no face has over four. Rapier rests a face on any four, and it would rock."""
    corners, dropped = solid.corners, [False] * len(solid.corners)
    for face in solid.faces:
        ring = [index for index in face if not dropped[index]]
        while len(ring) > _MOST_BEARING:
            ears = [facing(solid, [ring[at - 2], ring[at - 1], ring[at]]).length() for at in range(len(ring))]
            dropped[ring.pop(ears.index(min(ears)) - 1)] = True
    return [corner for index, corner in enumerate(corners) if not dropped[index]]


def halves(piece: Piece, normal: Vec3, point: Vec3, least: float) -> list[Piece]:
    """What is behind a plane and what is before it, or nothing unless both are sound."""
    behind = cut(piece, normal, point)
    if behind is None or behind is piece or not behind.is_sound(least):
        return []
    before = cut(piece, -normal, point)
    return [behind, before] if before is not None and before.is_sound(least) else []


def cut(piece: Piece, normal: Vec3, point: Vec3) -> Piece | None:
    """What is behind the plane with this unit normal: the piece itself, if the plane misses it."""
    corners, level = piece.solid.corners, _clear_level(piece.solid.corners, normal, normal.dot(point))
    kept: list[Vec3] = []
    numbers: list[int] = []  # Of each corner among those kept, or -1.
    for corner in corners:
        if corner.dot(normal) < level:
            numbers.append(len(kept))
            kept.append(corner)
        else:
            numbers.append(-1)
    if len(kept) == len(corners):
        return piece
    if not kept:
        return None
    result = Piece(Polyhedron(kept, []), [])
    crossings: dict[int, int] = {}  # The new corner on each edge that is cut.
    rim: dict[int, int] = {}  # The corner that follows each one round the new face.
    for number, face in enumerate(piece.solid.faces):
        outline: list[int] = []
        last, leaving, entering = face[-1], -1, -1
        for index in face:
            if (numbers[last] < 0) != (numbers[index] < 0):
                edge = min(last, index) * len(corners) + max(last, index)
                if edge not in crossings:
                    start, end = corners[last].dot(normal), corners[index].dot(normal)
                    crossings[edge] = len(kept)
                    kept.append(corners[last].lerp(corners[index], (level - start) / (end - start)))
                outline.append(crossings[edge])
                if numbers[index] < 0:
                    leaving = outline[-1]
                else:
                    entering = outline[-1]
            if numbers[index] >= 0:
                outline.append(numbers[index])
            last = index
        if outline:
            result.solid.faces.append(outline)
            result.sources.append(piece.sources[number])
        if entering >= 0:
            rim[entering] = leaving
    cap = [len(kept) - 1]
    while len(cap) < len(rim) and cap[-1] in rim:
        cap.append(rim[cap[-1]])
    result.solid.faces.append(cap)
    result.sources.append(FRESH)
    return result


def _clear_level(corners: list[Vec3], normal: Vec3, level: float) -> float:
    index = 0
    while index < len(corners):
        if abs(corners[index].dot(normal) - level) < _CLEARANCE:
            level, index = level - _CLEARANCE, 0
        else:
            index += 1
    return level
