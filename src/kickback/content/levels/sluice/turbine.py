"""The landmark: a runner 24 m across, which hangs from its generator and turns over the sump."""

from itertools import pairwise

from kickback.content.levels.kit.forms import drum, hoop, inlay, tube
from kickback.content.levels.sluice import palette as p
from kickback.content.levels.sluice.parts import round_about
from kickback.content.levels.sluice.plan import AXIS, BED
from kickback.core.model import Model, Polyhedron, Shape, around, group, mirror
from kickback.core.shapes import beam, box, cylinder, lathe
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Platform

_SKIRT, _CROWN, _DECK = 10.0, 21.0, 24.0  # Heights.
_RADIUS = 12.0
_BLADE_STEPS = 5
_STANCE = 20.0  # From the axis to each leg.


def _ring(radius: float, width: float, height: float, segments: int = 16) -> Model:
    return hoop(radius, width, height, segments=segments).turned(pitch=90)


def _blade() -> Model:
    """One sheet, which twists as it climbs from the skirt to the crown."""
    corners, faces = [], []
    for index in range(_BLADE_STEPS + 1):
        share = index / _BLADE_STEPS
        turn, y = 70.0 * share * (1.4 - 0.4 * share), _SKIRT + 0.4 + (_CROWN - _SKIRT - 0.4) * share
        outer, inner = _RADIUS - 0.5 - 6.0 * share * (1.3 - share), 5.0 - 1.2 * share
        edges = round_about(0.0, outer, turn), round_about(0.0, inner, turn - 25.0)
        corners += [Vec3(x, y, z) for x, z in edges]
    for low in range(0, 2 * _BLADE_STEPS, 2):
        faces += [[low, low + 1, low + 2], [low + 1, low + 3, low + 2]]
    sheet = Polyhedron(corners, faces + [face[::-1] for face in faces])
    edge = group(tube(a.triple(), b.triple(), 0.3, sides=3) for a, b in pairwise(corners[::2]))
    return (Model([Shape(sheet, sheet)]).paint(p.SUNNY) + edge.paint(p.IRON)).decor()


def _runner() -> Model:
    skirt = _ring(_RADIUS - 0.7, 0.7, 1.6).at(y=_SKIRT + 0.8).paint(p.STEEL)
    teeth = around(box(1.5, 1.0, 0.2).at(0, _SKIRT + 0.8, _RADIUS), 8).paint(p.IRON).decor()
    hub = lathe([(0.0, _SKIRT - 1.5), (2.2, _SKIRT + 1.0), (3.6, _SKIRT + 5.0), (4.4, _CROWN)], sides=10)
    crown = cylinder(10.2, 1.2, sides=20, top=0.9).at(y=_CROWN + 0.6).paint(p.STEEL)
    bolts = around(box(1.4, 0.7, 0.5).at(0, _CROWN + 0.5, 9.6), 10).paint(p.IRON).decor()
    shaft = drum(1.8, _DECK - _CROWN - 1.3, sides=8).at(y=_CROWN + 1.2).paint(p.STRIPES)
    swept = drum(_RADIUS - 1.0, _CROWN - _SKIRT, sides=10, top=0.85).at(y=_SKIRT).hidden()
    return skirt + teeth + hub.paint(p.PLATES) + around(_blade(), 9) + swept + crown + bolts + shaft


def _whirlpool() -> Model:
    def arm(share: float, side: float) -> tuple[float, float]:
        return round_about(0.0, 2.0 + 16.0 * share + side * 5.0 * share * (1.0 - share), 130.0 * share)

    shares = [0.04 + 0.92 * index / 7 for index in range(8)]
    streak = group(inlay([arm(a, -0.6), arm(b, -0.6), arm(b, 0.6), arm(a, 0.6)]) for a, b in pairwise(shares))
    return around(streak, 6).at(y=BED + 0.52).paint(p.FOAM)


def _generator() -> Model:
    leg = beam((0, BED, _STANCE + 0.5), (0, _DECK - 2.0, _STANCE), 2.2, 2.6, chamfer=0.2).paint(p.PALE)
    arm = beam((0, _DECK - 1.4, _STANCE + 1.0), (0, _DECK + 2.6, 6.0), 1.9, 1.8).paint(p.PALE).decor()
    knee = box(2.5, 2.6, 3.0).at(0, _DECK - 2.0, _STANCE).paint(p.STRIPES).decor()
    casing = drum(7.5, 5.0, sides=16).at(y=_DECK).paint(p.CONCRETE)
    casing += drum(8.0, 1.6, sides=16, top=0.6).at(y=_DECK + 5.0).paint(p.PALE)
    casing += drum(2.6, 2.4, top=0.8).at(y=_DECK + 6.6).paint(p.YELLOW)
    trim = around(box(1.5, 1.5, 0.2).at(0, _DECK + 3.0, 7.4), 16).paint(p.LAMPLIGHT)
    trim += drum(7.9, 0.8, sides=16).at(y=_DECK + 0.1).paint(p.YELLOW)
    trim += drum(1.0, 1.0).at(y=_DECK + 9.0).paint(p.DARE)
    return around(mirror((leg + arm + knee).turned(yaw=71)), 2) + casing + trim.decor()


GENERATOR = _generator().at(z=AXIS)
RUNNER = Platform(_runner().at(z=AXIS), spin=24.0, pivot=Vec3(0.0, 0.0, AXIS))
WHIRLPOOL = _whirlpool().at(z=AXIS)
