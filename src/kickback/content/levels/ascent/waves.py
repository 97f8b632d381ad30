"""The Ascent's fights: on the floor, on the second terrace from above, and under the rose window."""

from kickback.content.levels.ascent.lines import TO_THE_CHANCEL, TO_THE_CHOIR, TO_THE_CROSSING
from kickback.content.levels.ascent.plan import CANTOR_AT, in_nave, on_terrace
from kickback.core.vec import vec
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Destroy, Resident


def _at(kind: str, x: float, z: float, above: float = 0.0) -> Resident:
    return Resident(kind, vec(on_terrace(x, z, above)))


WAVES = (
    Wave(
        "The Congregation",
        {},
        at_once=8,
        placed=(
            *(_at("husk", x, z) for x, z in ((-7, -29), (-2.5, -31), (2.5, -31), (7, -29))),
            *(_at("ripper", x, -32) for x in (-5, 5)),
            *(_at("mite", x, -28) for x in (-1.5, 1.5)),
        ),
        spare=1,
        approach=TO_THE_CROSSING,
    ),
    # Fire from a riser's edge and from the air, as the Cantor's will come.
    Wave(
        "The Choir",
        {},
        at_once=8,
        placed=(*(_at("raptor", x, -106, 6.0) for x in (-5, 5)), _at("husk", 0, -104)),
        perches=tuple(_at("sentinel", x, -109.2) for x in (-6.5, 6.5)),
        approach=TO_THE_CHOIR,
    ),
    Wave(
        "The Cantor",
        {},
        at_once=8,
        placed=tuple(_at("husk", x, -165) for x in (-6, 6)),
        objective=Destroy(
            title="Silence the Cantor", targets=(Resident("cantor", vec(in_nave(*CANTOR_AT))),)
        ),
        bonus=600,
        approach=TO_THE_CHANCEL,
    ),
)
