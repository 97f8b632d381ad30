"""The nave's shell: a portal, glazed walls under open ribs, and the west front with its rose window."""

from kickback.content.bosses.cantor.body import HEIGHT as CANTOR_HEIGHT
from kickback.content.levels.ascent import palette as p
from kickback.content.levels.ascent.ornament import candle, pier, rib, stain, stained_window
from kickback.content.levels.ascent.plan import (
    BAY,
    CANTOR_AT,
    CLOISTER_HALF,
    CLOISTER_HEIGHT,
    EXIT_Z,
    HALF,
    LENGTH,
    LID,
    PORCH,
    RISERS,
    SUMMIT,
    WALL_HEIGHT,
    floor_at,
    turned_west,
)
from kickback.content.levels.kit.fittings import banner
from kickback.content.levels.kit.forms import (
    decal,
    diamond,
    drum,
    hoop,
    lancet,
    oblong,
    panel,
    polygon,
    post,
    spokes,
)
from kickback.content.levels.kit.passage import HEIGHT as GATE_HEIGHT
from kickback.content.levels.kit.passage import WIDTH as GATE_WIDTH
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import block, lathe

_RIB_RISE = 22.0
_ROSE_RADIUS, _ROSE_HEIGHT = 14.5, SUMMIT + 25.0
_EAVES = SUMMIT + 41.0


def _wall(near: float, far: float, low: float, high: float) -> Model:
    return block((HALF, low, near), (HALF + 1, high, far))


def _bay(index: int) -> Model:
    near, far = -BAY * index, -BAY * (index + 1)
    middle = (near + far) / 2
    floor = floor_at(middle)
    top = floor + WALL_HEIGHT
    left = right = _wall(near, far, -1, top)
    upper = stained_window(6.0, 11.0, index).at(y=4.4) + pier(1.8, WALL_HEIGHT).at(x=BAY / 2)
    upper += post(BAY, 0.7, 0.6).at(y=WALL_HEIGHT - 0.5).paint(p.IVORY).decor()
    dado = decal(oblong(BAY, 2.6)).at(0, 1.3, 0.04).paint(p.WINE)
    dado += decal(oblong(BAY, 0.25)).at(0, 2.7, 0.06).paint(p.GOLD)
    dressing = other = upper + dado
    if far < EXIT_Z < near:
        jambs = EXIT_Z + GATE_WIDTH / 2, EXIT_Z - GATE_WIDTH / 2
        right = _wall(near, jambs[0], -1, top) + _wall(jambs[1], far, -1, top)
        right += _wall(*jambs, -1, floor - 1) + _wall(*jambs, floor + GATE_HEIGHT, top)
        dressing = stained_window(4.0, 6.0, index).at(y=9.4) + pier(1.8, WALL_HEIGHT).at(x=BAY / 2)
    right += dressing.turned(yaw=-90).at(HALF, floor, middle)
    left += other.turned(yaw=-90).at(HALF, floor, middle)
    bay = (right + left.scaled(-1.0)).paint(p.ROSE) + mirror(_wall(near, far, top, LID)).hidden()
    if near > RISERS[3]:
        bay += stain(6.0, 12.0, index).turned(yaw=-62).at(1.0 - HALF, floor, middle + 3.0)
    if index % 3 != 1 and RISERS[3] <= near < 0:
        bay += rib(2 * HALF, _RIB_RISE, 1.3).at(0, top, near)
    flag = banner(1.7, 7.0, p.CARPET, p.GOLD).turned(yaw=-90).at(HALF - 0.4, top - 3.0, near)
    return bay + mirror(flag) if index % 3 == 1 else bay


def _portal() -> Model:
    half, top = CLOISTER_HALF, WALL_HEIGHT + 6.0
    wall = mirror(block((half, -1, 0), (HALF + 1, top, PORCH)))
    wall += mirror(
        panel([(half, CLOISTER_HEIGHT), (half, top), (0, top), (0, CLOISTER_HEIGHT + 8)], PORCH)
    ).at(z=PORCH / 2)
    arch = rib(2 * half - 1.2, 8.0, 1.5).scaled(z=2.4).at(0, CLOISTER_HEIGHT, PORCH / 2).decor()
    windows = mirror(stained_window(5.0, 12.0, 1).turned(yaw=180).at(14.5, 4.4))
    seal = mirror(block((half, top, 0), (HALF + 1, LID, PORCH))).hidden()
    return wall.paint(p.ROSE) + arch + windows + seal


def _rose() -> Model:
    """About the origin, with a radius of 1: a gold heart, and three rings of petals."""
    petal = [(0.0, 0.0), (0.5, 0.6), (0.36, 0.84), (0.0, 1.0), (-0.36, 0.84), (-0.5, 0.6)]

    def ring(count: int, foot: float, length: float, width: float) -> Model:
        return spokes(decal(petal).scaled(width, length).at(y=foot), count)

    glass = decal(polygon(0.15, 12)).paint(p.FLAME) + ring(12, 0.15, 0.3, 0.155).paint(p.AMBER)
    glass += ring(12, 0.35, 0.42, 0.25).turned(roll=15).paint(p.RUBY) + ring(12, 0.56, 0.41, 0.29).paint(
        p.SAPPHIRE
    )
    glass += spokes(decal(diamond(0.15, 0.19)).at(y=0.88), 12).turned(roll=15).paint(p.VIOLET)
    sparks = spokes(decal(diamond(0.08, 0.14)).at(y=0.82), 12).paint(p.AMBER)
    rims = hoop(1.0, 0.05, 0.1, segments=16).paint(p.GOLD) + hoop(1.05, 0.09, 0.06, segments=16).paint(
        p.IVORY
    )
    lead = decal(polygon(1.03, 16)).paint(p.LEAD)
    return (lead.at(z=0.01) + glass.at(z=0.02) + sparks.at(z=0.03) + rims).decor()


def _tower(width: float, height: float) -> Model:
    shaft = post(width, height, width).paint(p.ROSE)
    courses = row(post(width + 0.8, 1.0, width + 0.8), 2, y=17.0).at(y=height - 9.0).paint(p.IVORY)
    belfry = decal(lancet(width * 0.5, 12.0)).at(0, height - 14.5, width / 2 + 0.1).paint(p.LEAD)
    spire = drum(width * 0.55, width * 2.4, top=0.0).at(y=height).paint(p.GOLD)
    corner = drum(width * 0.13, width * 0.8, sides=4, top=0.0).at(width * 0.42, height, width * 0.42)
    return (shaft + courses + spire + around(belfry + corner.paint(p.IVORY), 4)).decor()


def _west_front() -> Model:
    wall = block((-HALF - 1, -1, -1.5), (HALF + 1, _EAVES, 0)).paint(p.DUSKY)
    gable = panel([(-HALF - 1, _EAVES), (HALF + 1, _EAVES), (0, _EAVES + 18)], 1.5).at(z=-0.75).paint(p.IVORY)
    gable += decal([(-13, _EAVES + 2), (13, _EAVES + 2), (0, _EAVES + 13.5)]).at(z=0.1).paint(p.WINE)
    gable += decal(diamond(5.0, 8.0)).at(0, _EAVES + 7, 0.2).paint(p.AMBER)
    apse = decal(oblong(2 * HALF, 7.6)).at(0, SUMMIT + 3.8, 0.04).paint(p.IVORY)
    niche = decal(lancet(3.0, 6.2)).at(z=0.1).paint(p.GOLD) + decal(lancet(2.4, 5.7)).at(z=0.15).paint(p.WINE)
    niche += candle(1.6).scaled(2.0, 1.6, 2.0).at(z=0.4)
    rose = _rose().scaled(_ROSE_RADIUS, _ROSE_RADIUS, _ROSE_RADIUS).at(y=_ROSE_HEIGHT)
    rays = (
        spokes(decal(diamond(1.5, 6.0)).at(y=_ROSE_RADIUS + 2.2), 32).at(0, _ROSE_HEIGHT, 0.1).paint(p.GILT)
    )
    towers = mirror(_tower(11.0, _EAVES + 10).at(HALF + 5.6, 0, -5.2))
    return wall + gable.decor() + apse + row(niche, 9, x=4.2).at(y=SUMMIT) + rose + rays + towers


def _bell_frame() -> Model:
    """The last rib, and the chain that the Cantor hangs by."""
    spring, foot = SUMMIT + WALL_HEIGHT, CANTOR_AT[1] + CANTOR_HEIGHT
    rise = _RIB_RISE + 6.0
    chain = drum(0.16, spring + rise - foot, sides=4).at(y=foot).paint(p.GOLD).decor()
    return (rib(2 * HALF, rise, 1.3).at(y=spring) + chain).at(z=CANTOR_AT[2])


def _grounds() -> Model:
    """Seen only from the air."""
    lawn = decal(oblong(900.0, 900.0)).turned(pitch=-90).at(0, -1.2, -LENGTH / 2).paint(p.LAWN)
    tree = lathe([(1.8, 0.0), (3.2, 7.0), (0.0, 30.0)], sides=5).paint(p.CYPRESS).decor()
    return lawn + mirror(row(tree, 6, z=24.0).at(HALF + 9.0, -1.2, -84.0))


NAVE = turned_west(
    _portal()
    + group(_bay(index) for index in range(round(LENGTH / BAY)))
    + _west_front().at(z=-LENGTH)
    + _bell_frame()
    + _grounds()
)
