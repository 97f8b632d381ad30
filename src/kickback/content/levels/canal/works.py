"""What is run on: quays, banks, bridges, the lock and the weir, with the light that marks the fast lines."""

from itertools import pairwise

from kickback.content.levels.canal import palette as p
from kickback.content.levels.canal import plan
from kickback.content.levels.canal.houses import doorway
from kickback.content.levels.canal.plan import BRINK, FRONTS, LOCK, LOCK_WALL, POOL, QUAY, TERRACE, WADING
from kickback.content.levels.kit.fittings import lamp
from kickback.content.levels.kit.forms import decal, diamond, inlay, line, oblong, panel, polygon
from kickback.content.levels.kit.masonry import slope
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block
from kickback.core.trig import DEGREE, atan2
from kickback.sim.zones import Liquid

_WALK = FRONTS - BRINK
_RAMP_RUN = 18.0
_DECK = 5.0  # A bridge's width.

# It points up, as modelled.
_CHEVRON = mirror(decal([(-0.9, -0.7), (0.0, 0.1), (0.0, 0.7), (-0.9, -0.1)]))


def _paved(west: float, east: float, south: float, north: float, top: float, foot: float = -1.5) -> Model:
    body = block((west, foot, south), (east, top - 0.4, north)).paint(p.BRICK)
    return body + block((west, top - 0.4, south), (east, top, north)).paint(p.PAVING)


def _strip(
    x: float, y: float, south: float, north: float, width: float, paint: Material, layer: int = 1
) -> Model:
    return inlay(oblong(width, south - north), layer).at(x, y, (south + north) / 2).paint(paint)


def _ramp(height: float, run: float) -> Model:
    return slope(_WALK, height, run, p.RED_PAVING, p.TRIM)


def _bank(foot: tuple[float, float], top: float, south: float, north: float, stripe: float) -> Model:
    """The east one. It is too steep to stand on, and `stripe` is the height at which it is best surfed."""
    (x, y), length = foot, south - north
    face = panel([(x, y), (BRINK, y), (BRINK, top)], length).paint(p.BRICK)

    def on_face(marks: Model, height: float, lift: float) -> Model:
        tilted = marks.turned(roll=atan2(top - y, BRINK - x) / DEGREE)
        return tilted.at(x + (BRINK - x) * (height - y) / (top - y), height + lift)

    def course(height: float, width: float, paint: Material) -> Model:
        return on_face(inlay(oblong(width, length)).paint(paint), height, 0.03)

    arrows = row(_CHEVRON.scaled(0.8, 1.6).turned(pitch=-90), int(length / 5), z=5.0).paint(p.FAST)
    marks = course(stripe, 2.0, p.NAVY) + on_face(arrows, stripe, 0.12) + course(top - 0.4, 1.0, p.STONE)
    return (face + marks + course(y + 0.7, 1.8, p.GLAZE)).at(z=(south + north) / 2)


def _bridge(half: float, hump: float, stone: Material, facing: Material) -> Model:
    """From west to east, with its ends at the height of the origin."""
    shares = [step / 4.0 - 1.0 for step in range(9)]
    deck = [(share * half, hump * (1.0 - share * share)) for share in shares]
    soffit = [
        (x, y - 0.6 - 1.1 * share * share * share * share) for (x, y), share in zip(deck, shares, strict=True)
    ]
    parts = []
    for (a, b), (c, d) in zip(pairwise(deck), pairwise(soffit), strict=True):
        wall = panel([c, d, (b[0], b[1] + 0.6), (a[0], a[1] + 0.6)], 0.3).paint(stone)
        rim = decal([c, d, (d[0], d[1] + 0.4), (c[0], c[1] + 0.4)]).at(z=0.19).paint(facing)
        parapet = (wall + rim).at(z=_DECK / 2 + 0.15).decor()
        parts += [panel([c, d, b, a], _DECK).paint(stone), parapet, parapet.scaled(z=-1.0)]
    keystone = decal(diamond(1.1, 1.5)).at(0, hump, _DECK / 2 + 0.38).paint(p.BRASS)
    return group(parts) + keystone + mirror(lamp(3.0, p.IRON, p.LAMPLIGHT).at(half, 0, _DECK / 2 + 0.15))


def _rosette(radius: float) -> Model:
    rings = ((1.0, p.RED_PAVING), (0.86, p.MOSAIC), (0.4, p.RED_PAVING))
    floor = group(
        inlay(polygon(radius * share, 12), 2 + n).paint(paint) for n, (share, paint) in enumerate(rings)
    )
    star = inlay(diamond(radius * 0.3, radius * 1.7), 5) + inlay(diamond(radius * 1.7, radius * 0.3), 6)
    return floor + star.paint(p.TRIM)


def _floor_arrows(x: float, y: float, z: float, count: int, spacing: float = 3.0) -> Model:
    arrows = row(_CHEVRON.turned(pitch=-90), count, z=spacing).at(y=0.05).paint(p.FAST)
    return (inlay(oblong(2.6, count * spacing), 2).paint(p.NAVY) + arrows).at(x, y, z)


def _footpath(y: float, *corners: tuple[float, float]) -> Model:
    """Red tiles lead along the safe line. Its corners are x and z."""
    strokes = (
        line((a[0], -a[1]), (b[0], -b[1]), 1.8).at(z=0.015 * (2 + n % 2))
        for n, (a, b) in enumerate(pairwise(corners))
    )
    return group(strokes).turned(pitch=-90).at(y=y).paint(p.RED_PAVING)


def _bed(half: float, ends: tuple[float, float]) -> Model:
    return block((-half, -1.5, ends[0]), (half, WADING, ends[1])).paint(p.GLAZE)


def _reach() -> Model:
    south, north = plan.REACH
    head = north + _RAMP_RUN
    side = (
        _bank((plan.BANK_FOOT, WADING), QUAY, south, north, plan.SURF_LINE)
        + _paved(BRINK, FRONTS, south, head, QUAY)
        + _ramp(QUAY, _RAMP_RUN).turned(yaw=180).at(BRINK + _WALK / 2, 0, head)
        + _strip(BRINK + _WALK / 2, QUAY, south, head, 2.0, p.RED_PAVING)
    )
    bridges = group(_bridge(BRINK, 2.0, p.STONE, p.GLAZE).at(0, QUAY, z) for z in plan.REACH_BRIDGES)
    footpath = _footpath(QUAY, (-9, -2), (-12.5, -6), (-12.5, south))
    quay = footpath + _paved(-FRONTS, FRONTS, 0, south, QUAY) + _floor_arrows(plan.WAY_IN, QUAY, -5.5, 3)
    return (
        quay
        + _strip(0, QUAY, south + 1, south, 2 * BRINK, p.GLAZE)
        + mirror(side)
        + bridges
        + _bed(BRINK, plan.REACH)
    )


def _market(south: float, north: float, middle: float) -> Model:
    floor = _paved(-FRONTS, FRONTS, south, north, 0) + _rosette(8.5).at(z=middle)
    return floor + mirror(_strip(FRONTS - 2.5, 0, south, north, 2.0, p.RED_PAVING))


def _lock() -> Model:
    south, north = LOCK
    head = south - _RAMP_RUN + 2
    # The west side is climbed from the south and the east from the north, so it is one side turned about.
    middle = (south + north) / 2
    side = (
        _paved(-BRINK, -LOCK_WALL, south, head, QUAY)
        + _paved(-FRONTS, -LOCK_WALL, head, north, QUAY)
        + _ramp(QUAY, _RAMP_RUN).at(-BRINK - _WALK / 2, 0, head)
        + block((-FRONTS, -1.5, south), (-BRINK, 0, head)).paint(p.BRICK)
    ).at(z=-middle)
    length = south - north
    lining = decal(oblong(length, 2.6)).at(0, 2.4, 0.03).paint(p.NAVY) + group(
        decal(oblong(length, 0.35)).at(0, y, 0.05).paint(p.TRIM) for y in (1.0, 3.8)
    )
    lining += row(_CHEVRON.turned(roll=-90), 15, x=4.0).at(0, 2.4, 0.07).paint(p.FAST)
    walls = mirror(lining.turned(yaw=90).at(x=-LOCK_WALL))
    leaf = block((LOCK_WALL + 0.1, 0, 0), (LOCK_WALL + 3.4, QUAY - 0.6, 0.3)).paint(p.TIMBER)
    leaf += row(decal(oblong(3.3, 0.3)), 3, y=2.2).at(LOCK_WALL + 1.75, 3.2, 0.34).paint(p.IRON)
    gates = mirror(leaf.decor()).at(z=length / 2)  # They are folded back against the lock's ends.
    chamber = side + side.turned(yaw=180) + walls + gates + gates.turned(yaw=180)
    return (
        chamber.at(z=middle)
        + _bed(LOCK_WALL, LOCK)
        + _bridge(LOCK_WALL, 0.6, p.STONE, p.GLAZE).at(0, QUAY, plan.LOCK_BRIDGE)
        + _floor_arrows(-1.2, 0, south + 6, 4)
        + _footpath(0, (-4.5, -112), (-4.5, -117.5), (-12.5, -122))
        + _footpath(QUAY, (-12.5, head - 1), (-12.5, -146), (-4.2, plan.LOCK_BRIDGE))
        + _footpath(QUAY, (4.2, plan.LOCK_BRIDGE), (12.5, -163), (12.5, -169))
    )


def _weir() -> Model:
    south, north = POOL
    head = plan.MILL_BRIDGE + 3
    sides = mirror(_paved(BRINK, FRONTS, head, north, QUAY)) + _ramp(QUAY, _RAMP_RUN).at(
        BRINK + _WALK / 2, 0, head
    )
    course = decal(oblong(head - north, 1.1)).at(0, 0.55, 0.04).paint(p.GLAZE)
    arcade = course + row(doorway(2.6, 4.4, p.TEAL), 4, x=5.0).at(x=2.5)
    sides += mirror(arcade.turned(yaw=90).at(-BRINK, 0, (head + north) / 2))
    spouts = group(doorway(3.4, 6.0, p.GLASS).at(x, WADING, north) for x in (-6, 6))
    climb = decal(oblong(3.4, QUAY)).at(0, QUAY / 2, north + 0.03).paint(p.NAVY)
    climb += row(_CHEVRON.scaled(1.5, 1.2), 4, y=1.6).at(0, 3.6, north + 0.07).paint(p.FAST)
    mark = inlay(polygon(2.4, 12), 2).paint(p.FAST) + inlay(polygon(2.0, 12), 3).paint(p.NAVY)
    mark += inlay(diamond(1.6, 2.4), 4).paint(p.FAST)
    weave = group(
        _CHEVRON.turned(pitch=-90).turned(yaw=16 * side).at(0.9 * side, 0.05, -222 - 3.5 * n)
        for n, side in enumerate((1, -1) * 3)
    )
    return (
        sides
        + _bed(BRINK, POOL)
        + _bridge(BRINK, 2.0, p.STONE, p.GLAZE).at(0, QUAY, plan.MILL_BRIDGE)
        + spouts
        + climb
        + mark.at(z=south + 3)
        + weave.paint(p.FAST)
        + _strip(0, 0, -220, south + 4, 4.4, p.NAVY)
        + _footpath(0, (4.5, -216), (4.5, -221.2), (12.5, -222.5))
        + _footpath(QUAY, (-12.5, plan.MILL_BRIDGE), (-12.5, -270), (-4.0, -277))
    )


def _lane() -> Model:
    south, north = plan.LANE
    side = (
        _bank((plan.LANE_FOOT, QUAY), TERRACE, south, north, QUAY + 2.4)
        + _paved(BRINK, FRONTS, south, plan.END, TERRACE, foot=QUAY)
        + _ramp(TERRACE - QUAY, 12.0).at(BRINK + _WALK / 2, QUAY, south)
        + _strip(3.4, QUAY, POOL[1], north, 0.8, p.RED_PAVING)
    )
    return (
        _paved(-FRONTS, FRONTS, POOL[1], plan.END, QUAY)
        + _strip(0, QUAY, POOL[1], plan.END, 6.0, p.MOSAIC)
        + _rosette(6.0).at(0, QUAY, (north + plan.END) / 2)
        + mirror(side)
        + group(_bridge(BRINK, 2.0, p.STONE, p.GLAZE).at(0, TERRACE, z) for z in plan.LANE_BRIDGES)
    )


WORKS = (
    _reach()
    + mirror(block((BRINK, -1.5, plan.REACH[1] + _RAMP_RUN), (FRONTS, 0, plan.REACH[1]))).paint(p.BRICK)
    + _market(plan.FISH_MARKET[0], LOCK[0], sum(plan.FISH_MARKET) / 2)
    + _lock()
    + _market(plan.FLOWER_MARKET[0], POOL[0], sum(plan.FLOWER_MARKET) / 2)
    + _weir()
    + _lane()
)

_CHANNELS = group(
    block((-half, WADING - 0.1, south), (half, plan.WATERLINE, north))
    for half, (south, north) in ((plan.BANK_FOOT + 0.5, plan.REACH), (LOCK_WALL, LOCK), (BRINK, POOL))
)
_FALLS = mirror(block((4.6, plan.WATERLINE, POOL[1]), (7.4, 3.6, POOL[1] + 0.6)))
WATERS = Liquid((_CHANNELS + _FALLS).paint(p.WATER))
