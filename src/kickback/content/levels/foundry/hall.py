"""The hall itself: brick walls with tall windows, two glazed gables, and a vault of steel ribs."""

from itertools import pairwise

from kickback.content.levels.foundry import plan
from kickback.content.levels.foundry.plan import BAY, BAYS, CROWN, DECK, EAVES, END, SIDE
from kickback.content.levels.hallmarks import foundry as p
from kickback.content.levels.kit import masonry, passage, plant
from kickback.content.levels.kit.forms import arc, band, decal, hoop, line, oblong, panel, post, spokes
from kickback.content.levels.kit.technical import neon_sign
from kickback.core.air import Shaft
from kickback.core.model import EMPTY, Model, around, group, mirror, row
from kickback.core.shapes import Pair, block, box
from kickback.core.vec import Vec3

_THICKNESS = 1.0
_DADO = 4.6
_SILL, _SPRING, _LIGHT = DECK + 1.4, 10.4, 5.6  # A window's foot, where its head begins, and its width.
_STRIPS = 12  # Of roof, from west to east.
_LANTERN = (5, 6)  # The strips that are open from end to end,
_SKYLIT = (3, 8)  # and those with a skylight in each bay.
_SKYLIGHT = 5.0  # Its length.
_GATEHOUSE = 5.2  # Half its width.


def _vault(inset: float) -> list[Pair]:
    return [(x, EAVES + y) for x, y in arc(2 * (SIDE - inset), CROWN - EAVES - inset, _STRIPS)]


def _wall(left: float, right: float, low: float, high: float) -> Model:
    """Like every part of a wall, it has its inner face at Z = 0 until it is put in place."""
    return block((left, low, -_THICKNESS), (right, high, 0))


def _drain() -> Model:
    """Where a channel goes out through a wall."""
    mouth = (
        decal([(x, y + plan.LOW_TIDE) for x, y in reversed(arc(6.0, 3.4, 6))]).at(z=0.05).paint(p.HOT_METAL)
    )
    bars = row(decal(oblong(0.3, 3.4)), 7, x=0.8).at(0, 1.1, 0.1).paint(p.NAVY)
    return mouth + bars + masonry.archivolt(6.0, plan.LOW_TIDE, 3.4, 1.1, 0.5, p.IRON)


def _window_bay() -> Model:
    half, jamb = BAY / 2, _LIGHT / 2
    head = masonry.arch(_LIGHT, _SPRING, jamb, EAVES, _THICKNESS, p.BRICK).at(z=-_THICKNESS / 2)
    bricks = _wall(-half, half, _DADO, _SILL) + mirror(_wall(jamb, half, _SILL, EAVES))
    tall = _SPRING + jamb - _SILL
    bars = row(decal(oblong(0.16, tall)), 3, x=1.4).at(y=_SILL + tall / 2)
    bars += row(decal(oblong(_LIGHT, 0.16)), 2, y=2.0).at(y=_SPRING - 1.0)
    moulding = masonry.archivolt(_LIGHT, _SPRING, jamb, 0.6, 0.3, p.RED_BRICK)
    return bricks.paint(p.BRICK) + head + moulding + bars.at(z=-0.05).paint(p.NAVY)


def _pier() -> Model:
    shaft = post(1.2, EAVES + 1.0, 0.8).at(y=-1.0).paint(p.COBALT)
    return (
        shaft + post(1.3, 1.3, 0.9).paint(p.STRIPES) + post(1.8, 0.7, 2.6).at(y=EAVES - 0.7).paint(p.YELLOW)
    ).decor()


def _long_wall() -> Model:
    fans = row(plant.vent(2.6, p.NAVY, p.FIRE), 2, x=2 * BAY).at(BAY, 2.3)
    main = plant.pipe([(-END, EAVES - 0.2, 0.7), (END, EAVES - 0.2, 0.7)], 0.45, p.COPPER, p.NAVY)
    return (
        _wall(-END, END, -1.0, _DADO).paint(p.RED_BRICK)
        + row(_window_bay(), BAYS, x=BAY)
        + row(_pier(), BAYS - 1, x=BAY)
        + fans
        + fans.at(x=-3 * BAY)
        + main
        + _drain().at(x=plan.FURNACE)
    )


def _fanlight() -> Model:
    """The whole head of a gable is glass, behind a cogwheel."""
    hub, rim = (0.0, EAVES), _vault(0.0)
    rays = group(line(hub, point, 0.4) for point in rim[1:-1])
    rings = group(
        line(a, b, 0.35)
        for share in (0.55, 0.8)
        for a, b in pairwise([(x * share, EAVES + (y - EAVES) * share) for x, y in rim])
    )
    cog = hoop(6.2, 1.4, 0.5, segments=16) + spokes(box(1.5, 1.3, 0.5, top=(0.65, 1.0)).at(y=8.0), 16)
    return (rays + rings).at(z=-0.1).paint(p.NAVY) + cog.at(0, EAVES + 3.1, 0.25).paint(p.YELLOW).decor()


def _gable(word: str) -> Model:
    """The hole in it is the passage's."""
    side, top = passage.WIDTH / 2 + 0.01, passage.HEIGHT + 0.01
    wall = mirror(_wall(side, SIDE + _THICKNESS, -1.0, _DADO)).paint(p.RED_BRICK)
    wall += (mirror(_wall(side, SIDE + _THICKNESS, _DADO, EAVES)) + _wall(-side, side, top, EAVES)).paint(
        p.BRICK
    )
    jambs = mirror(block((side, 0, 0), (side + 0.7, top, 0.4))).paint(p.STRIPES)
    house = mirror(block((side + 0.7, 0, 0), (_GATEHOUSE, top, 0.3))) + block(
        (-_GATEHOUSE, top, 0), (_GATEHOUSE, top + 2.4, 0.45)
    )
    sign = neon_sign(word, 1.0, p.NAVY, p.SIGNAL, p.YELLOW).at(0, top + 1.2, 0.5)
    cornice = block((-SIDE, EAVES - 0.7, 0), (SIDE, EAVES + 0.1, 0.4)).paint(p.COBALT)
    fans = mirror(plant.vent(4.6, p.NAVY, p.FIRE).at(plan.RUNNER, 9.6))
    piers = mirror(row(_pier(), 2, x=11.0).at(x=plan.RUNNER))
    return wall + (jambs + house.paint(p.BLUE_PANELS) + sign + cornice).decor() + fans + piers + _fanlight()


def _rib() -> Model:
    """An arch that carries the roof on a lattice."""
    outer, inner = _vault(0.0), _vault(1.7)
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(outer)]
    lattice = group(
        line(foot, top, 0.28) for top, feet in zip(middles, pairwise(inner), strict=True) for foot in feet
    )
    chord = band(_vault(2.2), inner, 0.7)
    return (chord + lattice + lattice.scaled(z=-1.0)).paint(p.RIBS).decor()


def _roof() -> Model:
    strips = []
    for number, ((a, b), (c, d)) in enumerate(
        zip(pairwise(_vault(0.0)), pairwise(_vault(-0.6)), strict=True)
    ):
        section = [a, b, d, c]
        if number in _SKYLIT:
            sheets = row(panel(section, BAY - _SKYLIGHT), BAYS + 1, z=BAY)
        else:
            sheets = EMPTY if number in _LANTERN else panel(section, 2 * END)
        strips.append(sheets.paint(p.ROOFING))
    ridge = box(0.6, 0.6, 2 * END).at(y=CROWN).paint(p.RIBS).decor()
    return group(strips) + ridge + row(_rib(), BAYS - 1, z=BAY)


def _glazing() -> Model:
    """Flush with the walls, so that no sill can be stood on."""
    side = block((SIDE, _SILL, -END - 8.0), (SIDE + 8.0, CROWN, END + 8.0))
    return (mirror(side) + around(block((-SIDE, EAVES, END), (SIDE, CROWN, END + 8.0)), 2)).hidden()


def _shafts() -> tuple[Shaft, ...]:
    """Under the skylights on the sun's side."""
    (x0, y0), (x1, y1) = _vault(0.0)[_SKYLIT[0] : _SKYLIT[0] + 2]
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    return tuple(Shaft(Vec3(x, y, BAY * (bay - BAYS // 2)), _SKYLIGHT / 2, y, 0.16) for bay in range(BAYS))


SHAFTS = _shafts()

HALL = (
    mirror(_long_wall().turned(yaw=270).at(x=SIDE))
    + _gable("Way out").at(z=-END)
    + (_gable("No 2 pour") + mirror(_drain().at(x=plan.RUNNER))).turned(yaw=180).at(z=END)
    + _roof()
    + _glazing()
)
