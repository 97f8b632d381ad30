"""The nave's floors: five risers, each with an altar, stairs and a pad, and the two ways to skip them."""

from itertools import pairwise

from kickback.content.levels.ascent import palette as p
from kickback.content.levels.ascent.ornament import candle, floor_chevron, running_band
from kickback.content.levels.ascent.plan import (
    HALF,
    LENGTH,
    PAD_BEFORE,
    PAD_BEYOND,
    PAD_X,
    RISE,
    RISERS,
    SUMMIT,
    floor_at,
    on_terrace,
    side_of,
    turned_west,
)
from kickback.content.levels.kit import masonry, sacred
from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.forms import (
    decal,
    diamond,
    drum,
    inlay,
    lancet,
    line,
    oblong,
    polygon,
    post,
    spokes,
)
from kickback.core.model import Model, group, mirror, row
from kickback.core.mood import Light
from kickback.core.shapes import Pair, block
from kickback.core.vec import vec
from kickback.sim.movement.pads import Pad

SCREEN_X = 2.2  # Of each face that is run on.
SCREENS = ((1.0, -111.0, -123.0, 5.4), (-1.0, -129.0, -141.0, 7.6))  # Side, from, to, and height.

_STAIR_WIDTH, _STAIR_RUN = 5.0, 9.0
_CHANCEL = RISERS[3]  # Where the Cantor's floors begin.

PADS = tuple(
    Pad(
        vec(on_terrace(side_of(index) * PAD_X, z + PAD_BEFORE)),
        vec(on_terrace(side_of(index) * PAD_X, z - PAD_BEYOND)),
        radius=1.5,
    )
    for index, z in enumerate(RISERS)
)
CANDLELIGHT = tuple(Light(vec(on_terrace(0.0, z + 2.4, 2.6)), 9.0, "#ffb060", 0.7) for z in RISERS)


def _altar() -> Model:
    """Against a riser. It is a step up for a climber."""
    table = post(5.0, 1.1, 1.5).paint(p.IVORY) + post(5.5, 0.2, 1.8).at(y=1.1).paint(p.GOLD)
    frontal = decal(oblong(3.4, 1.0)).at(0, 0.6, 0.78).paint(p.CARPET)
    frontal += decal(diamond(0.9, 0.8)).at(0, 0.6, 0.82).paint(p.GOLD)
    candles = group(candle(1.1 - 0.2 * abs(n)).at(1.05 * n, 1.3, 0.2) for n in range(-2, 3))
    panel = decal(lancet(2.0, 3.55)).at(z=0.14).paint(p.GOLD)
    panel += decal(lancet(1.6, 3.25)).at(z=0.18).paint(p.LEAD)
    triptych = panel + mirror(panel.scaled(0.8, 0.82).at(x=1.9))
    stand = drum(0.45, 1.9, sides=4, top=0.2).paint(p.GOLD).decor() + candle(1.0).scaled(1.6, 1, 1.6).at(
        y=1.9
    )
    return (table + frontal + candles).at(z=0.9) + triptych + mirror(stand.at(3.8, 0, 0.8))


def _riser(index: int) -> Model:
    side = side_of(index)
    arch = decal(lancet(2.0, 3.1)).at(z=0.05).paint(p.IVORY) + decal(lancet(1.5, 2.8)).at(z=0.09).paint(
        p.WINE
    )
    arcade = mirror(row(arch, 3, x=3.2).at(x=9.7)) + arch.at(x=-side * 16.1)
    coping = block((-HALF, RISE - 0.4, 0.15), (HALF, RISE + 0.02, -0.7)).paint(p.GOLD).decor()
    stairs = masonry.stairs(_STAIR_WIDTH, RISE, _STAIR_RUN, p.IVORY, p.GOLD, p.CARPET)
    return arcade + coping + _altar() + stairs.at(x=side * (HALF - _STAIR_WIDTH / 2))


def _carpet(points: list[Pair]) -> Model:
    """Through (x, z) places on one floor."""
    strokes = [((a[0], -a[1]), (b[0], -b[1])) for a, b in pairwise(points)]
    layers = ((3.6, 0.03, p.GOLD), (3.0, 0.045, p.CARPET))
    return group(
        line(start, end, width).turned(pitch=-90).at(y=y).paint(paint)
        for width, y, paint in layers
        for start, end in strokes
    )


def _medallion(radius: float, chancel: bool) -> Model:
    """The rose window, in stone."""
    field, petals = (p.PALE_LAPIS, p.LAPIS) if chancel else (p.ROSE_MARBLE, p.INLAID_IVORY)
    flower = spokes(decal(diamond(radius * 0.27, radius * 0.74)).at(y=radius * 0.57), 12).turned(pitch=-90)
    return inlay(polygon(radius, 12), 1).paint(field).at(y=-0.005) + flower.at(y=0.02).paint(petals)


def _terrace(index: int, near: float, far: float) -> Model:
    height, chancel, middle = RISE * index, near <= _CHANCEL, (near + far) / 2
    body = block((-HALF, -1, near), (HALF, height - 0.3, far)).paint(p.ROSE_MARBLE)
    top = block((-HALF, height - 0.3, near), (HALF, height, far)).paint(p.LAPIS if chancel else p.PAVING)
    inlays = _medallion(9.0, chancel).at(z=middle)
    if not chancel:
        start = (side_of(index - 1) * PAD_X, near - PAD_BEYOND) if index else (-4.0, -1.5)
        inlays += _carpet([start, (side_of(index) * PAD_X, far + PAD_BEFORE + 1.0)])
    return body + top + inlays.at(y=height)


def _screen(side: float, near: float, far: float, height: float) -> Model:
    """A choir screen. Its band is at the height of a runner who has been thrown up from the terrace below."""
    length = near - far
    wall = post(length, height + 1.5, 0.6).paint(p.IVORY)
    lights = group(
        decal(lancet(1.7, height - 2.6)).at(2.3 * (n - 2), 0.5, 0.34).paint(p.GLASS[n % 2]) for n in range(5)
    )
    face = lights + running_band(length, 2.8).at(0, height - 0.3, 0.3)
    finials = row(drum(0.5, 2.2, sides=4, top=0.0), 3, x=length / 2 - 0.3).at(y=height + 1.5).paint(p.GOLD)
    edge = post(0.1, height + 1.5, 0.3).at(x=-length / 2 - 0.03).paint(p.SHORTCUT)
    screen = wall + face + face.scaled(z=-1.0) + (finials + edge).decor()
    return screen.turned(yaw=90).at(side * (SCREEN_X + 0.3), floor_at(near), (near + far) / 2)


def _launch_mark(x: float, z: float) -> Model:
    """Where to fire at the floor."""
    burst = spokes(decal(diamond(0.5, 1.3)).at(y=1.2), 8).turned(pitch=-90).at(y=0.07).paint(p.SHORTCUT)
    mark = inlay(polygon(2.1, 8), 4).paint(p.JADE) + burst + row(floor_chevron(1.2), 2, z=2.2).at(z=-4.6)
    return mark.at(x, floor_at(z), z)


_EDGES = (0.0, *RISERS, -LENGTH)

TERRACES = turned_west(
    group(_terrace(index, near, far) for index, (near, far) in enumerate(pairwise(_EDGES)))
    + group(_riser(index).at(0, RISE * index, z) for index, z in enumerate(RISERS))
    + mirror(sacred.statue(9.0, p.IVORY, p.WINE, p.GOLD).at(HALF - 3.0, SUMMIT, RISERS[-1] - 7.0))
    + group(_screen(*screen) for screen in SCREENS)
    + group(_launch_mark(x, z) for x, z in ((0.0, -23.0), (0.0, -57.0), (0.0, -95.0)))
) + group(jump_pad(pad, p.WINE, p.FLAME) for pad in PADS)
