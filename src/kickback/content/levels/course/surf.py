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
from kickback.core.vec import Triple, Vec3
from kickback.sim.route import Step
from kickback.sim.zones import Boost

_STEEPNESS = 1.22  # Rise over run: about 51 degrees.
_ABOVE, _BELOW = 5.0, 9.0  # Metres across the face, on either side of its line.
_PIECE = 13.0


class _Ramp:
    """Pieces that fall by `drops`, from `start` on its line. It rises to the left, or to the right."""

    def __init__(self, start: Triple, drops: tuple[float, ...], *, left: bool) -> None:
        self.left = left
        self.line = [Vec3(*map(float, start))]
        for drop in drops:
            self.line.append(self.line[-1] + Vec3(0.0, -drop, -_PIECE))

    def model(self) -> Model:
        top, foot = _on_face(-_ABOVE), _on_face(_BELOW)
        face = panel([top, (top[0], top[1] - 3), (_BELOW - 2, foot[1] - 1), foot], 1.0).paint(p.TURQUOISE)
        crest = box(0.8, 4.6, 1.0).at(top[0] - 0.4, top[1] - 0.7).paint(p.MARBLE)
        marks = _stripe(-0.3, 0.3).paint(p.CORAL) + (_stripe(-5, -4) + _stripe(8, 9)).paint(p.MARBLE)
        profile = (face + crest + marks).at(z=0.5)
        mast = turret(1.5, top[1] - 6, top[1] + 5).at(x=top[0] - 2.4).decor()
        side = 1.0 if self.left else -1.0
        pieces = (
            profile.placed(Frame(IDENTITY.x * side, IDENTITY.y, near - far, far))
            for near, far in pairwise(self.line)
        )
        return group(pieces) + group(mast.scaled(x=side).at(*end) for end in self.line[::4])

    def ride(self) -> Step:
        """Holds the key toward the ramp, and looks along it."""
        end = self.line[-1] + Vec3(1.5 if self.left else -1.5, 0.0, 0.0)
        return run(end.triple(), gait="left" if self.left else "right")


def _on_face(x: float) -> Pair:
    return x, -x * _STEEPNESS


def _stripe(high: float, low: float) -> Model:
    (x0, y0), (x1, y1) = _on_face(high), _on_face(low)
    return panel([(x0, y0 + 0.06), (x0, y0 - 0.1), (x1, y1 + 0.06)], 1.0).decor()


_RAMPS = (
    _Ramp((0, -1.5, -8), (3.5, 4, 2.5, 1), left=True),
    _Ramp((0, -16.5, -66), (2, 2.5, 1.5, 0), left=True),
    _Ramp((-1.5, -32, -126), (2, 2, 1, 0), left=False),
    _Ramp((-1.5, -40.5, -186), (1.5, 1.5, 0.5, -1), left=False),
)
_SHORE = -52.0

LONG_WAVE = Leg(
    name="The Long Wave",
    hint="Surf: let go of {forward}, look along the ramp and hold {left} or {right} toward it",
    teaches=("surf",),
    model=island(8, 0, -8)
    + chevrons(-5)
    + group(ramp.model() for ramp in _RAMPS)
    + island(26, -243, -280, _SHORE)
    + lip(26, -243.2, _SHORE)
    + avenue(cherry(5.5), 22, -254, -274, 2, _SHORE)
    + chevrons(-272, _SHORE),
    route=(run((0, 0, -8.5)), *(ramp.ride() for ramp in _RAMPS), land((0, _SHORE, -272))),
    end=(0, _SHORE, -280),
    depth=58,
)

_LIFT, _TUBE, _GUST = 58.0, 3.6, 32.0  # Metres up, metres of radius, and m/s.
_AXIS = -12.0
_RING = hoop(_TUBE + 0.9, 0.7, 0.6, segments=8).turned(roll=22.5).paint(p.CORAL).decor()

UPDRAUGHT = Leg(
    name="The Updraught",
    hint="Run into the column of light, and enjoy the view",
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
