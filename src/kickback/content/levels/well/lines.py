"""The safe line and the trick line to each of the Well's fights."""

from kickback.content.levels.kit.directions import blast, jump, land, run
from kickback.content.levels.well.plan import (
    CISTERN,
    GATE_X,
    GATE_Z,
    HATCH_FAR,
    HATCH_NEAR,
    HATCHES,
    HEAD,
    LANE,
    LID,
    LOFT,
    LOWER_RAMP,
    OUTSIDE,
    RAMP_BAYS,
    SUMP,
    UPPER_RAMP,
    WALL,
    on_bend,
    spot,
)
from kickback.core.brush import Bounds
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.level import Approach
from kickback.sim.route import Step

_REACH = WALL + 2.0
_OVERHEAD = 6.0  # Metres above a floor at which its wave begins.
_INSIDE_LINE = LANE + 1.9


def _within(low: float, high: float) -> Bounds:
    return Bounds(Vec3(-_REACH, low, -_REACH), Vec3(_REACH, high, _REACH))


def _hatch(floor: float) -> Triple:
    return spot(HATCHES[floor], (HATCH_NEAR + HATCH_FAR) / 2, floor)


def _down_the_ramp(first: int, top: float, foot: float) -> tuple[Step, ...]:
    """It dashes as often as the charges come back."""
    fall = (top - foot) / RAMP_BAYS
    places = [spot(first + step, _INSIDE_LINE, top - fall * (step + 0.5)) for step in range(RAMP_BAYS)]
    return (
        run(spot(first - 0.9, _INSIDE_LINE, top)),
        *(run(place, press="dash" if step % 2 else "") for step, place in enumerate(places)),
    )


def _slam(floor: float, onto: Triple) -> tuple[Step, ...]:
    """Two jumps give the height that a slam needs."""
    hatch = _hatch(floor)
    return (
        run(hatch),
        jump(hatch, until="peak"),
        jump(hatch, until="pressed"),
        run(onto, press="crouch", until="pressed", wait=0.08),
    )


_TUBE = (GATE_X, HEAD, GATE_Z + 4.0)
_PORTAL = (-WALL + 2.0, HEAD, 0.0)

TO_THE_HEAD = Approach(
    bounds=_within(HEAD - 1.0, LID),
    place=vec(_PORTAL),
    safe=(
        run(_TUBE),
        run((GATE_X + 1, HEAD, 46)),
        run((GATE_X + 2, HEAD, 38), press="dash"),
        run((GATE_X + 3, HEAD, 26), press="dash"),
        run(on_bend(0.0, 6.0), press="dash"),
        run(on_bend(0.5, 6.0)),
        run(on_bend(1.0, 6.0)),
        run((-38, HEAD, 3), press="dash"),
        run(_PORTAL, press="dash"),
    ),
    trick=(
        run(_TUBE),
        run((GATE_X - 4.5, HEAD, 26), "jump", gait="strafe"),
        run((GATE_X - 5.5, HEAD, 20)),
        jump(on_bend(0.1, OUTSIDE), until="wall_running"),
        run(on_bend(0.6, OUTSIDE - 0.5)),
        run(on_bend(0.95, OUTSIDE - 0.5)),
        jump((-36, HEAD, -3), until="pressed"),
        run(_PORTAL, "jump", gait="strafe"),
    ),
)

_ACROSS = (vec(_hatch(LOFT)) - vec(_hatch(HEAD))).flat().unit()
_BEHIND = (-_ACROSS).raised(-0.45).triple()
_TAKE_OFF = vec(_hatch(LOFT)).plus(_ACROSS, -6.5).triple()

TO_THE_CISTERN = Approach(
    bounds=_within(CISTERN - 1.0, CISTERN + _OVERHEAD),
    place=vec(spot(14.5, 14.0, CISTERN)),
    safe=_down_the_ramp(UPPER_RAMP, HEAD, CISTERN),
    trick=(
        *_slam(HEAD, _hatch(LOFT)),
        run(_TAKE_OFF, until="landed", face=_BEHIND),
        jump(_TAKE_OFF, until="pressed", face=_BEHIND),
        blast(_TAKE_OFF, _BEHIND),
        run(_TAKE_OFF),
        jump(_hatch(LOFT), until="level"),
        run((0, CISTERN, 0), press="crouch", until="landed"),
    ),
)

TO_THE_SUMP = Approach(
    bounds=_within(SUMP - 1.0, SUMP + _OVERHEAD),
    place=vec(spot(0.5, 14.0, SUMP)),
    safe=_down_the_ramp(LOWER_RAMP, CISTERN, SUMP),
    trick=(*_slam(CISTERN, (0, SUMP, 0)), land(spot(HATCHES[CISTERN], -10.0, SUMP))),
)
