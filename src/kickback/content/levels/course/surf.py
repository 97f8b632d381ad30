"""The surf line, down to the cloud, and the tube that lifts you back."""

from itertools import pairwise

from kickback.content.levels.course import palette as p
from kickback.content.levels.course.buildings import CYPRESS, avenue, cherry, turret
from kickback.content.levels.course.parts import chevrons, island, lip
from kickback.content.levels.kit.directions import land, run
from kickback.content.levels.kit.forms import drum, hoop, panel
from kickback.content.levels.kit.legs import RIGHT, Leg
from kickback.core.model import IDENTITY, Frame, Model, group, row
from kickback.core.shapes import Pair, beam, box
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.zones import Boost

_STEEPNESS = 1.22  # Rise over run: about 51 degrees.
_ABOVE, _BELOW = 5.0, 10.0  # Metres across the face, on either side of its line.
_PIECE = 13.0


def _line(start: Triple, *drops: float) -> list[Vec3]:
    """The way along a ramp, a piece at a time."""
    points = [vec(start)]
    for drop in drops:
        points.append(points[-1] + Vec3(0.0, -drop, -_PIECE))
    return points


def _ramp(line: list[Vec3]) -> Model:
    """It rises to the left, to a parapet that keeps a climber from going over."""
    top, foot = _on_face(-_ABOVE), _on_face(_BELOW)
    face = panel([top, (top[0], top[1] - 3), (_BELOW - 2, foot[1] - 1), foot], 1.0).paint(p.TURQUOISE)
    parapet = box(0.8, 5.6, 1.0).at(top[0] - 0.4, top[1] - 0.2).paint(p.MARBLE)
    hems = _stripe(-_ABOVE, 1 - _ABOVE) + _stripe(_BELOW - 1, _BELOW)
    profile = (face + parapet + _stripe(-0.3, 0.3).paint(p.CORAL) + hems.paint(p.MARBLE)).at(z=0.5)
    mast = turret(1.5, top[1] - 6, top[1] + 6).at(x=top[0] - 2.4).decor()
    pieces = (profile.placed(Frame(IDENTITY.x, IDENTITY.y, near - far, far)) for near, far in pairwise(line))
    return group(pieces) + mast.at(*line[0]) + mast.at(*line[2])


def _on_face(x: float) -> Pair:
    return x, -x * _STEEPNESS


def _stripe(high: float, low: float) -> Model:
    (x0, y0), (x1, y1) = _on_face(high), _on_face(low)
    return panel([(x0, y0 + 0.06), (x0, y0 - 0.1), (x1, y1 + 0.06)], 1.0).decor()


# Each lies lower and further left than the last, to catch whoever leaves that one high or slow.
_LINES = (
    _line((0, -1.5, -8), 3.5, 4, 2.5, 1),
    _line((-2.5, -14, -66), 3, 3.5, 2, 0.5),
    _line((-5, -24.5, -125), 3, 3, 2, 0.5),
    _line((-7.5, -34.5, -184), 2, 2, 1, 0),
)
_SHORE = (-9.0, -50.0)  # Its middle, and its height.

LONG_WAVE = Leg(
    name="The Long Wave",
    hint="Run onto the ramp. Then look along the stripe, and hold only {left} to surf",
    teaches=("surf",),
    model=island(8, 0, -8)
    + chevrons(-5)
    + group(_ramp(line) for line in _LINES)
    + (island(28, -239, -284) + lip(28, -239.2) + avenue(cherry(5.5), 24, -254, -276, 2) + chevrons(-276)).at(
        *_SHORE
    ),
    route=(
        run((0, 0, -9.5)),
        *(run((line[-1] + Vec3(1.5, 0.0, 0.0)).triple(), gait="left") for line in _LINES),
        land((*_SHORE, -280)),
    ),
    end=(*_SHORE, -284),
    depth=57,
)

_LIFT, _TUBE, _GUST = 58.0, 3.6, 32.0  # Metres up, metres of radius, and m/s.
_AXIS = -12.0
_RING = hoop(_TUBE + 0.9, 0.7, 0.6, segments=8).turned(roll=22.5).paint(p.CORAL).decor()

UPDRAUGHT = Leg(
    name="The Updraught",
    hint="Run into the column of light. At the top, the road goes on to the right",
    model=island(13, 0, -19)
    + chevrons(-5)
    + row(_RING.turned(pitch=90), 5, y=12).at(0, 24.2, _AXIS)
    + _RING.turned(yaw=90).at(10, _LIFT, _AXIS)
    + island(14, 16, -16).turned(yaw=RIGHT).at(30, _LIFT - 5, _AXIS)
    + avenue(CYPRESS, 12, 12, -12, 4).turned(yaw=RIGHT).at(30, _LIFT - 5, _AXIS),
    zones=(
        Boost(drum(_TUBE, _LIFT - 1.5).at(z=_AXIS).paint(p.GATELIGHT), Vec3(0.0, _GUST, 0.0)),
        Boost(
            beam((-_TUBE - 1, _LIFT, _AXIS), (10, _LIFT, _AXIS), 8.6, 7).paint(p.GATELIGHT),
            Vec3(_GUST, 0.0, 0.0),
        ),
    ),
    route=(run((0, 0, -8.6)), land((34, _LIFT - 5, _AXIS))),
    end=(46, _LIFT - 5, _AXIS),
    turn=RIGHT,
)
