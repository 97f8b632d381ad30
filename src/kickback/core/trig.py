"""Trigonometry from `+ - * /` and `sqrt` alone, so that every platform gets the same bits."""

from math import floor, sqrt
from typing import Final

from kickback.core.vec import Vec3

PI: Final = 3.141592653589793
TAU: Final = 6.283185307179586
DEGREE: Final = PI / 180.0


def sin_cos_of_turns(turns: float) -> tuple[float, float]:
    """Sine and cosine of a share of a full turn; exact at every quarter."""
    quarter = floor(turns * 4.0 + 0.5)
    x = (turns - quarter * 0.25) * TAU
    sine = cosine = 1.0
    order = 16.0
    while order > 0.0:  # Taylor series, innermost term first.
        sine = 1.0 - sine * x * x / (order * (order + 1.0))
        cosine = 1.0 - cosine * x * x / (order * (order - 1.0))
        order -= 2.0
    sine *= x
    if quarter & 1:
        sine, cosine = cosine, -sine
    return (-sine, -cosine) if quarter & 2 else (sine, cosine)


def sin_cos(angle: float) -> tuple[float, float]:
    return sin_cos_of_turns(angle / TAU)


def sin(angle: float) -> float:
    return sin_cos(angle)[0]


def cos(angle: float) -> float:
    return sin_cos(angle)[1]


def atan2(y: float, x: float) -> float:
    if x == 0.0 and y == 0.0:
        return 0.0
    steep = abs(y) > abs(x)
    slope = abs(x / y) if steep else abs(y / x)
    for _ in range(2):  # Halve the angle twice, so that the series converges quickly.
        slope /= 1.0 + sqrt(1.0 + slope * slope)
    series, order = 0.0, 21.0
    while order > 0.0:
        series = 1.0 / order - slope * slope * series
        order -= 2.0
    angle = 4.0 * slope * series
    if steep:
        angle = PI / 2.0 - angle
    if x < 0.0:
        angle = PI - angle
    return -angle if y < 0.0 else angle


def wrapped(angle: float) -> float:
    """The same direction, from -pi to pi."""
    return angle - TAU * floor(angle / TAU + 0.5)


def direction(yaw: float, pitch: float = 0.0) -> Vec3:
    """Where a view points. Yaw 0 faces -Z and positive turns left; positive pitch looks up."""
    sin_yaw, cos_yaw = sin_cos(yaw)
    sin_pitch, cos_pitch = sin_cos(pitch)
    return Vec3(-sin_yaw * cos_pitch, sin_pitch, -cos_yaw * cos_pitch)


def yaw_of(heading: Vec3) -> float:
    return atan2(-heading.x, -heading.z)


def pitch_of(heading: Vec3) -> float:
    return atan2(heading.y, heading.flat_length())
