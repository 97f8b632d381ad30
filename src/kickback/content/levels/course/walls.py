"""The legs that are crossed by hand and along walls."""

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.buildings import CYPRESS, avenue, banner, cupola, curtain, hall
from kickback.content.levels.course.parts import UP, chevrons, island, lip, running_wall, wall_arrows
from kickback.content.levels.kit.directions import jump, run
from kickback.content.levels.kit.legs import RIGHT, Leg
from kickback.core.model import Model
from kickback.core.shapes import block

_LEDGE = 3.3  # Too high to climb, and low enough to catch from any jump.
_NORTH, _WEST = (0.35, 0, -1), (-1, 0, -0.5)  # At each wall, and a little along it.


def _cornice(left: float, right: float, near: float, far: float) -> Model:
    """Too narrow to climb onto."""
    return block((left, _LEDGE - 0.3, near), (right, _LEDGE, far)).paint(p.CORAL)


CORNICE = Leg(
    name="The Cornice",
    hint="{jump} to catch the ledge. Face the wall, {right} to shimmy, and add {jump} at a gap",
    teaches=("hang", "shimmy", "ledge_leap"),
    model=island(8, 0, -8)
    + chevrons(-5, x=1.2, yaw=-25)
    + hall(12, -8, -12, -1.4, 9, x=0)
    + hall(18.7, -12, -17, -1.4, 11, x=3.35)
    + cupola(2.4).at(0, 11, -14.5)
    + cupola(2.4).at(10, 11, -14.5)
    + banner(3.6).at(-3, 4.8, -8)
    + _cornice(0, 6.3, -7.7, -8)
    + _cornice(6, 6.3, -8, -12)
    + _cornice(6.3, 8.6, -11.7, -12)
    + _cornice(10.2, 11.8, -11.7, -12)
    + wall_arrows(4, RIGHT).at(3.4, _LEDGE + 0.8, -8)
    + wall_arrows(3, RIGHT).turned(yaw=90).at(6, _LEDGE + 0.8, -10)
    + wall_arrows(7, RIGHT).at(9.6, _LEDGE + 0.8, -12)
    + island(9, -11.7, -22, _LEDGE, x=17.9)
    + lip(9, -11.9, _LEDGE, x=17.9),
    route=(
        run((2.8, 0, -5.6)),
        jump((4, _LEDGE, -9), until="hanging"),
        run((6.5, _LEDGE, -7.3), gait="right", face=_NORTH),
        run((6.8, _LEDGE, -11), gait="right", face=_WEST),
        run((8.2, _LEDGE, -11.2), gait="right", face=_NORTH),
        jump((11, _LEDGE, -11.2), until="hanging", gait="right", face=_NORTH),
        run((11.4, _LEDGE, -11.2), gait="right", face=_NORTH),
        jump((14, _LEDGE, -11.2), until="hanging", gait="right", face=_NORTH),
        jump((14.5, _LEDGE, -16)),
    ),
    end=(17.9, _LEDGE, -22),
)

RAMPART = Leg(
    name="The Rampart",
    hint="Run at the wall and {jump} to scale it. {jump} again to swing through the window",
    teaches=("wall_climb", "hang_vault"),
    model=island(10, 0, -12)
    + chevrons(-7)
    + curtain(5.6, sill=4.5, lintel=6.4, height=8.5, depth=0.5).at(z=-12)
    + wall_arrows(4, UP, 0.7).at(0, 2.1, -12)
    + island(10, -12.5, -22, 2)
    + avenue(CYPRESS, 8.6, -16, -19, 2, 2),
    route=(run((0, 0, -10)), jump((0, 4.5, -13), until="hanging"), jump((0, 2, -16))),
    end=(0, 2, -22),
)

SAILS = Leg(
    name="The Sails",
    hint="{jump} alongside a wall, holding {forward}, to run on it. {jump} again to kick off",
    teaches=("wall_run", "wall_jump"),
    model=island(8, 0, -10)
    + chevrons(-5.5, x=-0.6, yaw=14)
    + running_wall(-7, -22, x=-2.4)
    + island(8, -21.5, -32, -1)
    + chevrons(-27, -1, x=0.4, yaw=-14)
    + running_wall(-29, -43, x=2.0, y=-1)
    + running_wall(-41, -57, x=-2.0, y=-1)
    + island(10, -55, -65, -0.5),
    route=(
        run((-1.6, 0, -9.3)),
        jump((-2.4, 0, -14), until="wall_running"),
        run((-2, 0, -17.5)),
        jump((0, -1, -25)),
        run((1.2, -1, -31.3)),
        jump((2, -1, -36), until="wall_running"),
        run((1.6, -1, -39)),
        jump((-2.4, 0, -47), until="wall_running"),
        run((-1.6, 0, -52)),
        jump((0, -0.5, -60)),
    ),
    end=(0, -0.5, -65),
)
