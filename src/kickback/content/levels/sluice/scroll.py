"""The second stretch: round the turbine by the gallery, or under it along the guide vanes."""

from itertools import pairwise

from kickback.content.levels.kit.fittings import jump_pad
from kickback.content.levels.kit.forms import decal, drum, inlay, oblong, polygon, post, storey
from kickback.content.levels.kit.masonry import railing
from kickback.content.levels.kit.plant import pipe, tank, vent
from kickback.content.levels.sluice import palette as p
from kickback.content.levels.sluice.parts import along, chevron, dare, gatehouse, outfall, round_about, walls
from kickback.content.levels.sluice.plan import (
    AXIS,
    BED,
    FAR_SILL,
    FIRST_GATE,
    NEAR_SILL,
    SCROLL,
    SCROLL_END,
    SECOND_GATE,
    SIDE,
    SUMP,
    WALL,
)
from kickback.core.model import Model, group, mirror, row
from kickback.core.shapes import Pair, beam, block, box, prism
from kickback.core.vec import Vec3
from kickback.sim.movement.pads import Pad
from kickback.sim.zones import Liquid

VANE = 2.2  # From the middle to the face of each.
BAFFLES = (60.0, 120.0)  # Degrees round the gallery. They reach out from its inner edge.

_SHOULDER = 24.0  # From the axis to where the scroll meets the long walls.
_SURFACE = BED + 0.45

# Whoever falls in wades to this, or back to the slipway.
SUMP_PAD = Pad(Vec3(-3.5, BED + 0.5, FAR_SILL + 6.0), Vec3(-2.0, 0.0, FAR_SILL - 8.0), clearance=2.5)


def _at(radius: float, degrees: float) -> Pair:
    return round_about(AXIS, radius, degrees)


def _radial(model: Model, degrees: float) -> Model:
    """Modelled due south of the axis, with Z as the radius."""
    return model.turned(yaw=degrees).at(z=AXIS)


def _gallery() -> Model:
    turns = [15.0 * index for index in range(13)]
    plans = [[_at(SUMP, a), _at(SCROLL + 1, a), _at(SCROLL + 1, b), _at(SUMP, b)] for a, b in pairwise(turns)]
    floor = group(
        storey(plan, -0.4, -0.01).paint(p.PAVING) + storey(plan, BED, -0.4).paint(p.DEEP) for plan in plans
    )
    parapet = post(5.6, 0.7, 0.5).paint(p.PALE) + railing(5.6, 0.6, 4, p.YELLOW).at(y=0.7)
    edge = group(along(parapet, _at(SUMP + 0.3, a), _at(SUMP + 0.3, b)) for a, b in pairwise(turns[1:-1]))
    rib = post(0.7, 5.6, 0.7).at(z=SUMP + 0.4).paint(p.PALE)
    rib += beam((0, 5.6, SUMP - 0.2), (0, 7.4, SCROLL), 0.7, 0.8).paint(p.YELLOW).decor()
    rib += box(0.4, 0.2, 2.4).at(0, 5.9, 25.5).paint(p.LAMPLIGHT).decor()
    baffle = box(1.0, 3.4, 4.6, chamfer=0.1).at(0, 1.7, SUMP + 2.6).paint(p.CONCRETE)
    baffle += box(1.06, 0.6, 4.66).at(0, 2.9, SUMP + 2.6).paint(p.STRIPES).decor()
    main = pipe(
        [(x, 4.4, z) for x, z in (_at(SCROLL - 1.0, 45 + 15 * n) for n in range(7))], 0.45, p.STEEL, p.IRON
    )
    ribs = group(_radial(rib, turn) for turn in turns[3:-3])
    return floor + edge + ribs + group(_radial(baffle, turn) for turn in BAFFLES) + main.decor()


def _vane(near: float, far: float) -> Model:
    """On the right, with a lit band at the height that it is run at."""
    plan = [(VANE, near), (VANE + 1.3, near - 3.0), (VANE + 1.0, far + 5.0), (VANE, far)]
    blade = storey(plan, BED, 5.2).paint(p.PALE) + storey(plan, 5.2, 5.8).paint(p.YELLOW)
    marks = row(chevron(0.7).turned(roll=90), 7, x=2.3).at(z=0.02).paint(p.DARE)
    marks += decal(oblong(near - far, 2.6)).paint(p.DEEP)
    marks += row(decal(oblong(near - far, 0.12)), 2, y=2.6).at(z=0.02).paint(p.DARE)
    return blade + marks.turned(yaw=-90).at(VANE - 0.03, 1.9, (near + far) / 2.0)


def _sump() -> Model:
    bed = block((-SCROLL, BED - 1, FAR_SILL - 4), (SCROLL, BED, NEAR_SILL + 4)).paint(p.DEEP)
    landings = group(
        block((-SIDE - 5, -0.4, far), (SIDE, 0, near)).paint(p.PAVING)
        + block((-SIDE - 5, BED, far), (SIDE, -0.4, near)).paint(p.DEEP)
        for near, far in ((FIRST_GATE, NEAR_SILL), (FAR_SILL, SECOND_GATE))
    )
    hems = group(inlay(oblong(28, 0.7)).at(-9, 0, z) for z in (NEAR_SILL + 0.35, FAR_SILL - 0.35))
    slip = prism([(NEAR_SILL, BED), (NEAR_SILL, 0), (NEAR_SILL - 11, BED)], 5).at(x=-9).paint(p.TREAD)
    falls = group(
        _radial(outfall(1.9, 10.5, turn).turned(yaw=180).at(0, _SURFACE, SCROLL - 0.3), -turn)
        for turn in (67, 90, 113)
    )
    vanes = _vane(NEAR_SILL - 1.0, AXIS + 1.0).scaled(x=-1.0) + _vane(AXIS - 1.0, FAR_SILL + 1.0)
    marks = dare(3).turned(yaw=8).at(-0.6, 0, NEAR_SILL + 3.6)
    # A fight in the yard knocks nobody in, but for where the vanes come out.
    parapet = post(12, 0.7, 0.5).paint(p.PALE) + railing(12, 0.6, 6, p.YELLOW).at(y=0.7)
    marks += parapet.at(-10.5, 0, FAR_SILL - 0.9)
    plinth = drum(2.0, 0.5).at(*SUMP_PAD.position.with_y(BED)).paint(p.PALE)
    return (
        bed
        + plinth
        + jump_pad(SUMP_PAD, p.IRON, p.DARE)
        + landings
        + hems.paint(p.STRIPES)
        + slip
        + falls
        + vanes
        + marks
    )


def _valve_yard() -> Model:
    screen = block((10, 0, SCROLL_END - 0.6), (SIDE, 5.5, SCROLL_END + 0.6), chamfer=0.1).paint(p.CONCRETE)
    screen += box(0.8, 5.6, 1.4).at(10.2, 2.8, SCROLL_END).paint(p.STRIPES).decor()
    vessel = tank(1.9, 5.0, p.STEEL, p.YELLOW).at(11, 0, -171)
    feed = pipe(
        [(11, 4.2, -171), (15.5, 4.2, -171), (15.5, 8, -171), (SIDE, 8, -171)], 0.45, p.YELLOW, p.IRON
    )
    fans = vent(2.4, p.IRON, p.TORRENT).turned(yaw=-90).at(SIDE, 6.0, -178)
    channel = inlay(oblong(1.2, 19)).paint(p.TORRENT) + inlay(polygon(3.0, 8), 2).at(x=4.5).paint(p.TREAD)
    return mirror(channel.at(6.5, 0, -171) + screen + vessel + feed.decor() + fans) + gatehouse("02").at(
        z=SECOND_GATE
    )


def _shell() -> Model:
    bulge = [_at(SCROLL, 127.5 - 15.0 * index) for index in range(6)]
    corners = [(SIDE, SECOND_GATE), (SIDE, AXIS - _SHOULDER), *bulge, (SIDE, AXIS + _SHOULDER)]
    return mirror(walls(corners, 0.0, WALL))


SCROLL_CASE = _gallery() + _sump() + _valve_yard() + _shell()
SUMP_WATER = Liquid(block((-SCROLL, BED, FAR_SILL), (SUMP, _SURFACE, NEAR_SILL)).paint(p.WATER))
