"""The way in: a banked bend, and a barrel vault over a strip of lava with a walkway from side to side."""

from kickback.content.levels.kit.forms import arc, band, decal, inlay, oblong, panel, storey
from kickback.content.levels.kit.passage import HEIGHT
from kickback.content.levels.kit.plant import pipe, valve
from kickback.content.levels.kit.technical import stencil
from kickback.content.levels.pumpworks import ironwork as iron
from kickback.content.levels.pumpworks import palette as p
from kickback.content.levels.pumpworks.plan import (
    BED,
    BEND,
    BORE,
    BORE_RISE,
    BRIDGES,
    GATE,
    MELT,
    MOUTH,
    SPRING,
    STRIP,
    WALKWAY,
)  # fmt: skip
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block, box
from kickback.core.trig import sin_cos_of_turns

_TOP = SPRING + BORE_RISE
_DADO = 3.8
_FACETS = 8
_HUB = BEND - BORE  # The bend's centre is this far to the right of the tunnel's first metre.
_RIB_GAP = 8.0
_KERB = 0.35


def _facing(length: float, quick: bool) -> Model:
    """What dresses a stretch of wall. A quick one has arrows along it, to the right."""
    stripe = decal(oblong(length, 0.4)).at(0, _DADO, 0.04).paint(p.CRIMSON)
    dressing = decal(oblong(length, _DADO + 1.0)).at(0, _DADO / 2 - 0.5, 0.02).paint(p.TILE) + stripe
    arrows = row(iron.chevron(0.6).turned(roll=-90), round(length / 3.0), x=3.0).at(y=2.0)
    return dressing + arrows if quick else dressing


def _bend() -> Model:
    sine, cosine = sin_cos_of_turns(1.0 / (8 * _FACETS))
    half, reach = BEND * sine, BEND * cosine
    wall = storey(
        [(-half, -reach), (half, -reach), (half * 1.1, -reach - 1), (-half * 1.1, -reach - 1)], -1, _TOP
    )
    facet = wall.paint(p.BRICK) + _facing(2 * half, True).at(z=-reach)
    light = iron.window(1.8, 4.6).at(0, 5.4, -reach)
    sweep = group((facet + light).turned(yaw=90 + 90 * (n + 0.5) / _FACETS) for n in range(_FACETS))
    gate = GATE[0]
    straight = block((_HUB, -1, BEND), (gate + 1, _TOP, BEND + 1))
    straight += block((gate, HEIGHT, BEND - 6), (gate + 1, _TOP, BEND)) + block(
        (gate, -1, 0), (gate + 1, _TOP, BEND - 6)
    )
    straight += block((BORE + 1, -1, -1), (gate + 1, _TOP, 0))
    dressing = _facing(gate - _HUB, True).turned(yaw=180).at((gate + _HUB) / 2, 0, BEND)
    dressing += (_facing(gate - BORE, False) + iron.roundel(2.2, p.AMBER).at(y=7.4)).at(x=(gate + BORE) / 2)
    dressing += _facing(BEND - 6, False).turned(yaw=-90).at(gate, 0, (BEND - 6) / 2)
    floor = block((-BORE - 1, BED - 1, STRIP[0]), (gate, 0, BEND + 1)).paint(p.CHEQUER)
    roof = block((-BORE - 1, _TOP, 0), (gate + 1, _TOP + 1, BEND + 1)).paint(p.BOARDS)
    haunch = band(
        arc(2 * BORE + 1, BORE_RISE + 0.5, 8), [(x, BORE_RISE + 1) for x, _ in arc(2 * BORE + 2, 1, 8)], 0.9
    )
    joists = group(box(0.4, 0.6, BEND).at(0, _TOP - 0.3, BEND / 2).turned(yaw=-22.5 * n) for n in range(4))
    return (
        (sweep + joists.paint(p.CRIMSON).decor() + iron.pendant(3.5).at(-6, _TOP, 6)).at(x=_HUB)
        + (straight + haunch.at(0, SPRING, -0.5)).paint(p.BRICK)
        + dressing
        + floor
        + roof
    )


def _reach(near: float, far: float, side: float) -> Model:
    """A walkway along one wall, and on the other the arrows of the line that does without it."""
    inner, middle, length = BORE - WALKWAY, (near + far) / 2, near - far
    walkway = block((inner, BED, near), (BORE, 0, far)).paint(p.FLAGS)
    edge = inlay(oblong(_KERB, length)).at(inner + _KERB / 2, 0, middle).paint(p.CRIMSON)
    rail = iron.balustrade(length).turned(yaw=90).at(inner + 0.15, 0, middle)
    return (walkway + edge + rail).scaled(side)


def _vault() -> Model:
    walls = mirror(block((BORE, BED - 1, 0), (BORE + 1, SPRING, MOUTH + 1))).paint(p.BRICK)
    lamp = iron.gas_lamp(1.0).turned(roll=40).at(BORE - 0.1, 4.6)
    frame = iron.rib(2 * BORE, BORE_RISE, 0.6).at(y=SPRING) + mirror(
        lamp + panel([(BORE, 4.4), (BORE, SPRING), (BORE - 0.6, SPRING)], 0.5).paint(p.CRIMSON).decor()
    )
    main = pipe([(BORE - 1.2, 6.6, 0), (BORE - 1.2, 6.6, MOUTH)], 0.45, p.GREEN, p.BRASS)
    main += valve(0.45, p.GREEN, p.CRIMSON).turned(yaw=-90).at(BORE - 1.2, 6.6, -12)
    name = (box(8.4, 1.5, 0.2).paint(p.DEEP_GREEN) + stencil("PUMPWORKS", 0.8, p.GASLIGHT).at(z=0.12)).decor()
    return (
        walls
        + iron.vault(2 * BORE, BORE_RISE, 0, MOUTH + 1, p.BRICK).at(y=SPRING)
        + group(frame.at(z=-0.3 - _RIB_GAP * n) for n in range(8))
        + main
        + name.at(0, 9.3, 0.1)
    )


def _strip() -> Model:
    first, second = (z + WALKWAY / 2 for z in BRIDGES)
    reaches = ((STRIP[0], first, 1.0), (first - WALKWAY, second, -1.0), (second - WALKWAY, STRIP[1], 1.0))
    bridge = box(2 * BORE, -BED, WALKWAY).at(y=BED / 2).paint(p.FLAGS)
    bridge += row(inlay(oblong(2 * BORE, _KERB)), 2, z=WALKWAY - _KERB).paint(p.CRIMSON)
    left = group(
        _facing(near - far, quick).turned(yaw=90).at(-BORE, 0, (near + far) / 2)
        for near, far, quick in ((0, first, True), (first, second, False), (second, MOUTH + 1, True))
    )
    return (
        group(_reach(*reach) for reach in reaches)
        + group(bridge.at(z=z) for z in BRIDGES)
        + left
        + _facing(-MOUTH - 1, False).turned(yaw=-90).at(BORE, 0, (MOUTH + 1) / 2)
        + block((-BORE, BED - 1, STRIP[0]), (BORE, BED, STRIP[1])).hidden()
        + block((-BORE, BED - 1, STRIP[1]), (BORE, 0, MOUTH)).paint(p.CHEQUER)
    )


TUNNEL = _bend() + _vault() + _strip()
LAVA_STRIP = block((-BORE, BED, STRIP[0]), (BORE, MELT, STRIP[1])).paint(p.LAVA)
