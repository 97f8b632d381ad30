"""The landmark: a horned furnace with a face of fire, and the two ladles that pour beside it."""

from itertools import pairwise

from kickback.content.levels.foundry import plan
from kickback.content.levels.foundry.channels import BURN
from kickback.content.levels.foundry.plan import CROWN, DECK, FURNACE, LID, RUNNER, TOP
from kickback.content.levels.hallmarks import foundry as p
from kickback.content.levels.hallmarks.furnace import CORNER, RIM, fire_door, hood, tier
from kickback.content.levels.kit.forms import (
    decal,
    drum,
    inlay,
    oblong,
    polygon,
    post,
    spindle,
    strut,
    tube,
)
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import box, lathe
from kickback.sim.zones import Liquid

_HEARTH, _BALCONY, _WAIST = 8.0, 9.2, 4.4  # To their sides.
_HOOD = TOP + 5.0
_POUR = (RUNNER, 11.5, -3.0)  # The lip of a ladle.

BALCONY_EDGE, TOP_EDGE = _BALCONY, RIM


def _hearth() -> Model:
    doors = fire_door(5.2, 3.7, 6).at(z=_HEARTH)
    port = decal(polygon(1.2, 8)).at(z=0.05).paint(p.COPPER) + decal(polygon(0.85, 8)).at(z=0.1).paint(p.FIRE)
    stay = post(0.7, DECK + 0.5, 0.7, top=(1.0, 2.6)).at(0, -1.0, _HEARTH * CORNER).paint(p.COBALT).decor()
    return (
        tier(_HEARTH, plan.BED, DECK - 0.5).paint(p.IRON)
        + tier(_BALCONY, DECK - 0.5, DECK).paint(p.PLATES)
        + tier(_BALCONY + 0.06, DECK - 0.55, DECK - 0.04).paint(p.STRIPES).decor()
        + around(doors, 4)
        + around(port.at(0, 2.4, _HEARTH), 4).turned(yaw=45)
        + around(stay, 8).turned(yaw=22.5)
    )


def _crucible() -> Model:
    """From the balcony up to the charging floor. Fire shows between its staves."""
    slit = decal(oblong(0.45, 2.4)).turned(pitch=15).at(0, DECK + 2.4, _WAIST + 0.68).paint(p.FIRE)
    return (
        tier(_WAIST, DECK, TOP - 0.5, RIM).paint(p.COPPER)
        + tier(RIM, TOP - 0.5, TOP).paint(p.PLATES)
        + (tier(RIM + 0.08, TOP - 0.7, TOP - 0.04) + tier(_WAIST + 0.3, DECK, DECK + 0.6))
        .paint(p.NAVY)
        .decor()
        + around(row(slit, 3, x=1.0), 8)
        + inlay(polygon(2.6, 8)).at(y=TOP).paint(p.STRIPES)
        + inlay(polygon(2.1, 8), 2).at(y=TOP).paint(p.IRON)
    )


def _ladle() -> Model:
    """Hung from the roof, and tipped toward +Z with its lip at the origin."""
    radius, depth = 2.3, 3.8
    pot = lathe([(radius * 0.55, -depth), (radius * 0.85, -depth * 0.75), (radius, 0.0)], sides=10).paint(
        p.IRON
    )
    rims = spindle([(radius + 0.2, -0.45), (radius + 0.2, 0.05)], sides=10).paint(p.YELLOW)
    rims += drum(radius * 0.96, 0.5, sides=10, top=1.04).at(y=-2.2).paint(p.COPPER)
    melt = drum(radius - 0.2, 0.12, sides=10).paint(p.FIRE)
    tipped = (pot + (rims + melt).decor()).at(z=-radius).turned(pitch=52)
    pivot = (radius + 0.3, 0.9, -2.7)
    hanger = box(0.3, 5.0, 0.9, top=(1.0, 0.5)).at(pivot[0], pivot[1] + 2.0, pivot[2])
    yoke = (mirror(hanger) + box(2 * radius + 1.2, 0.8, 0.8).at(0, 5.4, pivot[2])).paint(p.COBALT)
    cables = mirror(strut((1.2, 5.4, pivot[2]), (1.2, CROWN - _POUR[1] - 1.0, pivot[2]), 0.1)).paint(p.NAVY)
    no_perch = post(2 * radius, LID - _POUR[1], 5.2).at(0, 0.5, -2.7).hidden()
    return tipped + (yoke + cables).decor() + no_perch


def _stream() -> Model:
    x, y, z = _POUR
    bends = ((x, y + 0.3, z - 0.4), (x, y - 1.2, z + 0.5), (x, plan.BED, z + 0.7))
    return group(tube(a, b, 0.62, tip=0.85) for a, b in pairwise(bends))


_HELMET = hood(_HOOD, CROWN + 12.0) + tier(RIM, _HOOD + 4.0, LID).hidden()
FURNACE_MODEL = (_hearth() + _crucible() + _HELMET).at(z=FURNACE) + mirror(_ladle().at(*_POUR))
STREAMS = Liquid(mirror(_stream()).paint(p.LAVA), damage=BURN)
