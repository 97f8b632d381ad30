"""The Zenith's measures, in metres. The ring is at the origin, and the eclipse is to the north.

A bearing is in degrees to the left of north, as a yaw is.
"""

from kickback.core.shapes import Pair
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import Triple

RING = 24.0  # The radius of the floor that is kept clear,
RIM = 28.0  # and of the walk round it.
MOUTH = (0.0, 0.0, 18.0)  # Of the shaft.

GARDEN = 5.0  # The height of the two gardens,
GARDEN_BEARING = 75.0
GARDEN_REACH = 52.0  # and the distance to the middle of each.
GARDEN_RADIUS = 11.0

PORCH = 11.0  # The height of the temple's floor, to the south,
PORCH_FRONT, PORCH_BACK, PORCH_SIDE = 50.0, 66.0, 19.0  # and its edges.

EDGE = 68.0  # From the middle to each unseen wall.
LID = 42.0
VOID = -40.0
SEA = -62.0


def toward(bearing: float, reach: float) -> Pair:
    """A point of a floor plan."""
    sine, cosine = sin_cos_of_turns(bearing / 360.0)
    return -sine * reach, -cosine * reach


def spot(bearing: float, reach: float, height: float = 0.0) -> Triple:
    x, z = toward(bearing, reach)
    return x, height, z
