"""The Foundry's fight: the Juggernaut, then the conduits under a Conductor's ward, then both in the flood."""

from kickback.content.levels.foundry.channels import FLOOD
from kickback.content.levels.foundry.plan import CROSSING, DECK, FURNACE, TOP
from kickback.content.levels.hallmarks import foundry as p
from kickback.core.vec import Triple, vec
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Destroy, Resident


def _posted(kind: str, *places: Triple) -> tuple[Resident, ...]:
    return tuple(Resident(kind, vec(place)) for place in places)


# One at each height. The highest stands back from the rim, which hides it from the floor.
_CONDUITS = _posted("conduit", (-25, 0, 9), (20, DECK, -CROSSING), (0, TOP, FURNACE - 2))

WAVES = (
    Wave(
        "Heavy Industry",
        {"husk": 5, "ripper": 4, "raptor": 2, "sentinel": 2, "mite": 2, "brute": 1, "juggernaut": 1},
        at_once=8,  # As in the last wave, the squad can add two.
        squads=(("shieldbearer", "husk", "husk"),),
    ),
    Wave(
        "The Production Line",
        {"conductor": 2},
        at_once=11,
        mood=p.SMOKE,
        toughness=1.6,
        objective=Destroy(title="Destroy the conduits", targets=_CONDUITS),
    ),
    Wave(
        "The Big Pour",
        {"husk": 2, "ripper": 3, "raptor": 3, "mite": 2, "brute": 1, "conductor": 2, "juggernaut": 1},
        at_once=9,
        squads=(("shieldbearer", "husk", "husk"), ("juggernaut",)),
        perches=_posted("sentinel", (20, DECK, FURNACE), (-20, DECK, FURNACE)),
        mood=p.FLOOD,
        tide=FLOOD,
    ),
)
