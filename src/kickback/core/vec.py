"""Three-dimensional vectors. Y is up."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

Triple = tuple[float, float, float]


@final
@mypyc_attr(free_list_len=1)  # Never `acyclic`: mypyc corrupts memory when one is freed 50 objects deep.
class Vec3:
    """An immutable vector."""

    def __init__(self, x: float, y: float, z: float) -> None:
        self.x: Final = x
        self.y: Final = y
        self.z: Final = z

    def __add__(self, other: Vec3) -> Vec3:
        return Vec3(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec3) -> Vec3:
        return Vec3(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec3:
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    def __neg__(self) -> Vec3:
        return Vec3(-self.x, -self.y, -self.z)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vec3) and self.x == other.x and self.y == other.y and self.z == other.z

    def __hash__(self) -> int:
        return hash(self.triple())

    def __iter__(self) -> Iterator[float]:
        return iter(self.triple())

    def __repr__(self) -> str:
        return f"Vec3({self.x:g}, {self.y:g}, {self.z:g})"

    def __reduce__(self) -> tuple[type[Vec3], Triple]:
        return Vec3, self.triple()

    def triple(self) -> Triple:
        return self.x, self.y, self.z

    def dot(self, other: Vec3) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec3) -> Vec3:
        return Vec3(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def length(self) -> float:
        return sqrt(self.x * self.x + self.y * self.y + self.z * self.z)

    def flat_length(self) -> float:
        """The length over the ground, ignoring height."""
        return sqrt(self.x * self.x + self.z * self.z)

    def distance(self, other: Vec3) -> float:
        x, y, z = self.x - other.x, self.y - other.y, self.z - other.z
        return sqrt(x * x + y * y + z * z)

    def flat_distance(self, other: Vec3) -> float:
        x, z = self.x - other.x, self.z - other.z
        return sqrt(x * x + z * z)

    def unit(self) -> Vec3:
        """The same direction at length 1, or zero if there is no direction."""
        length = self.length()
        return Vec3(self.x / length, self.y / length, self.z / length) if length > 1e-12 else ZERO

    def limited(self, most: float) -> Vec3:
        length = self.length()
        return self * (most / length) if length > most else self

    # These three each save making a vector or two, which is most of what a compiled tick costs.

    def plus(self, other: Vec3, factor: float) -> Vec3:
        return Vec3(self.x + other.x * factor, self.y + other.y * factor, self.z + other.z * factor)

    def toward(self, goal: Vec3, step: float) -> Vec3:
        """Moved toward `goal` by at most `step`."""
        distance = self.distance(goal)
        return self.lerp(goal, step / distance) if distance > step else goal

    def heading_to(self, other: Vec3) -> Vec3:
        """The direction over the ground, or zero if there is none."""
        distance = self.flat_distance(other)
        if distance <= 1e-12:
            return ZERO
        return Vec3((other.x - self.x) / distance, 0.0, (other.z - self.z) / distance)

    def flat(self) -> Vec3:
        return Vec3(self.x, 0.0, self.z)

    def with_y(self, y: float) -> Vec3:
        return Vec3(self.x, y, self.z)

    def raised(self, height: float) -> Vec3:
        return Vec3(self.x, self.y + height, self.z)

    def rightward(self) -> Vec3:
        """A quarter turn to the right, over the ground."""
        return Vec3(-self.z, 0.0, self.x)

    def lerp(self, other: Vec3, share: float) -> Vec3:
        return Vec3(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.z + (other.z - self.z) * share,
        )

    def without(self, normal: Vec3) -> Vec3:
        """What is left once the part along the unit vector `normal` is taken away."""
        return self.plus(normal, -self.dot(normal))


ZERO: Final = Vec3(0.0, 0.0, 0.0)
UP: Final = Vec3(0.0, 1.0, 0.0)


def vec(values: Triple) -> Vec3:
    return Vec3(float(values[0]), float(values[1]), float(values[2]))


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def approach(value: float, goal: float, step: float) -> float:
    """`value` moved toward `goal` by at most `step`."""
    return clamp(goal, value - step, value + step)
