"""The Plumb Line's body: a brass bob on a chain, with six petals shut over the core in its shoulder."""

from kickback.content.enemies.parts import IRON, STEEL, blade
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror
from kickback.core.rig import Joint
from kickback.core.shapes import beam, box, cylinder, lathe, sphere

GLOW = Material("#ff10a0", glow=2.4)
BRASS = Material("#c88420", shine=0.6)
BRONZE = Material("#70381c", shine=0.5)
ENAMEL = Material("#d0c8b4", shine=0.35)

HEIGHT = 6.0
CORE = (0.0, 4.5, 0.0)
CORE_RADIUS = 1.05
NOZZLES = 1.0  # Their height: as it hangs, that of a runner's chest.
PETALS = 6

_WAIST, _GIRTH = 3.3, 2.1  # The height and radius of its widest part.
_LINK, _LINKS = 1.15, 19  # Enough to reach the grating over the funnel.


def _point() -> Joint:
    spike = lathe([(0.0, 0.0), (0.42, 0.85)]).paint(STEEL)
    collar = cylinder(0.68, 0.4, chamfer=0.08).paint(IRON)
    nozzle = box(0.26, 0.24, 0.4).at(z=-0.72).paint(BRONZE) + box(0.18, 0.16, 0.1).at(z=-0.92).paint(GLOW)
    turret = Joint("nozzles", (0, NOZZLES, 0), (collar + around(nozzle, 8)).at(y=NOZZLES), spin=0.25)
    return Joint("point", (0, NOZZLES, 0), spike, [turret])


def _cone() -> Model:
    cone = lathe([(0.55, 1.15), (_GIRTH - 0.1, _WAIST - 0.35)], sides=12).paint(BRASS)
    rib = beam((0, 1.2, -0.6), (0, _WAIST - 0.35, 0.08 - _GIRTH), 0.14, 0.16, tip=(2.2, 1.0)).paint(BRONZE)
    slit = blade((0, 1.75, -1.02), (0, 2.8, -1.84), 0.26, 0.14, belly=0.75).paint(GLOW)
    return cone + around(rib.turned(yaw=30) + slit, PETALS)


def _dial() -> Joint:
    """A surveyor's graduated ring, which never stops turning."""
    band = cylinder(_GIRTH + 0.15, 0.5, sides=12, chamfer=0.12).paint(ENAMEL)
    marks = around(box(0.1, 0.3, 0.08).at(z=-_GIRTH - 0.08), 12).paint(IRON)
    pointers = around(blade((0, 0, 0.2 - _GIRTH), (0, 0, -_GIRTH - 0.95), 0.6, 0.3), 4).paint(BRONZE)
    return Joint(
        "dial", (0, _WAIST, 0), (band + marks + pointers.turned(yaw=15)).at(y=_WAIST - 0.15), spin=-0.12
    )


def _petal(number: int) -> Joint:
    """It is hinged at the waist. The core shows in the seams."""
    knee, top = (0.0, 4.55, -1.5), (0.0, 5.45, -0.55)
    plates = beam((0, _WAIST, -1.72), knee, 1.9, 0.2, chamfer=0.05, tip=(0.86, 1.0))
    plates += beam((0, 4.5, -1.52), top, 1.62, 0.2, chamfer=0.05, tip=(0.33, 1.0))
    boss = blade((0, 3.45, -1.82), (0, 4.6, -1.6), 0.8, 0.26, belly=0.55).paint(IRON)
    boss += blade((0, 3.75, -1.86), (0, 4.35, -1.74), 0.3, 0.2, belly=0.55).paint(GLOW)
    hinge = (0.0, _WAIST, -1.72)
    leaf = Joint(f"petal{number}", hinge, plates.paint(BRASS) + boss)
    # All six are modelled in front, and every pose turns each one's mount to its place.
    return Joint(f"mount{number}", (0, _WAIST, 0), children=[leaf])


def _link(number: int) -> Model:
    side = box(0.17, _LINK + 0.1, 0.2).at(x=0.3)
    ends = group(box(0.6, 0.2, 0.2).at(y=way * (_LINK / 2 + 0.1)) for way in (-1, 1))
    return (mirror(side) + ends).turned(yaw=45 + 90 * number).at(y=HEIGHT + 0.75 + _LINK * number)


def _crown() -> Joint:
    cap = lathe([(0.95, 5.3), (0.7, 5.65), (0.3, 5.8)]).paint(BRONZE)
    knurl = cylinder(0.55, 0.4, chamfer=0.08).at(y=HEIGHT).paint(ENAMEL)
    chain = Joint("chain", (0, HEIGHT, 0), group(_link(number) for number in range(_LINKS)).paint(BRASS))
    return Joint("crown", (0, 5.3, 0), cap + knurl, [chain])


_HEART = Joint("head", CORE, sphere(CORE_RADIUS, sides=10).at(*CORE).paint(GLOW))
_SPINDLE = cylinder(0.16, 3.0, sides=6).at(y=4.8).paint(IRON) + lathe([(1.7, _WAIST), (0.5, 3.6)]).paint(IRON)

BODY = Joint(
    "bob",
    (0, _WAIST, 0),
    _cone() + _SPINDLE,
    [_point(), _dial(), _HEART, _crown(), *(_petal(number) for number in range(PETALS))],
)
