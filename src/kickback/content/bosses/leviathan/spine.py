"""Lays the Leviathan's links along curves, so that a whole pose is a few points and angles."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from kickback.content.bosses.leviathan.body import COIL, EYE, LINK, NAPE, NECK, SKULL_SCALE, TAIL, Link
from kickback.core.model import rotation
from kickback.core.rig import Bend, Pose, both_sides
from kickback.core.trig import DEGREE, atan2
from kickback.core.vec import Triple, Vec3, vec

_STEPS = 20  # Straight pieces in a curve.
_DOWN_ITS_THROAT = Vec3(0.0, -4.7, 0.2)  # How far the eye rolls.
_HIDDEN = 26.0  # Metres by which the coil and the tail sink.

Curve = tuple[Triple, Triple, Triple, Triple]
"""A Bezier, from where a chain leaves the water to its free end."""


class Posture(NamedTuple):
    neck: Curve
    pitch: float  # Of the skull, in degrees, as are the next three.
    yaw: float = 0.0
    roll: float = 0.0
    jaw: float = 6.0
    frill: float = 0.3  # From 0, folded, to 1, spread. The next three are shares too.
    lids: float = 0.0
    gulp: float = 0.0
    coils: float = 1.0  # How far the coil and the tail are out of the pool.
    tail: Curve = ((6.0, -3.0, 3.0), (6.0, 3.0, 2.0), (9.0, 4.0, 9.0), (10.0, 10.0, 6.0))
    sunk: float = 0.0  # Metres by which all of it is lower.
    writhe: float = 0.0  # Metres by which the neck is thrown into an S.

    def curves(self) -> tuple[Curve, Curve]:
        root, (ax, ay, az), (bx, by, bz), nape = self.neck
        neck = (root, (ax + self.writhe * 2.0, ay, az), (bx - self.writhe * 2.0, by, bz), nape)
        arch = 10.0 + self.writhe * 0.8
        return neck, ((-3.0, -4.0, 11.0), (-4.0, arch, 11.0), (-10.0, arch, 0.0), (-10.0, -2.5, -2.0))

    def place(self, point: Vec3) -> Vec3:
        """Where a point that is given from the nape has got to."""
        skull = rotation(self.pitch, self.yaw, self.roll, vec(self.neck[3]).raised(-self.sunk))
        return skull.place(point * SKULL_SCALE)

    def eye(self) -> Vec3:
        return self.place(EYE.plus(_DOWN_ITS_THROAT, self.gulp))

    def pose(self) -> Pose:
        (neck, coil), lower = self.curves(), self.sunk + _HIDDEN * (1.0 - self.coils)
        sides = {
            "lid.r": Bend(yaw=-105.0 * self.lids),
            "frill.r": Bend(yaw=-62.0 * (1.0 - self.frill), roll=14.0 * self.frill),
        }
        return {
            "skull": Bend(self.pitch, self.yaw, self.roll, *(vec(neck[3]).raised(-self.sunk) - NAPE)),
            "jaw": Bend(-self.jaw),
            "head": Bend(0.0, 0.0, 0.0, *(_DOWN_ITS_THROAT * (self.gulp * SKULL_SCALE))),
            **both_sides(sides),
            **dict(_laid(NECK, neck, self.sunk)),
            **dict(_laid(COIL, coil, lower)),
            **dict(_laid(TAIL, self.tail, lower)),
        }


def _laid(chain: tuple[Link, ...], curve: Curve, sunk: float) -> Iterator[tuple[str, Bend]]:
    places = _paced(curve, len(chain) + 1)
    for link, place, behind in zip(chain, places, places[1:], strict=False):
        way = place - behind
        pitch = atan2(way.z, way.y) / DEGREE
        roll = atan2(-way.x, sqrt(way.y * way.y + way.z * way.z)) / DEGREE
        yield link.name, Bend(pitch, 0.0, roll, *(place.lerp(behind, 0.4).raised(-sunk) - link.pivot))


def _paced(curve: Curve, count: int) -> list[Vec3]:
    """Places a link apart, back from its free end. Past its root they run straight on."""
    a, b, c, d = map(vec, curve)
    path = []
    for step in range(_STEPS + 1):
        t = 1.0 - step / _STEPS
        middle = b.lerp(c, t)
        path.append(a.lerp(b, t).lerp(middle, t).lerp(middle.lerp(c.lerp(d, t), t), t))
    path.append(a.plus((a - b).unit(), LINK * count))
    places, here, left = [d], d, LINK
    for corner in path:
        while here.distance(corner) >= left and len(places) < count:
            here, left = here.toward(corner, left), LINK
            places.append(here)
        here, left = corner, left - here.distance(corner)
    return places
