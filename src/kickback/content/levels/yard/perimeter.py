"""The walls and gates round the Yard, and the unseen box that keeps everyone inside."""

from kickback.content.levels.hallmarks import yard as p
from kickback.content.levels.kit import fittings, masonry, passage
from kickback.content.levels.kit.forms import decal, dome, gem, lancet, oblong, ogive, panel, polygon
from kickback.content.levels.yard import plan
from kickback.content.levels.yard.plan import ARM, HIGH_WALL, LID, LOW_WALL, ROOF, WALL
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block

_THICKNESS = 1.4
_GATE = 5.0  # Half the width of a gatehouse.


def _wall(left: float, right: float, height: float) -> Model:
    """Like every part below, it has its inner face at Z = 0 until `_side` puts it in place."""
    return block((left, 0, -_THICKNESS), (right, height, 0)).paint(p.SANDSTONE)


def _coping(left: float, right: float, height: float, teeth: int) -> Model:
    course = block((left, height, -_THICKNESS - 0.15), (right, height + 0.35, 0.15)).paint(p.TERRACOTTA)
    merlons = masonry.merlons(teeth, (right - left) / teeth, 0.5, p.CREAM)
    return course.decor() + merlons.at((left + right) / 2, height + 0.35, -0.2)


def _arcade(bays: int, width: float) -> Model:
    """Barred arches, which lay the sun on the floor in bands."""
    opening = width - 1.2
    head = masonry.arch(opening, 4.2, opening / 2, LOW_WALL, _THICKNESS, p.SANDSTONE).at(z=-_THICKNESS / 2)
    sill = block((-opening / 2, 0, -_THICKNESS), (opening / 2, 1.0, 0)).paint(p.TERRACOTTA)
    bars = masonry.railing(opening, 1.2, 4, p.IRON).at(0, 1.0, -0.1)
    return row(head + sill + bars + mirror(_wall(opening / 2, width / 2, LOW_WALL)), bays, x=width)


def _gatehouse(height: float) -> Model:
    """Without its walls and doors."""
    light = fittings.sconce(p.IRON, p.LAMPLIGHT).at(4.3, 3.0)
    cornice = block((-_GATE - 0.3, height, -3.3), (_GATE + 0.3, height + 0.5, 0.3)).paint(p.CREAM)
    turret = dome(1.2, sides=6).paint(p.TEAL_TILES) + gem(0.14, 1.6).at(y=1.7).paint(p.BRASS)
    return (cornice + mirror(turret.at(3.8, height + 0.5, -1.2))).decor() + mirror(light)


def _way_out(height: float) -> Model:
    """The hole in it is the passage's, with that one's shell."""
    side, top = passage.WIDTH / 2, passage.HEIGHT
    house = mirror(block((side + 0.01, 0, -3), (_GATE, height, 0))) + block(
        (-side - 0.01, top + 0.01, -3), (side + 0.01, height, 0)
    )
    frame = mirror(block((side, 0, 0), (side + 0.6, top, 0.3))).paint(p.CREAM)
    head = panel(ogive(passage.WIDTH + 1.2, 3.8, 3), 0.3).at(0, top, 0.15).paint(p.CREAM)
    tiles = decal(ogive(passage.WIDTH - 0.4, 2.8, 3)[::-1]).at(0, top + 0.4, 0.33).paint(p.TEAL_TILES)
    ray = decal([(-0.17, 0.85), (0.17, 0.85), (0.0, 1.7)])
    sun = decal(polygon(0.65, 8)) + group(ray.turned(roll=36 * n) for n in range(-2, 3))
    tympanum = head + tiles + sun.at(0, top + 1.15, 0.37).paint(p.GILT)
    return house.paint(p.TERRACOTTA) + (frame + tympanum).decor() + _gatehouse(height) + _covered_way()


def _covered_way() -> Model:
    """Dresses the passage's shell as a bazaar street under domes, which ends at a gatehouse of its own."""
    side, eaves, bay = passage.WIDTH / 2 + 1.0, passage.HEIGHT + 0.4, 5.0
    windows = row(masonry.niche(1.6, 3.0, p.CREAM, p.WINDOW), 5, x=bay).at(y=1.9)
    frieze = decal(oblong(6 * bay, 0.7)).at(0, eaves - 0.5, 0.04).paint(p.TEAL_TILES)
    flank = (windows + frieze).at(z=side).turned(yaw=90)
    cornice = block((-side - 0.3, eaves, -3 * bay), (side + 0.3, eaves + 0.65, 3 * bay)).paint(p.CREAM)
    domes = row(dome(2.2, sides=6), 3, z=8.5).at(y=eaves + 0.65).paint(p.TEAL_SCALES)
    lodge = mirror(block((side, 0, -37), (side + 1.5, eaves, -31))) + block(
        (-side - 1.5, eaves, -37), (side + 1.5, eaves + 3.5, -31)
    )
    return ((mirror(flank) + cornice + domes).at(z=-18.0) + lodge.paint(p.TERRACOTTA)).decor()


def _gate(height: float) -> Model:
    house = block((-_GATE, 0, -3), (_GATE, height, 0)).paint(p.TERRACOTTA)
    surround = panel(lancet(7.4, height - 1.0), 0.3).paint(p.CREAM)
    neon = decal(lancet(6.0, height - 2.0)).at(z=0.18).paint(p.NEON)
    doors = decal(lancet(5.6, height - 2.25)).at(z=0.21).paint(p.TEAL)
    ironwork = decal(oblong(0.14, height - 2.3)).at(y=height / 2 - 1.15)
    ironwork += row(decal(oblong(5.6, 0.22)), 2, y=2.2).at(y=2.2)
    details = surround + neon + doors + ironwork.at(z=0.24).paint(p.BRASS)
    return house + details.decor() + _gatehouse(height)


def _sunward_flank() -> Model:
    return _wall(ARM, WALL, LOW_WALL) + _coping(_GATE, WALL, LOW_WALL, 8)


def _high_flank() -> Model:
    """Faces the sun, with blind arches between buttresses above the roofs."""
    piers = row(masonry.buttress(1.1, HIGH_WALL, 0.4, p.CREAM), 4, x=5.0).at(x=15.5)
    arches = row(masonry.niche(2.2, 3.2, p.CREAM, p.TERRACOTTA), 3, x=5.0).at(15.5, ROOF + 0.9)
    frieze = (
        decal(oblong(WALL - _GATE, 0.7)).at((WALL + _GATE) / 2, HIGH_WALL - 0.55, 0.04).paint(p.TEAL_TILES)
    )
    return _wall(_GATE, WALL, HIGH_WALL) + _coping(_GATE, WALL, HIGH_WALL, 8) + piers + arches + frieze


def _side(model: Model, yaw: float) -> Model:
    return model.turned(yaw=180).at(z=WALL).turned(yaw=yaw)


def _enclosure() -> Model:
    outer = WALL + 8.0
    wall = block((-outer, -4, WALL), (outer, LID, outer))
    side = passage.WIDTH / 2
    pierced = mirror(block((side, -4, WALL), (outer, LID, outer))) + block(
        (-side, passage.HEIGHT, WALL), (side, LID, outer)
    )
    closed = group(wall.turned(yaw=yaw) for yaw in (plan.SOUTH, plan.EAST, plan.WEST))
    return (closed + pierced.turned(yaw=plan.NORTH)).hidden()


_NORTH_WALL = _way_out(10.0) + mirror(_arcade(2, 4.0).at(x=9.0) + _sunward_flank())
_WEST_WALL = _arcade(5, 5.2) + _coping(-_GATE, _GATE, LOW_WALL, 4) + mirror(_sunward_flank())
_SUNLIT_WALL = _gate(12.0) + mirror(_high_flank())

PERIMETER = (
    _side(_NORTH_WALL, plan.NORTH)
    + _side(_WEST_WALL, plan.WEST)
    + _side(_SUNLIT_WALL, plan.SOUTH)
    + _side(_SUNLIT_WALL, plan.EAST)
    + _enclosure()
)
