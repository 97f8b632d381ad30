"""The Ascent's measures.

The cloister runs north from the gate and bends left into the nave. The nave is modelled running toward -Z from its
portal, and then turned to run west.
"""

from kickback.core.model import Model
from kickback.core.vec import Triple

CLOISTER_HALF, CLOISTER_LENGTH, CLOISTER_HEIGHT = 8.0, 72.0, 11.0
BEND = (-12.0, 0.0, -CLOISTER_LENGTH)  # What the cloister curves round.
OUTER_RADIUS = CLOISTER_HALF - BEND[0]
INNER_RADIUS = -CLOISTER_HALF - BEND[0]
# A wall run that ends on a curve can wrap round the corner, so the bend leads into a straight.
PORCH = 3.0
_PORTAL = (BEND[0] - PORCH, BEND[2] - (INNER_RADIUS + OUTER_RADIUS) / 2)

HALF, LENGTH, BAY = 20.0, 192.0, 12.0
RISE = 4.0
RISERS = (-36.0, -72.0, -108.0, -144.0, -168.0)
SUMMIT = RISE * len(RISERS)
WALL_HEIGHT = 17.0  # Above each terrace.
LID = 58.0

PAD_X, PAD_BEFORE, PAD_BEYOND = 11.5, 5.0, 5.0
EXIT_Z = -186.0
CANTOR_AT = (0.0, SUMMIT + 4.2, -171.0)


def floor_at(z: float) -> float:
    return RISE * len([riser for riser in RISERS if z < riser])


def side_of(riser: int) -> float:
    """Where its stairs and its pad are: left and right by turns."""
    return 1.0 if riser % 2 else -1.0


def in_nave(x: float, y: float, z: float) -> Triple:
    return _PORTAL[0] + z, y, _PORTAL[1] - x


def on_terrace(x: float, z: float, above: float = 0.0) -> Triple:
    return in_nave(x, floor_at(z) + above, z)


def turned_west(model: Model) -> Model:
    return model.turned(yaw=90).at(*in_nave(0.0, 0.0, 0.0))
