"""The Descent's measures. The shaft is an octagon, whose sides are numbered leftward from the north."""

from collections.abc import Iterable

from kickback.content.levels.kit.forms import storey
from kickback.core.model import Model, group
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import Vec3

# Metres from the shaft's axis to the middle of a side.
CAGE, BRINK, WALL = 10.5, 18.0, 28.0
TOP, LID = 34.0, 30.0
BELLS, BRAKES, FURNACES, PIT = 0.0, -42.0, -84.0, -118.0  # The heights of its floors.
GALLERY, LOFT = 6.5, 13.0  # Above a floor.
PIT_MIDDLE, PIT_WALL = Vec3(0.0, PIT, -16.0), 30.0

SIDES, GATES, CORNERS = range(8), range(0, 8, 2), range(1, 8, 2)  # The cage is open toward its gates.
HALF_SIDE = 0.41421356237  # For each metre out.
TO_A_CORNER = 1.08239220029


def on_sides(model: Model, sides: Iterable[float]) -> Model:
    """Copies of what is modelled for the north side."""
    return group(model.turned(yaw=45.0 * side) for side in sides)


def segment(inner: float, outer: float, low: float, high: float) -> Model:
    """The north side of a ring."""
    corners = [(-inner, inner), (inner, inner), (outer, outer), (-outer, outer)]
    return storey([(x * HALF_SIDE, -reach) for x, reach in corners], low, high)


def spot(side: float, reach: float, height: float, along: float = 0.0) -> Vec3:
    """So far out toward a side, and along it to the right."""
    outward = direction(45.0 * side * DEGREE)
    return (outward * reach + outward.rightward() * along).raised(height)
