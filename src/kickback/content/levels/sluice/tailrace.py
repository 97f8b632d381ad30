"""The third stretch: to and fro between the weirs, or over them along the flume."""

from kickback.content.levels.kit.forms import decal, inlay, oblong, polygon, post
from kickback.content.levels.kit.plant import barrel
from kickback.content.levels.sluice import palette as p
from kickback.content.levels.sluice.parts import chevron, dare, outfall, walls
from kickback.content.levels.sluice.plan import FLUME, SECOND_GATE, SIDE, THROAT, WALL, WEIRS
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block, box

LAUNCH = SECOND_GATE - 4.0  # Where a shotgun jump clears the first weir.
GAP = 10.0  # From the middle to the open end of each weir.
MOUTH = 5.0  # Half the width of the way into the pit.

_HALF_FLUME = 2.6
_DIAL = (
    decal(polygon(0.75, 8)).paint(p.IRON)
    + decal(polygon(0.6, 8)).at(z=0.02).paint(p.WHITE)
    + decal(oblong(0.12, 0.6)).at(0, 0.2, 0.04).turned(roll=-50).paint(p.IRON)
)


def _weir(z: float) -> Model:
    """Open to the east."""
    length, middle = SIDE + GAP, (GAP - SIDE) / 2.0
    body = block((-SIDE, 0, -0.8), (GAP, FLUME - 0.3, 0.8)).paint(p.CONCRETE)
    nose = post(1.2, FLUME + 0.8, 2.0, chamfer=0.2).at(x=GAP - 0.5).paint(p.PALE)
    dressing = (
        box(length, 2.2, 1.66).at(middle, 1.1).paint(p.DEEP)
        + box(length, 0.5, 2.0).at(middle, FLUME - 0.5).paint(p.PALE)
        + post(1.26, 2.2, 2.06).at(x=GAP - 0.5).paint(p.STRIPES)
        + box(0.6, 0.8, 0.6).at(GAP - 0.5, FLUME + 1.2).paint(p.LAMPLIGHT)
        + row(chevron(0.6).turned(roll=-90), 3, x=1.1).at(5.5, 3.6, 0.84).paint(p.WHITE)
    )
    for x in (-13.5, -7.0):
        dressing += box(3.6, 3.4, 1.8).at(x, 1.7).paint(p.PLATES)
        dressing += row(post(0.3, 4.8, 2.0), 2, x=3.9).at(x=x).paint(p.YELLOW)
        dressing += _DIAL.at(x, 4.4, 0.84)
    drain = inlay(oblong(2 * SIDE, 1.4)).at(z=2.0).paint(p.TORRENT)
    spout = outfall(0.9, 5.5, int(-z)).turned(yaw=90).at(-SIDE, 0, 2.4)
    return (body + nose + dressing.decor() + drain + spout).at(z=z)


def _flume() -> Model:
    near, far = WEIRS[0] + 1.2, THROAT
    deck = block((-_HALF_FLUME, FLUME - 0.9, far), (_HALF_FLUME, FLUME, near)).paint(p.TREAD)
    sides = mirror(block((_HALF_FLUME, FLUME - 1.2, far), (_HALF_FLUME + 0.3, FLUME + 0.1, near)))
    marks = group(dare(2).at(0, FLUME, near - 3.0 - 6.5 * index) for index in range(6))
    marks += row(chevron(1.1), 3, y=1.3).at(0, 3.2, WEIRS[0] + 0.87).paint(p.DARE)
    marks += decal(oblong(2 * _HALF_FLUME, 0.4)).at(0, FLUME - 0.3, near + 0.03).paint(p.DARE)
    target = inlay(polygon(1.5, 10)).paint(p.DARE) + inlay(polygon(1.25, 10), 2).paint(p.DEEP) + dare(1, 0.7)
    return deck + sides.paint(p.YELLOW).decor() + marks + target.at(z=LAUNCH)


TAILRACE = (
    block((-SIDE, -1, THROAT), (SIDE, 0, SECOND_GATE)).paint(p.PAVING)
    + group(_weir(z).scaled(x=-1.0 if index % 2 else 1.0) for index, z in enumerate(WEIRS))
    + _flume()
    + group(barrel(p.YELLOW, p.IRON).at(x, 0, z) for x, z in ((-16.5, -186), (-15.2, -185.6)))
    + mirror(walls([(MOUTH, THROAT), (SIDE, THROAT), (SIDE, SECOND_GATE)], 0.0, WALL))
)
