"""The first legs: jumping, vaulting, crouching and climbing."""

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.buildings import CYPRESS, LAMP, avenue, cherry, curtain
from kickback.content.levels.course.parts import chevrons, island, keep, lip
from kickback.content.levels.kit.directions import jump, run
from kickback.content.levels.kit.legs import Leg
from kickback.content.levels.kit.masonry import stairs

STEPPING_STONES = Leg(
    name="Stepping Stones",
    hint="{forward} to run, {jump} to jump. The clock starts when you move",
    teaches=("jump",),
    model=island(13, 8, -10)
    + avenue(cherry(4.2), 11, 5, 5, 1)
    + avenue(CYPRESS, 11.6, -8.6, -8.6, 1)
    + chevrons(-6.5)
    + lip(13, -9.8)
    + island(7, -13.5, -20)
    + lip(7, -19.8)
    + cherry(3.6).at(-4.2, 0, -29)
    + island(10, -23.5, -40)
    + avenue(LAMP, 8.6, -25, -25, 1)
    + stairs(10, 2, 5, p.MARBLE, p.GLAZE, p.TURQUOISE).at(z=-34)
    + keep(10, -34, -40, 0, 2),
    route=(run((0, 0, -9.3)), jump((0, 0, -16)), run((0, 0, -19.3)), jump((0, 0, -26))),
    end=(0, 2, -40),
)

_WINDOW = curtain(5.6, sill=1.0, lintel=2.7, height=5.0)  # Too low for anyone who is not tucked up.

WINDOWS = Leg(
    name="The Windows",
    hint="{jump} just before a window to vault it. At a full run, you fly out of the far side",
    teaches=("vault", "speed_vault"),
    model=island(10, 0, -22.6)
    + chevrons(-6)
    + _WINDOW.at(z=-10)
    + avenue(CYPRESS, 8.6, -13, -19, 3)
    + chevrons(-18)
    + _WINDOW.at(z=-22)
    + island(13, -30, -41, -5)
    + avenue(cherry(4.0), 11, -37, -37, 1, -5),
    route=(run((0, 0, -8.4)), jump((0, 0, -15)), run((0, 0, -20.4)), jump((0, -5, -33))),
    end=(0, -5, -41),
    depth=12,
)

UNDER_AND_OVER = Leg(
    name="Under and Over",
    hint="{crouch} under the wall. Then {jump} at each terrace, holding {forward}, to climb it",
    teaches=("crouch", "climb"),
    model=island(10, 0, -27)
    + chevrons(-4.5)
    + curtain(5.6, sill=0.0, lintel=1.3, height=5.0, depth=1.2).at(z=-7)
    + lip(5.6, -7.1, 1.6)
    + keep(10, -14, -19, 0, 2.5)
    + lip(10, -14.2, 2.5)
    + keep(10, -19, -27, 0, 5)
    + lip(10, -19.2, 5)
    + avenue(CYPRESS, 8.6, -21, -24, 2, 5),
    route=(
        run((0, 0, -5.6)),
        run((0, 0, -8.8), "crouch"),
        run((0, 0, -11.5)),
        jump((0, 2.5, -17)),
        run((0, 2.5, -16.5)),
        jump((0, 5, -22)),
    ),
    end=(0, 5, -27),
)
