"""The cage, and the weights that rise as it sinks. Its deck is lowered alone for the last stretch."""

from itertools import pairwise

from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.parts import balcony, flame, great_chain
from kickback.content.levels.descent.plan import (
    BRAKES,
    CAGE,
    CORNERS,
    FURNACES,
    GALLERY,
    GATES,
    HALF_SIDE,
    PIT,
    SIDES,
    TO_A_CORNER,
    on_sides,
    segment,
    spot,
)  # fmt: skip
from kickback.content.levels.kit.forms import (
    diamond,
    disc,
    drum,
    inlay,
    oblong,
    polygon,
    post,
    rod,
    sheet,
    spindle,
    strut,
    tube,
)  # fmt: skip
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block, lathe
from kickback.core.vec import UP
from kickback.sim.fixtures import Berth, Carriage

_EAVES, _APEX = 11.5, 19.0
_POST = CAGE * TO_A_CORNER - 0.5  # From the axis.
_HALF = CAGE * HALF_SIDE
_LAST_STRETCH = 20.0  # Metres that the deck goes on without the rest.


def _deck() -> Model:
    floor = drum(9.6 * TO_A_CORNER, 1.0).at(y=-1.0).paint(p.DECK)
    rim = on_sides(segment(9.6, CAGE, -1.0, 0.0), SIDES).paint(p.BRASS)
    ray = inlay([(-0.55, 2.2), (0.55, 2.2), (0.0, 8.6)])
    star = (on_sides(ray, SIDES) + inlay(polygon(2.9, 8), 2)).paint(p.BRASS) + inlay(
        polygon(2.0, 8), 3
    ).paint(p.SHADE)
    falls = on_sides(rod(0.09, _LAST_STRETCH + 1.0).at(z=-_POST).turned(yaw=22.5), (1, 2, 5, 6)).paint(
        p.BRASS
    )
    return floor + rim + star + inlay(diamond(1.8, 1.8), 4).paint(p.WINDOW) + falls


def _rib() -> Model:
    """A post, which bends in to the apex."""
    curve = [(_POST, _EAVES), (_POST * 0.86, 15.0), (_POST * 0.52, 17.6), (0.8, _APEX)]
    bend = group(tube((0, y, -r), (0, y2, -r2), 0.34, sides=4) for (r, y), (r2, y2) in pairwise(curve))
    shoe = post(1.0, 1.3, 1.0, top=(0.75, 0.75)).at(0, 0.01, -_POST).paint(p.BRASS)
    lamps = group(flame(1.1).at(0, y, 0.7 - _POST) for y in (4.2, 10.0))
    pillar = post(0.7, _EAVES, 0.7).at(0, 0.01, -_POST).paint(p.IRON)
    return (pillar + (shoe + bend.paint(p.BRASS)).decor() + lamps).turned(yaw=22.5)


def _frame() -> Model:
    walk = balcony(7.6, CAGE, GALLERY, p.DECK, p.BRASS, p.WINDOW)
    eaves = segment(CAGE - 0.8, CAGE, _EAVES - 0.6, _EAVES).paint(p.BRASS).decor()
    bars = row(rod(0.09, GALLERY - 1.0), 7, x=1.05) + sheet(oblong(2.0 * _HALF, 0.2)).at(y=1.2)
    grille = (
        bars.at(z=0.3 - CAGE).paint(p.BRASS) + block((-_HALF, 0.01, -CAGE), (_HALF, 5.5, 0.4 - CAGE)).hidden()
    )
    spandrels = mirror(strut((_HALF, 3.2, 0.3 - CAGE), (_HALF - 2.4, 5.5, 0.3 - CAGE), 0.16)).paint(p.BRASS)
    cap = spindle([(2.2, _APEX - 0.6), (1.2, _APEX + 0.6), (0.5, _APEX + 2.2)]).paint(p.BRASS)
    lantern = lathe([(0.0, 12.2), (1.3, 13.4), (1.0, 15.6)], sides=6).paint(p.LAMP)
    lantern += (drum(1.5, 1.0, sides=6, top=0.1).at(y=15.6) + rod(0.12, 2.4).at(y=16.4)).paint(p.IRON)
    hoist = great_chain(112.0, 7.0).at(y=_APEX + 114.0)
    return (
        on_sides(walk + eaves + _rib(), SIDES) + on_sides(grille, CORNERS) + on_sides(spandrels, GATES)
        + (cap + lantern + hoist).decor()
    )  # fmt: skip


def _weight(side: float) -> Carriage:
    bob = lathe([(0.0, -5.5), (1.7, -3.5), (1.7, 2.0), (0.5, 3.4)], sides=6).paint(p.IRON)
    bands = row(drum(1.8, 0.5, sides=6), 2, y=3.0).at(y=-1.0).paint(p.WINDOW)
    whole = (
        bob + bands + disc(0.9, 0.5, sides=6).at(y=3.8).paint(p.BRASS) + great_chain(100.0, 6.5).at(y=104.0)
    )
    return Carriage(whole.at(*spot(side, 15.6, -70.0)).decor())


# One on each side of a rail, where its post does not hide them from the deck.
_SHOES = tuple(spot(side - 0.5, _POST + 0.8, 2.2, along) for side in GATES for along in (-0.8, 0.8))
DECK, FRAME = Carriage(_deck()), Carriage(_frame(), _SHOES)
WEIGHTS = _weight(0.5), _weight(4.5)


def berths(floor: float) -> dict[Carriage, Berth]:
    frame = floor + _LAST_STRETCH if floor == PIT else floor
    risen = {BRAKES: 48.0, FURNACES: 80.0, PIT: 92.0}[floor]
    return {DECK: Berth(UP * floor), FRAME: Berth(UP * frame)} | dict.fromkeys(WEIGHTS, Berth(UP * risen))
