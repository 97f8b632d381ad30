"""The lawn, its paths and trees, and the walls round it with their four open gates."""

from kickback.content.levels.kit.forms import decal, diamond, inlay, oblong, polygon, post, rod
from kickback.content.levels.kit.masonry import archivolt
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground import plan
from kickback.content.levels.playground.festoons import big_top, bunting, flag, flower_bed, tree
from kickback.content.levels.playground.plan import GATE_WIDTH, HALF, WALL_HEIGHT
from kickback.content.levels.playground.signs import board, lettering
from kickback.core.material import Material
from kickback.core.model import Model, Shape, around, group, mirror, row
from kickback.core.shapes import block, box

_THICK = 1.2  # Of the walls, whose tops can be walked along.
OUTSIDE = HALF + _THICK
_GATEPOST = 2.0
_BAYS = 3  # On each side of a gate.
_BAY = (HALF - GATE_WIDTH / 2 - _GATEPOST) / _BAYS

# Grass and paths are drawn a hair below the floor, so that the stations' own floors can lie exactly on it.
GRASS_LEVEL, _PATH_LEVEL = -0.018, -0.009
_SWATHE = 3.0  # Metres that the mower cuts.
_TUCK = 0.1  # Metres that grass runs on beneath paving.

# West, east, north and south. They abut, and never overlap.
_PAVED = (
    *(
        (-6.0, 6.0, -2.0, 8.5),
        (-HALF, -6.0, -2.0, 2.0),
        (6.0, HALF, -2.0, 2.0),
    ),  # The square, and its avenues.
    *((-2.0, 2.0, -HALF, -2.0), (-2.0, 2.0, 8.5, 15.5), (-2.0, 2.0, 24.5, HALF)),
    *(
        (-4.5, 4.5, 15.5, 24.5),
        (-11.5, -4.5, 18.5, 21.5),
        (-24.5, -11.5, 13.5, 26.5),
    ),  # To the lava and pool.
    (10.0, 18.5, -9.5, -2.0),  # The breaking yard.
)

_TREES = (
    *((-7.0, -25.0, 7.5, p.FOLIAGE), (7.5, -24.5, 6.5, p.BLOSSOM), (26.0, -26.0, 8.5, p.FOLIAGE)),
    *((25.5, -10.0, 6.5, p.BLOSSOM), (-26.5, 10.5, 7.0, p.BLOSSOM), (-8.0, 26.5, 7.0, p.FOLIAGE)),
    (9.5, 26.5, 6.5, p.BLOSSOM),
)


def _floor() -> Model:
    """One solid, so that nothing catches on a seam. It stops shots, though it is not drawn."""
    (slab,) = block((-OUTSIDE, -2, -OUTSIDE), (OUTSIDE, 0, OUTSIDE)).shapes
    return Model([Shape(slab.plain, slab.plain, slab.frame, p.PATH, paints=[None] * len(slab.plain.faces))])


def _patch(west: float, east: float, north: float, south: float) -> Model:
    return inlay(oblong(east - west, south - north), 0).at((west + east) / 2, 0, (north + south) / 2)


def _swathe(number: int) -> Model:
    """It stops where paving covers it, so that no pixel there is shaded twice."""
    west, east = number * _SWATHE - HALF, (number + 1) * _SWATHE - HALF
    covered = sorted((north, south) for left, right, north, south in _PAVED if left <= west and east <= right)
    ends = [-HALF, *(z for north, south in covered for z in (north + _TUCK, south - _TUCK)), HALF]
    grass = group(
        _patch(west, east, north, south) for north, south in zip(ends[::2], ends[1::2], strict=True)
    )
    return grass.at(y=GRASS_LEVEL).paint(p.MOWN if number % 2 else p.LAWN)


def _ground() -> Model:
    paths = group(_patch(*sides) for sides in _PAVED).at(y=_PATH_LEVEL).paint(p.PATH)
    sills = (
        around(_patch(-GATE_WIDTH / 2, GATE_WIDTH / 2, -OUTSIDE - 0.6, -HALF), 4).at(y=0.012).paint(p.STONE)
    )
    return paths + sills + group(_swathe(number) for number in range(round(2 * HALF / _SWATHE)))


def _compass() -> Model:
    point = inlay([(-0.3, 0.3), (0.0, 0.0), (0.3, 0.3), (0.0, 1.7)], 0).at(y=0.014)
    points = group(
        point.turned(yaw=90 * n).paint(colour) for n, colour in enumerate((p.RED, p.AMBER, p.TEAL, p.BLUE))
    )
    rings = inlay(polygon(2.1, 20), 0).paint(p.BLUE)
    return rings + inlay(polygon(1.85, 20), 0).at(y=0.007).paint(p.SAND) + points


def _hopscotch() -> Model:
    """From the origin toward -Z."""
    columns = [(0.0,), (0.0,), (-0.45, 0.45), (0.0,), (-0.45, 0.45), (0.0,)]
    places = [(x, -0.9 * step) for step, across in enumerate(columns) for x in across]
    colours = (p.RED, p.TEAL, p.BLUE, p.PINK, p.VIOLET)
    return group(
        (decal(oblong(0.82, 0.82)).paint(colours[n % len(colours)]) + lettering(str(n + 1), 0.5))
        .turned(pitch=-90)
        .at(x, 0, z)
        for n, (x, z) in enumerate(places)
    )


def _bay(colour: Material) -> Model:
    """With a pier at its right."""
    dado = decal(oblong(_BAY, 0.8)).at(0, 0.38, 0.02).paint(p.STONE)
    lozenges = row(decal(diamond(0.7, 1.0)), 5, x=1.4).at(0, 1.8, 0.02).paint(colour)
    pier = post(0.7, WALL_HEIGHT - 0.1, 0.3).at(_BAY / 2, -0.05).paint(p.STONE)
    rail = box(_BAY, 0.08, 0.08).at(y=1.0).paint(p.WHITE) + row(rod(0.05, 1.0), 4, x=_BAY / 4).paint(p.WHITE)
    above = rail + rod(0.08, 3.2).at(x=_BAY / 2).paint(p.WHITE) + bunting(_BAY).at(y=3.1)
    return (dado + lozenges + pier + above.at(0, WALL_HEIGHT, -_THICK)).decor()


def _door(width: float, colour: Material) -> Model:
    """To the right of its hinge."""
    frame = decal(oblong(3.6, 0.2)).turned(roll=42) + row(decal(oblong(width, 0.2)), 2, y=2.6).at(z=0.01)
    frame = (frame + row(decal(oblong(0.2, 2.8)), 2, x=width - 0.2).at(z=0.02)).at(z=0.09).paint(p.WHITE)
    leaf = box(width, 2.8, 0.16).paint(p.painted(colour)) + frame + frame.turned(yaw=180)
    return leaf.at(width / 2, 1.5)


def _gate(name: str, colour: Material) -> Model:
    """Its doors stand open, outward."""
    half = GATE_WIDTH / 2
    turret = post(_GATEPOST, 5.6, 2.0).at(y=-0.05).paint(p.WHITEWASH)
    trim = post(_GATEPOST + 0.1, 0.85, 2.1).at(y=-0.05).paint(p.STONE) + big_top(1.7, 2.0, colour).at(y=5.7)
    trim += decal(diamond(0.8, 1.2)).at(0, 3.9, 1.02).paint(colour) + flag(1.8, colour).at(y=7.5)
    turrets = (turret + trim.decor()).at(half + _GATEPOST / 2, 0, -_THICK / 2)
    doors = mirror(_door(half, colour).turned(yaw=82).at(half + 0.1, 0, -_THICK - 0.4))
    over = archivolt(GATE_WIDTH, 4.2, 1.5, 0.35, 0.5, p.WHITE) + board(name, colour).scaled(1.5, 1.5).at(
        y=5.7, z=0.3
    )
    return turrets + turrets.at(x=-GATE_WIDTH - _GATEPOST) + doors + over.at(z=-_THICK / 2)


def _wall(name: str, colour: Material) -> Model:
    """The north one."""
    inner = GATE_WIDTH / 2 + _GATEPOST
    wall = block((inner, -0.05, -_THICK), (OUTSIDE, WALL_HEIGHT, 0)).paint(p.WHITEWASH)
    coping = block((inner, WALL_HEIGHT - 0.14, -_THICK - 0.05), (HALF - 0.05, WALL_HEIGHT + 0.01, 0.05))
    bays = row(_bay(colour), _BAYS, x=_BAY).at(x=(inner + HALF) / 2)
    bays += flower_bed(_BAY - 1.6).at(x=inner + _BAY / 2)
    return (mirror(wall + coping.paint(colour).decor() + bays) + _gate(name, colour)).at(z=-HALF)


_GATES = (("PLAYGROUND", p.RED), ("WEST GATE", p.TEAL), ("SOUTH GATE", p.AMBER), ("EAST GATE", p.BLUE))

GROUNDS = (
    _floor()
    + _ground()
    + _compass().at(plan.START[0], 0, plan.START[2] - 3.0)
    + _hopscotch().at(z=-5.5)
    + group(_wall(name, colour).turned(yaw=90 * n) for n, (name, colour) in enumerate(_GATES))
    + around(
        post(_THICK + 0.2, 0.3, _THICK + 0.2).at(HALF + _THICK / 2, WALL_HEIGHT - 0.27, HALF + _THICK / 2), 4
    )
    .paint(p.STONE)
    .decor()
    + group(tree(height, leaves).turned(yaw=40 * x).at(x, 0, z) for x, z, height, leaves in _TREES)
)
