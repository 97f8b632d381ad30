"""What makes the cavern a mouth: two rows of fangs, a veined wall, and ribs that hold up an eclipse."""

from itertools import pairwise

from kickback.content.levels.kit import natural
from kickback.content.levels.kit.forms import decal, drum, hoop, line, spokes, tube
from kickback.content.levels.maw import palette as p
from kickback.content.levels.maw.plan import BAY, BAYS, CROWN, HIGH, ROOF, SPRING, TERRACE, WALL, WAY_IN
from kickback.core.model import EMPTY, Model, group, mirror
from kickback.core.rng import Rng
from kickback.core.shapes import beam, block, lathe
from kickback.sim.level import SHAFT_WIDTH

_WIDTH = 28.4  # Of a bay's wall, which just overlaps the next.
_THICK = 3.0
_GUMS = 0.42  # The share of the vault that is seen. Above that the cavern is lost in gloom.
_BOSS = 16.0  # The radius of the stone in which the ribs meet.
_COLLAR = 4.1  # And of the hole that is left for a hatch.
_FANG = ((0.0, 0.0, 1.0), (0.3, 0.02, 0.88), (0.56, 0.09, 0.66), (0.8, 0.2, 0.36), (1.0, 0.35, 0.0))
_RIB = (
    (-1.0, WALL + 2.2),
    (SPRING - 4.0, WALL + 0.8),
    (SPRING + 5.0, WALL - 4.5),
    (ROOF - 1.0, CROWN + 2.0),
    (ROOF + 1.6, _BOSS - 2.0),
)


def _fang(length: float, girth: float) -> Model:
    """It curves toward +Z. With a length under 0, it hangs."""
    joints = [((0.0, up * length, out * abs(length)), radius * girth) for up, out, radius in _FANG]
    tooth = group(
        tube(start, end, wide, sides=7, tip=narrow / wide)
        for (start, wide), (end, narrow) in pairwise(joints)
    )
    gum = lathe([(girth * 1.3, -girth), (girth * 1.25, girth * 0.5), (girth * 0.9, girth * 1.1)], sides=7)
    return tooth.paint(p.IVORY) + gum.scaled(y=length / abs(length)).paint(p.GUM)


def _vein(x: float, rng: Rng) -> Model:
    """It forks its way up the wall."""
    places = [(x + rng.between(-2.0, 2.0), SPRING * n / 6) for n in range(7)]
    trunk = group(line(a, b, 0.46 - 0.06 * n) for n, (a, b) in enumerate(pairwise(places)))
    twigs = (each for each in places[:-1] if each[1] > HIGH / 2.0)
    forks = group(line(a, (a[0] + rng.sign() * rng.between(1.5, 3.5), a[1] + 3.0), 0.16) for a in twigs)
    return (trunk + forks).at(z=0.06 - WALL).paint(p.VEIN)


def _vault(start: float, end: float) -> Model:
    """Between those shares of the way from the top of the wall to the flat of the roof."""
    (near, low), (far, high) = (
        (WALL + (CROWN - WALL) * share, SPRING + (ROOF - SPRING) * share) for share in (start, end)
    )
    slab = beam((0, low, -near), (0, high, -far), _WIDTH * near / WALL, _THICK, tip=(far / near, 1.0))
    return slab.at(y=_THICK * 0.39, z=-_THICK * 0.31).paint(p.PALATE)


def _stalactite(rng: Rng) -> Model:
    """From a roof too high to see."""
    spike = drum(rng.between(13.0, 19.0), 150.0, sides=5, top=0.0).scaled(y=-1.0)
    return spike.at(rng.between(-6, 6), 150.0 + rng.between(ROOF - 4.0, ROOF + 8.0), -rng.between(46.0, 66.0))


def _bay(number: int) -> Model:
    rng = Rng(number)
    wall = block((-_WIDTH / 2, -3.0, -WALL - _THICK), (_WIDTH / 2, SPRING, -WALL)).paint(p.WALL)
    vault = _vault(-0.02, _GUMS) + _vault(_GUMS, 1.02).hidden()
    upper = _fang(-rng.between(12.0, 16.0), 2.5).at(0, 29.6, -44.0)
    lesser = mirror(_fang(-rng.between(6.0, 8.5), 1.3).at(6.0, 28.6, -45.0))
    dressing = upper + lesser + _stalactite(rng).paint(p.WALL) + _vein(-5.5, rng) + _vein(5.5, rng)
    return wall + vault + dressing.decor() + _corner(number, rng).turned(yaw=BAY / 2)


def _corner(number: int, rng: Rng) -> Model:
    """A fang, and behind it a rib that runs up over the cavern."""
    canine = number % 2 == 0
    fang = _fang(rng.between(20.0, 23.0) if canine else rng.between(12.0, 15.0), 2.5 if canine else 1.9)
    girths = pairwise((2.4, 2.4, 2.2, 1.6, 1.1))
    rib = group(
        tube((0, low, -outer), (0, high, -inner), wide, sides=5, tip=narrow / wide)
        for ((low, outer), (high, inner)), (wide, narrow) in zip(pairwise(_RIB), girths, strict=True)
    )
    scree = natural.rubble(2.2, p.LEDGE, number).at(2.6, 0, 2.5 - TERRACE) if canine else EMPTY
    return fang.at(z=1.5 - TERRACE) + rib.paint(p.RIB).decor() + scree


def _lid() -> Model:
    """It has a hole for each shaft, and for the shell round that."""
    side, edge, top = SHAFT_WIDTH / 2.0 + 1.0, CROWN + 3.0, ROOF + _THICK
    spans = ((-edge, -side), (side, WAY_IN - side), (WAY_IN + side, edge))
    slabs = mirror(block((side, ROOF, -edge), (edge, top, edge)))
    return (slabs + group(block((-side, ROOF, north), (side, top, south)) for north, south in spans)).hidden()


def _eclipse() -> Model:
    """The way out is at its heart."""
    ray = decal([(-1.1, 8.0), (1.1, 8.0), (0.0, _BOSS - 0.5)])
    lesser = decal([(-0.7, 8.0), (0.7, 8.0), (0.0, 12.0)]).turned(roll=15)
    corona = hoop(7.0, 1.1, 0.2, segments=24) + spokes(ray + lesser, BAYS)
    stones = hoop(_COLLAR, _BOSS - _COLLAR, 0.2) + hoop(_COLLAR, 3.0, 0.2).at(y=WAY_IN)
    return (
        (stones.paint(p.PALATE) + corona.at(z=0.2).paint(p.CORONA)).turned(pitch=90).at(y=ROOF - 0.15).decor()
    )


JAWS = group(_bay(n).turned(yaw=BAY * n) for n in range(BAYS)) + _lid() + _eclipse()
