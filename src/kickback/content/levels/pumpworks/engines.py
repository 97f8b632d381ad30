"""The engine house: three beam engines astride a sump of lava, with galleries round it and a ridge to surf."""

from collections.abc import Iterator

from kickback.content.levels.kit.forms import decal, diamond, disc, drum, hoop, panel, post, spokes
from kickback.content.levels.pumpworks import ironwork as iron
from kickback.content.levels.pumpworks import palette as p
from kickback.content.levels.pumpworks.plan import (
    BALCONY,
    BED,
    FIRST_SCREEN,
    FOOTING,
    GALLERY,
    LOW,
    MELT,
    SECOND_SCREEN,
    SHORE,
    SIDE,
    east,
)  # fmt: skip
from kickback.core.model import IDENTITY, Frame, Model, group, mirror, row
from kickback.core.shapes import beam, block, box, prism
from kickback.core.vec import Vec3
from kickback.sim.fixtures import PingPong, Platform

STAIR_HEAD, STAIR_FOOT = -156.0, -174.0

_ENGINES = (-121.0, -138.0, -155.0)
_PIVOT, _ENTABLATURE = 12.6, 9.0
_LINKS, _LINK = 6, 1.75  # To each arm of a beam, and metres.
_ARM = _LINKS * _LINK
_STROKE, _PERIOD = 3.0, 4.2

_RIDGE_NEAR, _RIDGE_FAR = Vec3(0.0, 2.0, BALCONY), Vec3(0.0, -1.0, SHORE + 2.0)
_FLANK, _STEEPNESS = 4.6, 1.22  # Metres across each face, and its rise over its run.


def _ridge() -> Model:
    """The tiled casing of the rising main."""
    drop = _FLANK * _STEEPNESS
    casing = panel(
        [(0, 0), (-_FLANK, -drop), (-_FLANK, -drop - 5), (_FLANK, -drop - 5), (_FLANK, -drop)], 1.0
    )

    def stripe(high: float, low: float, lift: float = 0.06) -> Model:
        top, foot = -high * _STEEPNESS, -low * _STEEPNESS
        return mirror(panel([(high, top + lift), (high, top - 0.1), (low, foot + lift)], 1.0)).decor()

    profile = casing.paint(p.GLAZE) + stripe(0.0, 0.5).paint(p.CRIMSON) + stripe(2.6, 2.8, 0.1).paint(p.FAST)
    profile += stripe(2.1, 3.3).paint(p.GREEN) + stripe(_FLANK - 0.4, _FLANK).paint(p.CRIMSON)
    ridge = profile.at(z=0.5).placed(Frame(IDENTITY.x, IDENTITY.y, _RIDGE_NEAR - _RIDGE_FAR, _RIDGE_FAR))
    arrows = mirror(row(iron.floor_chevron(0.7), 2, z=1.6).at(2.8, 0, BALCONY + 1.6))
    outfall = iron.culvert(3.6, 3.6).turned(yaw=180).at(0, LOW + MELT, _RIDGE_FAR.z)
    return ridge + arrows + outfall + iron.roundel(0.6, p.BRASS).at(0, 0.7, BALCONY)


def _gallery() -> Model:
    width, middle = SIDE - GALLERY, (SIDE + GALLERY) / 2
    deck = block((GALLERY, -0.6, BALCONY), (SIDE, 0, STAIR_HEAD)).paint(p.DECK)
    ramp = prism([(STAIR_HEAD, 0), (STAIR_FOOT, LOW), (STAIR_FOOT, FOOTING), (STAIR_HEAD, FOOTING)], width)
    length = BALCONY - STAIR_HEAD
    bracket = panel([(0, -0.6), (width, -4.5), (width, -0.6)], 0.4).paint(p.CRIMSON).decor()
    edge = box(length, 0.8, 0.3).at(y=-0.35).paint(p.CRIMSON).decor() + iron.balustrade(length)
    edge += row(iron.gas_lamp(2.8), 3, x=17.0).at(x=2.0)
    stringer = beam((GALLERY, -0.2, STAIR_HEAD), (GALLERY, LOW - 0.2, STAIR_FOOT), 0.4, 0.9).paint(p.CRIMSON)
    return (
        deck
        + ramp.at(x=middle).paint(p.DECK)
        + stringer.decor()
        + row(iron.culvert(4.4, 5.4), 4, x=12.0).turned(yaw=-90).at(SIDE, LOW + MELT, -132)
        + iron.culvert(4.4, 5.4).turned(yaw=180).at(9.5, LOW + MELT, BALCONY)
        + edge.turned(yaw=-90).at(GALLERY, 0, BALCONY - length / 2)
        + row(bracket, 4, z=12.0).at(GALLERY, 0, -132)
        + iron.balustrade(GALLERY - _FLANK).at((GALLERY + _FLANK) / 2, 0, BALCONY + 0.1)
    )


def _frame() -> Model:
    """All of an engine that keeps still: a cylinder at each end of the beam, and the portal that bears it."""
    height = 1.5 - FOOTING
    cylinder = drum(2.1, height, sides=10).at(y=FOOTING).paint(p.BOARDS)
    trim = drum(2.2, 0.35, sides=10).at(y=-1.6).paint(p.BRASS)
    trim += drum(2.45, 0.7, sides=10).at(y=1.2).paint(p.CRIMSON) + drum(1.3, 3.0, top=0.45).at(y=1.9).paint(
        p.CREAM
    )
    portal = mirror(iron.column(0.6, _ENTABLATURE - 1.0 - LOW).at(7.2, LOW - 0.6))
    lintel = post(16.6, 1.6, 1.6).at(y=_ENTABLATURE - 1.6).paint(p.GREEN)
    frieze = row(decal(diamond(1.0, 1.0)), 9, x=1.7).at(0, _ENTABLATURE - 0.8, 0.83).paint(p.BRASS)
    spandrel = iron.rib(13.6, 3.4, 0.45, 6).at(y=_ENTABLATURE - 4.8)
    standard = post(4.4, _PIVOT - _ENTABLATURE, 1.5, top=(0.3, 1.0)).at(y=_ENTABLATURE).paint(p.CREAM)
    boss = disc(2.0, 1.3, sides=12).paint(p.CRIMSON) + disc(0.8, 1.9).paint(p.BRASS)
    dressing = mirror(trim.at(x=_ARM)) + spandrel + standard + boss.at(y=_PIVOT)
    return mirror(cylinder.at(x=_ARM)) + portal + lintel + frieze + frieze.scaled(z=-1.0) + dressing.decor()


def _link(number: int) -> Model:
    """A length of the right arm. The last has the rod."""

    def depth(x: float) -> float:
        return 1.9 - 1.2 * x / _ARM

    x = number * _LINK
    near, far = x - _LINK * 0.6, x + _LINK * (0.6 if number < _LINKS else 0.0)
    outline = [(near, -depth(near)), (far, -depth(far)), (far, depth(far)), (near, depth(near))]
    thickness = 1.1 - 0.05 * number
    badge = decal(diamond(0.9, depth(x) * 1.2)).at(x, 0, thickness / 2 + 0.02).paint(p.CREAM)
    link = panel(outline, thickness).paint(p.CRIMSON)
    if number < _LINKS:
        link += badge + badge.scaled(z=-1.0)
    else:
        rod = drum(0.24, 9.4, sides=6).at(y=-9.4).paint(p.BRASS) + box(1.3, 0.5, 0.9).at(y=-3.2).paint(
            p.GREEN
        )
        link += (disc(0.85, 1.1).paint(p.BRASS) + rod).at(x=x)
    return link.at(y=_PIVOT).decor()


def _beams() -> Iterator[Platform]:
    """A platform cannot tilt, so a beam rocks as links that rise and fall by their distance from its pivot."""
    for index, z in enumerate(_ENGINES):
        for number in range(1, _LINKS + 1):
            for side in (-1.0, 1.0):
                rise = side * _STROKE * number / _LINKS
                model = east(_link(number).scaled(side).at(0, -rise / 2, z))
                yield Platform(model, PingPong(Vec3(0.0, rise, 0.0), _PERIOD, index / len(_ENGINES)))


def _flywheel() -> Model:
    """A spare, against the wall."""
    wheel = hoop(3.9, 0.8, 0.7).paint(p.CRIMSON) + spokes(box(0.45, 3.6, 0.3).at(y=2.3), 6).paint(p.CREAM)
    return (wheel + disc(0.9, 0.9).paint(p.BRASS)).decor()


def _floor() -> Model:
    floor = block((-SIDE, FOOTING, SHORE), (SIDE, LOW, SECOND_SCREEN)).paint(p.CHEQUER)
    kerb = (
        block((-GALLERY, LOW - 0.5, SHORE + 0.1), (GALLERY, LOW + 0.03, SHORE - 0.6)).paint(p.CRIMSON).decor()
    )
    wheels = mirror(_flywheel().turned(yaw=90).at(SIDE - 0.2, LOW + 4.7, -191.5))
    lamps = mirror(group(iron.gas_lamp(3.4).at(x, LOW, z) for x, z in ((13, -175), (8, -196.5))))
    return floor + kerb + wheels + lamps + iron.runner(7.0, SHORE - 0.6, SECOND_SCREEN).at(y=LOW)


ENGINE_HOUSE = (
    block((-SIDE, FOOTING, FIRST_SCREEN + 0.5), (SIDE, -0.3, BALCONY)).paint(p.TILE)
    + block((-SIDE, -0.3, FIRST_SCREEN + 0.5), (SIDE, 0, BALCONY)).paint(p.DECK)
    + block((-SIDE, FOOTING, BALCONY), (SIDE, LOW + BED, SHORE)).hidden()
    + _ridge()
    + mirror(_gallery())
    + group(_frame().at(z=z) for z in _ENGINES)
    + _floor()
    + iron.pendant(17.0).at(0, 23, -186)
)
BEAMS = tuple(_beams())
SUMP = block((-SIDE, LOW + BED, BALCONY), (SIDE, LOW + MELT, SHORE)).paint(p.LAVA)
