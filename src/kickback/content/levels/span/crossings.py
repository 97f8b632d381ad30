"""The three gaps. Each has a way round on foot, and a lit one straight across: a sail, fins, and anchors."""

from itertools import pairwise

from kickback.content.levels.kit.forms import drum, gem, inlay, panel, polygon, strut
from kickback.content.levels.span import palette as p
from kickback.content.levels.span.parts import anchor, chevron, gangway, girder, hull, rib, stay_mast
from kickback.content.levels.span.plan import (
    EAST_PIER,
    EYRIE,
    FAR_ANCHOR,
    FERRY_PIER,
    FINS,
    LANDING,
    QUAY,
    ROOST,
    SAIL,
    WEST_PIER,
    Island,
)
from kickback.core.model import IDENTITY, Frame, Model, group, row
from kickback.core.shapes import Pair, beam, box, prism
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.fixtures import PingPong, Platform

Bridge = tuple[Triple, Triple]

EAST_BRIDGES = ((LANDING.at(6.5, -3.5), EAST_PIER.at(-2, 2.5)), (EAST_PIER.at(-2, -2.5), QUAY.at(9.8, 13.5)))
BEAMS = ((QUAY.at(-10, -14), WEST_PIER.at(2, 2.8)), (WEST_PIER.at(2, -2.8), ROOST.at(-10, 14)))
FERRY_BRIDGES = (
    (ROOST.at(9.8, -13.5), FERRY_PIER.at(-2, 2.8)),
    (FERRY_PIER.at(-1.5, -3), EYRIE.at(15.5, 16)),
)

_STEEPNESS = 1.22  # Rise over run: about 51 degrees.
_ABOVE, _BELOW = 6.0, 5.0  # Metres across the sail, on either side of its stripe.
_CROWN = 30.0  # Of the arches.


def _way_round(pier: Island, bridges: tuple[Bridge, Bridge]) -> Model:
    first, second = bridges
    return hull(pier) + stay_mast(pier, 30.0, (first[1], first[0]), second)


def _on_face(x: float) -> Pair:
    return x, -x * _STEEPNESS


def _stripe(high: float, low: float) -> Model:
    (x0, y0), (x1, y1) = _on_face(high), _on_face(low)
    return panel([(x0, y0 + 0.08), (x0, y0 - 0.1), (x1, y1 + 0.08)], 1.0).decor()


def _sail() -> Model:
    """A sheet of copper that rises to the left, slung from the first arch."""
    top, foot = _on_face(-_ABOVE), _on_face(_BELOW)
    profile = panel([top, (top[0], top[1] - 1.5), (foot[0] - 1.0, foot[1] - 0.3), foot], 1.0).paint(
        p.SAILCLOTH
    )
    profile += box(0.7, 2.6, 1.0).at(top[0] - 0.35, top[1]).paint(p.WHITE)
    profile += _stripe(-0.25, 0.25).paint(p.ARC)
    profile += (_stripe(-_ABOVE, 1.2 - _ABOVE) + _stripe(_BELOW - 1.2, _BELOW)).paint(p.ENAMEL)
    line = [vec(knot) for knot in SAIL]
    pieces = group(
        profile.at(z=0.5).placed(Frame(IDENTITY.x, IDENTITY.y, near - far, far))
        for near, far in pairwise(line)
    )
    heads = [(knot + Vec3(top[0] - 0.4, top[1], 0.0)).triple() for knot in line]
    battens = group(
        beam((x + foot[0], y + foot[1] - 0.5, z), (x + top[0] - 2.5, y + top[1] + 2.5, z), 0.7, 0.7)
        for x, y, z in SAIL
    )
    slings = group(strut(head, (-13.0, _CROWN - 5.0, -39.0), 0.1) for head in heads)
    return pieces + (battens.paint(p.ENAMEL) + slings.paint(p.CABLE)).decor()


def _fin(x: float, near: float, far: float) -> Model:
    """Its face is at `x`, toward the middle of the way."""
    half = (near - far) / 2
    plate = prism(
        [(half, -2.0), (half, 5.5), (3 - half, 10.0), (-half, 10.0), (-half, -2.0), (-2.0, -6.0)], 0.7
    )
    band = box(0.78, 2.6, 2 * half + 0.08).at(y=2.0).paint(p.INK)
    edge = beam((0, 5.5, half), (0, 10, 3 - half), 1.0, 0.9) + box(1.0, 0.8, 2 * half + 0.2).at(y=-1.6)
    arrows = row(chevron(1.0, p.ARC).turned(roll=90), 5, z=half / 2.6).at(0.0, 2.0)
    fin = (plate.paint(p.WHITE) + (band + edge.paint(p.COPPER)).decor()).at(x=0.35) + arrows
    middle = (near + far) / 2
    sling = strut((x * 1.15, QUAY.y + 10.0, far + 2), (x * 3, _CROWN - 1.0, WEST_PIER.z), 0.1).paint(p.CABLE)
    return fin.scaled(1.0 if x > 0 else -1.0).at(x, QUAY.y, middle) + sling


def _ferry() -> Model:
    """Its deck is at the origin."""
    deck = drum(3.0, 0.7, top=1.15).at(y=-0.7).paint(p.COPPER)
    paint = (
        inlay(polygon(3.0, 8)).paint(p.ENAMEL) + inlay(polygon(2.4, 8), 2).paint(p.DECK) + chevron(1.2, p.ARC)
    )
    keel = drum(1.0, 1.4, top=2.6).at(y=-2.1).paint(p.WHITE) + gem(0.8, 2.2).at(y=-2.2).paint(p.ARC)
    # Thin paint: the hook feels for a rim just under a platform's very top.
    return deck + (paint.scaled(y=0.5) + keel).decor()


# They pass each other in mid gap, and neither comes near enough to a deck for routes to count on it.
FERRIES = tuple(
    Platform(_ferry().at(x, ROOST.y + 0.5, ROOST.north() - 8.0), PingPong(Vec3(0.0, 5.5, -48.0), 9.0, phase))
    for x, phase in ((-7.0, 0.15), (7.0, 0.65))
)

CROSSINGS = (
    group(gangway(*bridge) for bridge in (*EAST_BRIDGES, *FERRY_BRIDGES))
    + group(girder(*bridge) for bridge in BEAMS)
    + _way_round(EAST_PIER, EAST_BRIDGES)
    + _way_round(WEST_PIER, BEAMS)
    + _way_round(FERRY_PIER, FERRY_BRIDGES)
    + _sail()
    + group(_fin(*fin) for fin in FINS)
    + rib(-39.0, 62.0, _CROWN - 2.0)
    + rib(WEST_PIER.z, 64.0, _CROWN)
    + rib(FAR_ANCHOR[2], 66.0, _CROWN + 9.0)
    + anchor((13.0, 14.0, -39.0), _CROWN - 5.0)
    + anchor((-14.0, 15.0, WEST_PIER.z), _CROWN - 3.0)
    + anchor(FAR_ANCHOR, _CROWN + 9.0)
)
