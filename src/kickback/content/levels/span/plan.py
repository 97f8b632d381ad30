"""Where everything is. The room runs north from its gate, over three gaps and three islands."""

from typing import NamedTuple

from kickback.core.shapes import Pair
from kickback.core.vec import Triple


class Island(NamedTuple):
    """An oblong deck with its corners cut off."""

    x: float
    y: float
    z: float
    half_width: float
    half_length: float
    cut: float

    def at(self, x: float = 0.0, z: float = 0.0, up: float = 0.0) -> Triple:
        return self.x + x, self.y + up, self.z + z

    def south(self) -> float:
        return self.z + self.half_length

    def north(self) -> float:
        return self.z - self.half_length

    def outline(self, inset: float = 0.0) -> list[Pair]:
        """About its middle, anticlockwise from the east end of its south side. They are (x, z)."""
        x, z, cut = self.half_width - inset, self.half_length - inset, self.cut - 0.586 * inset
        east = [(x - cut, z), (x, z - cut), (x, cut - z), (x - cut, -z)]
        return [*east, *((-across, along) for across, along in reversed(east))]


LANDING = Island(0, 0, -6, 10, 7, 4)
QUAY = Island(0, -4, -87, 14, 18, 6)
ROOST = Island(0, -4, -183, 14, 18, 6)
EYRIE = Island(0, 2, -287, 21, 22, 9)
ISLANDS = (LANDING, QUAY, ROOST, EYRIE)

# The piers at which the bridges turn.
EAST_PIER = Island(31, -2, -40, 5, 5, 3)
WEST_PIER = Island(-32, -2.5, -135, 5, 5, 3)
FERRY_PIER = Island(35, -1, -229, 5, 5, 3)

WAY_IN, WAY_OUT = (0, 0, 0), (0, EYRIE.y, EYRIE.north() + 1)
SIDE, LID = 44.0, 42.0
CATCH = -21.0  # Whoever falls this low is put back.
CLOUD_TOPS = -30.0

SAIL = ((-1.0, -1.2, -15.0), (-1.0, -2.8, -31.0), (-1.0, -2.8, -47.0), (-1.0, -1.0, -63.0))  # Its stripe.
FINS = ((-2.2, -107.0, -123.0), (2.2, -125.0, -142.0), (-2.2, -144.0, -161.0))  # Each face's X, and its ends.
FAR_ANCHOR = (0.0, 17.0, -258.0)
