"""The way to the wellhead: north, and round to the right. The bend's outer wall can be run, over a pool."""

from itertools import pairwise

from kickback.content.levels.kit import masonry, sacred
from kickback.content.levels.kit.fittings import lamp
from kickback.content.levels.kit.forms import decal, diamond, dome, drum, inlay, oblong, storey
from kickback.content.levels.kit.passage import HEIGHT, WIDTH
from kickback.content.levels.well import palette as p
from kickback.content.levels.well.parts import chevron, moss
from kickback.content.levels.well.plan import (
    BEND_X,
    BEND_Z,
    GATE_X,
    GATE_Z,
    HALF_WIDTH,
    HEAD,
    INSIDE,
    LID,
    OUTSIDE,
    SHORE,
    WALL,
    on_bend,
)
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block
from kickback.sim.zones import Liquid

_TALL, _LOW = 7.0, 3.2  # Its outer wall, and the inner one that the tower is seen over.
_DEPTH = 1.2  # Of the pool.
_FACETS = 6  # Each bend between two is gentle enough to run through.
_NORTHWARD = GATE_Z - BEND_Z
_EASTWARD = -BEND_X - WALL - 0.6


def _wall(length: float, height: float) -> Model:
    """About the origin, facing +Z. Above it is a force field."""
    half = length / 2
    wall = block((-half, -3.0, -1.0), (half, height, 0.0)).paint(p.GLAZE)
    coping = block((-half, height - 0.1, -1.2), (half, height + 0.35, 0.2)).paint(p.IVORY).decor()
    fillet = decal(oblong(length, 0.25)).at(0, height - 0.5, 0.03).paint(p.GILT)
    return wall + coping + fillet + block((-half, height, -1.0), (half, LID - HEAD, 0.0)).hidden()


def _straight(length: float, bays: int) -> Model:
    """It runs toward -Z, and ends at the origin."""
    pitch = length / bays
    floor = block((-HALF_WIDTH, -3.0, 0.0), (HALF_WIDTH, 0.0, length)).paint(p.GLAZE)
    walk = inlay(oblong(4.6, length)).paint(p.IVORY) + row(
        inlay(diamond(2.0, 3.0), 2), 2 * bays, z=pitch / 2
    ).paint(p.GLAZE)
    niches = row(masonry.niche(2.4, 4.6, p.GILT, p.TURQUOISE), 2 * bays, x=pitch / 2).at(y=0.7)
    growth = group(moss(4.5, 3.5, n).at(pitch * (n + 0.3) - length / 2, _TALL, 0.22) for n in range(bays))
    left = (_wall(length, _TALL) + niches + growth).turned(yaw=90).at(x=-HALF_WIDTH)
    tiles = row(decal(diamond(1.3, 1.7)), 4 * bays, x=pitch / 4).at(0, 1.4, 0.03).paint(p.IVORY)
    lamps = row(lamp(1.6, p.BRASS, p.LAMP), bays, x=pitch).at(0, _LOW + 0.3, -0.5)
    right = (_wall(length, _LOW) + tiles + lamps).turned(yaw=-90).at(x=HALF_WIDTH)
    return floor + (walk.at(x=HALF_WIDTH - 2.5) + left + right).at(z=length / 2)


def _fan(near: float, far: float, low: float, high: float, paint: Material) -> Model:
    shares = [facet / _FACETS for facet in range(_FACETS + 1)]
    plans = (
        [on_bend(a, near), on_bend(b, near), on_bend(b, far), on_bend(a, far)] for a, b in pairwise(shares)
    )
    return group(storey([(x, z) for x, _, z in plan], HEAD + low, HEAD + high) for plan in plans).paint(paint)


def _bend() -> Model:
    tower = (
        drum(INSIDE + 0.05, 4.0, sides=24).paint(p.GLAZE)
        + drum(INSIDE + 0.3, 0.4, sides=12).at(y=4.0).paint(p.IVORY).decor()
    )
    tower += (
        dome(3.0).at(y=4.4).paint(p.BRASS).decor()
        + drum(INSIDE, LID - HEAD - 4.0, sides=24).at(y=4.0).hidden()
    )
    arrows = row(chevron(1.1).turned(roll=-90), 2, x=2.35).at(0, 2.2, 0.05)
    stripes = row(decal(oblong(4.7, 0.18)), 2, y=3.2).at(0, 2.2, 0.05).paint(p.GLOW_MOSS)
    marks = (arrows + stripes).at(z=0.16 - OUTSIDE)
    return (
        _fan(INSIDE - 1.0, SHORE - 0.4, -3.0, 0.0, p.IVORY)
        + _fan(SHORE - 0.4, SHORE, -3.0, 0.0, p.BRASS)
        + _fan(SHORE, OUTSIDE, -3.0, -_DEPTH, p.TURQUOISE)
        + _fan(OUTSIDE, OUTSIDE + 1.0, -3.0, _TALL, p.DEEP_GLAZE)
        + _fan(OUTSIDE - 0.2, OUTSIDE + 1.2, _TALL - 0.1, _TALL + 0.35, p.IVORY).decor()
        + _fan(OUTSIDE, OUTSIDE + 1.0, _TALL, LID - HEAD, p.GLAZE).hidden()
        + (tower + group(marks.turned(yaw=90 * (facet + 0.5) / _FACETS) for facet in range(_FACETS))).at(
            BEND_X, HEAD, BEND_Z
        )
    )


def _gatehouse() -> Model:
    reach = HALF_WIDTH + 1.0
    wall = mirror(block((WIDTH / 2, -3.0, 0.0), (reach, 9.0, 1.0))) + block(
        (-WIDTH / 2, HEIGHT, 0.0), (WIDTH / 2, 9.0, 1.0)
    )
    teeth = masonry.merlons(9, 1.8, 0.6, p.IVORY).at(y=9.0, z=0.5)
    return wall.paint(p.GLAZE) + teeth + block((-reach, 9.0, 0.0), (reach, LID - HEAD, 1.0)).hidden()


_ARCH = sacred.pointed_arch(2 * HALF_WIDTH - 0.3, 5.0, 1.0, p.IVORY, p.BRASS).decor()
_RUN_UP = group(
    chevron(1.3).turned(pitch=-90).turned(yaw=6).at(-0.8 - 0.7 * n, 0.04, _NORTHWARD - 6.0 - 5.5 * n)
    for n in range(7)
)
_NORTH = (
    _straight(_NORTHWARD, 4)
    + _RUN_UP
    + _gatehouse().at(z=_NORTHWARD)
    + row(_ARCH, 2, z=_NORTHWARD / 2).at(z=_NORTHWARD / 2)
)

AQUEDUCT = (
    _NORTH.at(GATE_X, HEAD, BEND_Z)
    + _bend()
    + _straight(_EASTWARD, 2).turned(yaw=-90).at(BEND_X + _EASTWARD, HEAD + 0.01, 0.0)
)
POOL = Liquid(_fan(SHORE, OUTSIDE, -_DEPTH, -0.3, p.WATER))
