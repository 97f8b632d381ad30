"""The Foundry's horned furnace, in parts."""

from itertools import pairwise

from kickback.content.levels.hallmarks import foundry as p
from kickback.content.levels.kit import masonry
from kickback.content.levels.kit.forms import (
    arc,
    decal,
    drum,
    gem,
    oblong,
    tube,
)
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import sphere

CORNER = 1.0824  # An octagon's radius, for each metre from its middle to a side.
RIM = 5.6  # The hood's, to its sides.


def tier(half: float, low: float, high: float, upper: float | None = None) -> Model:
    return drum(half * CORNER, high - low, top=(upper or half) / half).at(y=low)


def fire_door(width: float, height: float, teeth: int) -> Model:
    """An arch full of flame, behind fangs."""
    fire = decal(list(reversed(arc(width, height, 6)))).at(z=0.05).paint(p.FIRE)
    pitch = width * 0.86 / teeth
    fang = decal([(-pitch * 0.42, 0.0), (pitch * 0.42, 0.0), (0.0, height * 0.42)])
    jaws = row(fang, teeth, x=pitch) + row(fang.turned(roll=180), teeth - 3, x=pitch).at(y=height * 0.97)
    return fire + jaws.at(z=0.1).paint(p.NAVY) + masonry.archivolt(width, 0, height, 0.55, 0.6, p.COPPER)


def _horn() -> Model:
    """A flue that tapers to a flame."""
    joints = (
        (4.6, 2.4, 0, 1.6),
        (8.6, 2.2, 0, 1.4),
        (11.4, 4.0, 0, 1.1),
        (12.0, 6.8, 0, 0.7),
        (11.0, 8.8, 0, 0.3),
    )
    lengths = (tube(a[:3], b[:3], a[3], tip=b[3] / a[3]) for a, b in pairwise(joints))
    knuckles = (sphere(radius * 1.02, sides=6).at(x, y, z) for x, y, z, radius in joints[1:-1])
    flame = gem(0.5, 1.8).at(*joints[-1][:3]).paint(p.FIRE)
    return (group(lengths) + group(knuckles)).paint(p.BRASS) + flame


def hood(foot: float, top: float) -> Model:
    """A helmet, with a pair of eyes each way and two horns. `top` is that of its flue."""
    brow = foot + 4.0
    helmet = tier(RIM, foot, brow).paint(p.IRON) + tier(RIM, brow, brow + 3.2, 2.2).paint(p.COPPER)
    bands = tier(RIM + 0.25, foot - 0.1, foot + 0.6) + tier(RIM + 0.25, brow - 0.3, brow + 0.3)
    eye = decal([(-1.9, 0.0), (0.9, -0.15), (1.8, 1.75)]).paint(p.FIRE)
    eyes = mirror(eye.at(0, foot + 1.3, RIM + 0.06).turned(yaw=45))
    visor = row(decal(oblong(0.4, 2.2)), 4, x=0.85).at(0, foot + 2.0, RIM + 0.06).paint(p.FIRE)
    tooth = drum(0.6, 1.3, sides=4, top=0.0).turned(roll=180).at(y=foot).paint(p.STEEL)
    teeth = around(row(tooth, 3, x=1.5).at(z=RIM - 0.4), 8)
    horns = mirror(_horn().at(y=foot))
    flue = tier(2.2, brow + 3.2, top, 1.8).paint(p.IRON)
    collars = row(tier(2.4, 0.0, 0.5), 3, y=4.0).at(y=top - 10.0).paint(p.YELLOW)
    throat = tier(RIM - 1.6, foot - 0.2, foot).paint(p.FIRE)
    trim = bands.paint(p.YELLOW) + around(eyes + visor, 2) + teeth + horns + collars + throat
    return helmet + flue + trim.decor()
