"""What makes the cavern a mouth: two rows of fangs, a veined wall, and a ribbed palate round an eclipse."""

from itertools import pairwise

from kickback.content.levels.kit import natural
from kickback.content.levels.kit.forms import decal, drum, hoop, line, spokes, tube
from kickback.content.levels.maw import palette as p
from kickback.content.levels.maw.plan import BAY, BAYS, CROWN, HIGH, ROOF, SPRING, TERRACE, WALL, WAY_IN
from kickback.core.model import Model, group, mirror
from kickback.core.rng import Rng
from kickback.core.shapes import block, lathe, prism
from kickback.sim.level import SHAFT_WIDTH

_WIDTH = 30.0  # Of a bay's wall, which overlaps the next.
_THICK = 3.0
_FANG = ((0.0, 0.0, 1.0), (0.3, 0.02, 0.88), (0.56, 0.09, 0.66), (0.8, 0.2, 0.36), (1.0, 0.35, 0.0))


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
    places = [(x + rng.between(-2.0, 2.0), HIGH - 6.0 + (SPRING - HIGH + 6.0) * n / 5) for n in range(6)]
    trunk = group(line(a, b, 0.42 - 0.06 * n) for n, (a, b) in enumerate(pairwise(places)))
    forks = group(line(a, (a[0] + rng.sign() * rng.between(1.5, 3.5), a[1] + 3.0), 0.16) for a in places[1:5])
    return (trunk + forks).at(z=0.06 - WALL).paint(p.VEIN)


def _bay(number: int) -> Model:
    rng = Rng(number)
    wall = block((-_WIDTH / 2, -3.0, -WALL - _THICK), (_WIDTH / 2, SPRING, -WALL)).paint(p.WALL)
    vault = prism(
        [
            (-WALL, SPRING),
            (-CROWN, ROOF),
            (-CROWN, ROOF + _THICK),
            (-WALL - _THICK, ROOF + _THICK),
            (-WALL - _THICK, SPRING),
        ],
        _WIDTH,
    )
    upper = _fang(-rng.between(13.0, 18.0), 2.5).at(0, 30.6, -43.0)
    lesser = mirror(_fang(-rng.between(6.0, 8.5), 1.3).at(6.0, 29.0, -44.5))
    drips = group(
        drum(rng.between(0.6, 1.1), rng.between(3.0, 7.0), sides=5, top=0.0)
        .scaled(y=-1.0)
        .at(rng.between(-6, 6), ROOF + 0.1, -z)
        for z in (29.5, 30.5)
    )
    dressing = upper + lesser + drips.paint(p.RIB) + _vein(-5.5, rng) + _vein(5.5, rng)
    return wall + vault.paint(p.PALATE) + dressing.decor() + _corner(number, rng).turned(yaw=BAY / 2)


def _corner(number: int, rng: Rng) -> Model:
    """A fang, and behind it a rib that runs up over the roof."""
    canine = number % 2 == 0
    fang = _fang(rng.between(20.0, 23.0) if canine else rng.between(12.0, 15.0), 2.5 if canine else 1.9)
    path = (
        (0, -1, -WALL - 2.2),
        (0, SPRING - 4, -WALL - 0.8),
        (0, SPRING + 4, -WALL + 4.5),
        (0, ROOF, -CROWN - 1),
    )
    rib = group(tube(a, b, 2.4, sides=5) for a, b in pairwise(path)).paint(p.RIB)
    scree = natural.rubble(2.2, p.LEDGE, number).at(2.6, 0, 2.5 - TERRACE) if canine else group([])
    return fang.at(z=1.5 - TERRACE) + rib.decor() + scree


def _roof() -> Model:
    """Flat, with a hole for each shaft. The way out is the heart of an eclipse."""
    half, edge, top = SHAFT_WIDTH / 2.0, CROWN + 3.0, ROOF + _THICK
    side = half + 1.0  # A shaft has a shell.
    spans = ((-edge, -side), (side, WAY_IN - side), (WAY_IN + side, edge))
    slabs = mirror(block((side, ROOF, -edge), (edge, top, edge)))
    slabs += group(block((-side, ROOF, north), (side, top, south)) for north, south in spans)
    ray = decal([(-1.1, 9.0), (1.1, 9.0), (0.0, 19.0)]) + decal(
        [(-0.7, 9.0), (0.7, 9.0), (0.0, 14.0)]
    ).turned(roll=15)
    eclipse = (hoop(8.0, 1.0, 0.2, segments=24) + spokes(ray, 12)).paint(p.CORONA)
    return slabs.paint(p.PALATE) + eclipse.turned(pitch=90).at(y=ROOF - 0.1).decor()


JAWS = group(_bay(n).turned(yaw=BAY * n) for n in range(BAYS)) + _roof()
