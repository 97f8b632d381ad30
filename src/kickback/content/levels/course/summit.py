"""The legs of the shotgun, and the last flight to the spire."""

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.buildings import CYPRESS, LAMP, avenue, banner, turret
from kickback.content.levels.course.parts import (
    UP,
    chevrons,
    chute,
    crag,
    island,
    keep,
    lip,
    running_wall,
    target,
    wall_arrows,
)
from kickback.content.levels.course.spire import SPIRE
from kickback.content.levels.kit.directions import blast, hook, jump, land, run, slide
from kickback.content.levels.kit.forms import hoop
from kickback.content.levels.kit.legs import Leg
from kickback.content.levels.kit.pickups import explosive_rounds
from kickback.core.model import Model, mirror
from kickback.core.shapes import block
from kickback.core.vec import vec
from kickback.sim.zones import Goal

_HOOK = ("grapple", "swing")
_DOWN, _BEHIND = (0, -1, -0.04), (0.15, -0.5, 1)
_RISE = 7.0  # Two jumps and the arms reach 5.35 m, at any speed.


def _firing_mark(z: float, y: float = 0.0) -> Model:
    return target(1.6).turned(pitch=-90).at(0, y + 0.03, z)


RECOIL = Leg(
    name="Kickback",
    hint="Run, look straight down, {jump} and fire both barrels with {alt_fire}",
    teaches=("kickback",),
    withholds=_HOOK,
    model=island(10, 0, -11)
    + _firing_mark(-8.6)
    + island(12, -18, -32, _RISE)
    + lip(12, -18.2, _RISE)
    + _firing_mark(-29.6, _RISE)
    + island(12, -39, -53, 2 * _RISE)
    + lip(12, -39.2, 2 * _RISE)
    + avenue(LAMP, 11, -19, -19, 1, _RISE)
    + avenue(CYPRESS, 10.4, -41, -49, 2, 2 * _RISE),
    route=(
        run((0, 0, -9)),
        jump((0, _RISE, -24), until="pressed"),
        blast((0, _RISE, -24), _DOWN),
        land((0, _RISE, -23)),
        run((0, _RISE, -30)),
        jump((0, 2 * _RISE, -45), until="pressed"),
        blast((0, 2 * _RISE, -45), _DOWN),
        land((0, 2 * _RISE, -45)),
    ),
    end=(0, 2 * _RISE, -53),
)

_TOWER = 22.0

POWDER_TOWER = Leg(
    name="The Powder Tower",
    hint="Take the explosive rounds. On the mark, look down, {jump} and at once {alt_fire}",
    teaches=("rocket_jump",),
    withholds=_HOOK,
    model=island(14, 0, -22)
    + chevrons(-11)
    + _firing_mark(-19.6)
    + keep(14, -22, -36, -1.4, _TOWER)
    + crag(14, 14, 16).at(0, -1.4, -29).decor()
    + lip(14, -22.2, _TOWER)
    + mirror(turret(1.8, -1.4, _TOWER + 3).at(8.2, 0, -23).decor() + banner(11).at(4, 19, -22))
    + wall_arrows(9, UP, 1.5).at(0, 11, -22),
    fixtures=tuple(explosive_rounds(vec((x, 0, -7)), seconds=8, returns_after=2) for x in (-1.6, 0, 1.6)),
    route=(
        run((0, 0, -11)),
        run((0, 0, -18.6), face=_DOWN),
        jump((0, _TOWER, -28), until="pressed", face=_DOWN),
        blast((0, _TOWER, -28), _DOWN),
        land((0, _TOWER, -29)),
    ),
    end=(0, _TOWER, -36),
)

_BRINK, _FORECOURT = -8.0, -4.0
_ANCHOR = (-13, 2, -108)

LAST_FLIGHT = Leg(
    name="The Last Flight",
    hint="Slide, {jump}, {alt_fire} behind you, {grapple} the far wall, and run it home",
    model=island(10, 0, -7)
    + chute(7, -7, -35, 0, _BRINK)
    + island(8.2, -35, -40, _BRINK)
    + lip(8.2, -39.8, _BRINK)
    + running_wall(-92, -138, x=-13, y=-2, size=2.2)
    + target(4).turned(yaw=90).at(*_ANCHOR).at(x=0.1)
    + island(32, -134, -165, _FORECOURT)
    + hoop(15, 1.3, 1.3, segments=16).at(0, _FORECOURT + 5, -146).paint(p.FINISH).decor()
    + SPIRE.at(0, _FORECOURT, -190),
    zones=(Goal(block((-18, _FORECOURT, -146), (18, _FORECOURT + 30, -165)).hidden()),),
    route=(
        run((0, 0, -6)),
        slide((0, _BRINK, -37.5)),
        run((0, 0, -90), "crouch", press="jump", until="pressed"),
        blast((0, 0, -90), _BEHIND),
        run((-1, 0, -72)),
        hook(_ANCHOR, (-12.6, 2, -132), until="wall_running"),
        run((-12.6, 0, -132)),
    ),
    end=(0, _FORECOURT, -156),
    depth=26,
)
