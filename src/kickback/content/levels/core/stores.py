"""What stands about on the floor, and does not last the fight."""

from kickback.content.levels.hallmarks import core as p
from kickback.content.levels.kit import technical
from kickback.content.levels.kit.breakables import breakable, explosive_barrel
from kickback.content.levels.kit.forms import drum, post
from kickback.core.model import Model, around, row


def _coolant_rack() -> Model:
    """Two flasks, tall enough to hide behind."""
    caps = drum(0.7, 0.45, sides=6, top=0.9) + drum(0.66, 0.4, sides=6, top=0.6).at(y=1.95)
    ribs = around(post(0.14, 1.5, 0.14).at(0, 0.45, 0.56), 3).decor()
    flask = drum(0.55, 1.5, sides=6).at(y=0.45).paint(p.PLASMA) + caps.paint(p.TRIM) + ribs.paint(p.FRAME)
    return row(flask, 2, x=1.3)


_CONSOLE = technical.console(2.8, p.ALLOY, p.FRAME, p.SCREEN)

STORES = (
    *(breakable(_coolant_rack().turned(yaw=90), (side * 21, 0, 0)) for side in (1, -1)),
    *(breakable(_coolant_rack(), (-side * 12, 0, side * 22)) for side in (1, -1)),
    *(breakable(_CONSOLE.turned(yaw=90 + 90 * side), (side * 7.5, 0, side * 33.5), 60) for side in (1, -1)),
    *map(
        explosive_barrel, ((-4, 0, -21), (5, 0, 20), (22, 0, -12), (-22, 0, 12), (19, 0, -24), (-25, 0, -18))
    ),
)
