"""What stands about the floor, for cover; and the works outside, which the windows show."""

from itertools import pairwise

from kickback.content.levels.foundry.plan import DECK, END, LID, SIDE
from kickback.content.levels.hallmarks import foundry as p
from kickback.content.levels.kit import fittings, plant
from kickback.content.levels.kit.forms import disc, drum, hoop, inlay, oblong, polygon, post, spokes
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import box, lathe

HORIZON = 900.0
_SIDING = -19.7  # The z of the slag wagons' rails.
_ROUNDEL = 12.0  # The z of the cogwheel that is let into the floor.


def _ingots(hot: bool) -> Model:
    """A stack to duck behind, laid crosswise. The top layer may not have cooled yet."""
    layer = row(post(0.66, 0.4, 2.3, top=(0.75, 0.94)), 3, x=0.8)
    cold = (layer + layer.turned(yaw=90).at(y=0.4)).paint(p.STEEL)
    drawn = cold + layer.at(y=0.8).paint(p.HOT_METAL if hot else p.COPPER)
    return drawn.decor() + post(1.9, 1.18, 1.9).paint(p.NAVY)


def _slag_wagon() -> Model:
    """A pot on a bogie, to stand behind."""
    wheels = row(disc(0.42, 2.1).turned(yaw=90), 2, z=2.2).at(y=0.42).paint(p.NAVY).decor()
    pot = lathe([(0.8, 0.9), (1.25, 1.5), (1.4, 2.5)]).paint(p.IRON)
    rim = drum(1.52, 0.3).at(y=2.25).paint(p.YELLOW) + drum(1.25, 0.06).at(y=2.55).paint(p.HOT_METAL)
    return post(1.8, 0.9, 3.6).paint(p.BLUE_PANELS) + wheels + pot + rim.decor()


def _casting() -> Model:
    """A cogwheel, half out of its sand."""
    wheel = hoop(1.4, 0.8, 0.9, segments=10) + spokes(box(0.75, 0.7, 0.9, top=(0.6, 1.0)).at(y=2.4), 10)
    hub = disc(0.6, 1.1) + spokes(box(0.4, 1.2, 0.4).at(y=1.0), 5)
    upright = (wheel.paint(p.COPPER) + hub.paint(p.NAVY)).at(y=1.3)
    return upright + post(6.2, 0.4, 2.4, top=(0.9, 0.75)).paint(p.SAND)


def _markings() -> Model:
    """Lines and rings, as broad inlays would be drawn over the floor's own pixels."""
    rims = zip(*(pairwise([*rim, rim[0]]) for rim in (polygon(3.0, 12), polygon(4.3, 12))), strict=True)
    ring = group(inlay([a, c, d, b]) for (a, b), (c, d) in rims)
    tooth = inlay([(-0.9, 4.15), (0.9, 4.15), (0.55, 5.4), (-0.55, 5.4)])
    cog = (ring + around(tooth, 12) + inlay(polygon(1.2, 6))).paint(p.PLATES)
    lane = mirror(inlay(oblong(0.3, 15.0)).at(x=3.0)).at(z=END - 7.5)
    arrow = mirror(inlay([(0.0, 0.0), (1.6, -1.1), (1.6, -0.4), (0.0, 0.7)]))
    lanes = around(lane, 2) + row(row(arrow, 3, z=3.0), 2, z=50.0)
    rails = row(inlay(oblong(0.16, 2 * SIDE - 14.0), 2), 2, x=1.7).turned(yaw=90).at(z=_SIDING)
    return cog.at(z=_ROUNDEL) + lanes.paint(p.PLATES) + rails.paint(p.NAVY)


def _stoves() -> Model:
    """In the two north corners."""
    radius, height = 2.3, 12.5
    stove = plant.tank(radius, height, p.STEEL, p.COBALT)
    no_perch = drum(radius, LID - height + 1.5, sides=12).at(y=height - 1.5).hidden()
    return mirror((stove + no_perch).at(SIDE - 2.1, 0, 2.1 - END))


def _works() -> Model:
    stacks = ((-21, -62, 46), (-34, -78, 54), (25, -66, 50), (-20, 74, 46), (28, 66, 50))
    chimneys = group(
        plant.chimney(3.2, tall, p.RED_BRICK, p.STONE, p.FIRE).at(x, -1, z) for x, z, tall in stacks
    )
    holder = drum(11.0, 22.0, sides=10).paint(p.STEEL) + drum(11.3, 3.0, sides=10, top=0.3).at(y=22).paint(
        p.COBALT
    )
    holders = holder.at(70, -1, -16) + holder.at(-74, -1, 12)
    quarter = inlay([(-END, -END), (-END, -HORIZON), (HORIZON, -HORIZON), (HORIZON, -END)])
    return (chimneys + holders + around(quarter, 4).at(y=-1.0).paint(p.SAND)).decor()


STOCK = (
    _markings()
    + _slag_wagon().at(-6.2, 0, 14.0)
    + _slag_wagon().turned(yaw=90).at(-9.0, 0, _SIDING)
    + _slag_wagon().turned(yaw=90).at(15.0, 0, _SIDING)
    + _ingots(hot=True).at(6.4, 0, 11.0)
    + _ingots(hot=False).at(22.0, 0, 13.0)
    + _ingots(hot=True).at(29.5, 0, 3.0)
    + _ingots(hot=False).at(-29.5, 0, -1.0)
    + _casting().turned(yaw=90).at(-21.2, 0, 13.0)
    + _stoves()
    + _works()
)

_CRATE = fittings.crate(1.5, p.TIMBER, p.COBALT)
_MOULD = (
    post(1.5, 2.0, 1.5, top=(0.75, 0.75), chamfer=0.08).paint(p.SAND)
    + (
        post(1.5, 0.2, 1.5).at(y=0.5).paint(p.NAVY) + post(0.7, 0.06, 0.7).at(y=2.0).paint(p.HOT_METAL)
    ).decor()
)

WARES = (
    (_MOULD, (7.6, 0, 16.0)),
    (_MOULD, (-7.6, 0, -0.5)),
    (_MOULD, (21.0, 0, 16.5)),
    (_CRATE, (-30.6, DECK, 18.0)),
    (_CRATE, (30.6, DECK, -17.0)),
    (_CRATE, (-12.0, 0, -32.0)),
)
BARRELS = (
    (-8.2, 0, 8.6),
    (8.2, 0, 1.2),
    (20.2, 0, 8.8),
    (-26.6, 0, 5.0),
    (9.0, 0, -23.0),
    (-7.0, DECK, -14.5),
)
