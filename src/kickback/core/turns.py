"""From a rotation's axes back to its quaternion."""

from math import sqrt

from kickback.core.quat import Quat
from kickback.core.vec import Vec3


def turn_of(x: Vec3, y: Vec3, z: Vec3) -> Quat:
    """Each case is the answer times one of its own parts, so that of the largest is the most exact."""
    trace = x.x + y.y + z.z
    if trace > max(x.x, y.y, z.z):
        a, b, c, w = y.z - z.y, z.x - x.z, x.y - y.x, 1.0 + trace
    elif x.x >= y.y and x.x >= z.z:
        a, b, c, w = 1.0 + 2.0 * x.x - trace, y.x + x.y, z.x + x.z, y.z - z.y
    elif y.y >= z.z:
        a, b, c, w = y.x + x.y, 1.0 + 2.0 * y.y - trace, z.y + y.z, z.x - x.z
    else:
        a, b, c, w = z.x + x.z, z.y + y.z, 1.0 + 2.0 * z.z - trace, x.y - y.x
    length = sqrt(a * a + b * b + c * c + w * w)
    return Quat(a / length, b / length, c / length, w / length)
