"""The legs of force: the dash, the air jump, the slam and the held fist."""

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.buildings import LAMP, avenue, banner, cupola, curtain, hall
from kickback.content.levels.course.parts import (
    DOWN,
    chevrons,
    chute,
    crag,
    deck,
    island,
    keep,
    lip,
    target,
    wall_arrows,
)
from kickback.content.levels.kit.directions import dash, jump, run, slide
from kickback.content.levels.kit.fittings import sconce
from kickback.content.levels.kit.forms import drum, gem
from kickback.content.levels.kit.legs import Leg
from kickback.core.model import Model, mirror, row
from kickback.core.shapes import block, box
from kickback.sim.fixtures import Barrier
from kickback.sim.zones import Liquid

_MELT = -2.4  # Below the feet of someone who hangs from a pier.
_DEADLY = 600.0  # Health a second: one touch, on any difficulty.
_BRAZIER = (drum(0.5, 4.2, sides=6, top=1.7).paint(p.LAPIS) + gem(0.6, 2.0).at(y=4.6).paint(p.LAVA)).decor()


def _crucible(near: float, far: float) -> Model:
    rim = mirror(block((8, -4, near), (9, _MELT + 0.5, far)))
    rim += block((-8, -4, near), (8, _MELT + 0.5, near - 1)) + block((-8, -4, far + 1), (8, _MELT + 0.5, far))
    return (rim.paint(p.LAPIS) + crag(18, near - far, 16).at(0, -4, (near + far) / 2)).decor()


CRUCIBLE = Leg(
    name="The Crucible",
    hint="{jump}, then {dash} in the air. You have two dashes, and they come back",
    teaches=("dash",),
    withholds=("slide",),
    model=_crucible(-2, -47)
    + keep(9, 0, -9, -4, 0)
    + keep(9, -20.5, -30, -4, 0)
    + keep(9, -41.5, -50, -4, 0)
    + row(lip(9, 0) + chevrons(3.2), 2, z=21).at(z=-19.3)
    + avenue(_BRAZIER, 17, -8, -41, 4, _MELT + 0.5),
    zones=(Liquid(block((-8, -4, -3), (8, _MELT, -46)).paint(p.LAVA), _DEADLY),),
    route=(
        run((0, 0, -8.3)),
        jump((0, 0, -24), until="peak"),
        dash((0, 0, -24)),
        run((0, 0, -29.3)),
        jump((0, 0, -45), until="peak"),
        dash((0, 0, -45)),
    ),
    end=(0, 0, -50),
)

_RISE = 4.3  # Out of one jump's reach, with no wall to run up.


def _leaf(near: float, far: float, y: float) -> Model:
    keel = crag(8, near - far - 2, 3.5).at(0, y - 0.7, (near + far) / 2 - 0.5).decor()
    return deck(9, near, far, y) + lip(9, near - 0.2, y) + keel + avenue(LAMP, 8, far + 1.5, far + 1.5, 1, y)


HIGH_STEPS = Leg(
    name="The High Steps",
    hint="{jump}, and {jump} again in the air",
    teaches=("air_jump",),
    model=island(10, 0, -9) + chevrons(-5.5) + _leaf(-15.5, -23, _RISE) + _leaf(-29.5, -37, 2 * _RISE),
    route=(
        run((0, 0, -8)),
        jump((0, _RISE, -19), until="peak"),
        jump((0, _RISE, -19)),
        run((0, _RISE, -22)),
        jump((0, 2 * _RISE, -33), until="peak"),
        jump((0, 2 * _RISE, -33)),
    ),
    end=(0, 2 * _RISE, -37),
)

_HATCH, _CRYPT = -3.5, -10.0


def _temple() -> Model:
    """A well before its front, and a crypt that runs from there to the back."""
    well = mirror(block((4, _CRYPT, -8), (5, 0.6, -16))).paint(p.ASHLAR)
    wings = mirror(hall(7, -16, -34, _CRYPT - 0.7, 8, x=7.5))
    nave = block((-4, _HATCH - 1.5, -16), (4, 11, -34)).paint(p.MARBLE)
    front = wall_arrows(5, DOWN, 1.6).at(0, 2.5, -16) + mirror(banner(6).at(7.5, 6.4, -16))
    lamps = mirror(row(sconce(p.GOLD, p.GATELIGHT).turned(yaw=-90), 3, z=8).at(4, _CRYPT + 3, -21))
    return well + wings + nave + front + lamps + cupola(6, sides=10).at(0, 11, -24)


CRYPT = Leg(
    name="The Crypt",
    hint="Leap out, or {jump} twice, and press {crouch} high over the hatch to slam through it",
    teaches=("slam",),
    model=keep(10, 0, -8, _CRYPT - 0.7, 0)
    + crag(10, 16, 10).at(0, _CRYPT - 0.7, -8).decor()
    + chevrons(-5)
    + _temple()
    + deck(8, -8, -42, _CRYPT)
    + chevrons(-20, _CRYPT),
    fixtures=(
        Barrier(
            (box(8, 8, 0.4).paint(p.GOLD) + target(3.6).at(z=0.2)).turned(pitch=-90).at(0, _HATCH, -12),
            "slam",
        ),
    ),
    route=(
        run((0, 0, -7.3)),
        jump((0, 0, -11), until="level"),
        run((0, _CRYPT, -20), press="crouch", until="landed"),
    ),
    end=(0, _CRYPT, -42),
    depth=18,
)

_GATEHOUSE = -6.0
_RAMMING_SPEED = 16.0  # m/s: more than a slide on the flat, and less than a dash.
_PANE = box(7, 4.6, 0.3).paint(p.GOLD) + target(2.1).at(z=0.15)

BATTERING_RAM = Leg(
    name="The Battering Ram",
    hint="Hold {punch} to keep your fist out, and hit the gongs fast: slide, or {dash}",
    teaches=("held_fist",),
    model=island(9, 0, -7)
    + chute(7, -7, -31, 0, _GATEHOUSE)
    + island(9, -31, -52, _GATEHOUSE)
    + curtain(7, sill=0.0, lintel=4.6, height=15, depth=9).at(0, _GATEHOUSE, -33)
    + mirror(banner(7).at(3, _GATEHOUSE + 13.4, -33)),
    fixtures=tuple(
        Barrier(_PANE.at(0, _GATEHOUSE + 2.3, z), "fist", _RAMMING_SPEED) for z in (-33.5, -37.5, -41.5)
    ),
    route=(run((0, 0, -6)), slide((0, _GATEHOUSE, -47), "punch")),
    end=(0, _GATEHOUSE, -52),
    depth=14,
)
