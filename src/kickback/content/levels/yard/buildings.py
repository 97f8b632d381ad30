"""The four corner buildings, the bridges between their roofs, and the ways up."""

from kickback.content.levels.hallmarks import yard as p
from kickback.content.levels.kit import fittings, masonry
from kickback.content.levels.kit.forms import decal, dome, drum, gem, hoop, oblong, post, rod, storey
from kickback.content.levels.kit.plant import pipe
from kickback.content.levels.yard import plan
from kickback.content.levels.yard.plan import ARM, BALCONY, BRIDGE, CUT, LANE, ROOF, WALL
from kickback.core.material import Material
from kickback.core.model import Model, around, mirror, row
from kickback.core.shapes import Pair, block, box, cylinder

_BY_WALL = WALL - LANE / 2
_EAVES = 13.0  # Below the lowest ledge of any tower.
_TOWER = 33.0  # The middle of each corner tower, which straddles the perimeter.


def _footprint(margin: float) -> list[Pair]:
    near, cut = ARM - margin, ARM + CUT - margin * 0.42
    return [(near, cut), (cut, near), (WALL, near), (WALL, WALL), (near, WALL)]


def _on_corner(model: Model) -> Model:
    """Hangs a model on the cut corner, facing the dais."""
    return model.turned(yaw=225).at(ARM + CUT / 2, 0, ARM + CUT / 2)


def _on_flanks(model: Model, along: float) -> Model:
    """Hangs a model on both of the walls that face an arm."""
    return model.turned(yaw=180).at(along, 0, ARM) + model.turned(yaw=270).at(ARM, 0, along)


def _window(width: float, height: float) -> Model:
    return masonry.window(width, height, p.CREAM, p.WINDOW, p.SHADE)


def _stairs(width: float, height: float, run: float) -> Model:
    return masonry.stairs(width, height, run, p.CREAM, p.TERRACOTTA, p.TEAL_TILES)


def _house(walls: Material, dado: Material, cloth: Material) -> Model:
    shell = (
        storey(_footprint(0.0), 0.0, ROOF - 0.4).paint(walls)
        + storey(_footprint(0.06), 0.0, 1.0).paint(dado).decor()
        + storey(_footprint(0.0), ROOF - 0.4, ROOF).paint(p.PAVING)
        + storey(_footprint(0.2), ROOF - 0.45, ROOF - 0.05).paint(p.CREAM).decor()
    )
    window = _window(1.2, 1.9).at(y=1.4)
    shade = fittings.awning(2.5, 0.9, 0.5, 5, (cloth, p.LINEN)).at(y=4.0)
    joists = masonry.beam_ends(3, 3.2, p.TIMBER).at(y=4.2)
    return (
        shell
        + _on_flanks(window + shade, 19.0)
        + _on_flanks(masonry.niche(2.0, 3.1, p.CREAM, p.TEAL), BRIDGE)
        + _on_flanks(window.at(x=1.6) + window.at(x=-1.6) + joists, 29.0)
    )


def _shopfront(cloth: Material) -> Model:
    neon = masonry.archivolt(3.5, 2.2, 1.5, 0.08, 0.3, p.NEON)
    door = masonry.niche(2.4, 3.0, p.SHADE, p.WINDOW)
    lattice = row(decal(oblong(0.1, 3.0)), 3, x=0.6) + row(decal(oblong(2.4, 0.1)), 3, y=0.6)
    shade = fittings.awning(5.4, 1.0, 0.45, 9, (cloth, p.LINEN)).at(y=4.55)
    return _on_corner((neon + door + lattice.at(0, 1.5, 0.14).paint(p.SHADE) + shade).decor())


def _belvedere(walls: Material, cloth: Material) -> Model:
    """An upper storey whose roof overhangs as a balcony, with stairs along the perimeter."""
    room = block((25, ROOF, 25), (WALL, BALCONY - 0.5, WALL)).paint(walls)
    deck = block((25, BALCONY - 0.5, 21.5), (WALL, BALCONY, WALL)).paint(p.RED_PAVING)
    fascia = block((24.8, BALCONY - 0.55, 21.3), (WALL, BALCONY - 0.1, WALL)).paint(p.CREAM)
    neon = block((24.9, BALCONY - 0.68, 21.4), (WALL, BALCONY - 0.55, 21.55)).paint(p.NEON)
    windows = row(_window(1.2, 2.4), 3, x=2.4).turned(yaw=180).at(29, ROOF + 0.6, 25)
    flag = fittings.banner(1.6, 3.0, cloth, p.BRASS).turned(yaw=270).at(25, BALCONY - 0.8, 27)
    steps = _stairs(LANE, BALCONY - ROOF, 7.5).turned(yaw=270).at(25, ROOF, _BY_WALL)
    parapet = block((WALL, plan.LOW_WALL, 21.3), (WALL + 1.7, BALCONY + 1.2, WALL)).paint(walls)
    return room + deck + parapet + (fascia + neon).decor() + windows + flag + steps


def _stores(cloth: Material) -> Model:
    """Cover on a roof, clear of the lanes between its bridges."""
    crates = fittings.crate(2.0, p.TIMBER, p.CREAM) + fittings.crate(1.2, p.TEAL, p.CREAM).at(1.6, 0, 0.4)
    rug = fittings.rug(4.0, 6.0, cloth, p.LINEN).turned(yaw=45)
    return crates.at(29, ROOF, 17) + rug.at(19, ROOF, 19)


def _no_perch(width: float) -> Model:
    """Over a tower, whose top would be out of every enemy's reach."""
    return post(width, plan.LID - _EAVES, width).at(y=_EAVES).hidden()


def _dome_tower() -> Model:
    shaft = post(7.0, 19.0, 7.0, top=(0.88, 0.88), chamfer=0.15).paint(p.CREAM)
    window = masonry.window(1.6, 3.6, p.TERRACOTTA, p.WINDOW, p.SHADE).at(0, 13.0, 3.2)
    gallery = box(6.3, 1.0, 6.3, top=(1.25, 1.25)).at(y=19.0).paint(p.TERRACOTTA)
    lantern = drum(3.1, 2.0, sides=10).at(y=19.5).paint(p.CREAM) + drum(3.2, 0.25, sides=10).at(y=21.2).paint(
        p.NEON
    )
    cap = dome(3.6).at(y=21.5).paint(p.TEAL_SCALES) + gem(0.35, 4.0).at(y=26.6).paint(p.BRASS)
    return (shaft + around(window, 4) + gallery + lantern + cap + _no_perch(8.0)).at(_TOWER, 0, _TOWER)


def _water_tower() -> Model:
    base = post(7.0, 13.5, 7.0, chamfer=0.15).paint(p.SANDSTONE)
    legs = around(post(0.45, 3.0, 0.45).at(2.3, 13.5, 2.3), 4).paint(p.TIMBER)
    tank = drum(4.0, 4.6, sides=10).at(y=16.5).paint(p.TEAL)
    hoops = row(cylinder(4.1, 0.25, sides=10), 2, y=2.8).at(y=18.8).paint(p.BRASS).decor()
    lid = drum(4.6, 2.2, sides=10, top=0.0).at(y=21.1).paint(p.TERRACOTTA)
    outlet = pipe([(0, 15.0, 0), (-3.8, 15.0, -1.5), (-3.8, BALCONY, -1.5)], 0.22, p.BRASS, p.IRON)
    return (base + legs + tank + hoops + lid + outlet + _no_perch(9.2)).at(_TOWER, 0, _TOWER)


def _roof_garden() -> Model:
    """Low and open, because the sun sets behind it."""
    piers = around(post(0.8, 3.6, 0.8).at(3.0, 0, 3.0), 4).paint(p.CREAM)
    beams = row(box(8.0, 0.3, 0.4), 2, z=6.0).at(y=3.75) + row(box(0.25, 0.25, 8.0), 7, x=1.1).at(y=4.0)
    light = gem(0.4, 0.9).at(y=3.4).paint(p.LAMPLIGHT)
    pergola = piers + (beams.paint(p.TIMBER) + light).decor() + box(7.0, 0.5, 8.0).at(y=3.87).hidden()
    bed = block((30, ROOF, 30), (WALL, ROOF + 0.5, WALL)).paint(p.TEAL_TILES)
    palm = fittings.palm(7.0, -1.4, p.TIMBER, p.LEAF).at(31.5, ROOF, 31.5)
    rug = fittings.rug(3.6, 4.6, p.TEAL_CLOTH, p.LINEN)
    return (pergola + rug).at(25, ROOF, 25) + bed + palm


def _tea_house() -> Model:
    """A wind tower with a neon sun on it, and a canopy to sit under."""
    tower = post(7.0, 17.0, 7.0, chamfer=0.15).paint(p.TERRACOTTA)
    cornice = box(7.0, 0.7, 7.0, top=(1.1, 1.1)).at(y=17.2).paint(p.CREAM)
    teeth = masonry.merlons(4, 1.9, 0.5, p.CREAM).at(0, 17.55, 3.6)
    sign = hoop(1.7, 0.2, 0.2, segments=10) + row(decal(oblong(2.4, 0.18)), 3, y=0.5).at(0, -0.4, 0.1)
    door = masonry.niche(2.0, 3.1, p.CREAM, p.TEAL).at(0, ROOF, 3.5)
    canopy = fittings.awning(5.4, 2.2, 0.9, 9, (p.SAFFRON, p.LINEN)).at(0, ROOF + 4.6, 3.5)
    face = sign.at(0, 13.6, 3.55).paint(p.NEON).decor() + teeth + door + canopy
    cupola = drum(1.9, 1.0).paint(p.CREAM) + dome(1.8, sides=8).at(y=1.0).paint(p.TEAL_SCALES)
    return (
        (tower + cornice + _no_perch(7.8) + face.turned(yaw=180) + face.turned(yaw=270)).at(30, 0, 30)
        + cupola.at(19, ROOF, 28)
        + fittings.rug(4.0, 6.0, p.RED_CLOTH, p.SAFFRON).turned(yaw=45).at(19, ROOF, 19)
    )


def _bridge(cloth: Material) -> Model:
    """Three arches across an arm. Its edges are open, so that anyone can drop off."""
    pier_x, pier_width, spring, rise, soffit = 4.8, 1.2, 3.2, 1.15, ROOF - 0.4
    middle, side = 2 * pier_x - pier_width, ARM - pier_x - pier_width / 2

    def span(width: float) -> Model:
        return masonry.arch(width, spring, rise, soffit, LANE, p.SANDSTONE)

    pier = post(pier_width, soffit, LANE).paint(p.SANDSTONE)
    collars = post(1.4, 0.8, LANE + 0.2).paint(p.TERRACOTTA) + post(1.45, 0.25, LANE + 0.25).at(y=3.0).paint(
        p.CREAM
    )
    flags = around(fittings.banner(1.0, 2.6, cloth, p.BRASS).at(0, 4.4, LANE / 2 + 0.08), 2)
    light = fittings.lamp(2.4, p.IRON, p.LAMPLIGHT).at(0, ROOF, 0.15 - LANE / 2)
    deck = block((-ARM, soffit, -LANE / 2), (ARM, ROOF, LANE / 2)).paint(p.RED_PAVING)
    kerbs = row(box(2 * ARM, 0.5, 0.4), 2, z=LANE).at(y=ROOF - 0.19).paint(p.CREAM)
    neon = row(box(2 * ARM, 0.08, 0.1), 2, z=LANE + 0.1).at(y=ROOF - 0.48).paint(p.NEON)
    half = (pier + collars.decor() + flags + light).at(x=pier_x) + span(side).at(x=ARM - side / 2)
    return (deck + (kerbs + neon).decor() + span(middle) + mirror(half)).at(z=BRIDGE)


def _ways_up() -> Model:
    def along_wall(way: Model) -> Model:
        return way.turned(yaw=270).at(ARM, 0, _BY_WALL)

    wall_stairs = along_wall(_stairs(LANE, ROOF, 8.5))
    long_slope = along_wall(masonry.slope(LANE, ROOF, 18.0, p.RED_PAVING, p.CREAM))
    grand_stairs = _on_corner(_stairs(5.4, ROOF, 9.0))
    slide = _on_corner(masonry.slope(5.4, ROOF, 10.5, p.TEAL_TILES, p.CREAM))
    return (
        mirror(wall_stairs).turned(yaw=plan.SOUTH)
        + wall_stairs.turned(yaw=plan.EAST)
        + long_slope.turned(yaw=plan.WEST)
        + grand_stairs.turned(yaw=plan.NORTH_WEST)
        + slide.turned(yaw=plan.SOUTH_EAST)
    )


def _lantern_strings() -> Model:
    """Across the mouth of each arm, above the line of fire between the roofs."""
    x, height = ARM + 0.3, 5.4
    poles = mirror(rod(0.1, height + 0.2).at(x=x)).paint(p.TIMBER)
    string = fittings.lanterns(2 * x, 9, p.IRON, p.LAMPLIGHT, (p.RED_CLOTH, p.LINEN, p.TEAL_CLOTH))
    return around((poles + string.at(y=height)).at(0, ROOF, BRIDGE - LANE / 2 - 0.5), 4)


_OBSERVATORY = (
    _house(p.CREAM, p.TERRACOTTA, p.TEAL_CLOTH)
    + _shopfront(p.RED_CLOTH)
    + _belvedere(p.TERRACOTTA, p.TEAL_CLOTH)
    + _dome_tower()
    + _stores(p.RED_CLOTH)
)
_WATERWORKS = (
    _house(p.OCHRE, p.TEAL_TILES, p.TEAL_CLOTH)
    + _shopfront(p.TEAL_CLOTH)
    + _belvedere(p.OCHRE, p.RED_CLOTH)
    + _water_tower()
    + _stores(p.TEAL_CLOTH)
)
_GARDEN = _house(p.ROSE, p.TERRACOTTA, p.SAFFRON) + _roof_garden()
_TEA_HOUSE = _house(p.TERRACOTTA, p.SANDSTONE, p.RED_CLOTH) + _tea_house()

BUILDINGS = (
    _OBSERVATORY.turned(yaw=plan.NORTH_EAST)
    + _GARDEN.turned(yaw=plan.NORTH_WEST)
    + _WATERWORKS.scaled(x=-1.0)  # Reflected into the south-west, so that its stairs climb the high wall.
    + _TEA_HOUSE.turned(yaw=plan.SOUTH_EAST)
    + around(_bridge(p.RED_CLOTH), 2)
    + around(_bridge(p.TEAL_CLOTH), 2).turned(yaw=plan.EAST)
    + _ways_up()
    + _lantern_strings()
)
