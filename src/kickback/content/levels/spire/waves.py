"""Three waves, each a tier higher than the last, under gunners on the tier above that."""

from kickback.content.levels.hallmarks.spire import MORNING, SUNRISE
from kickback.content.levels.kit.places import both_sides
from kickback.content.levels.spire.plan import BALCONY_X, GALLERY, LEDGE, SUMMIT
from kickback.core.vec import vec
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Hold, Resident


def _gunners(kind: str, height: float, *places: tuple[float, float]) -> tuple[Resident, ...]:
    return tuple(Resident(kind, vec((x, height, z))) for x, z in places)


IN_THE_COURT = both_sides(0, (18, 19), (18, -3), (28, 9), (20, 30))
_ON_THE_LEDGES = both_sides(LEDGE, (28, 19), (29, 1), (18, 5), (9.5, -8))
_ON_HIGH = both_sides(GALLERY, (24, -30), (8, -30), (7.5, 7.5), (7.5, -7.5))
_ON_THE_SUMMIT = (vec((0, SUMMIT, 5)), vec((4, SUMMIT, -1)))

OVER_THE_COURT = both_sides(12, (16, 30), (18, -8))

WAVES = (
    Wave(
        "Before the Bell",
        {"husk": 3, "ripper": 3, "mite": 3, "raptor": 2, "brute": 1},
        at_once=9,
        perches=_gunners("sentinel", LEDGE, (-25.5, 15), (25.5, 15), (0, 9.5)),
    ),
    Wave(
        "The Sun's Balcony",
        {"husk": 3, "ripper": 3, "raptor": 3, "mite": 2, "shieldbearer": 1, "brute": 1},
        at_once=10,
        perches=_gunners("sentinel", GALLERY, (21, -27.5), (-7.5, 8.5)),
        ground_spawns=_ON_THE_LEDGES,
        air_spawns=both_sides(21, (24, 20), (22, -18)),
        objective=Hold(
            title="Hold the balcony", place=vec((BALCONY_X, GALLERY, 0)), radius=5.5, seconds=22.0
        ),
        mood=SUNRISE,
        pace=1.3,
    ),
    Wave(
        "The Roof of the World",
        {"husk": 2, "ripper": 3, "raptor": 3, "mite": 2, "conductor": 1, "juggernaut": 1},
        at_once=10,
        squads=(("shieldbearer", "husk"),),
        perches=_gunners("sentinel", SUMMIT, (6.8, 2), (-6.8, -2.5), (2.5, -6.8)),
        ground_spawns=(*_ON_HIGH, *_ON_THE_SUMMIT),
        air_spawns=(*both_sides(28, (16, 16), (24, -24)), vec((0, 28, 20))),
        mood=MORNING,
        pace=1.6,
    ),
)
