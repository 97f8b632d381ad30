"""The ways through: a safe and a fast one to each wave and to the roof, and the Pacemaker's own."""

from kickback.content.levels.kit.directions import blast, jump, land, run
from kickback.content.levels.tower.clock_tower import PYLONS
from kickback.content.levels.tower.plan import (
    BACK,
    BALCONIES,
    BOARD,
    BOWL,
    BRIDGEHEAD,
    CROSSING,
    END,
    FINISH_LINE,
    FIRST,
    FRONT,
    INFIELD,
    LANDING,
    LID,
    PIT,
    PODIUM,
    ROOF,
    SECOND,
    SHAFT,
    STEPS,
    TAPE,
    YARD,
)
from kickback.core.brush import Bounds
from kickback.core.vec import Triple, Vec3, vec
from kickback.sim.level import Approach, Race, Stride
from kickback.sim.route import Step


def _beyond(z: float, floor: float) -> Bounds:
    """From wall to wall and up to the ceiling, so that no line can miss it."""
    return Bounds(Vec3(-BOWL, floor - 0.5, END), Vec3(BOWL, LID, z))


def _dash(to: Triple) -> Step:
    return run(to, press="dash")


def _shotgun_jump(foot: Triple, top: Triple) -> tuple[Step, ...]:
    """It looks down as it comes to the foot, and fires both barrels as it leaves the floor."""
    down = (vec(foot).heading_to(vec(top)) * 0.04).with_y(-1.0).triple()
    return run(foot, face=down), jump(top, face=down, until="pressed"), blast(top, down), land(top, "reload")


HOME_STRAIGHT = Approach(
    bounds=_beyond(FINISH_LINE + 4, 0),
    place=Vec3(0, 0, FINISH_LINE - 2),
    safe=(run((0, 0, -8)), *(_dash((0, 0, z)) for z in (-20, -36, -52, -68, -86))),
    trick=(run((0, 0, 1)), run((0, 0, -86), "jump", gait="strafe")),
)

LONG_JUMP = Approach(
    bounds=_beyond(INFIELD - 6, 0),
    place=Vec3(BRIDGEHEAD - 4, 0, INFIELD - 9),
    safe=(
        run((1 - BRIDGEHEAD, 0, PIT + 5)),
        run((-BRIDGEHEAD, 0, PIT - 2)),
        _dash((-BRIDGEHEAD, 0, CROSSING + 1.5)),
        run((-BRIDGEHEAD + 6, 0, CROSSING)),
        _dash((-5, 0, CROSSING)),
        _dash((9, 0, CROSSING)),
        _dash((BRIDGEHEAD - 1.5, 0, CROSSING - 0.5)),
        run((BRIDGEHEAD, 0, CROSSING - 7)),
        _dash((BRIDGEHEAD - 1, 0, INFIELD - 9)),
    ),
    trick=(
        run((0, 0, PIT + 8)),
        run((BOARD - 0.9, 0, PIT + 1)),
        jump((BOARD, 0, PIT - 4), until="wall_running"),
        run((BOARD - 0.4, 0, CROSSING + 6.5)),
        jump((-1.0, 0, CROSSING - 1.5)),
        jump((-BOARD, 0, CROSSING - 7), until="wall_running"),
        run((0.4 - BOARD, 0, INFIELD + 6)),
        jump((0, 0, INFIELD - 8), until="peak"),
        _dash((0, 0, INFIELD - 8)),
    ),
)

PODIUM_STEPS = Approach(
    bounds=_beyond(YARD - 3, PODIUM),
    place=Vec3(0, PODIUM, YARD - 5),
    safe=(
        run((4.5, 0, STEPS + 1)),
        run((5.5, 0, STEPS - 1.5)),
        run((10, 0.9, STEPS - 2.5)),
        _dash((26.5, PODIUM / 2, STEPS - 3.5)),
        run((27.5, PODIUM / 2, STEPS - 6)),
        run((23, PODIUM / 2, STEPS - 7.5)),
        _dash((14, PODIUM - 2, STEPS - 7.5)),
        _dash((4, PODIUM, STEPS - 6.5)),
        run((2.5, PODIUM, YARD + 2.2)),
        jump((1, PODIUM, YARD - 5)),
        run((1, PODIUM, YARD - 6)),
    ),
    trick=(
        run((0, 0, STEPS + 6)),
        *_shotgun_jump((0, 0, STEPS - 0.5), (0, PODIUM, YARD + 2)),
        jump((0, PODIUM, YARD - 5)),
        run((0, PODIUM, YARD - 6)),
    ),
)

_OUTER, _INNER, _FLANK = BALCONIES - 2.5, FRONT + 2.5, (SHAFT + LANDING) / 2
_TO_THE_ROOF = Approach(
    bounds=Bounds(Vec3(-SHAFT, ROOF - 0.1, BACK), Vec3(SHAFT - 3, LID, FRONT)),
    place=Vec3(10, ROOF, FRONT - 4),
    safe=(
        run((-16.5, PODIUM, BALCONIES + 2)),
        run((-16.5, PODIUM, BALCONIES - 1)),
        run((-12, PODIUM + 1.2, _OUTER)),
        _dash((0, PODIUM + 5, _OUTER)),
        _dash((SHAFT + 0.5, FIRST, _OUTER - 1)),
        run((SHAFT + 1.5, FIRST, _INNER + 1)),
        run((SHAFT - 4, FIRST + 1.2, _INNER)),
        _dash((0, FIRST + 5, _INNER)),
        _dash((-SHAFT - 0.5, SECOND, _INNER + 1)),
        run((-SHAFT - 1.5, SECOND, _OUTER - 1)),
        run((4 - SHAFT, SECOND + 1.2, _OUTER)),
        _dash((0, SECOND + 5, _OUTER)),
        _dash((SHAFT + 1, ROOF, _OUTER - 0.5)),
        run((SHAFT + 3, ROOF, FRONT - 2)),
        run((SHAFT + 1.6, ROOF, FRONT - 3)),
        jump((11, ROOF, FRONT - 4)),
        run((10, ROOF, FRONT - 4)),
    ),
    trick=(
        run((_FLANK - 2, PODIUM, BALCONIES + 11)),
        *_shotgun_jump((_FLANK - 1, PODIUM, BALCONIES + 4.5), (SHAFT + 2, FIRST, BALCONIES - 4)),
        run((SHAFT + 0.8, FIRST, FRONT + 0.8)),
        jump((SHAFT, FIRST, FRONT - 4), until="wall_running"),
        run((SHAFT + 0.4, FIRST, -242)),
        jump((_FLANK, FIRST, -248)),
        *_shotgun_jump((_FLANK, FIRST, -250.5), (_FLANK, SECOND, -256)),
        *_shotgun_jump((_FLANK, SECOND, -258.5), (_FLANK, ROOF, -265)),
        run((SHAFT + 1.8, ROOF, -265.3)),
        jump((11, ROOF, -265)),
        run((10, ROOF, -265)),
    ),
)

# It takes a little less than the ramps do, run flat out.
RACE = Race(
    approach=_TO_THE_ROOF,
    strides=(
        Stride(Vec3(-4, PODIUM, -208), 0.7, arc=3),
        Stride(Vec3(-24, PODIUM, -222), 1.7),
        Stride(Vec3(-11, PODIUM + 1.8, _OUTER), 0.9, arc=3),
        Stride(Vec3(SHAFT - 1, FIRST, _OUTER), 1.9),
        Stride(Vec3(_FLANK, FIRST, _OUTER + 1.5), 0.4),
        Stride(PYLONS[0], 1.5, arc=3),
        Stride(PYLONS[0], 0.4),
        Stride(PYLONS[1], 1.2, arc=5),
        Stride(PYLONS[1], 0.4),
        Stride(Vec3(0, ROOF, FRONT - 5), 1.3, arc=9),
        Stride(Vec3(0, ROOF, TAPE), 0.9),
    ),
    opening=2.2,
)
