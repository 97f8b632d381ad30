"""The pit: a crypt at the foot of the shaft, whose middle lies north of where the deck lands."""

from kickback.content.bosses.penitent.chains import SHACKLES
from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.parts import balcony, flame, ramp
from kickback.content.levels.descent.plan import (
    BRINK,
    CAGE,
    CORNERS,
    FURNACES,
    PIT,
    PIT_MIDDLE,
    PIT_WALL,
    SIDES,
    TO_A_CORNER,
    WALL,
    on_sides,
    segment,
    spot,
)  # fmt: skip
from kickback.content.levels.descent.shaft import lancets, pierced
from kickback.content.levels.kit.forms import (
    band,
    decal,
    diamond,
    disc,
    drum,
    inlay,
    lancet,
    oblong,
    ogive,
    polygon,
    post,
)  # fmt: skip
from kickback.content.levels.kit.sacred import rose_window
from kickback.core.model import Model, group, mirror
from kickback.core.mood import Light
from kickback.core.vec import UP
from kickback.sim.fixtures import Door
from kickback.sim.movement.pads import Pad

WAY_OUT = PIT_MIDDLE + spot(0, PIT_WALL, 0.0)
ROOF = FURNACES - 1.0

_HEIGHT = ROOF - PIT
_BEYOND = 47.5  # From the shaft's axis, which takes in the whole pit.
_LEDGE, _PULPIT, _EDGE = 4.5, 10.0, 25.5


def _candles() -> Model:
    def candle(x: float, z: float, height: float) -> Model:
        return (drum(0.32, height, sides=4).paint(p.PALE) + flame(1.2).at(y=height + 0.5)).at(x, 0, z)

    return (candle(0.0, 0.0, 3.0) + candle(0.9, 0.5, 1.7) + candle(-0.8, 0.6, 2.2)).decor()


def _bay() -> Model:
    """A blind arch between two piers, under a row of lights."""
    recess = decal(lancet(15.0, 25.0)).at(z=0.04).paint(p.DEEP) + lancets(2, 9.0, 2.0, 11.0, p.GLASS).at(
        0, 6.5, 0.04
    )
    hood = band(ogive(15.0, 9.0, 3), ogive(17.4, 10.6, 3), 1.2).at(y=16.0) + mirror(
        post(1.2, 16.0, 1.2).at(x=8.1)
    )
    return (recess + hood.paint(p.PALE).decor()).at(z=-PIT_WALL)


def _pier() -> Model:
    shaft = post(3.4, _HEIGHT, 2.0).paint(p.PALE) + post(4.2, 1.0, 3.0).at(y=13.0).paint(p.GILT)
    return (shaft.decor() + _candles().at(0, 14.0, 1.0)).at(z=0.4 - PIT_WALL * TO_A_CORNER).turned(yaw=22.5)


def _sockets() -> Model:
    """What the Penitent's staples are driven into."""
    boss = disc(2.9, 0.6, sides=8).paint(p.GILT) + disc(2.2, 0.8, sides=8).paint(p.SHADE)
    return group(
        on_sides(boss.at(0, shackle.place.y + 1.6, -PIT_WALL), [side])
        for shackle in SHACKLES
        for side in SIDES
        if spot(side, PIT_WALL, 0.0).flat_distance(shackle.place) < 2.0
    ).decor()


def _paving() -> Model:
    """A dark dais, in a ring of rays."""
    rays = on_sides(inlay(diamond(1.6, 9.0)).at(z=-15.0), (0, 0.5, 1, 1.5, 2, 2.5, 5.5, 6, 6.5, 7, 7.5))
    return (rays + inlay(polygon(5.6, 16))).paint(p.GILT) + inlay(polygon(5.1, 16), 2).paint(p.DEEP)


def _seal() -> Model:
    """The stretch of wall that hides the way out."""
    crack = decal(diamond(0.7, 7.0)).at(0, 4.4, 0.43) + decal(oblong(4.0, 0.35)).at(0, 5.4, 0.42)
    return post(9.0, 8.5, 0.8).paint(p.CRYPT) + crack.paint(p.WINDOW)


_WALLS = on_sides(segment(PIT_WALL, PIT_WALL + 1.5, -1.0, _HEIGHT), (1, 2, 3, 5, 6, 7))
_WALLS += pierced(PIT_WALL, -2.0, _HEIGHT, 0.0) + on_sides(
    segment(PIT_WALL, PIT_WALL + BRINK / 2, -1.0, _HEIGHT), [4]
)
_RAMP = on_sides(ramp(PIT_WALL, _LEDGE, p.FLAGS, p.GILT), [3])
_LEDGES = on_sides(balcony(_EDGE, PIT_WALL, _LEDGE, p.FLAGS, p.PALE, p.LAMP), (1, 2, 6, 7)) + mirror(_RAMP)
_LEDGES += balcony(_EDGE, PIT_WALL, _PULPIT, p.FLAGS, p.PALE, p.LAMP)
_ROSE = rose_window(9.0, p.PALE, p.GLASS, p.LAMP).at(0, 21.5, -PIT_WALL)
_CRYPT = (
    _WALLS.paint(p.CRYPT) + _LEDGES + _ROSE + _sockets() + _paving()
    + on_sides(_bay(), SIDES[1:]) + on_sides(_pier(), SIDES)
    + on_sides(_candles().at(z=-28.5).turned(yaw=14), (0, 7.38, 4, 3.38))
)  # fmt: skip
# These two are rings about the shaft: one for the deck to land in, and one for it to come through.
_FLOOR = on_sides(segment(CAGE + 0.02, -WAY_OUT.z, -1.0, 0.0), SIDES) + drum(12.0, 1.0).at(y=-2.05)
_ROOF = on_sides(
    segment(WALL + 1.5, _BEYOND, ROOF, ROOF + 1.0) + segment(BRINK + 1.0, _BEYOND, ROOF - 1.0, ROOF), SIDES
)

CRYPT = _CRYPT.at(*PIT_MIDDLE) + _FLOOR.at(y=PIT).paint(p.FLAGS) + _ROOF.paint(p.CRYPT)
SEAL = Door(_seal().at(*WAY_OUT).at(z=0.45), UP * -8.6, speed=3.0, after_wave=4)
PADS = tuple(
    Pad(
        PIT_MIDDLE + spot(side, 27.5, _LEDGE, 3.0 * way), PIT_MIDDLE + spot(0, 27.6, _PULPIT, -4.0 * way), 4.0
    )
    for side, way in ((1, 1.0), (7, -1.0))
)
LIGHTS = (
    *(Light(PIT_MIDDLE + spot(side, 19.0, 9.0), 28.0, "#d0f0e0", 0.7) for side in CORNERS),
    Light(PIT_MIDDLE + spot(4, 9.0, 9.0), 24.0, "#ffd8a0", 1.0),
)
