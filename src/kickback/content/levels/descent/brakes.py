"""The second floor: four brake houses, each up a ramp from a bay, with nothing but air between them."""

from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.parts import LEDGE, balcony, bridge, loft, pad_to_loft, ramp
from kickback.content.levels.descent.plan import (
    BRAKES,
    CAGE,
    CORNERS,
    GALLERY,
    GATES,
    SIDES,
    WALL,
    on_sides,
    segment,
    spot,
)  # fmt: skip
from kickback.content.levels.kit.forms import decal, disc, hoop, oblong, post, spokes, tube
from kickback.core.model import Model, mirror, row
from kickback.core.mood import Light
from kickback.core.shapes import box

CLAMPS = tuple(spot(side, 25.0, BRAKES + GALLERY) for side in CORNERS)

_BAY = 19.5


def _house() -> Model:
    """A toothed wheel stands behind its clamp, and two rams hold a shoe against the cage."""
    block = segment(LEDGE + 0.7, WALL, -5.0, GALLERY - 1.0).paint(p.PLATING)
    stripes = decal(oblong(18.0, 1.2)).at(0, 4.4, -LEDGE - 0.66).paint(p.STRIPES)
    teeth = spokes(box(1.5, 14.4, 0.7), 6).paint(p.YELLOW)
    wheel = disc(6.2, 0.9, sides=12).paint(p.YELLOW) + teeth + disc(4.7, 1.0, sides=12).paint(p.SHADE)
    wheel += spokes(decal(oblong(0.5, 8.6)).at(z=0.53), 3).paint(p.ARC) + disc(1.5, 1.6, sides=6).paint(
        p.IRON
    )
    ram = tube((2.6, 2.4, -LEDGE - 0.7), (2.6, 2.4, -16.0), 0.85).paint(p.YELLOW)
    ram += tube((2.6, 2.4, -16.0), (2.6, 2.4, -CAGE - 1.0), 0.42).paint(p.TRIM)
    shoe = post(7.0, 2.0, 0.8).at(0, 1.4, -CAGE - 0.7).paint(p.STRIPES)
    return block + stripes + (wheel.at(0, GALLERY + 6.5, 0.5 - WALL) + mirror(ram) + shoe).decor()


def _bay() -> Model:
    fan = hoop(2.0, 0.5, 0.6, segments=6).paint(p.YELLOW) + disc(2.1, 0.2, sides=6).paint(p.ARC)
    fan += spokes(decal(oblong(0.9, 4.0)).at(z=0.14), 2).paint(p.SHADE)
    tubes = row(decal(oblong(0.35, 5.0)), 5, x=4.0).at(0, 17.0, 0.16 - WALL).paint(p.ARC)
    floor = balcony(_BAY, WALL, 0.0, p.GRATING, p.STRIPES, p.ARC) + bridge(
        4.6, _BAY, 0.0, p.GRATING, p.STRIPES
    )
    return floor + ramp(WALL, GALLERY, p.GRATING, p.STRIPES) + fan.at(-6.5, 5.0, 0.3 - WALL).decor() + tubes


_GALLERY = balcony(LEDGE, WALL, GALLERY, p.GRATING, p.STRIPES, p.ARC) + bridge(
    3.8, LEDGE, GALLERY, p.GRATING, p.YELLOW
)
_LINING = decal(oblong(23.2, 25.0)).at(0, 8.0, 0.08 - WALL).paint(p.PLATING)

BRAKE_HOUSES = (
    on_sides(_house() + _GALLERY, CORNERS)
    + on_sides(_bay(), GATES)
    + on_sides(loft(p.GRATING, p.YELLOW, p.ARC), (2, 6))
    + on_sides(_LINING, SIDES)
).at(y=BRAKES)
PADS = pad_to_loft(2, BRAKES), pad_to_loft(6, BRAKES)
LIGHTS = tuple(Light(spot(side, 17.0, BRAKES + 9.5), 26.0, "#c0e0ff", 1.0) for side in GATES)
