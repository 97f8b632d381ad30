"""Three waves, one for each tide. They come from whatever is still dry."""

from kickback.content.levels.kit.places import both_sides
from kickback.content.levels.nave.organ import CHORD
from kickback.content.levels.nave.palette import FLOOD, FLOW
from kickback.content.levels.nave.plan import BRIDGE, CHOIR, GALLERY, LOFT, TIDES
from kickback.core.vec import vec
from kickback.sim.level import Tip, Wave
from kickback.sim.waves.objectives import Destroy, Resident

_IN_THE_CHOIR = both_sides(CHOIR, (11, -26))
_ON_THE_GALLERIES = both_sides(GALLERY, (22, 24), (22, -11), (22, 11))
_IN_THE_LOFT = both_sides(LOFT, (10, -35), (21, -35))

IN_THE_SHALLOWS = (*both_sides(0, (4, -3), (4, 8), (13.5, 14)), *_IN_THE_CHOIR)
UNDER_THE_VAULT = both_sides(14, (9, -22), (7, 0), (9, 24))

WAVES = (
    Wave(
        "Introit",
        {"husk": 5, "ripper": 4, "mite": 4, "raptor": 2, "seraph": 2, "brute": 1},
        at_once=10,
        squads=(("shieldbearer", "husk", "husk"),),
        perches=tuple(Resident("sentinel", place) for place in both_sides(GALLERY, (11, -BRIDGE))),
        tide=TIDES[0],
        tip=Tip("water", "The water", "It drags at your feet. Slide, and you skim it at any depth"),
    ),
    Wave(
        "The Waters Rise",
        {"enraged husk": 2, "husk": 2, "enraged ripper": 2, "raptor": 3, "seraph": 1, "shieldbearer": 1},
        at_once=9,
        ground_spawns=(*_IN_THE_CHOIR, *_ON_THE_GALLERIES),
        objective=Destroy(
            title="Destroy the conduits",
            targets=tuple(
                Resident("conduit", vec(place))
                for place in ((0, CHOIR, -26), (-8.5, CHOIR, 18.5), (0, LOFT, -35))
            ),
        ),
        mood=FLOW,
        tide=TIDES[1],
    ),
    Wave(
        "Out of the Depths",
        {"husk": 3, "enraged ripper": 3, "raptor": 3, "seraph": 2, "enraged brute": 1, "juggernaut": 1},
        at_once=10,
        squads=(("shieldbearer", "enraged husk", "conductor"),),
        perches=tuple(Resident("sentinel", place) for place in both_sides(LOFT, (7, -31.5))),
        ground_spawns=(*_ON_THE_GALLERIES, *_IN_THE_LOFT),
        dangers=(CHORD,),
        tip=Tip("organ", "The organ", "Its gold ring sweeps the galleries: jump it, or get behind a pier"),
        mood=FLOOD,
        tide=TIDES[2],
    ),
)
