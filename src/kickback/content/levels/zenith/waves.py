"""The encore: one fighter, twice."""

from kickback.content.bosses.morningstar.skies import WITHIN
from kickback.core.vec import Vec3
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Destroy, Resident

_CORNER = Vec3(0.0, 0.0, -8.0)

WAVES = (
    Wave(
        "The Encore",
        {},
        at_once=1,
        objective=Destroy(title="Defeat the Absolute", targets=(Resident("absolute", _CORNER),)),
        bonus=3000,
        music="absolute",
        music_from=2,
    ),
    Wave(
        "Inside the Eclipse",
        {},
        at_once=1,
        objective=Destroy(title="Defeat Morningstar", targets=(Resident("morningstar", _CORNER),)),
        mood=WITHIN,
        bonus=4000,
        music="morningstar",
    ),
)
