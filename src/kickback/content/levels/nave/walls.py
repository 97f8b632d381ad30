"""The arcades, the glass, what is left of the vault, and the unseen box that keeps everyone inside."""

from itertools import pairwise

from kickback.content.levels.kit import masonry
from kickback.content.levels.kit.forms import (
    band,
    decal,
    diamond,
    drum,
    lancet,
    ogive,
    panel,
    polygon,
    post,
    sheet,
)
from kickback.content.levels.nave import palette as p
from kickback.content.levels.nave.plan import BAY, EAVES, GALLERY, LID, NORTH, PIERS, SIDE, SKY, SOUTH, VESSEL
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import block

_PIER = 1.35  # Its radius.
_SPRING = 17.0  # Of the arcades' arches.
_VAULT_RISE = 19.0
_COURSES = 5  # In each half of the vault.
_HOLE = (8.0, 31.0, 41.0)  # Half its width, and its north and south edges.

# For each bay, from north to south: how many courses of the vault still stand, on the west and on the east.
_WEB = ((2, 3), (3, 1), (1, 0), (4, 1), (2, 2), (3, 3))


def sea_light(width: float, height: float, rng: Rng) -> Model:
    """One light of a window: waves of glass that pale toward its head, and a fish or two."""
    half, step = width / 2, (height - width) / len(p.GLASS)
    panes = [decal(lancet(width, width * 1.2)).at(y=height - width * 1.2).paint(p.GLASS[-1])]
    for n, glass in enumerate(p.GLASS):
        low, high, crest = n * step, (n + 1) * step - 0.14, step * 0.4
        wave = [(-half, low), (0, low + crest * bool(n)), (0, high + crest), (-half, high)]
        panes.append(mirror(decal(wave)).at(z=0.02).paint(glass))
    fish = decal(diamond(0.6, 0.3)) + decal([(-0.5, -0.16), (-0.25, 0), (-0.5, 0.16)])
    for n in (1, 3):
        swimming = fish.scaled(width, width).turned(roll=rng.between(-40, 40) + 180 * rng.below(2))
        panes.append(swimming.at(0, step * (n + rng.between(-0.5, 1.0)), 0.05).paint(p.FISH))
    return group(panes)


def _window(rng: Rng) -> Model:
    lights = group(sea_light(2.1, tall, rng).at(x, 0.4) for x, tall in ((-2.4, 11.5), (0, 14.0), (2.4, 11.5)))
    return masonry.niche(7.6, 15.4, p.PEARL, p.SHADE) + lights.at(z=0.15)


def _kelp(length: float, rng: Rng) -> Model:
    """A few strands, which hang from the origin."""
    strands = []
    for x in (-0.7, 0.0, 0.7):
        drop, sway = length * rng.between(0.5, 1.0), rng.between(-0.4, 0.4)
        strands.append(sheet([(x - 0.3, 0), (x + sway - 0.35, -drop * 0.6), (x, -drop), (x + 0.3, 0)]))
    return group(strands).paint(p.KELP)


def _pier() -> Model:
    """A cluster of shafts, of which the inmost runs on up to the vault."""
    base = drum(_PIER + 0.5, GALLERY + 0.8).paint(p.DEEP_STONE)
    shaft = drum(_PIER, _SPRING - GALLERY).at(y=GALLERY).paint(p.FLUTED)
    capital = drum(_PIER, 1.4, top=1.45).at(y=_SPRING - 1.4).paint(p.VERDIGRIS)
    collar = drum(_PIER + 0.55, 0.5, top=0.8).at(y=GALLERY + 0.8).paint(p.VERDIGRIS)
    respond = drum(0.5, EAVES - _SPRING, sides=4).at(0, _SPRING, 1.0).paint(p.PEARL)
    return (
        base
        + shaft
        + post(2 * _PIER, EAVES - _SPRING, 1.6).at(y=_SPRING).paint(p.STONE)
        + (capital + collar + respond).decor()
    )


def _arch(rng: Rng) -> Model:
    span = BAY - 2 * _PIER
    curve = [(x, _SPRING + y) for x, y in ogive(span, 6.5, 3)]
    wall = group(panel([a, b, (b[0], EAVES), (a[0], EAVES)], 1.6) for a, b in pairwise(curve)).paint(p.STONE)
    moulding = band(ogive(span - 0.4, 6.2, 3), ogive(span + 0.8, 7.2, 3), 1.9).at(y=_SPRING).paint(p.PEARL)
    eyes = row(decal(polygon(0.9, 6)), 2, x=7.0).at(0, EAVES - 2.3, 0.85).paint(p.GLASS[3])
    weed = _kelp(7.0, rng).at(rng.between(-3.0, 3.0), EAVES - 0.4, 1.15)
    return wall + (moulding + eyes + weed).decor()


def _arcade(rng: Rng) -> Model:
    """It runs from left to right, and faces +Z."""
    piers = group(_pier().at(x=z) for z in PIERS)
    arches = group(_arch(rng).at(x=z + BAY / 2) for z in PIERS[:-1])
    cornice = block((-SOUTH, EAVES - 0.5, -1.0), (SOUTH, EAVES + 0.4, 1.1)).paint(p.VERDIGRIS).decor()
    windows = group(
        _window(rng).at(z + BAY / 2, GALLERY + 3.0, VESSEL - SIDE) for z in (*PIERS, -PIERS[-1] - BAY)
    )
    return (piers + arches + cornice + windows).at(z=-VESSEL)


def _vault(rng: Rng) -> Model:
    inner, outer = (ogive(2 * VESSEL + wider, _VAULT_RISE + wider / 2, _COURSES) for wider in (-2.6, -0.4))
    skin = ogive(2 * VESSEL + 0.6, _VAULT_RISE + 0.3, _COURSES)
    rib = band(inner, outer, 1.0).paint(p.PEARL)
    parts = []
    for z, (west, east) in zip(PIERS, _WEB, strict=True):
        parts.append(rib.at(z=z))
        for side, courses in ((1.0, west), (-1.0, east)):
            web = band(outer[: courses + 1], skin[: courses + 1], BAY).paint(p.WEB).at(z=z + BAY / 2)
            weed = _kelp(11.0, rng).at(*inner[1 + rng.below(3)], z)
            parts.append((web + weed).scaled(side))
    return group(parts).at(y=EAVES).decor()


def _ends(rng: Rng) -> Model:
    gable = panel([(-VESSEL - 1, EAVES), (VESSEL + 1, EAVES), (0, EAVES + 24)], 2.0).paint(p.STONE).decor()
    wall = block((-SIDE, GALLERY, -1.0), (SIDE, EAVES, 1.0)).paint(p.STONE) + gable
    lights = group(sea_light(3.4, 28.0 - 4.5 * abs(n), rng).at(3.9 * n, 0.5) for n in range(-2, 3))
    west_window = (masonry.niche(21.0, 31.0, p.PEARL, p.SHADE) + lights.at(z=0.15)).at(0, GALLERY + 4.0, 1.0)
    return wall.at(z=NORTH - 1.0) + (wall + west_window).turned(yaw=180).at(z=SOUTH + 1.0)


def _spires() -> Model:
    """They show through the holes in the roof."""
    spire = post(9, 52, 9).paint(p.DEEP_STONE) + drum(5.8, 30, top=0).at(y=52).paint(p.VERDIGRIS)
    spire += around(decal(lancet(2.6, 9)).at(0, 39, 4.55), 4).paint(p.GLIMMER)
    return mirror(spire.at(SIDE + 6.5, 0, NORTH) + spire.at(SIDE + 6.5, 0, SOUTH)).decor()


def _enclosure() -> Model:
    half, north, south = _HOLE
    sides = mirror(block((half, LID, NORTH - 8), (SIDE + 8, SKY, SOUTH + 8)))
    sides += mirror(block((SIDE, EAVES - 3, NORTH - 8), (SIDE + 8, LID, SOUTH + 8)))
    ends = block((-half, LID, NORTH - 8), (half, SKY, north)) + block(
        (-half, LID, south), (half, SKY, SOUTH + 8)
    )
    ends += group(block((-SIDE, EAVES, z), (SIDE, LID, z + 8)) for z in (NORTH - 8, SOUTH))
    return (sides + ends).hidden()


def _walls() -> Model:
    rng = Rng(4)
    outer = mirror(block((SIDE, GALLERY, NORTH - 2), (SIDE + 2, EAVES - 1.5, SOUTH + 2))).paint(p.STONE)
    arcades = _arcade(rng).turned(yaw=90) + _arcade(rng).turned(yaw=-90)
    return outer + arcades + _vault(rng) + _ends(rng) + _spires() + _enclosure()


WALLS = _walls()
