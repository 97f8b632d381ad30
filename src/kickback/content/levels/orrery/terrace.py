"""All that stands still: the terrace, its pillars and bridges, and the walk that climbs round it."""

from kickback.content.levels.kit import passage
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.forms import (
    EIGHTH,
    arc,
    band,
    decal,
    drum,
    gem,
    hoop,
    inlay,
    oblong,
    polygon,
    post,
    spokes,
    storey,
)
from kickback.content.levels.orrery import palette as p
from kickback.content.levels.orrery.parts import annulus, constellation, star
from kickback.content.levels.orrery.plan import (
    BALCONY,
    BRINK,
    CUPOLA,
    GALLERY,
    HUB,
    INNER_RING,
    LID,
    OUTER_RING,
    PILLARS,
    WALK,
    WALL,
)
from kickback.core.model import EMPTY, Model, around, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import block, prism, sphere
from kickback.core.vec import vec
from kickback.sim.movement.pads import Pad

_NEAR, _FAR = WALK * EIGHTH, WALL * EIGHTH
_KERB = BRINK + 1.5
_PILLAR_TOP = 20.0
_CLEARANCE = 0.08  # Between a bridge and a ring.

# Each side of the walk, from the north round by the west: the heights of its right and left ends.
_SIDES = ((0.0, 0.0), (0.0, GALLERY), (GALLERY, GALLERY), (GALLERY, BALCONY), (BALCONY, BALCONY))

PADS = tuple(
    Pad(vec((x * side, 0, z)), vec((to[0] * side, *to[1:])), 3.0)
    for x, z, to in ((31.5, -7, (40, GALLERY, -7)), (7, 30.5, (9, BALCONY, 40)))
    for side in (-1, 1)
)


def _terrace() -> Model:
    b, a, *_ = polygon(_KERB, 24)
    # One eighth, about the X axis, in three pieces that each meet a side of the kerb.
    edge, split = (WALK, _NEAR), (WALK, WALK * b[1] / b[0])
    wing = storey([b, a, edge, split], -1.0, 0.0)
    middle = storey([(b[0], -b[1]), b, split, (split[0], -split[1])], -1.0, 0.0)
    floor = around(wing + wing.scaled(z=-1) + middle, 8).paint(p.WALNUT)
    kerb = annulus(BRINK, _KERB, -0.6, 0.0, 24).paint(p.IVORY)
    return floor + kerb + annulus(BRINK + 0.5, _KERB, -4.0, -0.6, 24).paint(p.BRONZE).decor()


def _bridge(inner: float, outer: float) -> Model:
    """It runs north, from one radius to another."""
    length = outer - inner
    deck = post(4.6, 0.3, length).at(y=-0.3).paint(p.BRASS) + inlay(oblong(3.6, length)).paint(p.IVORY)
    stripes = mirror(inlay(oblong(0.16, length), 2).at(x=1.6)).paint(p.ENAMEL)
    return (deck + stripes).at(z=-(inner + outer) / 2)


def _pillar() -> Model:
    """Broad enough to shelter two, and the foot of a rib of the dome."""
    shaft = drum(2.1, 1.2).paint(p.MIDNIGHT) + drum(1.8, _PILLAR_TOP).paint(p.FLUTED)
    collars = group(drum(2.0, 0.5).at(y=y) for y in (1.2, 6.0)) + drum(1.8, 1.5, top=1.4).at(
        y=_PILLAR_TOP - 1.5
    )
    inner, outer = (arc(2 * PILLARS + wider, HUB - _PILLAR_TOP + wider / 2, 12)[:7] for wider in (-1.2, 1.2))
    rib = band(inner, outer, 0.7).at(y=_PILLAR_TOP)
    return (shaft + collars.paint(p.BRASS).decor()).at(x=-PILLARS) + rib.paint(p.GILT).decor()


def _side(right: float, left: float, rng: Rng) -> Model:
    """As the north one lies. It climbs from right to left, between two level corners."""

    def slab(outline: list[tuple[float, float]], depth: float) -> Model:
        return prism(outline, depth).turned(yaw=90)

    def under(drop: float) -> list[tuple[float, float]]:
        return [(_NEAR, right - drop), (-_NEAR, left - drop)]

    middle, depth = -(WALK + WALL) / 2, WALL - WALK
    body = slab([(-_NEAR, -4.0), (_NEAR, -4.0), *under(0.4)], depth).paint(p.ENAMEL)
    body += slab([*under(0.4)[::-1], *under(0.0)], depth).paint(p.WALNUT)
    corners = group(
        storey([(_NEAR * end, -WALK), (_FAR * end, -WALL), (_NEAR * end, -WALL)], -4.0, top).paint(p.IVORY)
        for end, top in ((1, right), (-1, left))
    )
    cornice = slab([*under(0.55)[::-1], *under(-0.04)], 0.5).at(z=-WALK).paint(p.BRASS).decor()
    heights = [(x, left + (right - left) * (x + _NEAR) / (2 * _NEAR)) for x in (-9.5, 0.0, 9.5)]
    figures = group(
        constellation(6.5, top * 0.45, rng).at(x, top * 0.48, -WALK) for x, top in heights if top > 2.5
    )
    return (body.at(z=middle) + corners + cornice + figures.paint(p.STARLIGHT)) + (
        _colonnade(right, left) if left else EMPTY
    )


def _colonnade(right: float, left: float) -> Model:
    """Round arches, open to the stars."""
    span = 2 * _FAR / 3
    bays = []
    for n in (-1, 0, 1):
        sill = max(left + (right - left) * (n + end) / 3 for end in (1, 2)) + 1.1
        arch = band(arc(span - 1.6, span / 2 - 0.8, 6), arc(span, span / 2, 6), 0.8).at(y=sill + 4.0)
        jambs = mirror(post(0.8, 4.0, 0.8).at(span / 2 - 0.4, sill)) + block(
            (-span / 2, sill, -0.6), (span / 2, sill + 0.2, 0.6)
        )
        wall = block((-span / 2, -4.0, -0.5), (span / 2, sill, 0.5)).paint(p.MAHOGANY)
        key = gem(0.5, 1.8).at(y=sill + 4.6 + span / 2).paint(p.STARLIGHT)
        bays.append((wall + ((arch + jambs).paint(p.GILT) + key).decor()).at(x=n * span))
    return group(bays).at(z=-WALL - 0.5)


def _north_arch() -> Model:
    """The way out, under a dial of the heavens."""
    side, top = passage.WIDTH / 2 + 0.01, passage.HEIGHT + 0.01
    wall = mirror(block((side, -4, -1.5), (_FAR, 9.0, 0))) + block((-side, top, -1.5), (side, 9.0, 0))
    jambs = mirror(block((side, 0, 0), (side + 1.0, top, 0.4))) + block((-_FAR, 8.6, -1.6), (_FAR, 9.2, 0.3))
    jambs += band(arc(2 * side, 1.6, 6), arc(2 * side + 2, 2.6, 6), 0.8).at(y=top)
    rng = Rng(2)
    figures = group(constellation(8.0, 4.0, rng).at(x, 4.5) for x in (-11, 11)).paint(p.STARLIGHT)
    dial = decal(polygon(11.0, 24)).paint(p.MIDNIGHT) + hoop(10.6, 1.2, 1.0, segments=24).paint(p.GILT)
    dial += spokes(star(2.0).at(0, 9.0, 0.1), 12).paint(p.STARLIGHT)
    dial += (hoop(5.0, 0.4, 0.4).at(1.2, 1.6, 0.2) + star(15.0).turned(roll=20).at(z=0.15)).paint(p.GILT)
    return (wall.paint(p.ENAMEL) + (jambs.paint(p.BRASS) + figures + dial.at(0, 20.6, -0.8)).decor()).at(
        z=-WALL
    )


def _cupola() -> Model:
    """The foot of the shaft that leads in."""
    legs = mirror(post(0.9, CUPOLA - BALCONY, 0.9).at(4.6, BALCONY, 3.4)).paint(p.FLUTED)
    frame = around(block((-5.2, CUPOLA, 4.0), (4.0, CUPOLA + 1.0, 5.2)), 4).paint(p.GILT).decor()
    bands = row(annulus(5.7, 6.3, 0.0, 0.8, 8), 3, y=9.0).at(y=CUPOLA + 16.0).paint(p.GILT).decor()
    rose = inlay(polygon(3.2, 12)).paint(p.MIDNIGHT) + star(5.6).turned(pitch=-90).at(y=0.04).paint(p.BRASS)
    return (legs + frame + bands + rose.at(y=BALCONY)).at(z=(WALK + WALL) / 2)


def _fence() -> Model:
    side, outer = passage.WIDTH / 2, _FAR + 4.0
    closed = block((-outer, -20, -WALL - 8), (outer, LID, -WALL))
    pierced = mirror(block((side, -20, -WALL - 8), (outer, LID, -WALL)))
    pierced += block((-side, passage.HEIGHT, -WALL - 8), (side, LID, -WALL))
    pierced += block((-side, -20, -WALL - 8), (side, -1, -WALL))
    bottom = block((-WALL, -24, -WALL), (WALL, -20, WALL))
    return (bottom + pierced + group(closed.turned(yaw=45 * n) for n in range(1, 8))).hidden()


def _walk() -> Model:
    rng = Rng(7)
    west = [_side(right, left, rng).turned(yaw=45 * n) for n, (right, left) in enumerate(_SIDES)]
    return west[0] + mirror(group(west[1:-1])) + west[-1]


TERRACE = (
    _terrace()
    + around(_bridge(OUTER_RING[1] + _CLEARANCE, polygon(BRINK, 24)[0][0]), 8)
    + around(_bridge(INNER_RING[1] + _CLEARANCE, OUTER_RING[0] - 4 * _CLEARANCE), 4)
    + around(_pillar().turned(yaw=22.5), 8)
    + sphere(2.4).at(y=HUB).paint(p.GILT).decor()
    + _walk()
    + _north_arch()
    + _cupola()
    + _fence()
    + group(jump_pad(pad, p.MIDNIGHT, p.BEACON) for pad in PADS)
)
