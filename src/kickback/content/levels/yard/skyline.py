"""The town beyond the walls. Nothing here is solid, and it keeps clear of the sun."""

from kickback.content.levels.hallmarks import yard as p
from kickback.content.levels.kit import fittings
from kickback.content.levels.kit.forms import decal, dome, drum, gem, oblong, post
from kickback.content.levels.yard.plan import WALL
from kickback.core.material import Material
from kickback.core.model import EMPTY, Model, around, group, row
from kickback.core.rng import Rng
from kickback.core.shapes import block

HORIZON = 900.0


def _toward(model: Model, bearing: float, distance: float) -> Model:
    """Stands a model out there, facing the Yard. Bearings are degrees left of north, as the sun's is."""
    return model.at(z=-distance).turned(yaw=bearing)


def _house(width: float, height: float, walls: Material) -> Model:
    body = post(width, height, width, top=(0.94, 0.94)).paint(walls)
    attic = (
        post(width * 0.45, 2.6, width * 0.5).at(width * 0.2, height).paint(walls) if width > 11.5 else EMPTY
    )
    windows = row(decal(oblong(0.8, 1.6)), 3, x=width * 0.25).at(0, height - 2.4, width * 0.485)
    return body + attic + windows.paint(p.WINDOW)


def _domed_hall(width: float, height: float, roof: Material) -> Model:
    neck = drum(width * 0.4, 2.0).at(y=height)
    cap = dome(width * 0.45, sides=8).at(y=height + 2.0).paint(roof)
    finial = gem(0.35, 5.0).at(y=height + 2.0 + width * 0.63).paint(p.BRASS)
    return (post(width, height, width) + neck).paint(p.CREAM) + cap + finial


def _minaret(height: float) -> Model:
    shaft = drum(2.0, height, sides=6, top=0.65).paint(p.CREAM)
    gallery = drum(1.4, 1.4, sides=6, top=1.8).at(y=height * 0.78).paint(p.TERRACOTTA)
    light = drum(1.1, 1.4, sides=6).at(y=height).paint(p.WINDOW)
    return shaft + gallery + light + drum(1.8, 4.5, sides=6, top=0.0).at(y=height + 1.4).paint(p.TEAL_TILES)


def _water_tank(height: float) -> Model:
    legs = around(drum(0.3, height, sides=3).at(z=2.0), 3).paint(p.IRON)
    tank = drum(3.0, 4.0).at(y=height) + drum(3.4, 1.6, top=0.0).at(y=height + 4.0)
    return legs + tank.paint(p.TERRACOTTA)


def _houses() -> Model:
    rng, walls = Rng(7), (p.ROSE, p.CREAM, p.OCHRE, p.TERRACOTTA)
    houses = []
    for index, bearing in enumerate(range(55, 350, 15)):
        behind_high_wall = 130 < bearing < 310
        height = rng.between(15.0, 22.0) if behind_high_wall else rng.between(10.0, 16.0)
        house = _house(rng.between(9.0, 14.0), height, walls[index % len(walls)])
        houses.append(_toward(house, bearing, rng.between(58.0, 76.0)))
    return group(houses)


def _palms() -> Model:
    places = ((13, 42, 11.0), (17, 47, 8.5), (52, 50, 12.0), (84, 40, 11.5), (-22, 41, 12.5))
    return group(
        _toward(fittings.palm(height, 1.6, p.TIMBER, p.LEAF).turned(yaw=140 * n), bearing, distance)
        for n, (bearing, distance, height) in enumerate(places)
    )


_DESERT = around(block((-WALL, -4, WALL), (HORIZON, -0.02, HORIZON)), 4).paint(p.SAND)

SKYLINE = (
    _DESERT
    + _houses()
    + _palms()
    + _toward(_domed_hall(26, 19, p.TEAL_TILES), -24, 105)
    + _toward(_domed_hall(15, 14, p.BRASS), 68, 84)
    + _toward(_domed_hall(20, 22, p.TEAL_TILES), 182, 84)
    + _toward(_domed_hall(16, 21, p.BRASS), 262, 78)
    + group(_toward(_minaret(36), bearing, 96) for bearing in (-35, -15, 62, 196, 285))
    + _toward(_water_tank(17), 88, 62)
    + group(_toward(fittings.mast(30, p.IRON, p.NEON), bearing, 70) for bearing in (118, 238))
).decor()
