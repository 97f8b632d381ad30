"""Who holds each island."""

from kickback.content.levels.span import lines
from kickback.content.levels.span.plan import EYRIE, LID, QUAY, ROOST, SIDE, WAY_OUT, Island
from kickback.core.brush import Bounds
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Approach, Wave
from kickback.sim.route import Step
from kickback.sim.waves.objectives import Destroy, Resident

_EARLY = 2.0  # Metres short of an island at which its wave begins.
_TOO_LOW = 4.0  # Metres under its deck, where nobody will land on it.


def _approach(island: Island, safe: tuple[Step, ...], trick: tuple[Step, ...]) -> Approach:
    bounds = Bounds(Vec3(-SIDE, island.y - _TOO_LOW, WAY_OUT[2]), Vec3(SIDE, LID, island.south() + _EARLY))
    return Approach(bounds=bounds, place=vec(island.at(0, island.half_length - 6)), safe=safe, trick=trick)


def _on(island: Island, kind: str, *places: tuple[float, ...]) -> tuple[Resident, ...]:
    return tuple(Resident(kind, vec(island.at(*place))) for place in places)


WAVES = (
    Wave(
        "The Quay",
        {},
        8,
        placed=(
            *_on(QUAY, "husk", (-8, -6), (8, -6), (-3, -11), (3, -11)),
            *_on(QUAY, "ripper", (-4, -4), (4, -4)),
            *_on(QUAY, "sentinel", (0, -14)),
        ),
        spare=1,
        approach=_approach(QUAY, lines.BY_THE_EAST_PIER, lines.ALONG_THE_SAIL),
    ),
    Wave(
        "The Roost",
        {},
        8,
        placed=(
            *_on(ROOST, "raptor", (-8, -6, 7), (0, -10, 9), (8, -6, 7)),
            *_on(ROOST, "husk", (-4, -9), (4, -9)),
        ),
        spare=1,
        approach=_approach(ROOST, lines.BY_THE_BEAM, lines.ALONG_THE_FINS),
    ),
    Wave(
        "The Eyrie",
        {},
        8,
        placed=(*_on(EYRIE, "raptor", (-10, -4, 6), (10, -4, 6)), *_on(EYRIE, "husk", (0, -8))),
        objective=Destroy(title="The Harrier", targets=_on(EYRIE, "harrier", (0, 0, 7))),
        approach=_approach(EYRIE, lines.BY_THE_FERRY_PIER, lines.BY_THE_ANCHOR),
    ),
)
