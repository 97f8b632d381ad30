"""Who holds each floor of the Well."""

from kickback.content.bosses.plumb_line import HOVER
from kickback.content.levels.well.lines import TO_THE_CISTERN, TO_THE_HEAD, TO_THE_SUMP
from kickback.content.levels.well.plan import CISTERN, HATCHES, HEAD, LOFT, SUMP, spot
from kickback.core.vec import Vec3, vec
from kickback.sim.level import Wave
from kickback.sim.waves.objectives import Destroy, Resident


def _on(floor: float, *posts: tuple[str, float, float]) -> tuple[Resident, ...]:
    """Each is a kind, a bay, and metres from the middle."""
    return tuple(Resident(kind, vec(spot(bay, out, floor))) for kind, bay, out in posts)


# They stand under the first hatch, where a slam through it lands on both. The ramp passes just behind them.
LOFT_GUNNERS = tuple(
    Resident("sentinel", vec(spot(HATCHES[HEAD] + side, 15.0, LOFT)), perched=True) for side in (-0.3, 0.3)
)

WAVES = (
    Wave(
        "The Wellhead",
        {},
        at_once=8,
        placed=_on(
            HEAD, ("husk", 15, 7), ("husk", 9, 7), ("husk", 4, 7), ("ripper", 2, 10), ("ripper", 6, 9)
        ),
        perches=_on(HEAD, ("sentinel", 3, 12), ("sentinel", 5, 12)),
        spare=1,
        approach=TO_THE_HEAD,
    ),
    Wave(
        "The Cistern",
        {},
        at_once=8,
        placed=_on(CISTERN, ("shieldbearer", 6, 6), ("husk", 10, 8), ("husk", 4, 10)),
        perches=_on(CISTERN, ("sentinel", 6, 13), ("sentinel", 8, 13)),
        spare=1,
        approach=TO_THE_CISTERN,
    ),
    Wave(
        "The Plumb Line",
        {},
        at_once=8,
        placed=_on(SUMP, ("husk", 5, 9), ("husk", 11, 9)),
        objective=Destroy(
            title="Cut down the Plumb Line", targets=(Resident("plumb_line", Vec3(0.0, SUMP + HOVER, 0.0)),)
        ),
        approach=TO_THE_SUMP,
    ),
)
