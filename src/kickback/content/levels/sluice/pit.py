"""The Bulwark's pit, and the pads that throw a player over its middle."""

from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.forms import inlay, oblong, polygon
from kickback.content.levels.sluice import palette as p
from kickback.content.levels.sluice.parts import outfall, pierced_wall, round_about, walls
from kickback.content.levels.sluice.plan import BED, PIT, PIT_FLOOR, PIT_RADIUS, THROAT, WALL, WAY_OUT
from kickback.content.levels.sluice.tailrace import MOUTH
from kickback.core.model import Model, around, group, mirror
from kickback.core.shapes import block, prism
from kickback.core.vec import Vec3
from kickback.sim.movement.pads import Pad

_PAD_RING, _LANDING_RING = 8.5, 7.5
_RIM = PIT + PIT_RADIUS


def place(radius: float, degrees: float) -> Vec3:
    x, z = round_about(PIT, radius, degrees)
    return Vec3(x, PIT_FLOOR, z)


# There are three, so that none lands on another. The first is straight ahead of whoever comes in.
PADS = tuple(
    Pad(place(_PAD_RING, turn), place(_LANDING_RING, turn + 180), clearance=6.5, radius=1.4)
    for turn in (0, 120, 240)
)


def _floor() -> Model:
    slab = block((-PIT_RADIUS, BED, WAY_OUT[2]), (PIT_RADIUS, PIT_FLOOR, _RIM)).paint(p.PAVING)
    rings = ((15.5, p.TORRENT), (13.6, p.STRIPES), (12.9, p.TILES), (4.4, p.YELLOW), (4.0, p.TREAD))
    marks = group(inlay(polygon(radius, 24), n + 1).paint(paint) for n, (radius, paint) in enumerate(rings))
    marks += around(inlay(oblong(0.3, 8.4), 4).at(z=8.6), 6).turned(yaw=30).paint(p.WHITE)
    ramp = prism([(THROAT, BED), (THROAT, 0), (_RIM, PIT_FLOOR), (_RIM, BED)], 2 * MOUTH).paint(p.TREAD)
    return slab + marks.at(0, PIT_FLOOR, PIT) + ramp


def _shell() -> Model:
    near, far = 12.5, PIT_RADIUS
    side = [
        (5, -far),
        (near, -near),
        (far, -5),
        (far, 5),
        (near, near),
        (MOUTH, far),
        (MOUTH, THROAT - PIT - 2),
    ]
    falls = group(
        outfall(1.5, 8.5, turn).turned(yaw=180).at(0, PIT_FLOOR, reach).turned(yaw=turn)
        for turn, reach in ((90, PIT_RADIUS - 0.2), (149, PIT_RADIUS - 0.3))
    )
    ring = mirror(walls(side, PIT_FLOOR, WALL) + falls).at(z=PIT)
    return ring + pierced_wall(-5, 5, PIT_FLOOR, WALL).at(z=WAY_OUT[2])


THE_PIT = _floor() + _shell() + group(jump_pad(pad, p.IRON, p.DARE) for pad in PADS)
