"""Who holds the stadium."""

from kickback.content.levels.tower.lines import HOME_STRAIGHT, LONG_JUMP, PODIUM_STEPS, RACE
from kickback.content.levels.tower.plan import PODIUM
from kickback.core.vec import Triple, vec
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Destroy, Resident


def _placed(kind: str, *places: Triple) -> tuple[Resident, ...]:
    return tuple(Resident(kind, vec(place)) for place in places)


WAVES = (
    Wave(
        "The heats",
        {},
        8,
        placed=_placed("husk", (-12, 0, -108), (12, 0, -108), (-4, 0, -112), (4, 0, -112))
        + _placed("ripper", (-17, 0, -113), (17, 0, -113))
        + _placed("brute", (-6, 0, -104), (6, 0, -104)),
        spare=1,
        toughness=1.4,
        approach=HOME_STRAIGHT,
    ),
    # Blows to parry, from above and from the steps.
    Wave(
        "The semi-final",
        {},
        8,
        placed=_placed("raptor", (-8, 8, -178), (14, 8, -178))
        + _placed("brute", (0, 0, -179), (16, 0, -178))
        + _placed("shieldbearer", (8, 0, -175)),
        spare=1,
        toughness=1.4,
        approach=LONG_JUMP,
    ),
    Wave(
        "The final",
        {},
        8,
        placed=_placed("husk", (-9, PODIUM, -212), (9, PODIUM, -212)),
        objective=Destroy(title="Beat the Pacemaker", targets=_placed("pacemaker", (0, PODIUM, -213))),
        approach=PODIUM_STEPS,
        ground_spawns=(vec((0, PODIUM, -202)), vec((0, PODIUM, -216))),
        race=RACE,
    ),
)
