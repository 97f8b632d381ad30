"""The safe line and the faster one, over each of the three stretches."""

from collections.abc import Sequence
from itertools import pairwise

from kickback.content.levels.kit.directions import blast, jump, run, slide
from kickback.content.levels.sluice.parts import footway, round_about
from kickback.content.levels.sluice.plan import (
    AXIS,
    BRINK,
    CREST,
    FAR_SILL,
    FIRST_GATE,
    FLUME,
    LID,
    NEAR_SILL,
    PIT,
    PIT_FLOOR,
    SCROLL,
    SECOND_GATE,
    THROAT,
    TOE,
    WAY_IN,
    WAY_OUT,
    WEIRS,
)
from kickback.content.levels.sluice.scroll import VANE
from kickback.content.levels.sluice.spillway import SURF_FROM, SURF_TO
from kickback.content.levels.sluice.tailrace import GAP, LAUNCH
from kickback.core.brush import Bounds
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.level import Approach
from kickback.sim.route import Step

_DASH_ROOM = 8.0  # Metres. In less, a dash overruns the corner.
_DASH_EVERY = 15.0  # Metres that a runner covers while a charge comes back.
_BACK_AND_DOWN = (0.0, -1.0, 1.0)


def _flat_out(corners: Sequence[Triple]) -> tuple[Step, ...]:
    """A run that dashes wherever it has a charge and the room."""
    steps, charges = [run(corners[0])], 2.0
    for start, end in pairwise(corners):
        length = vec(start).distance(vec(end))
        pieces = max(int(length / _DASH_ROOM), 1)
        for piece in range(pieces):
            dashes = length >= _DASH_ROOM and charges >= 1.0
            place = vec(start).lerp(vec(end), (piece + 1) / pieces)
            steps.append(run(place.triple(), press="dash" if dashes else ""))
            charges = min(charges - dashes + length / pieces / _DASH_EVERY, 2.0)
    return tuple(steps)


def _beyond(z: float) -> Bounds:
    """The whole room past a line across it, so that there is no way round."""
    return Bounds(Vec3(-SCROLL, -10.0, WAY_OUT[2]), Vec3(SCROLL, LID, z))


def _in_gallery(radius: float, degrees: float) -> Triple:
    x, z = round_about(AXIS, radius, degrees)
    return x, 0, z


_LADDER = (
    (WAY_IN[0], CREST, -1.5), (7.5, CREST, -7.5), (14, 9, -20), (14, 9, -22.5), (10, 6, -36), (10, 6, -38.5),
    (14, 3, -52), (14, 3, -54.5), (11, 0, -68), (9, 0, -78),
)  # fmt: skip
_GALLERY = (
    (1, 0, FIRST_GATE + 3), (3.8, 0, FIRST_GATE - 3.5),
    *(_in_gallery(*each) for each in ((24.5, 32), (27, 59), (26.5, 90), (27, 121), (24, 146), (24, 168))),
    (2, 0, -162),
)  # fmt: skip
_WEIRS = (
    (1, 0, SECOND_GATE + 3), (3, 0, SECOND_GATE - 2.5),
    *((side * (GAP + 1.2), 0, z + past) for side, z in zip((1, -1, 1), WEIRS, strict=True) for past in (1.6, -1.6)),
    (3, 0, THROAT + 0.5), (0, PIT_FLOOR, THROAT - 10),
)  # fmt: skip

FOOTWAYS = footway(_LADDER) + footway(_GALLERY[1:]) + footway(_WEIRS[1:])

TO_THE_APRON = Approach(
    bounds=_beyond(TOE + 9.0),
    place=Vec3(9.0, 0.0, TOE - 5.0),
    safe=_flat_out(_LADDER),
    trick=(
        run((WAY_IN[0], CREST, 3.0)),
        run((WAY_IN[0], CREST, BRINK), "crouch"),
        run((SURF_FROM.lerp(SURF_TO, 1.1) + Vec3(1.5, 0.0, 0.0)).triple(), gait="left"),
    ),
)
TO_THE_VALVES = Approach(
    bounds=_beyond(FAR_SILL - 6.0),
    place=Vec3(0.0, 0.0, FAR_SILL - 10.0),
    safe=_flat_out(_GALLERY),
    trick=(
        run((0, 0, FIRST_GATE + 3)),
        run((0, 0, FIRST_GATE - 3)),
        slide((-1.0, 0, NEAR_SILL + 1.0)),
        jump((-VANE - 0.4, 0, NEAR_SILL - 7), until="wall_running"),
        run((0.4 - VANE, 0, AXIS + 4.5)),
        jump((VANE + 0.4, 0, AXIS - 9), until="wall_running"),
        run((VANE - 0.4, 0, FAR_SILL + 6)),
        jump((0, 0, FAR_SILL - 8)),
        slide((0, 0, FAR_SILL - 12)),
    ),
)
TO_THE_PIT = Approach(
    bounds=_beyond(THROAT - 1.0),
    place=Vec3(0.0, PIT_FLOOR, THROAT - 10.0),
    safe=_flat_out(_WEIRS),
    trick=(
        run((0, 0, SECOND_GATE + 3)),
        run((0, 0, LAUNCH), face=_BACK_AND_DOWN),
        jump((0, FLUME, WEIRS[1]), until="pressed", face=_BACK_AND_DOWN),
        blast((0, FLUME, WEIRS[1]), _BACK_AND_DOWN),
        run((0, FLUME, WEIRS[0] - 8)),
        run((0, FLUME, PIT), "jump", gait="strafe"),
    ),
)
