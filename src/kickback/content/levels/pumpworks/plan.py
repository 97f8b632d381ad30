"""The Pumpworks' measures. It is drawn toward -Z, like the kit, and then turned as a whole to head east."""

from kickback.core.brush import Bounds
from kickback.core.model import Model
from kickback.core.vec import Triple, Vec3, vec

# The tunnel. It begins with a bend, whose outer wall sweeps from the gate to its left wall.
BORE, SPRING, BORE_RISE = 7.0, 7.0, 4.5
BEND = 16.0  # Radius.
GATE = (15.0, 0.0, BEND - 3.0)
WALKWAY = 3.6
STRIP = (-2.0, -61.0)  # Where the lava begins and ends,
BRIDGES = (-22.0, -42.0)  # and where the walkway changes sides.

# The hall, which two screens part into a boiler house, an engine house and a crane bay.
MOUTH, FIRST_SCREEN, SECOND_SCREEN, END = -66.0, -102.0, -198.0, -270.0
SIDE, EAVES, ROOF_RISE, BAY = 18.0, 15.0, 9.0, 12.0
BALCONY, SHORE = -108.0, -168.0  # The two ends of the sump.
GALLERY = 14.0  # Its inner edge, beside the sump.
CLIFF = -236.0
CRANE_LINE = -258.0
WAY_OUT = -264.0

# Heights.
LOFT, LOW, HIGH, FOOTING = 5.0, -7.0, 2.0, -9.0
RAIL = HIGH + 9.8  # The underside of the crane's.
MELT, BED = -0.55, -1.1  # Lava and its bed, from the floor beside them: it can be hopped out of.


def east(model: Model) -> Model:
    return model.turned(yaw=-90)


def spot(x: float, y: float, z: float) -> Triple:
    """Where a point or a direction of the drawing is in the world."""
    return -z, y, x


def place(x: float, y: float, z: float) -> Vec3:
    return vec(spot(x, y, z))


def between(near: float, far: float) -> Bounds:
    """The hall's whole width and height."""
    return Bounds(place(-SIDE, FOOTING, near), place(SIDE, EAVES + ROOF_RISE, far))
