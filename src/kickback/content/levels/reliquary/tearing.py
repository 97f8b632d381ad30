"""Ground that has been torn up by the roots. The same `seed` always gives the same piece."""

from collections.abc import Sequence

from kickback.content.levels.kit.forms import drum, gem, inlay, polygon, storey
from kickback.content.levels.reliquary import palette as p
from kickback.core.material import Material
from kickback.core.model import Model, around, group
from kickback.core.rng import Rng
from kickback.core.shapes import Pair, box, lathe
from kickback.core.trig import sin_cos_of_turns
from kickback.core.vec import Triple

THIN = 0.35  # Metres.

_CRUST = 0.9
_RAGGED = 1.15  # The longest of its spokes, as a share of the shortest.
_SECTOR = 5.0  # Metres of rim.


def torn(radius: float, floor: Material, subsoil: Material, seed: int, thin: bool = False) -> Model:
    """Its floor is at the origin's height, and whole out to `radius`.

    Of one that is `thin` only a step's depth is solid, so that it can be laid across others.
    """
    rng, count, sectors = Rng(seed), max(int(6.3 * radius / _SECTOR), 10), []
    crust = THIN if thin else _CRUST
    for n in range(count):
        reach = radius * (rng.between(1.03, 1.06) if n % 2 else rng.between(1.08, _RAGGED))
        rim = [out(n / count, reach * rng.between(0.98, 1.02)), out((n + 1) / count, reach)]
        sectors.append(storey([(0.0, 0.0), *rim], -crust, 0.0))
    seam = drum(radius, 0.3, sides=count, top=1.01).at(y=-0.3).paint(p.SEAM).decor()
    bed = drum(radius * 0.8, radius * 0.14, sides=count, top=1.25).at(y=-0.3 - radius * 0.14).paint(subsoil)
    under = (seam + bed + roots(radius * 0.8, rng, 5 if thin else 8).at(y=-radius * 0.13)).at(y=-crust)
    return group(sectors).paint(floor) + (under.decor() if thin else under)


def roots(radius: float, rng: Rng, count: int) -> Model:
    """Hangs from the origin. Only the taproot is solid."""
    fangs = group(
        _fang(radius * rng.between(0.28, 0.42), radius * rng.between(0.35, 0.8))
        .turned(yaw=rng.between(0, 72))
        .at(z=radius * rng.between(0.58, 0.7))
        .turned(yaw=360 * n / count + rng.between(-12, 12))
        for n in range(count)
    )
    return _fang(radius * 0.7, radius * 1.05).paint(p.DEEP_ROCK) + fangs.paint(p.BEDROCK).decor()


def debris(radius: float, paints: Sequence[Material], count: int, seed: int) -> Model:
    """Crumbs that hang about a piece of that radius, below its floor."""
    rng, crumbs = Rng(seed), []
    for n in range(count):
        size = rng.between(0.5, 1.5)
        crumb = box(size * 1.5, size * 0.6, size) if n % 2 else gem(size * 0.7, size * 1.6)
        crumb = crumb.turned(pitch=rng.between(-50, 50), roll=rng.between(-50, 50)).paint(
            paints[n % len(paints)]
        )
        crumbs.append(
            crumb.at(0, -rng.between(2.2, 7.0), radius * rng.between(0.95, 1.3)).turned(yaw=137.5 * n)
        )
    return group(crumbs).decor()


def sigil(place: Triple) -> Model:
    """A pad. It has no arrow, as it throws another way in each layout."""
    plate = drum(1.65, 0.1, top=0.9).paint(p.GILT) + inlay(polygon(1.3, 8)).at(y=0.1).paint(p.LEAD)
    star = around(inlay([(-0.3, 0.3), (0.3, 0.3), (0.0, 1.2)], 2), 4) + inlay(polygon(0.42, 4), 2)
    return (plate + star.at(y=0.1).paint(p.SIGIL)).at(*place).decor()


def _fang(radius: float, depth: float) -> Model:
    return lathe([(0.0, -depth), (radius * 0.72, -depth * 0.42), (radius, 0.0)], sides=5)


def out(turns: float, reach: float) -> Pair:
    """A point of a plan, at that bearing from the origin."""
    sine, cosine = sin_cos_of_turns(turns)
    return sine * reach, cosine * reach
