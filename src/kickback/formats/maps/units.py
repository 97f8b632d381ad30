"""From a map's units and axes to the game's."""

from kickback.core.trig import DEGREE, direction
from kickback.core.vec import Vec3

UNIT = 1.0 / 32.0  # Metres.
FEET_BELOW_ORIGIN = 24.0 * UNIT


def point(x: float, y: float, z: float) -> Vec3:
    return Vec3(x * UNIT, z * UNIT, 0.0 - y * UNIT)


def yaw(degrees: float) -> float:
    return (degrees - 90.0) * DEGREE


def heading(pitch: float, degrees: float) -> Vec3:
    """A map's pitch is positive downward. Along an axis, the result is exact."""
    rough = direction(yaw(degrees), -pitch * DEGREE)
    return Vec3(*[0.0 if abs(part) < 1e-12 else part for part in rough])
