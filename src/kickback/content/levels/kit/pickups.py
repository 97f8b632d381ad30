"""Things to pick up. Each floats at waist height over the place on the floor that it is given."""

from kickback.core.material import Material
from kickback.core.model import Model, mirror
from kickback.core.shapes import box, cylinder
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Pickup

_WAIST = 0.95

_BRASS = Material("#e0a840")
_CASING = Material("#d82838")
_FUSE = Material("#ff8a20", glow=4)
_BONE = Material("#f4ecdc")
_BALM = Material("#18e060", glow=1.3)


def explosive_rounds(position: Vec3, seconds: float = 20.0, returns_after: float = 10.0) -> Pickup:
    shell = (
        cylinder(0.19, 0.05).at(y=-0.36).paint(_BRASS)
        + cylinder(0.17, 0.18).at(y=-0.25).paint(_BRASS)
        + cylinder(0.16, 0.42).at(y=0.05).paint(_CASING)
        + cylinder(0.17, 0.07).at(y=0.1).paint(_FUSE)
        + cylinder(0.16, 0.2, top=0.25).at(y=0.36).paint(_FUSE)
    )
    pair = mirror(shell.at(x=0.2)).turned(roll=18)
    return Pickup(_floating(pair, position), "explosive_rounds", float(seconds), float(returns_after))


def health(position: Vec3, amount: float = 25.0, returns_after: float = 20.0) -> Pickup:
    cross = box(0.4, 0.13, 0.26) + box(0.13, 0.4, 0.25)
    case = box(0.56, 0.56, 0.2, chamfer=0.06).paint(_BONE) + cross.paint(_BALM)
    return Pickup(_floating(case, position), "health", float(amount), float(returns_after))


def _floating(model: Model, position: Vec3) -> Model:
    return model.decor().at(*position.raised(_WAIST).triple())
