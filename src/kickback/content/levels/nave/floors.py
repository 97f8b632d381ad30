"""What is walked on, from the bed up to the organ loft, and the water that takes it a height at a time."""

from kickback.content.levels.kit import masonry
from kickback.content.levels.kit.forms import (
    EIGHTH,
    arc,
    band,
    decal,
    drum,
    inlay,
    lancet,
    oblong,
    polygon,
    post,
    storey,
)
from kickback.content.levels.nave import palette as p
from kickback.content.levels.nave.plan import (
    BAY,
    BRIDGE,
    CHANCEL,
    CHOIR,
    FONT,
    GALLERY,
    LOFT,
    NARTHEX,
    NORTH,
    SCREEN,
    SHALLOWS,
    SIDE,
    SOUTH,
    TIDES,
    VESSEL,
)
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import block, sphere
from kickback.core.vec import Vec3
from kickback.sim.zones import Liquid, Push

_HIGH_WATER = SHALLOWS + TIDES[-1]
_SLIP = 4.4  # Half the width of each slipway.
_SLIP_TOP = 21.0
_STAIR_FOOT = -18.0  # Of the slopes to the loft.
_DECK = 2.6  # Half the width of a bridge.
_HATCH, _SHAFT = 3.0, 4.0  # Half the width of the way out, inside and out.
_SPOUTS = ((12.5, 24.0), (13.0, -20.0))
_TOMBS = ((8.5, 18.5), (12.0, 8.0), (12.0, -8.0))

_CRYPT = masonry.niche(2.0, 4.5, p.VERDIGRIS, p.SHADE)
_CRYPT += decal(lancet(0.5, 3.0)).at(0, 0.9, 0.14).paint(p.GLIMMER)


def _terrace(west: float, north: float, east: float, south: float, height: float, top: Material) -> Model:
    courses = ((-2.0, _HIGH_WATER + 0.3, p.WEEDY), (_HIGH_WATER + 0.3, height - 0.3, p.DEEP_STONE))
    body = group(
        block((west, low, north), (east, min(high, height - 0.3), south)).paint(stone)
        for low, high, stone in courses
        if low < height
    )
    return body + block((west, height - 0.3, north), (east, height, south)).paint(top)


def _facing(length: float, niches: int) -> Model:
    """For a gallery's face: the lit arches of a crypt, which show how high the water stands."""
    cornice = block((-length / 2, GALLERY - 0.6, 0), (length / 2, GALLERY - 0.02, 0.25)).paint(p.PEARL)
    return (row(_CRYPT, niches, x=length / niches) + cornice).decor()


def _round_the_shaft(low: float, high: float) -> Model:
    """A slab as wide as the vessel, but for the way out."""
    north, south = -BRIDGE - _SHAFT, -BRIDGE + _SHAFT
    ends = block((-_SLIP_TOP, low, SCREEN), (_SLIP_TOP, high, north))
    ends += block((-_SLIP_TOP, low, south), (_SLIP_TOP, high, NARTHEX))
    return ends + mirror(block((_SHAFT, low, north), (_SLIP_TOP, high, south)))


def _gallery() -> Model:
    """The east one. A slipway cuts through it, and a slope climbs from it to the loft."""
    walk = _terrace(VESSEL, _SLIP, SIDE, NARTHEX, GALLERY, p.CHEQUER)
    walk += _terrace(VESSEL, SCREEN, SIDE, -_SLIP, GALLERY, p.CHEQUER)
    walk += _terrace(_SLIP_TOP, -_SLIP, SIDE, _SLIP, GALLERY, p.CHEQUER)
    slipway = masonry.slope(2 * _SLIP, GALLERY, 13.0, p.PAVING, p.VERDIGRIS).turned(yaw=-90).at(x=_SLIP_TOP)
    climb = masonry.slope(6.5, LOFT - GALLERY, _STAIR_FOOT - SCREEN, p.PAVING, p.VERDIGRIS)
    faces = group(_facing(BAY - 3.0, 3).turned(yaw=-90).at(VESSEL, 0, z) for z in (-24, -12, 12, 24))
    return walk + slipway + climb.at(SIDE - 3.25, GALLERY, SCREEN) + faces


def _ends() -> Model:
    narthex = _terrace(-SIDE, NARTHEX, SIDE, SOUTH, GALLERY, p.CHEQUER)
    narthex += masonry.slope(2 * _SLIP, GALLERY, 14.0, p.PAVING, p.VERDIGRIS).turned(yaw=180).at(z=NARTHEX)
    narthex += mirror(_facing(11.0, 4).turned(yaw=180).at(10.2, 0, NARTHEX))
    choir = _terrace(-VESSEL, SCREEN, VESSEL, CHANCEL, CHOIR, p.PAVING)
    choir += mirror(masonry.slope(5.0, CHOIR, 5.0, p.PAVING, p.VERDIGRIS).at(7.5, 0, CHANCEL))
    return narthex + choir + _terrace(-SIDE, NORTH, SIDE, SCREEN, LOFT, p.CHEQUER)


def _bridge(west: float, east: float) -> Model:
    """Its arch is only for show, so that whatever floats passes under it at any tide."""
    span = east - west
    deck = block((-span / 2, GALLERY - 0.4, -_DECK), (span / 2, GALLERY, _DECK)).paint(p.PAVING)
    under = arc(span, 3.4, 8)
    side = band([(x, y + 1.8) for x, y in under], [(x, GALLERY - 0.4) for x, _ in under], 0.4).paint(p.STONE)
    side += block((-span / 2, GALLERY - 0.45, -0.3), (span / 2, GALLERY + 0.12, 0.3)).paint(p.VERDIGRIS)
    return (deck + around(side.at(z=_DECK).decor(), 2)).at(x=(west + east) / 2)


def _font() -> Model:
    """Its drain is the way out."""

    def quarter(hole: float, reach: float, low: float, high: float) -> Model:
        corner, middle = reach * EIGHTH, reach * (1 + EIGHTH) / 2
        rim = [(middle, middle), (corner, reach), (-corner, reach), (-middle, middle)]
        return storey([(-hole, hole), (hole, hole), *rim], low, high)

    wall, side = FONT - 0.7, FONT * EIGHTH
    body = quarter(_SHAFT, wall, 0, GALLERY - 0.4).paint(p.FLUTED)
    body += quarter(_HATCH, FONT, GALLERY - 0.4, GALLERY + 0.01).paint(p.PEARL)
    ripples = group(inlay(oblong(6.4 - 1.6 * n, 0.35)).at(0, GALLERY + 0.01, 4.0 + n) for n in range(3))
    arches = row(_CRYPT, 2, x=2.6).at(0, 0.3, wall)
    lip = block((-side, GALLERY - 0.55, FONT - 0.2), (side, GALLERY + 0.1, FONT + 0.15)).paint(p.COPPER)
    return around(body + ripples.paint(p.VERDIGRIS), 4) + around(arches + lip.decor(), 8)


def _tomb() -> Model:
    """An island until the last tide."""
    chest = post(3.2, CHOIR - 0.3, 5.0).paint(p.STONE) + post(3.6, 0.3, 5.4).at(y=CHOIR - 0.3).paint(p.PEARL)
    sleeper = inlay(lancet(1.5, 3.0)).turned(yaw=180).at(0, CHOIR, -1.0) + sphere(0.3, sides=6).at(
        0, CHOIR, -1.6
    )
    return chest + sleeper.paint(p.VERDIGRIS).decor()


def _spout(x: float, z: float) -> Push:
    """It stands clear of the highest tide, so that it throws swimmers as well as waders onto the gallery."""
    jet = drum(1.3, _HIGH_WATER + 1.2, top=0.8).at(x, 0, z).paint(p.SPRAY)
    return Push(jet, Vec3(6.5 if x > 0 else -6.5, 15.5, 0.0))


_FALLEN_LID = masonry.slope(3.6, CHOIR, 5.0, p.PEARL, p.VERDIGRIS).at(_TOMBS[0][0], 0, _TOMBS[0][1] + 2.7)
_SPOUT_MOUTH = drum(2.0, 0.45, top=0.8).paint(p.COPPER) + inlay(polygon(1.4, 8)).at(y=0.45).paint(p.GLIMMER)

FLOORS = (
    _round_the_shaft(-2.0, 0.0).paint(p.BED)
    + mirror(_gallery() + _bridge(FONT, VESSEL).at(z=-BRIDGE))
    + _ends()
    + _bridge(-VESSEL, VESSEL).at(z=BRIDGE)
    + _font().at(z=-BRIDGE)
    + mirror(group(_tomb().at(x, 0, z) for x, z in _TOMBS))
    + mirror(_FALLEN_LID)
    + mirror(group(_SPOUT_MOUTH.at(x, 0, z) for x, z in _SPOUTS)).decor()
)
WATER = Liquid(_round_the_shaft(-TIDES[-1] - 1.0, SHALLOWS).paint(p.WATER), tidal=True, buoyant=True)
SPOUTS = tuple(_spout(x * side, z) for x, z in _SPOUTS for side in (-1, 1))
