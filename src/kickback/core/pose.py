"""Where a part of a level stands: shifted, and turned about an upright axis."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.trig import sin_cos
from kickback.core.vec import ZERO, Vec3


@final
@mypyc_attr(serializable=True)
class Pose:
    """Turned by `yaw` radians about `pivot`, then shifted by `offset`. Never changed once made."""

    def __init__(self, offset: Vec3, yaw: float = 0.0, pivot: Vec3 = ZERO) -> None:
        self.offset = offset
        self.yaw = yaw
        self.pivot = pivot
        self.sine, self.cosine = sin_cos(yaw) if yaw else (0.0, 1.0)

    def turn(self, vector: Vec3) -> Vec3:
        return _turned(vector, self.sine, self.cosine)

    def unturn(self, vector: Vec3) -> Vec3:
        return _turned(vector, -self.sine, self.cosine)

    def place(self, point: Vec3) -> Vec3:
        """Where a point of the part, as it was modelled, now lies."""
        return (self.turn(point - self.pivot) + self.pivot if self.yaw else point) + self.offset

    def unplace(self, point: Vec3) -> Vec3:
        point -= self.offset
        return self.unturn(point - self.pivot) + self.pivot if self.yaw else point

    def lerp(self, other: Pose, share: float) -> Pose:
        return Pose(
            self.offset.lerp(other.offset, share), self.yaw + (other.yaw - self.yaw) * share, other.pivot
        )


AT_REST: Final = Pose(ZERO)


def _turned(vector: Vec3, sine: float, cosine: float) -> Vec3:
    return Vec3(vector.x * cosine + vector.z * sine, vector.y, vector.z * cosine - vector.x * sine)
