"""The floor of the court, the ledges along its sides, and the bridges and slopes between the tiers."""

from kickback.content.levels.hallmarks import spire as p
from kickback.content.levels.hallmarks import temple
from kickback.content.levels.kit import masonry, natural
from kickback.content.levels.kit.forms import arc, band, decal, inlay, oblong, polygon
from kickback.content.levels.spire import plan
from kickback.content.levels.spire.plan import (
    DECK,
    GALLERY,
    LEDGE,
    LEDGE_EDGE,
    LEDGE_END,
    PALACE_FRONT,
    SIDE,
    SUMMIT,
)
from kickback.content.levels.spire.tower import BELFRY_EAVES
from kickback.core.model import Model, group, mirror, row
from kickback.core.mood import Light
from kickback.core.shapes import beam, block, box, prism
from kickback.core.vec import vec

_BRIDGE = 4.6  # Wide.
_CLIMB_RUN = 19.0  # From a ledge to the palace's terrace.

# Each is an x, a z, a width and a depth.
_DRIFTS = (
    *((-17, 37, 16, 7), (15, 37.5, 13, 5), (-9.5, 13, 8, 5), (10, 12.5, 7, 4)),
    *((-12.5, -4, 4, 12), (12.5, -7, 3, 9), (-4, -20, 18, 4), (9, -12.5, 8, 3)),
)


def _floor() -> Model:
    ground = block((-SIDE, -4, plan.NORTH), (SIDE, 0, plan.SOUTH)).paint(p.SLATE)
    way = inlay(oblong(6.0, 15.0)).paint(p.DARK_SLATE) + mirror(inlay(oblong(0.4, 15.0)).at(x=3.2)).paint(
        p.GRANITE
    )
    rings = inlay(polygon(5.0, 8), 2).paint(p.GRANITE) + inlay(polygon(4.5, 8), 3).paint(p.DARK_SLATE)
    snow = group(temple.drift(width, depth).at(x, 0, z) for x, z, width, depth in _DRIFTS)
    return ground + (way + rings).at(z=30.5) + snow


def _gardens() -> Model:
    pines = temple.snowy_pine(10.0).at(-20, 0, 35.5) + temple.snowy_pine(7.0).at(-15.5, 0, 36.3)
    pines += temple.snowy_pine(8.5).at(18, 0, 36)
    rocks = natural.rock(2.6, p.ROCK, 3).at(-12, 0, 36) + natural.rock(2.2, p.ROCK, 8).at(14, 0, 36.4)
    return pines + rocks + mirror(temple.stupa(6.0).at(14.5, 0, 27))


def _ledge() -> Model:
    """Along the east wall, on pillars, with a cloister beneath."""
    middle, length = (PALACE_FRONT + LEDGE_END) / 2, LEDGE_END - PALACE_FRONT
    deck = block((LEDGE_EDGE, LEDGE - DECK, PALACE_FRONT), (SIDE, LEDGE, LEDGE_END)).paint(p.CEDAR)
    lintel = box(0.7, 0.9, length).at(LEDGE_EDGE + 0.25, LEDGE - 0.5, middle).paint(p.LACQUER)
    fillet = box(0.8, 0.14, length).at(LEDGE_EDGE + 0.25, LEDGE - 0.3, middle).paint(p.GOLD)
    pillars = row(temple.pillar(0.42, LEDGE - 0.9).turned(yaw=90), 7, z=7.0).at(LEDGE_EDGE + 0.5, 0, -2.0)
    lamps = row(temple.lantern(1.2), 6, z=7.0).at(LEDGE_EDGE + 0.5, LEDGE - 0.9, -2.0)
    steps = temple.stairs(5.0, LEDGE, 10.5).at(LEDGE_EDGE + 2.5, 0, LEDGE_END)
    rails = temple.rail((LEDGE_EDGE + 0.2, LEDGE, -18), (LEDGE_EDGE + 0.2, LEDGE, 2.5), 6)
    bastion = block((LEDGE_EDGE + 5.0, 0, LEDGE_END), (SIDE, LEDGE, plan.SOUTH)).paint(p.WHITE_STONE)
    return deck + (lintel + fillet).decor() + pillars + lamps + steps + rails + bastion


def _bridge(length: float) -> Model:
    """Runs from left to right on two lacquered bows, with its deck at the origin's height."""
    half, edge = length / 2, _BRIDGE / 2
    deck = block((-half, -DECK, -edge), (half, 0, edge)).paint(p.CEDAR)
    bow = band(arc(length - 1.0, 2.0, 5), arc(length + 0.2, 2.5, 5), 0.4).at(y=-2.8)
    side = (bow + box(length, 0.6, 0.3).at(y=-0.36)).paint(p.LACQUER).decor()
    side += temple.rail((0.2 - half, 0, 0), (half - 0.2, 0, 0), 5)
    return deck + row(side, 2, z=_BRIDGE)


def _bridges() -> Model:
    low, high = LEDGE_EDGE - plan.PLINTH_REACH, -PALACE_FRONT - plan.GALLERY_REACH
    to_ledge = _bridge(low).at(LEDGE_EDGE - low / 2, LEDGE, 5.0)
    to_palace = _bridge(high).turned(yaw=90).at(7.5, GALLERY, PALACE_FRONT + high / 2)
    return mirror(to_ledge + to_palace)


def _flying_slope() -> Model:
    """From the summit, straight down to the way out."""
    top, edge = -plan.SUMMIT_REACH, _BRIDGE / 2
    profile = [(top, SUMMIT), (PALACE_FRONT, GALLERY), (PALACE_FRONT, GALLERY - DECK), (top, SUMMIT - DECK)]
    foot, head = (edge, GALLERY, PALACE_FRONT), (edge, SUMMIT, top)
    stringer = beam(foot, head, 0.35, 0.9).at(y=-0.4).paint(p.LACQUER).decor()
    return prism(profile, _BRIDGE).paint(p.CEDAR) + mirror(stringer + temple.rail(foot, head, 7))


def _climbs() -> Model:
    """From each ledge to the palace's terrace: a slope in the west, and stairs in the east."""
    slope = masonry.slope(4.0, GALLERY - LEDGE, _CLIMB_RUN, p.GRANITE, p.LACQUER)
    steps = temple.stairs(4.0, GALLERY - LEDGE, 14.0)
    return (slope.at(x=2.0 - SIDE) + steps.at(x=SIDE - 2.0)).at(0, LEDGE, PALACE_FRONT)


def _icefall() -> Model:
    """Against the palace, too steep to stand on: surf it from one ledge toward the other."""
    ice = prism([(0.0, 0.0), (6.0, 0.0), (0.0, 9.0)], 36.0).paint(p.ICE)
    cornice = prism([(0.0, 9.4), (0.0, 8.4), (0.7, 8.4)], 36.4).paint(p.SNOW).decor()
    arrow = decal([(0.0, -0.5), (1.1, 0.0), (0.0, 0.5)]).paint(p.JADE)
    arrows = mirror(row(arrow, 3, x=3.0).at(x=-12.0)).turned(pitch=-33.7).at(0, 5.1, 2.66)
    return (ice + cornice + arrows).at(z=PALACE_FRONT)


def _bunting() -> Model:
    eave = (7.6, BELFRY_EAVES, 7.6)
    long = temple.prayer_flags(eave, (SIDE + 1.0, 15.0, plan.SOUTH + 1.0), 3.5)
    short = temple.prayer_flags((11.8, GALLERY - 1.3, 11.8), (SIDE + 1.0, 14.0, plan.SOUTH + 1.0), 2.0)
    return mirror(long + short)


COURT = (
    _floor()
    + _gardens()
    + mirror(_ledge())
    + _bridges()
    + _flying_slope()
    + _climbs()
    + _icefall()
    + _bunting()
)

# Warm pools where the sun comes last: the foot of the stair, the cloisters, and behind the tower.
LAMPS = tuple(
    Light(vec((x * side, 3.5, z)), 11.0, "#ffa050", 0.8)
    for x, z in ((6.6, 25), (26, 15), (26, 1), (26, -13), (8, -16))
    for side in (-1, 1)
)
