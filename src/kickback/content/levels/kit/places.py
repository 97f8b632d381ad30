"""Short ways to write down a level's viewpoints and spawns."""

from kickback.core.trig import DEGREE
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.viewpoint import Viewpoint


def viewpoint(position: Triple, yaw: float = 0.0, pitch: float = 0.0) -> Viewpoint:
    """In degrees."""
    return Viewpoint(vec(position), yaw * DEGREE, pitch * DEGREE)


def both_sides(height: float, *places: tuple[float, float]) -> tuple[Vec3, ...]:
    """Each x and z, and its mirror image."""
    return tuple(vec((x * side, height, z)) for x, z in places for side in (-1, 1))
