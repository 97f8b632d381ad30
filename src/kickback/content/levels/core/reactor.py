"""The reactor, which hangs over the middle of the floor in the grip of eight pillars, and the ring that they carry."""

from math import copysign

from kickback.content.levels.core.plan import CROWN, CROWN_MIDDLE, DECK, HEART, LANE, WALL
from kickback.content.levels.hallmarks import core as p
from kickback.content.levels.hallmarks.reactor import PLASMA_RADIUS, floor_ring, gimbal, heart, pillar
from kickback.content.levels.kit.forms import (
    drum,
    inlay,
    oblong,
    polygon,
    storey,
)
from kickback.core.model import Model, around, group, row
from kickback.core.mood import Light
from kickback.core.shapes import Pair, box, lathe, sphere
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Platform

_SIDES = 8
_TO_A_CORNER = 22.5  # Degrees from the middle of a side,
_SPREAD = 0.41421356  # and their tangent.
_INNER, _OUTER = CROWN_MIDDLE - LANE / 2, CROWN_MIDDLE + LANE / 2
_CRUCIBLE = 15.4  # Its radius.
_UNDERSIDE = CROWN - DECK


def _crown_side() -> Model:
    """The south one."""
    near, far = _INNER * _SPREAD, _OUTER * _SPREAD
    deck = storey([(-near, _INNER), (near, _INNER), (far, _OUTER), (-far, _OUTER)], _UNDERSIDE, CROWN)
    edges = group(
        box(2 * reach * _SPREAD, 0.75, 0.3).at(0, CROWN - 0.33, reach).paint(p.FRAME)
        + box(2 * reach * _SPREAD - 2.5, 0.14, 0.38).at(0, CROWN - 0.33, reach).paint(p.CYAN)
        for reach in (_INNER, _OUTER)
    )
    joists = row(box(0.3, 0.35, LANE - 0.3), 3, x=3.6).at(0, _UNDERSIDE - 0.17, CROWN_MIDDLE).paint(p.FRAME)
    return deck.paint(p.GRATING) + (edges + joists).decor()


def _rotor() -> Model:
    """Its caps can be grappled."""
    cap = lathe([(2.6, 3.6), (2.7, 4.2), (1.0, 5.6)]).paint(p.FRAME)
    gimbals = gimbal(6.4, 26) + gimbal(8.0, 16).turned(yaw=120)
    return cap + cap.scaled(y=-1.0) + sphere(PLASMA_RADIUS).hidden() + gimbals


def _floor_sector(start: Pair, end: Pair) -> Model:
    """From a side of the crucible out to the walls. So wide a floor as that would be slow as an inlay."""
    near, far = ((x * WALL / max(abs(x), abs(z)), z * WALL / max(abs(x), abs(z))) for x, z in (start, end))
    turns_a_corner = (abs(start[0]) > abs(start[1])) != (abs(end[0]) > abs(end[1]))
    corner = (copysign(WALL, start[0]), copysign(WALL, start[1]))
    return storey([start, near, *[corner] * turns_a_corner, far, end], -1.0, 0.0)


def _floor() -> Model:
    """Quiet, and all of one height, since rings and beams run along it."""
    rim = polygon(_CRUCIBLE, 16)
    slab = group(_floor_sector(rim[n - 1], rim[n]) for n in range(16)).paint(p.FLOOR)
    crucible = storey(rim, -1.0, 0.0).paint(p.CRUCIBLE) + floor_ring(_CRUCIBLE, 1.0, 16).paint(p.TRACK)
    well = inlay(polygon(4.2, 16), 2).paint(p.FRAME) + inlay(polygon(1.5, 8), 3).paint(p.PLASMA)
    well += around(inlay([(-0.3, 1.9), (0.3, 1.9), (0.62, 3.7), (-0.62, 3.7)], 3), 8).paint(p.CYAN)
    lines = floor_ring(15.3, 0.12, 16, 2) + floor_ring(9.0, 0.08, 16, 2)
    feed = inlay(oblong(1.8, 30.0), 2).paint(p.TRACK) + inlay(oblong(0.16, 30.0), 3).paint(p.CYAN_LINE)
    feeds = around(feed.at(y=0.02, z=19.6), 4).turned(yaw=45)
    return slab + crucible + well + lines.paint(p.CYAN_LINE) + feeds


_SKY_BEAM = drum(0.55, 260.0, sides=6).at(y=HEART + 10.0).paint(p.CYAN).decor()

REACTOR = (
    _floor()
    + around(_crown_side() + pillar(_UNDERSIDE, HEART + 7.5).turned(yaw=_TO_A_CORNER), _SIDES)
    + _SKY_BEAM
)
REACTOR += heart().at(y=HEART)
ROTOR = Platform(_rotor().at(y=HEART), spin=30.0, pivot=Vec3(0.0, HEART, 0.0))
GLARE = (
    Light(Vec3(0.0, 9.0, 0.0), reach=24.0, colour="#70e0ff", power=0.45),
    Light(Vec3(0.0, HEART, 0.0), reach=32.0, colour="#50d8ff", power=0.6),
)
