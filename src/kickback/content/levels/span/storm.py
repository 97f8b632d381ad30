"""What lies round the Span: a sea of cloud, thunderheads, and the far pylons of other spans. None is solid."""

from itertools import pairwise

from kickback.content.levels.kit.forms import drum, inlay, polygon, strut
from kickback.content.levels.span import palette as p
from kickback.content.levels.span.plan import CLOUD_TOPS
from kickback.core.model import Model, group, mirror
from kickback.core.rng import Rng
from kickback.core.shapes import beam, box, lathe
from kickback.core.vec import Vec3

_MIDDLE = -155.0
_SEA = CLOUD_TOPS - 16.0
_PUFF = lathe([(1.0, 0.0), (0.88, 0.48), (0.52, 0.86), (0.0, 1.0)], sides=7)
_BILLOW = lathe([(0.0, -0.6), (0.75, -0.42), (1.0, 0.05), (0.7, 0.55), (0.0, 0.75)], sides=7)


def _swell() -> Model:
    """Rolls of cloud, which grow with their distance from the decks."""
    rng, puffs = Rng(4), []
    for x, count, size in ((22, 9, 26), (72, 8, 36), (150, 6, 60)):
        for n in range(2 * count):
            z = _MIDDLE + (n // 2 - (count - 1) / 2) * size * 1.8 + rng.between(-0.5, 0.5) * size
            reach = size * rng.between(0.75, 1.2)
            puff = _PUFF.scaled(reach, reach * rng.between(0.3, 0.45), reach * 1.25).turned(
                yaw=rng.between(0.0, 90.0)
            )
            puffs.append(puff.at((x + rng.between(-0.5, 0.5) * size) * (1 if n % 2 else -1), _SEA, z))
    return inlay(polygon(1400.0, 12)).at(0, _SEA, _MIDDLE).paint(p.CLOUD_SEA) + group(puffs).paint(p.CLOUD)


def _thunderhead(size: float, rng: Rng) -> Model:
    """A heap that spreads to an anvil, with a bolt standing under that."""
    heap = _PUFF.scaled(1.3, 0.75, 1.2) + _BILLOW.scaled(0.75, 0.8, 0.75).at(0.2, 0.8)
    heap += _BILLOW.scaled(0.6, 0.7, 0.6).at(-0.05, 1.4) + _BILLOW.scaled(1.5, 0.4, 1.1).at(0.35, 1.85)
    knots = [Vec3(1.25 + rng.between(-0.16, 0.16), 1.7 - 0.28 * n, 0.5) for n in range(7)]
    bolt = group(strut(a.triple(), b.triple(), 0.016) for a, b in pairwise(knots))
    return (heap.paint(p.THUNDERHEAD) + bolt.paint(p.LIGHTNING)).scaled(size, size, size)


def _thunderheads() -> Model:
    rng = Rng(9)
    return group(
        _thunderhead(rng.between(75.0, 115.0), rng).at(z=-rng.between(520.0, 620.0)).turned(yaw=yaw)
        for yaw in (-128, -78, -36, 31, 68, 112, 165)
    ).at(0, _SEA, _MIDDLE)


def _far_pylon(height: float) -> Model:
    leg = beam((11, 0, 0), (0.8, height, 0), 3.0, 3.4, tip=(0.5, 0.5)).paint(p.ENAMEL)
    stays = group(strut((0, height - 5 * n, 0), (0, 40, 62 - 15 * n), 0.25) for n in range(3)).paint(p.CABLE)
    deck = box(9, 2.2, 132).at(y=39) + drum(2.2, 14, sides=4, top=0.0).at(y=height - 2)
    return mirror(leg) + stays + stays.scaled(z=-1.0) + deck.paint(p.BURNISHED)


_PYLONS = group(
    _far_pylon(height).turned(yaw=yaw).at(x, _SEA, z)
    for x, z, height, yaw in ((-170, -150, 92, 24), (190, -270, 100, -35), (-150, -390, 84, 60))
)
STORM = (_swell() + _thunderheads() + _PYLONS).decor()
