"""The shaft itself: what passes as the cage rides, and the wheels that it hangs from."""

from kickback.content.levels.descent import palette as p
from kickback.content.levels.descent.parts import flame
from kickback.content.levels.descent.plan import (
    BELLS,
    BRAKES,
    CAGE,
    CORNERS,
    FURNACES,
    GATES,
    SIDES,
    TO_A_CORNER,
    TOP,
    WALL,
    on_sides,
    segment,
)  # fmt: skip
from kickback.content.levels.kit.forms import decal, hoop, oblong, post, spokes
from kickback.content.levels.kit.passage import HEIGHT, WIDTH
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block, box

_FOOT = FURNACES - 1.0
_THICK = 1.5


def pierced(reach: float, low: float, high: float, sill: float) -> Model:
    """A north wall, with a passage's hole in it, whose edges are buried in the passage's lining."""
    half, head, far = WIDTH / 2.0 + 0.2, sill + HEIGHT + 0.2, -reach - _THICK
    jambs = mirror(block((half, sill - 1.0, far), (reach * 0.45, head, -reach)))
    wall = jambs + segment(reach, reach + _THICK, head, high)
    return wall + segment(reach, reach + _THICK, low, sill - 1.0)


def lancets(count: int, spacing: float, width: float, height: float, glass: Material) -> Model:
    """A row of them, for a wall that faces +Z."""

    def pointed(half: float, low: float, high: float) -> Model:
        return decal(
            [(-half, low), (half, low), (half, high - half * 1.6), (0.0, high), (-half, high - half * 1.6)]
        )

    frame = pointed(width / 2.0 + 0.4, -0.3, height + 0.7).at(z=0.04).paint(p.SHADE)
    return row(frame + pointed(width / 2.0, 0.0, height).at(z=0.08).paint(glass), count, x=spacing)


def _storeys(floor: float, glass: Material) -> Model:
    """The windows and cornices between a floor and the one above."""
    cornices = group(segment(WALL - 0.9, WALL, y, y + 0.9) for y in (20.5, 30.5)).paint(p.TRIM).decor()
    windows = lancets(3, 6.0, 2.0, 6.0, glass).at(0, 23.0, -WALL) + lancets(4, 4.6, 1.1, 3.4, glass).at(
        0, 34.0, -WALL
    )
    return on_sides(cornices + windows, SIDES).at(y=floor)


def _guide() -> Model:
    """A rail beside the cage, with lamps that go by."""
    reach, height = CAGE * TO_A_CORNER + 0.9, TOP - _FOOT
    lamps = row(flame(1.5), 12, y=9.5).at(0, _FOOT + 60.0, -0.7)
    return (post(0.5, height, 0.5).at(y=_FOOT).paint(p.IRON) + lamps).at(z=-reach).turned(yaw=-22.5).decor()


def _headgear() -> Model:
    wheel = hoop(7.0, 1.2, 1.2, segments=12).paint(p.BRASS) + spokes(box(0.6, 14.4, 0.6), 3).paint(p.IRON)
    girders = row(box(2.0 * WALL, 2.0, 1.4), 2, z=5.0).at(y=TOP + 1.0).paint(p.IRON)
    return (girders + mirror(wheel.at(8.6, TOP + 6.0))).decor()


_WALLS = on_sides(segment(WALL, WALL + _THICK, _FOOT, TOP), (side for side in SIDES if side != 4))
_WALLS += on_sides(pierced(WALL, _FOOT, TOP, BELLS), [4])
_PILASTER = post(2.4, TOP - _FOOT + 5.0, 1.6).at(0, _FOOT, -WALL * TO_A_CORNER + 0.3).turned(yaw=22.5)
_CLERESTORY = lancets(3, 6.0, 2.2, 7.0, p.ROSE).at(0, 23.5, -WALL) + segment(
    WALL - 1.4, WALL, TOP - 1.2, TOP
).paint(p.TRIM)
_STRIPE = decal(oblong(23.0, 1.0)).at(0, 21.0, 0.04 - WALL).paint(p.VERDIGRIS)

SHAFT = (
    _WALLS.paint(p.STONE)
    + on_sides(_PILASTER.paint(p.TRIM).decor() + _CLERESTORY.decor() + _STRIPE, SIDES)
    + _storeys(BRAKES, p.WINDOW)
    + _storeys(FURNACES, p.SLAG)
    + on_sides(_guide(), GATES)
    + on_sides(_headgear(), CORNERS[:1])
)
