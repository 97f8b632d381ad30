"""The four decks, with the gatehouses at either end and the great wings over the last."""

from kickback.content.levels.kit.forms import decal, drum, gem, hoop, inlay, oblong, panel, polygon, post
from kickback.content.levels.span import palette as p
from kickback.content.levels.span import parts as side
from kickback.content.levels.span.parts import chevron, engine, hull, lamp_mast
from kickback.content.levels.span.plan import EYRIE, LANDING, QUAY, ROOST, WAY_IN, WAY_OUT, Island
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import block, box


def _gatehouse(half: float, height: float) -> Model:
    """Its face is at Z = 0, round the hole that a tube needs, and it stands behind that."""
    cheek = panel([(3, -1), (half, -1), (half - 2, height), (3, height)], 1.0).paint(p.WHITE)
    lintel = block((-3, 6, -0.5), (3, height, 0.5)).paint(p.WHITE)
    pilaster = post(1.2, height + 2, 0.8, top=(0.6, 1.0)).at(4.9, 0, 0.6).paint(p.COPPER)
    slit = decal(oblong(0.3, height - 4)).at(4.9, height / 2, 1.03).paint(p.LAMP)
    cornice = box(2 * half - 3, 0.9, 1.6).at(y=height).paint(p.PLATING)
    return (mirror(cheek + (pilaster + slit).decor()) + lintel + cornice).at(z=-0.5)


def _wings() -> Model:
    """The landmark: steel feathers fanned round a ring, with the storm's light held in it."""
    feathers = []
    for n in range(7):
        length, paint = 46.0 - 3.6 * abs(n - 3.6), p.PLATING if n % 2 else p.WHITE
        vane = panel([(0, 7), (2.6, length * 0.72), (0, length), (-2.6, length * 0.8)], 0.6).paint(paint)
        quill = decal([(0, 12), (0.3, length * 0.75), (0, length - 3), (-0.3, length * 0.75)]).at(z=0.34)
        feathers.append((vane + quill.paint(p.BURNISHED)).turned(roll=-100 + 11.5 * n).at(z=-0.15 * n))
    ring = hoop(5.2, 2.0, 2.0).paint(p.COPPER) + hoop(4.7, 0.5, 1.0).paint(p.ENAMEL)
    spire = drum(1.5, 30, sides=4, top=0.0).at(y=7).paint(p.ENAMEL)
    return (mirror(group(feathers)) + ring + spire + gem(2.6, 7.5, sides=6).paint(p.LAMP)).decor()


def _roundel(radius: float) -> Model:
    """A compass rose, painted on a deck."""
    rings = ((1.0, p.COPPER), (0.9, p.ENAMEL), (0.84, p.INK))
    discs = group(
        inlay(polygon(radius * share, 16), 5 + n).paint(paint) for n, (share, paint) in enumerate(rings)
    )
    point = inlay([(0.0, 0.0), (0.17 * radius, 0.17 * radius), (0.0, 0.8 * radius)], 8)
    return discs + around(point.paint(p.ENAMEL) + point.scaled(-1.0).paint(p.BURNISHED), 4)


def _winch() -> Model:
    """Cover, at chest height."""
    coil = drum(0.75, 2.6).at(y=-1.3).turned(roll=90).at(y=0.8).paint(p.COPPER)
    return coil + mirror(post(0.4, 1.7, 1.9, top=(1.0, 0.5)).at(x=1.5)).paint(p.ENAMEL)


def _coil(height: float) -> Model:
    """A lightning conductor, broad enough to shelter behind."""
    discs = row(drum(1.25, 0.3, sides=6), 3, y=0.8).at(y=height - 1.9).paint(p.BURNISHED)
    spark = gem(0.55, 1.6).at(y=height + 0.8).paint(p.LAMP)
    return drum(1.3, height, sides=6, top=0.5).paint(p.WHITE) + (discs + spark).decor()


def _rigging(island: Island) -> Model:
    reach = island.half_length - island.cut
    flank = row(lamp_mast().at(island.half_width, 1.4), 2, z=2 * reach)
    flank += row(engine(6.0).at(island.half_width + 3.6, -2.2), 2, z=1.5 * reach)
    return mirror(flank).at(*island.at())


def _runway(island: Island) -> Model:
    """Copper plates down the middle of a deck, and dark seams across it."""
    length, width = 2.0 * island.half_length - 3.6, 2.0 * island.half_width - 3.6
    seams = row(inlay(oblong(width, 0.3), 3), 3, z=island.half_length - island.cut - 1.0).paint(p.INK)
    rails = mirror(inlay(oblong(0.9, length), 4).at(x=3.0).paint(p.COPPER))
    return (seams.at(y=0.007) + rails).at(*island.at())


def _run_up(island: Island) -> Model:
    """Where a quick way begins."""
    arrows = row(chevron(1.1, p.ARC), 3, z=1.8).at(0, 0, 5.0 - island.half_length)
    lip = box(6.0, 0.3, 0.4).at(0, -0.1, -island.half_length).paint(p.ARC).decor()
    return (arrows + lip).at(*island.at())


_FLANKS = (side.EAST, side.WEST)
DECKS = (
    hull(LANDING, (*_FLANKS, side.NORTH_WEST))
    + _gatehouse(10, 11).turned(yaw=180).at(*WAY_IN)
    + hull(QUAY, (*_FLANKS, side.SOUTH_WEST, side.NORTH_EAST))
    + mirror(_winch().at(8, 0, -1)).at(*QUAY.at())
    + _roundel(5).at(*QUAY.at())
    + hull(ROOST, (*_FLANKS, side.SOUTH_EAST, side.NORTH_WEST))
    + mirror(_coil(6).at(9, 0, -2)).at(*ROOST.at())
    + _roundel(5).at(*ROOST.at())
    + hull(EYRIE, (*_FLANKS, side.SOUTH_WEST, side.NORTH_EAST, side.NORTH_WEST))
    + _roundel(10).at(*EYRIE.at())
    + mirror(_coil(5).at(17, 0, -9) + _winch().turned(yaw=90).at(17, 0, 4)).at(*EYRIE.at())
    + (_gatehouse(13, 13) + _wings().at(0, 20.5, -0.6)).at(*WAY_OUT)
    + group(_rigging(island) for island in (QUAY, ROOST, EYRIE))
    + group(_runway(island) for island in (QUAY, ROOST, EYRIE))
    + group(_run_up(island) for island in (LANDING, QUAY, ROOST))
)
