"""The Well's measures. The tower stands round the origin, and its bays are numbered clockwise from the north."""

from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import Triple

BAYS = 16

# Metres from the axis to the middle of a side.
EYE = 4.5  # The grating that lets daylight and the chain through each floor.
HATCH_NEAR, HATCH_FAR = 11.5, 17.5
LANE = 18.5  # The ramps run between this and the wall.
WALL = 24.0
THROAT = 7.0

# Heights.
SUMP, CISTERN, LOFT, HEAD = 0.0, 27.0, 44.0, 61.0
SLAB = 1.0
THROAT_HEIGHT = 13.5
RIM = HEAD + 10.0
LID = HEAD + 26.0

WAY_IN, WAY_OUT = 12, 0  # Bays.
HATCHES = {HEAD: 6, LOFT: 0, CISTERN: 9}

# Each ramp goes down clockwise from the start of its first bay.
RAMP_BAYS = 12
UPPER_RAMP, LOWER_RAMP = 2, 4
STAIRWELLS = {HEAD: UPPER_RAMP, LOFT: UPPER_RAMP + RAMP_BAYS // 2, CISTERN: LOWER_RAMP}  # Each is two bays.

# The aqueduct runs north from the gate, and bends to the right about a point.
GATE_X, GATE_Z = -60.0, 56.0
HALF_WIDTH = 7.0
BEND_X, BEND_Z = -49.0, 11.0
INSIDE, SHORE, OUTSIDE = 4.0, 9.0, 18.0  # Radii.

_SINE, _COSINE = sin_cos_of_turns(0.5 / BAYS)
SPREAD = _SINE / _COSINE  # Half a bay's width, for each metre from the axis.


def yaw_of_bay(bay: float) -> float:
    return -360.0 * bay / BAYS


def spot(bay: float, out: float, y: float) -> Triple:
    sine, cosine = sin_cos_of_turns(bay / BAYS)
    return out * sine, y, -out * cosine


def on_bend(share: float, radius: float, y: float = HEAD) -> Triple:
    """That share of the way round the aqueduct's bend."""
    sine, cosine = sin_cos_of_turns(share / 4.0)
    return BEND_X - radius * cosine, y, BEND_Z - radius * sine
