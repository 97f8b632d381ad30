"""What shows over the walls: the dam, the crags of its gorge, and the line that carries its power away."""

from itertools import pairwise

from kickback.content.levels.kit.forms import drum, inlay, oblong, post, strut
from kickback.content.levels.kit.technical import stencil
from kickback.content.levels.sluice import palette as p
from kickback.content.levels.sluice.plan import BED, WAY_IN
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import block, box

_PYLONS = (-60.0, -130.0, -200.0, -270.0)
_ARMS = (31.0, 36.0)


def _dam() -> Model:
    left, right = WAY_IN[0] - 4.0, WAY_IN[0] + 4.0  # The tube passes between.
    face = block((-90, BED, 2), (left, 32, 14)) + block((right, BED, 2), (90, 32, 14))
    face += block((left, 19, 2), (right, 32, 14))
    towers = mirror(row(post(6, 44, 7, top=(0.8, 0.8)), 3, x=22).at(46, BED, 1)).paint(p.PALE)
    coping = box(180, 1.4, 13).at(0, 32.5, 8).paint(p.YELLOW)
    return (
        face.paint(p.CONCRETE)
        + towers
        + coping
        + stencil("SLUICE", 5.5, p.WHITE).turned(yaw=180).at(0, 26.5, 2)
    )


def _fir(height: float) -> Model:
    """From so far off, two cones will do."""
    cone = drum(height * 0.26, height * 0.65, sides=4, top=0.0)
    return (cone + cone.scaled(0.75, 1.0, 0.75).at(y=height * 0.35)).paint(p.NEEDLES)


def _crags() -> Model:
    rng, crags = Rng(7), []
    for index in range(20):
        radius, height = rng.between(20, 28), rng.between(26, 48)
        crag = drum(radius, height, sides=6, top=rng.between(0.4, 0.6)).paint(p.ROCK)
        crag += around(_fir(rng.between(8, 13)).at(radius * 0.24, height), 2)
        x = rng.between(72, 92) * (1 if index % 2 else -1)
        crags.append(crag.turned(yaw=rng.between(0, 180)).at(x, BED, -12 - 17 * index))
    return group(crags)


def _power_line() -> Model:
    tower = around(strut((2.6, BED, 2.6), (0.3, 41, 0.3), 0.3), 4)
    for low in (6.0, 16.0, 26.0):
        a, b = 2.6 - (low - BED) * 0.05, 2.1 - (low - BED) * 0.05
        tower += around(strut((a, low, a), (-b, low + 10, b), 0.18), 4)
    tower += group(box(11, 0.5, 0.5).at(y=y) for y in _ARMS)
    wires = group(
        strut((x, y - 0.4, end), (x, y - 3.5, (near + far) / 2), 0.09)
        for near, far in pairwise(_PYLONS)
        for end in (near, far)
        for x, y in zip((-5.2, 5.2), _ARMS, strict=True)
    )
    return (group(tower.at(z=z) for z in _PYLONS).paint(p.WHITE) + wires.paint(p.IRON)).at(x=-42)


GORGE = (
    _dam() + _crags() + _power_line() + inlay(oblong(900, 1100)).at(0, BED - 1.5, -140).paint(p.LAKE)
).decor()
