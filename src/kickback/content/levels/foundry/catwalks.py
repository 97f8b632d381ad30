"""The loop of catwalks, the ways up to it, and the crane that crosses over it."""

from kickback.content.levels.foundry.furnace import BALCONY_EDGE, TOP_EDGE
from kickback.content.levels.foundry.plan import (
    BAY,
    CRANE,
    CROSSING,
    DECK,
    FURNACE,
    GALLERY,
    LANE,
    LID,
    SIDE,
    TOP,
)
from kickback.content.levels.hallmarks import foundry as p
from kickback.content.levels.kit import masonry
from kickback.content.levels.kit.forms import decal, disc, gem, inlay, line, oblong, post, strut
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import beam, block, box
from kickback.core.vec import Vec3
from kickback.sim.fixtures import PingPong, Platform

_SLAB = 0.3
_GANTRY = 17.0  # Its underside.
_CRADLE = 8.0  # The height of the crane's platform, which a double jump from a gallery reaches.
_CRADLE_SIDE, _EYE_BOLT = 5.0, 2.3
_TRAVEL = 22.5  # Each way from the middle.
_ROUND_TRIP = 20.0  # Seconds.


def _edge(length: float, railed: bool = True) -> Model:
    """From left to right, along the side of a deck. Its railing stops nobody."""
    girder = box(length, 0.62, 0.24).at(y=-0.27).paint(p.COBALT).decor()
    rail = masonry.railing(length - 0.2, 1.0, int(length / 4.0) + 2, p.YELLOW)
    return girder + rail if railed else girder


def _span(west: float, east: float, z: float) -> Model:
    return block((west, DECK - _SLAB, z - LANE / 2), (east, DECK, z + LANE / 2)).paint(p.PLATES)


def _edging(west: float, east: float, z: float, railed: bool = True) -> Model:
    return _edge(east - west, railed).at((west + east) / 2, DECK, z)


def _leg() -> Model:
    shaft = post(0.6, DECK - _SLAB, 0.6).paint(p.COBALT)
    knees = mirror(beam((0, DECK - 1.7, 0), (1.5, DECK - _SLAB, 0), 0.25, 0.25)).paint(p.COBALT)
    return shaft + (knees + post(0.7, 1.1, 0.7).paint(p.STRIPES)).decor()


def _gallery() -> Model:
    """Along the east wall, on brackets. Its edge is open wherever something joins it or lands on it."""
    reach = CROSSING + LANE / 2
    deck = block((GALLERY, DECK - _SLAB, -reach), (SIDE, DECK, reach)).paint(p.PLATES)
    bracket = beam((SIDE, DECK - 1.6, 0), (GALLERY + 0.3, DECK - 0.4, 0), 0.4, 0.4).paint(p.COBALT).decor()
    lamp = box(1.6, 0.14, 0.5).at(GALLERY + 2.0, DECK - _SLAB - 0.07).paint(p.LAMPLIGHT).decor()
    stretches = ((-22, -12, True), (-8, -2, True), (-2, 14, False), (14, 26, True))
    edges = group(_edging(-south, -north, 0, railed) for north, south, railed in stretches)
    ends = row(_edging(GALLERY, SIDE, 0), 2, z=2 * reach)
    return deck + row(bracket, 6, z=BAY) + row(lamp, 5, z=BAY) + edges.turned(yaw=90).at(x=GALLERY) + ends


def _crossing(gap: tuple[float, float]) -> Model:
    """At the south end. The `gap`, on each side of its inner edge, is where a way up arrives."""
    inner, outer = CROSSING - LANE / 2, CROSSING + LANE / 2
    half = _edging(0, gap[0], inner, railed=False) + _edging(*gap, inner) + _edging(0, GALLERY, outer)
    legs = group(_leg().turned(yaw=90).at(x, 0, CROSSING) for x in (8.0, 20.0))
    return _span(-GALLERY, GALLERY, CROSSING) + mirror(half + legs)


def _spur() -> Model:
    """From a gallery to the furnace, straight over the lava."""
    edges = row(_edging(BALCONY_EDGE, GALLERY, FURNACE), 2, z=LANE)
    return _span(BALCONY_EDGE, GALLERY, FURNACE) + edges


def _charging_ramp() -> Model:
    """From the north catwalk to the top of the furnace, over its balcony."""
    foot, head = (0.0, DECK - 0.15, LANE / 2 - CROSSING), (0.0, TOP - 0.15, FURNACE - TOP_EDGE + 0.05)
    stringer = beam(foot, head, 0.24, 0.6).at(x=LANE / 2).paint(p.YELLOW).decor()
    return beam(foot, head, LANE, _SLAB).paint(p.PLATES) + mirror(stringer)


def _ways_up() -> Model:
    stairs = masonry.stairs(LANE, DECK, 9.0, p.STEEL, p.BLUE_PANELS, p.NAVY).turned(yaw=180)
    chute = masonry.slope(LANE, DECK, 16.0, p.STEEL, p.YELLOW).turned(yaw=270)
    return mirror(
        stairs.at(GALLERY - LANE / 2, 0, CROSSING - LANE / 2) + chute.at(GALLERY, 0, LANE - CROSSING)
    )


def _gantry() -> Model:
    depth = 1.8
    zigzag = row(mirror(line((0, 0.2), (1.5, depth - 0.2), 0.22)), 19, x=3.2).at(z=0.72).paint(p.NAVY)
    girder = post(2 * SIDE - 2.0, depth, 1.4).paint(p.YELLOW) + around(zigzag, 2)
    no_perch = post(2 * SIDE, LID - _GANTRY - depth, 1.4).at(y=depth).hidden()
    return (girder + no_perch).at(0, _GANTRY, CRANE)


def _cradle() -> Model:
    slab = box(_CRADLE_SIDE, 0.6, _CRADLE_SIDE).at(y=-0.3).paint(p.STRIPES)
    floor = inlay(oblong(_CRADLE_SIDE - 0.9, _CRADLE_SIDE - 0.9)).paint(p.PLATES)
    beacons = around(gem(0.3, 0.7).at(_EYE_BOLT, -0.8, _EYE_BOLT), 4).paint(p.SIGNAL).decor()
    return (slab + floor + beacons).at(y=_CRADLE)


def _tackle() -> Model:
    """Four cables, under a trolley that runs along the gantry."""
    hook = _GANTRY - 4.0
    slings = around(strut((_EYE_BOLT, _CRADLE + 0.08, _EYE_BOLT), (0, hook, 0), 0.07), 4)
    falls = mirror(strut((0.4, hook, 0), (0.7, _GANTRY - 1.0, 0), 0.07))
    sheave = disc(0.8, 0.5).at(y=hook + 0.3).paint(p.YELLOW)
    trolley = box(3.4, 1.2, 2.2).at(y=_GANTRY - 0.65).paint(p.BLUE_PANELS)
    trolley += around(decal(oblong(2.4, 0.4)).at(0, _GANTRY - 0.7, 1.12), 2).paint(p.SIGNAL)
    return ((slings + falls).paint(p.NAVY) + sheave + trolley).decor()


CATWALKS = (
    mirror(_gallery() + _spur())
    + _crossing((9.0, GALLERY - LANE))
    + _crossing((LANE / 2, GALLERY - 6.0)).turned(yaw=180)
    + _charging_ramp()
    + _ways_up()
    + _gantry()
)

# The two are apart because the grapple sets its rider on a platform's very top.
_RUN = PingPong(Vec3(2 * _TRAVEL, 0.0, 0.0), _ROUND_TRIP, phase=0.1)
CRANE_PARTS = tuple(Platform(part.at(-_TRAVEL, 0, CRANE), _RUN) for part in (_cradle(), _tackle()))
