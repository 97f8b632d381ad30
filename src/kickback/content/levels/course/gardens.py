"""The first legs: jumping, vaulting, crouching and climbing."""

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.parts import chevrons, island, keep, lip
from kickback.content.levels.kit.directions import jump, run
from kickback.content.levels.kit.legs import Leg
from kickback.content.levels.kit.masonry import stairs
from kickback.core.model import Model, mirror
from kickback.core.shapes import block

_SILL, _LINTEL = 1.0, 2.6  # Too close together for anyone who is not tucked up.


def _window_wall(z: float, y: float = 0.0) -> Model:
    jamb = block((3, 0, 0), (6, 5, -0.6))
    wall = mirror(jamb) + block((-3, 0, 0), (3, _SILL, -0.6)) + block((-3, _LINTEL, 0), (3, 5, -0.6))
    return (wall.paint(p.ASHLAR) + lip(6, -0.2, _SILL)).at(0, y, z)


STEPPING_STONES = Leg(
    name="Stepping Stones",
    hint="{forward} to run, {jump} to jump. The clock starts when you move",
    teaches=("jump",),
    model=island(12, 8, -10)
    + chevrons(-6)
    + island(7, -13.5, -20)
    + island(8, -23.5, -40)
    + stairs(8, 2, 5, p.MARBLE, p.GLAZE, p.TURQUOISE).at(z=-34)
    + keep(8, -34, -40, 0, 2),
    route=(run((0, 0, -9.3)), jump((0, 0, -16)), run((0, 0, -19.3)), jump((0, 0, -26))),
    end=(0, 2, -40),
)

WINDOWS = Leg(
    name="The Windows",
    hint="{jump} at a window to vault it. At a full run, you fly out of the far side",
    teaches=("vault", "speed_vault"),
    model=island(10, 0, -20.6) + _window_wall(-9) + _window_wall(-20) + island(12, -28, -38, -5),
    route=(run((0, 0, -7)), jump((0, 0, -14)), run((0, 0, -18)), jump((0, -5, -31))),
    end=(0, -5, -38),
    depth=12,
)
