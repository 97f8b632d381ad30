"""The third floor: a ring of eight furnaces, which breathe across the cage in turn."""

from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.parts import LEDGE, balcony, bridge, loft, pad_to_loft
from kickback.content.levels.descent.plan import (
    BRINK,
    CORNERS,
    FURNACES,
    GALLERY,
    GATES,
    SIDES,
    WALL,
    on_sides,
    segment,
    spot,
)  # fmt: skip
from kickback.content.levels.kit.forms import decal, drum, lancet, oblong
from kickback.content.levels.kit.plant import furnace
from kickback.core.model import Model, mirror, row
from kickback.core.mood import Light
from kickback.sim.movement.pads import Pad

MOUTHS = 24.0  # From the axis.


def _kiln() -> Model:
    """It is under a gallery, over which slag pours down the wall."""
    mouth = decal(lancet(7.0, 5.2)).at(z=0.04).paint(p.SHADE) + decal(lancet(5.6, 4.6)).at(z=0.08).paint(
        p.FIRE
    )
    bars = row(decal(oblong(0.25, 3.6)), 5, x=1.0).at(0, 1.8, 0.12).paint(p.SHADE)
    body = segment(MOUTHS, WALL, 0.0, GALLERY - 1.0).paint(p.FIREBRICK) + (mouth + bars).at(z=-MOUTHS)
    pour = decal([(-2.2, GALLERY), (2.2, GALLERY), (1.2, 18.0), (-1.2, 18.0)]).at(z=0.2 - WALL).paint(p.FIRE)
    spout = drum(1.2, 1.8, sides=6, top=1.9).at(0, 17.6, -WALL).paint(p.IRON)
    flue = drum(1.3, 14.0, sides=6).paint(p.IRON) + row(drum(1.45, 0.5, sides=6), 2, y=5.0).at(y=7.0).paint(
        p.SLAG
    )
    return body + pour + (spout + mirror(flue.at(6.5, GALLERY, -WALL))).decor()


_FLOORS = (
    on_sides(balcony(BRINK, WALL, 0.0, p.CINDERS, p.IRON, p.FIRE), SIDES)
    + on_sides(bridge(6.0, BRINK, 0.0, p.DECK, p.SLAG), GATES)
    + on_sides(balcony(LEDGE, WALL, GALLERY, p.CINDERS, p.IRON, p.FIRE), CORNERS)
    + on_sides(bridge(3.8, LEDGE, GALLERY, p.DECK, p.IRON), CORNERS)
    + on_sides(loft(p.DECK, p.IRON, p.FIRE), (0, 4))
)
_LINING = decal(oblong(23.2, 20.5)).at(0, 10.25, 0.08 - WALL).paint(p.FIREBRICK)

FURNACE_RING = (
    _FLOORS
    + on_sides(furnace(8.0, p.FIREBRICK, p.IRON, p.FIRE).at(z=-MOUTHS - 3.2), GATES)
    + on_sides(_kiln(), CORNERS)
    + on_sides(_LINING, SIDES)
).at(y=FURNACES)
PADS = (
    pad_to_loft(0, FURNACES),
    pad_to_loft(4, FURNACES),
    *(
        Pad(spot(side, 20.3, FURNACES, 5.0), spot(side - 1, 24.5, FURNACES + GALLERY, -3.0), 4.5)
        for side in GATES
    ),
)
LIGHTS = tuple(Light(spot(side + 0.5, 17.0, FURNACES + 4.0), 24.0, "#ffb070", 1.0) for side in GATES)
