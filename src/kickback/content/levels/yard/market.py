"""The plaza: its floor, its stalls, and the Sun Ring above the dais."""

from kickback.content.levels.hallmarks import yard as p
from kickback.content.levels.hallmarks.market import stall, sun_ring
from kickback.content.levels.kit import fittings
from kickback.content.levels.kit.forms import decal, drum, inlay, oblong, polygon
from kickback.content.levels.yard.plan import BRIDGE, WALL
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.mood import Light
from kickback.core.shapes import block
from kickback.core.vec import vec

DAIS_HEIGHT = 0.5


def _floor() -> Model:
    ground = block((-WALL, -4, -WALL), (WALL, 0, WALL)).paint(p.PAVING)
    avenue = inlay(oblong(4.0, WALL - 8.0)).paint(p.RED_PAVING)
    edging = inlay(oblong(0.36, WALL - 8.0)).at(x=2.18).paint(p.TEAL_TILES)
    return ground + around((avenue + mirror(edging)).at(z=WALL / 2 + 4.0), 4)


def _dais() -> Model:
    lower = drum(8.8, DAIS_HEIGHT / 2, sides=16).paint(p.TERRACOTTA)
    upper = drum(7.6, DAIS_HEIGHT, sides=16).paint(p.PAVING)
    neon = drum(7.66, 0.07, sides=16).at(y=DAIS_HEIGHT - 0.16).paint(p.NEON)
    ray = inlay([(-0.6, 2.5), (0.6, 2.5), (0.0, 6.0)]).paint(p.TERRACOTTA)
    mosaic = inlay(polygon(2.2, 12)).paint(p.MOSAIC) + around(ray, 12)
    return lower + upper + (neon + mosaic.at(y=DAIS_HEIGHT)).decor()


def _spice_crate(size: float, boards: Material, spice: Material) -> Model:
    """Open, and heaped over its rim."""
    batten = row(decal(oblong(size, size * 0.13)), 2, y=size * 0.87).at(0, size / 2, size / 2 + 0.05)
    heap = drum(size * 0.5, size * 0.35, sides=6, top=0.0).at(y=size).paint(spice).decor()
    return fittings.crate(size, boards, p.CREAM) + around(batten, 4).paint(p.CREAM) + heap


# Each is a cloth, a yaw, and an x and z.
_STALLS = (
    *((p.RED_CLOTH, 90, 8.5, 17), (p.TEAL_CLOTH, 90, -8.5, 17)),
    *((p.SAFFRON, 0, 15, 4.8), (p.TEAL_CLOTH, 0, 16, -7)),
    *((p.RED_CLOTH, 0, -16, 7), (p.SAFFRON, 0, -15, -4.8)),
    (p.RED_CLOTH, 0, 7, -16),
)

MARKET = (
    _floor()
    + _dais()
    + sun_ring()
    + group(stall(cloth).turned(yaw=yaw).at(x, 0, z) for cloth, yaw, x, z in _STALLS)
)

WARES = (
    (_spice_crate(1.5, p.TIMBER, p.SAFFRON), (-6, 0, -11)),
    (_spice_crate(1.5, p.TIMBER, p.RED_CLOTH), (5.5, 0, 11.5)),
    (_spice_crate(1.3, p.TEAL, p.SAFFRON), (-21, 0, 4)),
    (_spice_crate(1.3, p.TEAL, p.RED_CLOTH), (22, 0, -5)),
)
BARRELS = ((4, 0, -20), (-11.5, 0, 1.5), (12.5, 0, -1), (-4, 0, 25))

# Warm pools to fight in after dark: round each stall, and under the bridge across each arm.
LAMPS = (
    *(Light(vec((x, 3.1, z)), 9.0, "#ff9030", 1.4) for _, _, x, z in _STALLS),
    *(
        Light(vec((x, 3.8, z)), 10.0, "#ff9030", 1.0)
        for x, z in ((0, BRIDGE), (0, -BRIDGE), (BRIDGE, 0), (-BRIDGE, 0))
    ),
)
