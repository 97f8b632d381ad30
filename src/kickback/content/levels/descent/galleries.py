"""The first floor: marble galleries under four great bells."""

from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.parts import LEDGE, balcony, bridge, loft, pad_to_loft, ramp
from kickback.content.levels.descent.plan import (
    BELLS,
    BRINK,
    CORNERS,
    GALLERY,
    GATES,
    SIDES,
    WALL,
    on_sides,
    spot,
)
from kickback.content.levels.descent.shaft import lancets
from kickback.content.levels.kit.fittings import banner
from kickback.content.levels.kit.forms import band, decal, drum, lancet, ogive, post
from kickback.content.levels.kit.sacred import bell, rose_window
from kickback.core.model import Model, mirror, row
from kickback.core.mood import Light
from kickback.sim.movement.pads import Pad

BELL_REACH = 24.0


def _belfry() -> Model:
    """Over a gallery, which stands on two columns."""
    recess = decal(lancet(11.0, 13.5)).at(0, GALLERY, 0.05 - WALL).paint(p.VERDIGRIS)
    hood = band(ogive(10.4, 5.0, 2), ogive(12.4, 6.2, 2), 5.5).at(0, 16.0, 2.75 - WALL)
    jambs = mirror(post(1.0, 16.0 - GALLERY, 1.2).at(5.7, GALLERY, 0.6 - WALL))
    columns = mirror(drum(0.55, GALLERY - 1.0, sides=6).at(7.6, 0, -LEDGE - 0.8)).paint(p.TRIM)
    arcade = lancets(3, 5.5, 2.4, 4.2, p.WINDOW).at(0, 0.5, -WALL)
    hung = bell(3.7, p.BRONZE, p.IRON).at(0, 18.6, -BELL_REACH)
    return recess + (hood + jambs).paint(p.TRIM).decor() + columns + arcade + hung


_FLOORS = (
    on_sides(balcony(BRINK, WALL, 0.0, p.MARBLE, p.VERDIGRIS, p.WINDOW), SIDES)
    + on_sides(bridge(6.0, BRINK, 0.0, p.MARBLE, p.BRASS), GATES)
    + on_sides(balcony(LEDGE, WALL, GALLERY, p.MARBLE, p.TRIM, p.LAMP), CORNERS)
    + on_sides(bridge(3.8, LEDGE, GALLERY, p.VERDIGRIS, p.BRASS), CORNERS)
    + on_sides(ramp(WALL, GALLERY, p.MARBLE, p.VERDIGRIS), (2, 6))
    + loft(p.MARBLE, p.TRIM, p.LAMP)
)
_BANNERS = row(banner(3.2, 10.0, p.BANNER, p.BRASS), 3, x=6.5).at(0, 19.5, 0.3 - WALL)
_ROSE = rose_window(4.6, p.TRIM, p.ROSE, p.LAMP).at(0, 6.0, -WALL)

GALLERIES = (_FLOORS + on_sides(_belfry(), CORNERS) + on_sides(_BANNERS, (2, 4, 6)) + _ROSE).at(y=BELLS)
PADS = (
    pad_to_loft(0, BELLS),
    *(Pad(spot(side, 20.5, BELLS, -3.5), spot(side + 1, 25.0, BELLS + GALLERY, 7.5), 3.0) for side in (2, 6)),
)
LIGHTS = tuple(Light(spot(side, 17.0, BELLS + 12.0), 24.0, "#ffd0a0", 0.9) for side in CORNERS)
