"""The streets round the stadium, which are seen from the tower."""

from kickback.content.levels.kit.forms import decal, inlay, oblong, post
from kickback.content.levels.tower import palette as p
from kickback.content.levels.tower.plan import END, PIT_FLOOR
from kickback.core.model import Model, group, mirror, row
from kickback.core.rng import Rng

_BLOCK = 60.0  # Metres from one street to the next.
_REACH = 1400.0
_STREET_LEVEL = PIT_FLOOR - 2


def _skyscraper(rng: Rng) -> Model:
    width, height = rng.between(18, 30), rng.between(22, 58)
    floors = row(decal(oblong(width - 4, 0.9)), 4, y=5).at(0, height - 11, width / 2 + 0.1)
    lit = group(floors.turned(yaw=yaw) for yaw in (0, 90, -90)).paint(p.CROWD[rng.below(len(p.CROWD))])
    return post(width, height, width).paint(p.MIDNIGHT) + lit


def _city() -> Model:
    rng = Rng(7)
    lots = [(x * side, -_BLOCK * n) for side in (1, -1) for x in (90, 150) for n in range(-1, 7)]
    towers = group(_skyscraper(rng).at(x + rng.between(-8, 8), 0, z + rng.between(-8, 8)) for x, z in lots)
    avenue = inlay(oblong(1.6, _REACH), 20)
    streets = mirror(row(avenue, 8, x=_BLOCK).at(x=4.5 * _BLOCK)) + row(avenue.turned(yaw=90), 18, z=_BLOCK)
    ground = inlay(oblong(_REACH, _REACH)).paint(p.MIDNIGHT) + streets.paint(p.STREETLIGHT)
    return (towers + ground.at(z=END / 2)).at(y=_STREET_LEVEL).decor()


CITY = _city()
