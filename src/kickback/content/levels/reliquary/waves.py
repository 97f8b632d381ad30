"""The Reliquary's three waves, one for each way that its relics stand."""

from kickback.content.levels.reliquary import palette as p
from kickback.content.levels.reliquary.layouts import spots
from kickback.content.levels.reliquary.plan import RING, SCATTERED, STACK
from kickback.content.levels.reliquary.relics import DECK
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Destroy, Resident

_GROUND = ((0.0, 0.0, -5.5), (9.0, 0.0, -2.5), (-9.0, 0.0, -2.5))
_AIR = (0.0, 6.0, -10.0)
_PERCH = (0.0, DECK, 4.6)

WAVES = (
    Wave(
        "Grave Goods",
        {"revenant": 3, "husk": 4, "raptor": 3, "ripper": 2},
        at_once=8,
        ground_spawns=spots(SCATTERED, *_GROUND),
        air_spawns=spots(SCATTERED, _AIR),
        perches=(Resident("sentinel", SCATTERED.relics[2].spot(_PERCH)),),
    ),
    Wave(
        "The Loom",
        {"weaver": 3, "ripper": 4, "revenant": 1, "mite": 4, "husk": 2, "brute": 1},
        at_once=10,
        mood=p.LAUDS,
        ground_spawns=spots(RING, *_GROUND),
        air_spawns=spots(RING, _AIR),
    ),
    Wave(
        "The Ossuary",
        {"revenant": 3, "weaver": 2, "husk": 3, "raptor": 3},
        at_once=13,
        mood=p.COMPLINE,
        ground_spawns=spots(STACK, *_GROUND),
        air_spawns=spots(STACK, _AIR),
        objective=Destroy(
            title="Climb to each conduit",
            targets=tuple(Resident("conduit", place) for place in spots(STACK, (0.0, 0.0, -1.0))),
        ),
    ),
)
