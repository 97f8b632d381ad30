"""The crane bay: a coal road, two ramps up from it, and the Foreman's floor under the crane line."""

from kickback.content.levels.kit.forms import decal, disc, inlay, line, oblong, panel, polygon, post
from kickback.content.levels.kit.steelwork import chain
from kickback.content.levels.pumpworks import ironwork as iron
from kickback.content.levels.pumpworks import palette as p
from kickback.content.levels.pumpworks.plan import (
    CLIFF,
    CRANE_LINE,
    END,
    FOOTING,
    HIGH,
    LOW,
    RAIL,
    SECOND_SCREEN,
    SIDE,
)
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import beam, block, box, cylinder, prism

RAMP = 6.0  # Wide.
RAMP_FOOT, TURN = -206.0, CLIFF + RAMP
LANDING = (LOW + HIGH) / 2
TAKE_OFF = -216.0

_INNER = SIDE - RAMP


def _ramps() -> Model:
    first = prism([(RAMP_FOOT, LOW), (TURN, LOW), (TURN, LANDING)], RAMP).at(x=SIDE - RAMP / 2)
    second = panel([(_INNER, LOW), (_INNER, LANDING), (-_INNER, HIGH), (-_INNER, LOW)], RAMP).at(
        z=TURN - RAMP / 2
    )
    landings = block((_INNER, LOW, TURN), (SIDE, LANDING, CLIFF)) + block(
        (-SIDE, LOW, TURN), (-_INNER, HIGH, CLIFF)
    )
    path = ((_INNER, LOW, RAMP_FOOT), (_INNER, LANDING, TURN), (-_INNER, HIGH, TURN), (-SIDE, HIGH, TURN))
    edges = group(beam(path[n], path[n + 1], 0.4, 0.5) for n in range(3)).paint(p.CRIMSON)
    rails = group(beam(path[n], path[n + 1], 0.14, 0.14) for n in range(3)).at(y=1.1).paint(p.BRASS)
    lamps = group(iron.gas_lamp(2.8).at(*corner) for corner in path[:3])
    grates = group(iron.culvert(2.6, 3.4).at(x, LOW, TURN) for x in (-14.0, -9.5, -5.0, 5.0, 9.5))
    arcade = row(iron.culvert(3.4, 4.6), 2, x=12.0).turned(yaw=90).at(-SIDE, LOW, -216)
    return (first + second + landings).paint(p.BRICK) + (edges + rails).decor() + lamps + grates + arcade


def _wagon() -> Model:
    body = post(2.0, 1.4, 3.8, top=(1.25, 1.1)).at(y=0.6).paint(p.CRIMSON)
    load = post(2.3, 0.7, 3.9, top=(0.3, 0.5)).at(y=2.0).paint(p.COAL)
    axles = row(disc(0.5, 2.2, sides=6).turned(yaw=90), 2, z=2.2).at(y=0.45).paint(p.SOOT)
    return body + (load + axles).decor()


def _coal_road() -> Model:
    length, middle = SECOND_SCREEN - TURN, (SECOND_SCREEN + TURN) / 2
    track = mirror(inlay(oblong(0.18, length - 1), 2).at(x=0.9)).paint(p.BRASS)
    track += row(inlay(oblong(2.6, 0.4)), 15, z=2.0).paint(p.SOOT)
    sidings = group(
        (track + row(_wagon(), count, z=4.8)).at(x, LOW, middle) for x, count in ((-14.5, 4), (-9.5, 2))
    )
    # The quick line: arrows to a mark to shoot at, and more up the wall beyond it.
    mark = inlay(polygon(2.0, 12), 3).paint(p.FAST) + inlay(polygon(1.6, 12), 4).paint(p.DEEP_GREEN)
    mark += inlay(polygon(0.6, 8), 5).paint(p.FAST)
    arrows = row(iron.floor_chevron(1.0), 4, z=3.6).at(0, LOW, TAKE_OFF + 9.5) + mark.at(0, LOW, TAKE_OFF)
    arrows += (decal(oblong(3.6, 6.0)).at(z=0.03).paint(p.TILE) + row(iron.chevron(1.2), 3, y=1.8)).at(
        0, LOW + 3, TURN
    )
    floor = block((-SIDE, FOOTING, SECOND_SCREEN), (SIDE, LOW, CLIFF)).paint(p.FLAGS)
    return floor + iron.runner(7.0, SECOND_SCREEN, TURN).at(y=LOW) + sidings + arrows


def _crane() -> Model:
    """A bowstring girder from wall to wall, with a ladle of slag at each end."""
    rail = box(2 * SIDE, 0.8, 1.0).at(y=0.4).paint(p.CRIMSON)
    bow = [(x, 0.6 + 2.6 * (1.0 - x * x / (SIDE * SIDE))) for x in range(-18, 19, 4)]
    chord = group(beam((*bow[n], 0), (*bow[n + 1], 0), 0.7, 0.45) for n in range(9)).paint(p.CRIMSON)
    web = group(line((x + way, 0.7), (x, y), 0.2) for x, y in bow[1:-1] for way in (-2, 2)).paint(p.CREAM)
    ladle = cylinder(1.0, 1.5, top=1.35).paint(p.SOOT) + cylinder(1.15, 0.2).at(y=0.75).paint(p.LAVA)
    ladle += cylinder(1.25, 0.25, top=1.05).paint(p.FIRE)
    tackle = chain(2.1, p.BRASS) + ladle.at(y=-2.9)
    return (rail + (chord + web + web.scaled(z=-1.0) + mirror(tackle.at(x=13.5))).decor()).at(
        0, RAIL, CRANE_LINE
    )


def _floor() -> Model:
    floor = block((-SIDE - 1, FOOTING, CLIFF), (SIDE, HIGH - 0.3, END)).paint(p.TILE)
    floor += block((-SIDE, HIGH - 0.3, CLIFF), (SIDE, HIGH, END)).paint(p.CHEQUER)
    edge = iron.balustrade(9.0).at(-7, 0, CLIFF - 0.1) + iron.balustrade(15.0).at(10.5, 0, CLIFF - 0.1)
    rosette = iron.roundel(8.0, p.CREAM).scaled(z=0.4).turned(pitch=-90).at(z=-253)
    columns = mirror(iron.column(0.7, RAIL - HIGH).at(SIDE - 1.2, 0, CRANE_LINE))
    lamps = mirror(group(iron.gas_lamp(3.2).at(x, 0, z) for x, z in ((17, -246), (9.6, END + 0.6))))
    return floor + (edge + rosette + columns + lamps).at(y=HIGH)


CRANE_BAY = _coal_road() + _ramps() + _floor() + _crane() + iron.pendant(17.0).at(0, 23, -210)
