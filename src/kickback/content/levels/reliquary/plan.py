"""Where each piece stands in each layout, and the measures that the parts share. North is -Z."""

from typing import NamedTuple

from kickback.core.model import Model
from kickback.core.pose import Pose
from kickback.core.trig import DEGREE
from kickback.core.vec import Triple, Vec3, vec

SIDE, SOUTH, NORTH = 54.0, 64.0, -86.0  # The unseen walls.
LID, BOTTOM = 52.0, -72.0
LANDING = (0.0, 0.0, 57.0)
HOLE = (0.0, -27.0, -68.0)  # The middle of its rim.
HOLE_DEPTH = 4.5


class Place(NamedTuple):
    """Of a piece's origin. At a `yaw` of 0 its open side is to the north."""

    x: float
    y: float
    z: float
    yaw: float

    def spot(self, own: Triple) -> Vec3:
        """Where a point of the piece is."""
        return Pose(vec((self.x, self.y, self.z)), self.yaw * DEGREE).place(vec(own))

    def model(self, own: Model) -> Model:
        return own.turned(yaw=self.yaw).at(self.x, self.y, self.z)


class Grouping(NamedTuple):
    """The relics are the Yard's, the Foundry's, the Core's and the Spire's, and a chip lies after each."""

    relics: tuple[Place, Place, Place, Place]
    chips: tuple[Place, Place, Place, Place]


SCATTERED = Grouping(
    (Place(-2, 0, 26, 0), Place(32, -3, -2, 90), Place(3, 4, -33, 180), Place(-33, 6, -5, 270)),
    (Place(24, -1, 24, 45), Place(29, 1, -29, 135), Place(-25, 5, -31, 225), Place(-28, 3, 21, 315)),
)
RING = Grouping(
    (Place(0, 2, 22, 0), Place(22, 2, 0, 90), Place(0, 2, -22, 180), Place(-22, 2, 0, 270)),
    (Place(16, 2.4, 16, 45), Place(16, 2.4, -16, 135), Place(-16, 2.4, -16, 225), Place(-16, 2.4, 16, 315)),
)
STACK = Grouping(
    (Place(0, -5, 21, 0), Place(21, 4, 0, 90), Place(0, 13, -21, 180), Place(-21, 22, 0, 270)),
    (Place(24, 0, 24, 45), Place(24, 9, -24, 135), Place(-24, 18, -24, 225), Place(-24, 9, 24, 315)),
)
PATH = Grouping(
    (Place(-9, -3, 31, -90), Place(9, -9, 7, 90), Place(9, -21, -41, 90), Place(-9, -15, -17, 270)),
    (Place(24, 2, 34, 45), Place(34, -4, -22, 135), Place(-26, -10, -48, 225), Place(-32, 2, 8, 315)),
)
