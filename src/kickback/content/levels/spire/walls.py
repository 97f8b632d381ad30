"""The walls and gates of the court, the palace that closes its north end, and the unseen box round it all."""

from kickback.content.levels.hallmarks import spire as p
from kickback.content.levels.hallmarks import temple
from kickback.content.levels.kit import fittings, passage
from kickback.content.levels.kit.forms import decal, hoop, panel, polygon, post, spokes
from kickback.content.levels.spire.plan import GALLERY, LEDGE, LID, NORTH, PALACE_FRONT, SIDE, SOUTH
from kickback.core.material import Material
from kickback.core.model import Model, mirror, row
from kickback.core.shapes import block

_THICKNESS = 1.6
_HOLE = passage.WIDTH / 2 + 0.01
_PASSAGE_LENGTH = 36.0


def _pierced(half: float, low: float, high: float, depth: float) -> Model:
    """A wall behind Z = 0, with a hole for a passage whose sill is the origin."""
    wall = mirror(block((_HOLE, low, -depth), (half, high, 0)))
    wall += block((-_HOLE, passage.HEIGHT + 0.01, -depth), (_HOLE, high, 0))
    return wall + block((-_HOLE, low, -depth), (_HOLE, -1.0, 0))


def _coping(length: float) -> Model:
    """A little roof for the top of a wall, with snow along its ridge."""
    tiles = panel([(-1.3, 0.0), (1.3, 0.0), (0.5, 0.55), (-0.5, 0.55)], length).paint(p.GOLD_TILES)
    snow = panel([(-0.6, 0.55), (0.6, 0.55), (0.0, 0.95)], length).paint(p.SNOW)
    return (tiles + snow).turned(yaw=90).at(z=-_THICKNESS / 2).decor()


def _gate(half: float, height: float, walls: Material) -> Model:
    """A porch on two pillars, with a gold sun over it."""
    porch = temple.eaves(4.2, 0.5, 1.5, 1.0).at(0, 7.2, 0.0).decor()
    posts = mirror(temple.pillar(0.4, 6.9).at(3.6, 0, 0.1) + temple.lantern(1.3).at(5.2, 7.0, 1.4))
    lintel = post(8.6, 0.8, 0.5).at(0, passage.HEIGHT + 0.02, 0.2).paint(p.LACQUER).decor()
    sun = decal(polygon(0.8, 8)) + spokes(decal([(-0.24, 1.0), (0.24, 1.0), (0.0, 1.7)]), 10)
    sun = sun.at(0, 10.0, 0.08).paint(p.GOLD) + mirror(temple.screen(1.8, 1.8).at(3.8, 9.1))
    flags = mirror(fittings.banner(1.3, 5.5, p.SAFFRON, p.CRIMSON).at(half - 1.3, height - 2.0))
    top = temple.frieze(2 * half, 8).at(y=height) + temple.roof(half - 1, 3.0, 3.0, 3.2).at(
        0, height + 0.3, -4.0
    )
    top += row(temple.finial(3.0), 3, x=half - 4.0).at(0, height + 4.4, -4.0)
    return _pierced(half, -1.5, height, 8.0).paint(walls) + porch + posts + lintel + sun + flags + top


def _south() -> Model:
    """Built facing +Z, as is each wall. The passage runs out under a long roof."""
    length = SIDE - 8.0
    flank = block((-length / 2, 0, -_THICKNESS), (length / 2, 9.0, 0)).paint(p.LIMEWASH)
    flank += (temple.frieze(length, 10) + _coping(length)).at(y=9.0) + row(
        temple.window(1.2, 2.2), 4, x=4.5
    ).at(-2.5, 3.2)
    cover = temple.roof(3.4, 13.0, 1.6, 2.4).at(0, 7.2, -_PASSAGE_LENGTH + 13.5)
    return _gate(8.0, 13.0, p.CRIMSON) + mirror(flank.at(x=8.0 + length / 2)) + cover


def _watchtower(height: float) -> Model:
    top = temple.roof(2.6, 2.6, 2.4, 2.6).at(y=height + 0.9) + temple.finial(2.6).at(y=height + 4.0)
    return temple.hall(3.5, height, 3.5, p.LIMEWASH, 2) + top


def _west() -> Model:
    length, height = SOUTH - NORTH, LEDGE + 5.0
    wall = block((-length / 2, 0, -_THICKNESS), (length / 2, height, 0)).paint(p.LIMEWASH)
    below = row(temple.screen(3.0, 2.8), 6, x=7.0).at(4.0, 1.5)
    above = row(temple.window(1.2, 1.9), 6, x=7.0).at(-13.5, LEDGE + 1.1)
    return wall + (temple.frieze(length, 24) + _coping(length)).at(y=height) + below + above


def _east() -> Model:
    """Round windows let the sunrise into the cloister, and a parapet lets it over the ledge."""
    bay, radius, length = 7.0, 2.5, SOUTH - NORTH
    middle = 0.6 + radius
    ring = hoop(radius, 0.35, _THICKNESS + 0.2, segments=12).paint(p.LACQUER).decor()
    spandrel = panel([(radius, radius), (radius * 0.42, radius), (radius, radius * 0.42)], _THICKNESS)
    opening = (ring + mirror(spandrel + spandrel.scaled(y=-1.0))).at(0, middle, -_THICKNESS / 2)
    pier = block((radius, 0.6, -_THICKNESS), (bay / 2, middle + radius, 0))
    ends = block((17.0, 0.6, -_THICKNESS), (length / 2, middle + radius, 0))
    ends += block((-length / 2, 0.6, -_THICKNESS), (-25.0, middle + radius, 0))
    head = block((-length / 2, middle + radius, -_THICKNESS), (length / 2, LEDGE + 0.7, 0))
    sill = block((-length / 2, 0, -_THICKNESS), (length / 2, 0.6, 0)).paint(p.GRANITE)
    wall = row(opening + mirror(pier), 6, x=bay).at(x=-4.0) + ends + head
    return wall.paint(p.LIMEWASH) + sill + _coping(length).at(y=LEDGE + 0.7)


def _palace() -> Model:
    """Its lower storeys are the terrace, and its red keep holds the way out."""
    body = block((-SIDE, 0, NORTH), (SIDE, GALLERY - 0.2, PALACE_FRONT)).paint(p.LIMEWASH)
    terrace = block((-SIDE, GALLERY - 0.2, NORTH), (SIDE, GALLERY, PALACE_FRONT)).paint(p.SLATE)
    front = temple.frieze(2 * SIDE, 24).at(y=GALLERY - 0.2) + row(temple.window(1.3, 2.2), 11, x=5.0).at(
        y=10.6
    )
    rails = mirror(temple.rail((10.2, GALLERY, -0.2), (18.5, GALLERY, -0.2), 4))
    wing = temple.hall(11.0, 9.0, 6.0, p.LIMEWASH, 5).at(21.0, GALLERY, NORTH - 6.0)
    wing += block((10.0, GALLERY, NORTH - 1.0), (SIDE, GALLERY + 8.7, NORTH - 0.02)).paint(p.LIMEWASH)
    wing += temple.roof(5.0, 2.5, 2.4, 2.6).at(21.0, GALLERY + 10.0, NORTH - 6.0)
    keep = _gate(10.0, 15.0, p.CRIMSON).at(0, GALLERY, NORTH)
    return body + terrace + (front + rails).at(z=PALACE_FRONT) + mirror(wing) + keep


def _enclosure() -> Model:
    sides = mirror(block((SIDE, -4, NORTH - 8.0), (SIDE + 8.0, LID, SOUTH + 8.0)))
    south = _pierced(SIDE, -4.0, LID, 8.0).turned(yaw=180).at(z=SOUTH)
    north = _pierced(SIDE, -4.0, LID - GALLERY, 8.0).at(0, GALLERY, NORTH)
    return (sides + south + north).hidden()


_MIDDLE = (NORTH + SOUTH) / 2

WALLS = (
    _south().turned(yaw=180).at(z=SOUTH)
    + _west().turned(yaw=90).at(-SIDE, 0, _MIDDLE)
    + _east().turned(yaw=-90).at(SIDE, 0, _MIDDLE)
    + _palace()
    + mirror(_watchtower(15.0).turned(yaw=180).at(SIDE + 3.5, 0, SOUTH + 3.5))
    + mirror(_watchtower(26.0).at(SIDE + 3.5, 0, NORTH + 4.5))
    + _enclosure()
)
