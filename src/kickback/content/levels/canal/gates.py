"""The walls across the canal: one at each end, and a gatehouse that shuts off each market until it is won."""

from kickback.content.levels.canal import palette as p
from kickback.content.levels.canal import plan
from kickback.content.levels.canal.houses import shuttered
from kickback.content.levels.canal.plan import FRONTS, GATEHOUSE_DEPTH, LID, QUAY
from kickback.content.levels.kit.fittings import banner
from kickback.content.levels.kit.forms import decal, dome, drum, line, oblong, panel, polygon, post, sheet
from kickback.content.levels.kit.masonry import arch, archivolt, merlons
from kickback.content.levels.kit.passage import HEIGHT, WIDTH
from kickback.content.levels.kit.technical import stencil
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Door

_SPAN, _SPRING, _RISE, _TOP = 13.0, 4.5, 4.5, 12.5
_OUTER = FRONTS + 2.0
_PORTCULLIS_SPEED = 24.0  # m/s


def clock(radius: float) -> Model:
    """It says ten past seven."""
    hands = line((0, 0), (-0.3, -0.42), 0.1) + line((0, 0), (0.64, 0.37), 0.07)
    dial = decal(polygon(1.0, 12)).paint(p.BRASS) + decal(polygon(0.86, 12)).at(z=0.05).paint(p.TRIM)
    return (dial + hands.at(z=0.1).paint(p.IRON)).scaled(radius, radius).at(z=0.08)


def _turret(height: float, walls: Material) -> Model:
    cap = drum(2.7, 0.5).paint(p.TRIM) + dome(2.3, sides=8).at(y=0.5).paint(p.COPPER)
    return (drum(2.2, height).paint(walls) + cap.at(y=height)).decor()


def _gatehouse(name: str, walls: Material, cloth: Material) -> Model:
    """Its south face is on the origin."""
    middle = -GATEHOUSE_DEPTH / 2
    wall = mirror(block((_SPAN / 2, 0, 0), (_OUTER, _TOP, -GATEHOUSE_DEPTH))).paint(walls)
    wall += arch(_SPAN, _SPRING, _RISE, _TOP, GATEHOUSE_DEPTH, walls).at(z=middle)
    trim = archivolt(_SPAN, _SPRING, _RISE, 0.9, GATEHOUSE_DEPTH + 0.4, p.STONE)
    trim += mirror(post(1.0, _SPRING, GATEHOUSE_DEPTH + 0.4).at(x=_SPAN / 2 + 0.45)).paint(p.STONE).decor()
    trim += post(2 * _OUTER, 0.5, GATEHOUSE_DEPTH + 0.8).at(y=_TOP).paint(p.TRIM).decor()
    trim += mirror(_turret(4.0, walls).at(11.5, _TOP)) + merlons(9, 2.0, 0.5, p.STONE).at(0, _TOP + 0.5, 2.0)
    board = decal(oblong(len(name) * 1.25 + 1.0, 1.9)).at(z=0.03).paint(p.TEAL) + stencil(
        name, 1.15, p.TRIM
    ).at(z=0.06)
    dressing = board.at(y=11.2) + mirror(banner(2.4, 7.0, cloth, p.BRASS).at(11.0, 11.0))
    dressing += mirror(decal(oblong(FRONTS - _SPAN / 2, 1.1)).at((FRONTS + _SPAN / 2) / 2, 0.55, 0.04)).paint(
        p.GLAZE
    )
    screen = block((-_OUTER, _TOP, 0), (_OUTER, LID, -GATEHOUSE_DEPTH)).hidden()
    return wall + trim.at(z=middle) + dressing + screen


def _portcullis(z: float, wave: int) -> Door:
    """It sinks into the floor. The next stretch can be studied through its bars."""
    height = _SPRING + _RISE
    bars = row(post(0.2, height, 0.2), 11, x=_SPAN / 11).paint(p.IRON)
    bars += row(sheet(oblong(_SPAN, 0.25)), 4, y=2.0).at(0, height / 2, 0.12).paint(p.BRASS)
    model = (bars.decor() + post(_SPAN, height, 0.4).hidden()).at(z=z - 1.0)
    return Door(model, Vec3(0.0, -height - 0.2, 0.0), speed=_PORTCULLIS_SPEED, wait=None, after_wave=wave)


def _end_wall(gate: float, height: float) -> Model:
    """It faces +Z, with a tube's mouth at `gate`."""
    west, east = gate - WIDTH / 2, gate + WIDTH / 2
    wall = block((-_OUTER, -1, 0), (west, height, -1)) + block((east, -1, 0), (_OUTER, height, -1))
    wall += block((west, HEIGHT, 0), (east, height, -1))
    cornice = post(2 * _OUTER, 0.6, 1.8).at(0, height, -0.5).paint(p.TRIM).decor()
    windows = group(shuttered(p.TEAL).at(x, height - 4.0) for x in (-12.5, -8.5, 8.5, 12.5))
    screen = block((-_OUTER, height, 0), (_OUTER, LID - QUAY, -1)).hidden()
    return wall.paint(p.TERRACOTTA) + cornice + windows + screen


def _post_office() -> Model:
    """Where the Courier is bound."""
    height = 14.0
    pediment = panel([(-9.0, 0.0), (9.0, 0.0), (0.0, 5.5)], 1.4).paint(p.STONE) + clock(1.9).at(0, 2.3, 0.7)
    pilasters = mirror(post(1.3, height, 0.7).at(x=5.6)).paint(p.STONE)
    board = decal(oblong(8.0, 2.6)).at(z=0.03).paint(p.TEAL) + stencil("POST", 1.7, p.TRIM).at(z=0.06)
    return (
        _end_wall(0.0, height) + (pediment.at(0, height + 0.6, -0.3) + pilasters + board.at(y=10.8)).decor()
    )


GATES = (
    _end_wall(-plan.WAY_IN, 12.0).turned(yaw=180).at(y=QUAY)
    + _gatehouse("LOCK", p.TERRACOTTA, p.TEAL_CLOTH).at(z=plan.FISH_MARKET[1])
    + _gatehouse("WEIR", p.TURQUOISE, p.RED_CLOTH).at(z=plan.FLOWER_MARKET[1])
    + _post_office().at(0, QUAY, plan.END)
)
PORTCULLISES = (_portcullis(plan.FISH_MARKET[1], 1), _portcullis(plan.FLOWER_MARKET[1], 2))
