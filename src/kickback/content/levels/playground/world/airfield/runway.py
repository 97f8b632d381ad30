"""The paint and lamps of the runway, and the apron beside it."""

from kickback.content.levels.kit.forms import drum, inlay, oblong
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.signs import lettering
from kickback.content.levels.playground.world.land import RUNWAY
from kickback.core.material import Material
from kickback.core.model import Model, mirror, row

_WEST, _EAST = RUNWAY.points
_LENGTH = _EAST.x - _WEST.x
_EDGE = RUNWAY.width / 2
_COAT = 2  # The layer of its paint, which has to show from the air.

_APRON = Material("#b4aca4", "concrete")
_EDGE_LAMP = Material("#ffe890", glow=1.0)
_END_LAMP = Material("#48f088", glow=1.0)


def _lamp(light: Material) -> Model:
    return (
        drum(0.16, 0.2, sides=4, top=0.6).paint(p.NAVY)
        + drum(0.2, 0.3, sides=4, top=0.5).at(y=0.2).paint(light)
    ).decor()


def _stripe(width: float, length: float) -> Model:
    return inlay(oblong(width, length), _COAT)


def _end(number: str) -> Model:
    """From the threshold at the origin, toward -Z."""
    keys = mirror(row(_stripe(1.2, 9.0), 4, x=2.5).at(6.6, 0, -6.5))
    figures = lettering(number, 7.0).turned(pitch=-90).scaled(z=1.6).at(0, 0.015, -28.0)
    aiming = mirror(_stripe(3.2, 18.0).at(6.5, 0, -60.0))
    touchdown = mirror(row(_stripe(0.9, 10.0), 2, x=1.9).at(6.5, 0, -95.0))
    lamps = mirror(row(_lamp(_END_LAMP), 4, x=2.2).at(x=_EDGE - 3.0))
    return (keys + aiming + touchdown).paint(p.WHITE) + figures + lamps


def _runway() -> Model:
    """About the origin, from +Z in the west to -Z in the east."""
    ends = _end("09").at(z=_LENGTH / 2) + _end("27").at(z=_LENGTH / 2).turned(yaw=180)
    middle = row(_stripe(0.7, 10.0), 17, z=18.0)
    lamps = mirror(row(_lamp(_EDGE_LAMP), 20, z=(_LENGTH - 10.0) / 19).at(x=_EDGE + 0.8))
    return ends + middle.paint(p.WHITE) + lamps


def _apron() -> Model:
    """North of the west end, with a line to taxi by: off the runway, through the hangar and on again."""
    slab = inlay(oblong(78.0, 38.0)).at(242.0, 0, _WEST.z - _EDGE - 19.0).paint(_APRON)
    through = inlay(oblong(52.0, 0.3), _COAT).at(247.0, 0, 2.0)
    return slab + (through + row(_stripe(0.3, 25.0), 2, x=52.0).at(247.0, 0, 14.5)).paint(p.AMBER)


MODEL = _runway().turned(yaw=-90).at(*_WEST.lerp(_EAST, 0.5).triple()) + _apron()
