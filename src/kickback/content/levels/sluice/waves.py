"""Who holds the Sluice: the apron, the valve yard, and the pit."""

from kickback.content.levels.sluice.lines import TO_THE_APRON, TO_THE_PIT, TO_THE_VALVES
from kickback.content.levels.sluice.pit import place
from kickback.core.vec import Vec3
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Destroy, Resident


def _placed(*posts: tuple[str, float, float]) -> tuple[Resident, ...]:
    return tuple(Resident(kind, Vec3(float(x), 0.0, float(z))) for kind, x, z in posts)


_APRON = _placed(
    ("husk", -8, -95), ("husk", -1, -92), ("husk", 8, -94), ("ripper", -3, -97), ("ripper", 4, -97),
    ("mite", 0, -88), ("mite", 2, -89),
)  # fmt: skip
# The Shieldbearer teaches what the Bulwark will ask, while the rest come round the tanks at either flank.
_VALVE_YARD = _placed(
    ("shieldbearer", 0, -175), ("husk", -7, -179), ("husk", 7, -179), ("ripper", -15, -175), ("ripper", 15, -175)
)  # fmt: skip
_ESCORTS = (Resident("husk", place(11, 150)), Resident("husk", place(11, 210)))
_BULWARK = Destroy(title="The Bulwark", targets=(Resident("bulwark", place(0, 0)),))

WAVES = (
    Wave("The Apron", {}, 8, placed=_APRON, approach=TO_THE_APRON),
    Wave("The Valve Yard", {}, 8, placed=_VALVE_YARD, approach=TO_THE_VALVES),
    Wave("The Pit", {}, 8, placed=_ESCORTS, objective=_BULWARK, approach=TO_THE_PIT),
)
