"""The Reliquary's three waves, one for each way that its relics stand."""

from kickback.content.levels.reliquary import palette as p
from kickback.content.levels.reliquary.layouts import CHIP_MAT, spots
from kickback.content.levels.reliquary.plan import RING, SCATTERED, STACK, Grouping
from kickback.content.levels.reliquary.relics import DECK
from kickback.core.vec import Vec3
from kickback.sim.level import Tip, Wave
from kickback.sim.waves.objectives import Destroy, Resident

_GROUND = ((0.0, 0.0, -5.5), (7.5, 0.0, -0.5), (-7.5, 0.0, -0.5))
_AIR = (0.0, 5.0, -11.0)
_PERCH = (0.0, DECK, 5.2)


def _ground(grouping: Grouping) -> tuple[Vec3, ...]:
    return (*spots(grouping, *_GROUND), *(chip.spot(CHIP_MAT) for chip in grouping.chips))


WAVES = (
    Wave(
        "Grave Goods",
        {"revenant": 5, "husk": 3, "enraged husk": 2, "raptor": 3, "ripper": 2, "seraph": 1},
        at_once=10,
        ground_spawns=_ground(SCATTERED),
        air_spawns=spots(SCATTERED, _AIR),
        perches=(Resident("haloed sentinel", SCATTERED.relics[2].spot(_PERCH)),),
        tip=Tip("void", "The void", "You come back from a fall, and enemies do not: knock them off"),
    ),
    Wave(
        "The Loom",
        {"weaver": 5, "enraged ripper": 4, "revenant": 2, "mite": 5, "husk": 2, "twinned brute": 1},
        at_once=11,
        squads=(("shieldbearer", "haloed weaver"),),
        mood=p.LAUDS,
        ground_spawns=_ground(RING),
        air_spawns=spots(RING, _AIR),
    ),
    Wave(
        "The Ossuary",
        {
            "revenant": 3,
            "haloed weaver": 1,
            "weaver": 1,
            "husk": 2,
            "twinned raptor": 2,
            "seraph": 1,
            "anchor": 1,
        },
        at_once=14,  # With the conduits and their broods.
        mood=p.COMPLINE,
        ground_spawns=_ground(STACK),
        air_spawns=spots(STACK, _AIR),
        objective=Destroy(
            title="Destroy the conduits",
            targets=tuple(Resident("conduit", place) for place in spots(STACK, (0.0, 0.0, -1.0))),
        ),
    ),
)
