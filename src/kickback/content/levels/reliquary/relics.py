"""The four great relics. Each is modelled about the origin with its open side toward -Z, and its landmark behind."""

from kickback.content.levels.hallmarks import core, foundry, furnace, market, reactor, spire, temple, yard
from kickback.content.levels.kit import fittings, masonry, natural, plant, steelwork, technical
from kickback.content.levels.kit.forms import dome, drum, gem, inlay, oblong, polygon, post, tube
from kickback.content.levels.reliquary.tearing import debris, torn
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import block, box, sphere

RADIUS = 13.0
DECK = 3.0  # The height of the raised part of each.


def _times(model: Model, factor: float) -> Model:
    return model.scaled(factor, factor, factor)


def _plaza() -> Model:
    """The Sun Ring, with an avenue through it, a stall, and the dome of a tower."""
    avenue = inlay(oblong(4.0, 25.0)).paint(yard.RED_PAVING)
    avenue += mirror(inlay(oblong(0.36, 24.6)).at(x=2.18)).paint(yard.TEAL_TILES)
    ray = inlay([(-0.6, 2.2), (0.6, 2.2), (0.0, 4.8)], 2).paint(yard.TERRACOTTA)
    mosaic = inlay(polygon(2.0, 12), 2).paint(yard.MOSAIC) + around(ray, 12)
    window = masonry.window(1.2, 2.4, yard.TERRACOTTA, yard.WINDOW, yard.SHADE).at(0, 3.6, 1.9)
    tower = post(4.0, 7.5, 4.0, top=(0.9, 0.9)).paint(yard.CREAM) + around(window, 4)
    tower += box(3.7, 0.7, 3.7, top=(1.25, 1.25)).at(y=7.6).paint(yard.TERRACOTTA)
    tower += drum(2.0, 0.25, sides=10).at(y=7.95).paint(yard.NEON) + dome(2.2).at(y=8.2).paint(
        yard.TEAL_SCALES
    )
    tower += gem(0.25, 2.6).at(y=11.4).paint(yard.BRASS).decor()
    bunting = fittings.lanterns(
        9.5, 5, yard.IRON, yard.LAMPLIGHT, (yard.RED_CLOTH, yard.LINEN, yard.TEAL_CLOTH)
    )
    return (
        torn(RADIUS, yard.PAVING, yard.SANDSTONE, 1)
        + debris(RADIUS, (yard.TERRACOTTA, yard.CREAM, yard.TEAL_TILES), 12, 1)
        + avenue
        + mosaic.at(z=-2)
        + _times(market.sun_ring(), 0.95).at(z=3.0)
        + bunting.at(0, 6.2, 3.0)
        + tower.turned(yaw=30, roll=7).at(-8.0, -0.5, 8.2)
        + market.stall(yard.RED_CLOTH).turned(yaw=50).at(8.6, 0, 7.2)
        + fittings.palm(6.5, 1.6, yard.TIMBER, yard.LEAF).at(11.6, 0, 3.4)
        + fittings.palm(5.0, -1.8, yard.TIMBER, yard.LEAF).at(-11.4, 0, 3.6)
        + fittings.crate(1.5, yard.TEAL, yard.CREAM).turned(yaw=20).at(0, 0, -10.8)
    )


def _casting_floor() -> Model:
    """The furnace on its hearth, which still pours, and a slope up to its balcony."""
    hearth = furnace.tier(4.6, 0.0, DECK - 0.4).paint(foundry.IRON)
    hearth += furnace.tier(5.4, DECK - 0.4, DECK).paint(foundry.PLATES)
    hearth += furnace.tier(5.46, DECK - 0.45, DECK - 0.04).paint(foundry.STRIPES).decor()
    hearth += around(_times(furnace.fire_door(5.2, 3.7, 6), 0.58).at(z=4.6), 2).decor()
    crucible = furnace.tier(1.5, DECK, DECK + 4.2, 2.2).paint(foundry.COPPER)
    crucible += furnace.tier(1.9, DECK + 4.2, DECK + 5.0).paint(foundry.FIRE)
    head = _times(furnace.hood(0.0, 13.0), 0.68).at(y=DECK + 5.0)
    spout = tube((0, 1.4, 4.0), (0, 1.0, 7.4), 0.9).paint(foundry.COBALT)
    fall = tube((0, 1.0, 7.0), (0, -1.6, 9.0), 0.6) + tube((0, -1.2, 8.9), (0, -30.0, 9.6), 0.62, tip=0.1)
    slope = masonry.slope(3.8, DECK, 6.5, foundry.PLATES, foundry.STRIPES).turned(yaw=90).at(x=5.3)
    works = hearth + crucible + head + (spout + fall.paint(foundry.LAVA)).decor()
    cog = inlay(polygon(3.4, 12)) + around(inlay([(-0.6, 3.1), (0.6, 3.1), (0.4, 4.3), (-0.4, 4.3)], 2), 8)
    main = [(-9, 0.6, 6), (-13, 0.6, 6), (-13, -7, 6), (-17, -7, 6)]
    return (
        torn(RADIUS, foundry.FLOOR, foundry.RED_BRICK, 2)
        + debris(RADIUS, (foundry.COBALT, foundry.RED_BRICK, foundry.YELLOW), 12, 2)
        + works.at(z=6.6)
        + slope.at(z=5.0)
        + (cog.paint(foundry.PLATES) + inlay(polygon(1.6, 8), 3).paint(foundry.STRIPES)).at(z=-4)
        + plant.tank(1.7, 5.0, foundry.STEEL, foundry.COBALT).at(-8.6, 0, 6)
        + plant.pipe(main, 0.5, foundry.COPPER, foundry.NAVY).decor()
        + steelwork.girder(9, 0.8, foundry.YELLOW).turned(yaw=-35, roll=-24).at(13, -3.5, 7).decor()
        + post(2.6, 1.3, 1.4, top=(0.85, 0.8)).turned(yaw=-15).at(0, 0, -10.8).paint(foundry.SAND)
    )


def _crucible() -> Model:
    """The reactor, in the last three of its talons, over a piece of the gallery."""
    talon = _times(reactor.pillar(6.4, 24.0), 0.5)
    talons = group(talon.turned(yaw=yaw) for yaw in (-62, 0, 62))
    rotor = reactor.heart() + reactor.gimbal(6.4, 26) + sphere(reactor.PLASMA_RADIUS).hidden()
    well = inlay(polygon(2.6, 16), 2).paint(core.FRAME) + inlay(polygon(1.0, 8), 3).paint(core.PLASMA)
    well += around(inlay([(-0.2, 1.3), (0.2, 1.3), (0.4, 2.3), (-0.4, 2.3)], 3), 8).paint(core.CYAN)
    gallery = block((-3.5, 0, 4.4), (3.5, DECK, 9.4)).paint(core.INDIGO)
    gallery += block((-3.6, DECK - 0.5, 4.3), (3.6, DECK - 0.36, 9.5)).paint(core.MAGENTA).decor()
    sign = (
        technical.neon_sign("04-C", 1.1, core.FRAME, core.CYAN, core.MAGENTA).turned(yaw=180).at(0, 1.3, 4.4)
    )
    slope = masonry.slope(3.4, DECK, 6.0, core.TRACK, core.STRIPES).turned(yaw=-90).at(-3.5, 0, 8.0)
    return (
        torn(RADIUS, core.CRUCIBLE, core.INDIGO, 3)
        + debris(RADIUS, (core.ALLOY, core.FRAME, core.CYAN), 12, 3)
        + talons.at(z=0.6)
        + _times(rotor, 0.62).at(0, 10.5, 0.6)
        + (well + reactor.floor_ring(6.0, 0.12, 16, 2).paint(core.CYAN_LINE)).at(z=-2)
        + gallery
        + sign
        + slope
        + technical.console(2.6, core.ALLOY, core.FRAME, core.SCREEN).at(0, 0, -10.8)
    )


def _summit() -> Model:
    """The belfry on its plinth, with snow still on the court."""
    plinth = post(8.0, DECK, 7.0).paint(spire.CRIMSON) + box(8.3, 0.3, 7.3).at(y=DECK - 0.13).paint(
        spire.SLATE
    )
    plinth += row(temple.screen(1.4, 1.7), 3, x=2.4).at(0, 0.5, 3.5).turned(yaw=180).decor()
    belfry = temple.four_corners(temple.pillar(0.3, 4.6).at(3.0, 0, 2.8))
    belfry += temple.eaves(2.2, 2.2, 2.8, 1.4).at(y=5.0) + post(4.0, 3.2, 4.0).at(y=5.0).paint(spire.CRIMSON)
    belfry += around(temple.screen(2.2, 1.2).at(0, 6.6, 2.0), 4).decor() + temple.roof(1.8, 1.8, 2.0, 2.4).at(
        y=8.4
    )
    belfry += temple.finial(4.0).at(y=11.0) + mirror(temple.lantern(1.2).at(4.4, 4.8, -4.4))
    slope = masonry.slope(3.8, DECK, 7.0, spire.ICE, spire.WHITE_STONE).turned(yaw=90).at(4.0, 0, -0.6)
    drifts = ((-7, 3, 8, 5), (2, -8.5, 6, 3.5), (6, 9.5, 6, 4))
    return (
        torn(RADIUS, spire.SLATE, spire.GRANITE, 4)
        + debris(RADIUS, (spire.SNOW, spire.LACQUER, spire.GOLD), 12, 4)
        + (plinth + belfry.at(y=DECK) + slope).at(z=6.6)
        + group(temple.drift(width, depth).at(x, 0, z) for x, z, width, depth in drifts)
        + temple.snowy_pine(9.0).at(-8.2, 0, 7.6)
        + temple.snowy_pine(6.0).at(-11.0, 0, 3.6)
        + temple.prayer_flags((-4.6, DECK + 4.8, 2.0), (-11.0, 5.4, 3.6), 0.7).decor()
        + temple.stone_lamp().at(0, 0, -10.8)
        + natural.rock(2.0, spire.ROCK, 4).at(7.0, 0, 10.0)
    )


PLAZA, CASTING_FLOOR, CRUCIBLE, SUMMIT = _plaza(), _casting_floor(), _crucible(), _summit()


def _chip(floor: Material, subsoil: Material, trim: Material, keepsake: Model, seed: int) -> Model:
    border = reactor.floor_ring(4.2, 0.45, 10).paint(trim)
    return torn(5.6, floor, subsoil, seed, thin=True) + border + keepsake.at(2.6, 0, 4.0)


CHIPS = (
    _chip(yard.RED_PAVING, yard.SANDSTONE, yard.TEAL_TILES, fittings.lamp(3.4, yard.IRON, yard.LAMPLIGHT), 5),
    _chip(
        foundry.PLATES, foundry.RED_BRICK, foundry.STRIPES, plant.barrel(foundry.COBALT, foundry.YELLOW), 6
    ),
    _chip(
        core.FLOOR, core.INDIGO, core.CYAN_LINE, technical.pylon(4.0, core.ALLOY, core.FRAME, core.CYAN), 7
    ),
    _chip(spire.CEDAR, spire.CRIMSON, spire.LACQUER, temple.stupa(3.6), 8),
)
"""One off each: stepping stones, or in the ring its bridges."""
