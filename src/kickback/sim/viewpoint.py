"""A place and a view from it."""

from dataclasses import dataclass

from kickback.core.vec import Vec3


@dataclass(frozen=True)
class Viewpoint:
    position: Vec3
    yaw: float = 0.0  # Radians.
    pitch: float = 0.0
