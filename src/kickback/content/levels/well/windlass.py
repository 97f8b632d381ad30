"""The landmark: a brass wheel on an arch over the well's mouth, and the chain that hangs from it."""

from kickback.content.levels.kit.forms import arc, band, disc, drum, gem, hoop, rod, spokes
from kickback.content.levels.kit.steelwork import chain
from kickback.content.levels.well import palette as p
from kickback.content.levels.well.parts import in_bays, moss
from kickback.content.levels.well.plan import CISTERN, HEAD, RIM, WALL
from kickback.core.model import Model, group, row
from kickback.core.shapes import box

_RADIUS = 6.5
_AXLE = RIM + 8.0
_CHAIN_SCALE = 2.6


def _wheel() -> Model:
    rim = hoop(_RADIUS - 0.9, 0.9, 1.0, segments=16) + spokes(
        box(0.8, 0.9, 0.7, top=(0.5, 1.0)).at(y=_RADIUS + 0.3), 16
    )
    arms = spokes(box(0.7, _RADIUS - 0.8, 0.4, top=(0.5, 1.0)).at(y=_RADIUS / 2 - 0.4), 8)
    hub = disc(1.5, 4.4).paint(p.DEEP_GLAZE) + disc(0.8, 4.7).paint(p.LAMP)
    return (rim + arms).paint(p.GILT) + hoop(3.0, 0.6, 0.5, segments=8).paint(p.TURQUOISE) + hub


def _arches() -> Model:
    span, rise = 2 * WALL, _AXLE - RIM
    rib = band(arc(span, rise - 1.2, 12), arc(span + 3.0, rise + 0.4, 12), 0.8).paint(p.IVORY)
    edge = band(arc(span - 0.5, rise - 1.6, 12), arc(span, rise - 1.2, 12), 1.0).paint(p.GILT)
    return row(rib + edge, 2, z=3.2).at(y=RIM)


def _planter() -> Model:
    """Cover, on the wellhead."""
    tub = drum(1.3, 1.7, top=1.25).paint(p.IVORY) + drum(1.75, 0.25).at(y=1.5).paint(p.BRASS).decor()
    bush = gem(1.5, 2.6, sides=6).at(y=1.9).paint(p.MOSS).decor()
    return tub + bush + moss(1.1, 1.3, 3).at(0, 1.5, 1.56)


_FALL = (_AXLE - CISTERN) / _CHAIN_SCALE
_CHAIN = chain(_FALL, p.GILT).scaled(_CHAIN_SCALE, _CHAIN_SCALE, _CHAIN_SCALE).at(y=_AXLE)
_CHAIN += rod(0.1, _AXLE - CISTERN).at(y=CISTERN).paint(p.GILT)  # For the links that are seen edge on.

# It faces the aqueduct.
WINDLASS = group([(_wheel().at(y=_AXLE) + _arches()).turned(yaw=90), _CHAIN]).decor() + in_bays(
    _planter().at(0, HEAD, -16.0), (0.5, 7.5, 10, 14)
)
