"""The pagoda: a stone plinth, two lacquered storeys, the balcony, and the bell on the summit."""

from itertools import pairwise

from kickback.content.levels.hallmarks import spire as p
from kickback.content.levels.hallmarks import temple
from kickback.content.levels.kit import fittings, masonry, sacred
from kickback.content.levels.kit.forms import drum, gem, hoop, inlay, oblong, polygon, post
from kickback.content.levels.spire.plan import (
    BALCONY_RADIUS,
    BALCONY_X,
    DECK,
    GALLERY,
    GALLERY_REACH,
    LEDGE,
    LID,
    PLINTH_REACH,
    SUMMIT,
    SUMMIT_REACH,
)
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import beam, block

BELFRY_EAVES = SUMMIT + 8.0

_OVERHANG, _FALL = 2.0, 1.1  # Of the eaves round each deck.
_STAIR_RUN, _STAIR_WIDTH = 11.0, 3.6


def _corner_rails(reach: float, length: float) -> Model:
    """The middle of each side is left open, for bridges and leaps."""
    edge = reach - 0.2
    return around(mirror(temple.rail((edge - length, 0, edge), (edge, 0, edge), 2)), 4)


def _plinth() -> Model:
    side = 2 * PLINTH_REACH
    body = post(side, LEDGE - 0.2, side).paint(p.WHITE_STONE) + post(side, 0.2, side).at(y=LEDGE - 0.2).paint(
        p.SLATE
    )
    footing = post(side + 0.7, 1.3, side + 0.7, top=(0.98, 0.98)).paint(p.GRANITE).decor()
    windows = mirror(row(temple.window(1.1, 2.0), 2, x=3.0).at(8.6, 2.3))
    face = (windows + temple.frieze(side, 12).at(y=LEDGE - 0.2)).at(z=PLINTH_REACH)
    return body + footing + around(face, 4) + _corner_rails(PLINTH_REACH, 4.0).at(y=LEDGE)


def _great_stair() -> Model:
    """Two flights, and between them a ramp to slide down."""
    flights = mirror(temple.stairs(_STAIR_WIDTH, LEDGE, _STAIR_RUN).at(x=_STAIR_WIDTH))
    ramp = masonry.slope(_STAIR_WIDTH, LEDGE, _STAIR_RUN + 0.5, p.DARK_SLATE, p.GOLD)
    return (flights + ramp + mirror(temple.stone_lamp().at(6.6, 0, _STAIR_RUN))).at(z=PLINTH_REACH)


def _storey(half: float, height: float, deck: float) -> Model:
    """Its walls, and the deck that they carry, which reaches `deck` each way."""
    clear, bay = height - _FALL - 0.8, 2 * half / 3
    walls = post(2 * half, height - DECK, 2 * half).paint(p.CRIMSON)
    dado = post(2 * half + 0.2, 1.0, 2 * half + 0.2).paint(p.LIMEWASH).decor()
    screens = row(temple.screen(bay - 1.6, 3.2), 3, x=bay).at(0, 1.6, half)
    pillars = group(drum(0.45, clear, sides=4).at(bay * n - half, 0, half) for n in range(3)).paint(p.LACQUER)
    corbel = beam((0, clear - 2.2, half), (0, clear + 0.1, deck - 0.6), 0.4, 0.45).paint(p.GOLD)
    face = (
        screens
        + (pillars + row(corbel, 4, x=bay)).decor()
        + temple.frieze(2 * half, 6).at(0, clear - 0.6, half)
    )
    floor = post(2 * deck, 0.2, 2 * deck).at(y=height - 0.2).paint(p.CEDAR)
    lamp = temple.lantern(1.4).at(deck + _OVERHANG - 0.3, height - _FALL - 0.4, deck + _OVERHANG - 0.3)
    eaves = temple.eaves(deck, deck, _OVERHANG, _FALL).at(y=height - _FALL - 0.2)
    return walls + dado + around(face + lamp, 4) + floor + eaves + _corner_rails(deck, 2.6).at(y=height)


def _balcony() -> Model:
    """Eight-sided, and held out toward the sunrise on a lotus of gold."""
    deck = drum(BALCONY_RADIUS, DECK).at(y=0.02 - DECK).paint(p.SLATE)
    rim = drum(BALCONY_RADIUS + 0.15, 0.6).at(y=-DECK - 0.1).paint(p.LACQUER)
    bowl = drum(2.0, 2.4, top=3.3).at(y=-DECK - 2.5).paint(p.GOLD_TILES)
    pendant = temple.lantern(1.5).at(y=-DECK - 2.3)
    wheel = inlay(polygon(2.0, 8)).paint(p.DARK_SLATE)
    wheel += around(inlay([(-0.7, 2.3), (0.7, 2.3), (0.0, 4.4)]), 8).paint(p.DARK_SLATE)
    corners = [(x, 0.0, z) for x, z in polygon(BALCONY_RADIUS - 0.2, 8)]
    rails = group(temple.rail(a, b, 2) for a, b in pairwise(corners[-3:] + corners[:3]))
    props = row(beam((-8.5, -7.5, 0), (-1.5, -2.2, 0), 0.6, 0.7), 2, z=4.3).paint(p.LACQUER)
    return (deck + bowl + (rim + props).decor() + pendant + wheel.at(y=0.02) + rails).at(BALCONY_X, GALLERY)


def _pier() -> Model:
    """Clear of the summit's eaves, for the pad that throws over them."""
    deck = block((-17.0, GALLERY - DECK, 0.5), (-GALLERY_REACH, GALLERY, 5.5)).paint(p.CEDAR)
    trim = block((-17.15, GALLERY - DECK - 0.1, 0.35), (-GALLERY_REACH, GALLERY - 0.1, 5.65))
    prop = beam((-6.5, GALLERY - 5.0, 2.2), (-15.5, GALLERY - DECK, 2.2), 0.6, 0.7)
    return deck + (trim + prop).paint(p.LACQUER).decor()


def _belfry() -> Model:
    """Open on every side, under three roofs and a mast."""
    height = BELFRY_EAVES - SUMMIT
    pillars = around(temple.pillar(0.5, height - 1.0).turned(yaw=-45).at(5.2, 0, 5.2), 4)
    lintels = around(post(11.6, 0.7, 0.6).at(0, height - 1.5, 5.2), 4).paint(p.LACQUER).decor()
    bell = sacred.bell(1.9, p.BRONZE, p.LACQUER).at(y=height - 0.9)
    floor = inlay(oblong(9.0, 9.0)).paint(p.DARK_SLATE) + inlay(polygon(3.6, 8), 2).paint(p.SLATE)
    lamps = around(temple.lantern(1.3).at(7.4, height - 0.2, 7.4), 4)
    crown, y = temple.eaves(4.6, 4.6, 3.2, 1.7).at(y=height), height + 1.7
    for half, reach in ((3.4, 2.6), (2.3, 2.1)):
        lights = around(row(temple.screen(half * 0.6, 1.3), 2, x=half).at(0, 0.5, half), 4)
        crown += (post(2 * half, 3.0, 2 * half).paint(p.CRIMSON) + lights).at(y=y)
        crown += temple.eaves(half - 0.5, half - 0.5, reach + 0.5, 1.5).at(y=y + 3.0)
        y += 4.5
    rings = group(drum(1.2 - 0.17 * n, 0.25, sides=6).at(y=2.4 + 0.8 * n) for n in range(5))
    mast = drum(2.5, 1.8, sides=4, top=0.15) + drum(0.25, 7.5, sides=4) + rings
    jewel = gem(0.7, 2.2, sides=6).paint(p.LANTERN) + hoop(1.4, 0.2, 0.2, segments=10).paint(p.GOLD)
    crown += (mast.paint(p.GOLD) + jewel.at(y=8.4)).at(y=y).decor()
    no_perch = post(15.6, LID - BELFRY_EAVES, 15.6).at(y=height).hidden()
    return (pillars + lintels + bell + floor + lamps + crown + no_perch).at(y=SUMMIT)


def _hangings() -> Model:
    return mirror(fittings.banner(1.5, 5.0, p.SAFFRON, p.CRIMSON).at(4.5, SUMMIT - 1.6, SUMMIT_REACH + 1.6))


TOWER = (
    _plinth()
    + _great_stair()
    + _storey(6.5, GALLERY - LEDGE, GALLERY_REACH).at(y=LEDGE)
    + _storey(5.0, SUMMIT - GALLERY, SUMMIT_REACH).at(y=GALLERY)
    + _balcony()
    + _pier()
    + _belfry()
    + _hangings()
)
