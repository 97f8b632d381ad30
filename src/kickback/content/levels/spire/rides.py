"""The quick ways up: pads, two lifts, two sweepers, and three lotuses that ride a tilted ring round the tower."""

from itertools import pairwise

from kickback.content.levels.hallmarks import spire as p
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.forms import drum, inlay, polygon, strut
from kickback.content.levels.spire.plan import BALCONY_X, GALLERY, LEDGE, SUMMIT
from kickback.core.model import Model, group
from kickback.core.vec import Vec3, vec
from kickback.sim.fixtures import Orbit, PingPong, Platform
from kickback.sim.movement.pads import Pad

PADS = (
    # From the court to the ledges, and from behind the tower right up to the palace's terrace.
    *(Pad(vec((17 * side, 0, 11)), vec((28.5 * side, LEDGE, 11)), clearance=3.0) for side in (-1, 1)),
    *(Pad(vec((15 * side, 0, -16)), vec((15 * side, GALLERY, -30)), clearance=3.0) for side in (-1, 1)),
    # From the ledges to the gallery and the balcony.
    Pad(vec((-26, LEDGE, -3)), vec((-7.5, GALLERY, -3)), clearance=3.0),
    Pad(vec((26, LEDGE, -11)), vec((BALCONY_X, GALLERY, -1)), clearance=3.5),
    # From the pier to the summit.
    Pad(vec((-15, GALLERY, 3)), vec((-4, SUMMIT, 2)), clearance=3.0),
)

_RADIUS, _THICKNESS = 1.9, 0.45
_RING_MIDDLE = 21.0
_RING = (Vec3(0.0, -10.0, 21.5), Vec3(21.5, 0.0, 0.0))  # Lowest in the south, and rising past the balcony.
_RING_SEGMENTS = 36
_LAP = 26.0  # Seconds.


def _lotus() -> Model:
    """Its top is at the origin."""
    bowl = drum(_RADIUS * 0.6, _THICKNESS, top=1 / 0.6).at(y=-_THICKNESS).paint(p.GOLD)
    rim = drum(_RADIUS + 0.03, 0.12).at(y=-0.16).paint(p.JADE).decor()
    top = inlay(polygon(_RADIUS - 0.15, 8)).paint(p.DARK_SLATE) + inlay(polygon(0.5, 8), 2).paint(p.JADE)
    return bowl + rim + top


def _track() -> Model:
    ring = Orbit(*_RING, period=_RING_SEGMENTS)
    knots = [ring.offset(float(n)).raised(_RING_MIDDLE - _THICKNESS - 0.2) for n in range(_RING_SEGMENTS + 1)]
    return group(strut(a.triple(), b.triple(), 0.2) for a, b in pairwise(knots)).paint(p.GOLD)


# Each starts in mid air, so that no route counts on it.
LIFTS = tuple(
    Platform(_lotus().at(21.2 * side, 0.5, -23.2), PingPong(Vec3(0.0, GALLERY - 0.5, 0.0), 11.0, phase))
    for side, phase in ((-1, 0.3), (1, 0.7))
)
SWEEPERS = tuple(
    Platform(_lotus().at(-21.2, LEDGE, z), PingPong(Vec3(42.4, 0.0, 0.0), 16.0, phase))
    for z, phase in ((17.5, 0.12), (22.0, 0.62))
)
ORBITERS = tuple(Platform(_lotus().at(y=_RING_MIDDLE), Orbit(*_RING, _LAP, n / 3)) for n in range(3))

RIDES = _track() + group(jump_pad(pad, p.INDIGO, p.JADE) for pad in PADS)
