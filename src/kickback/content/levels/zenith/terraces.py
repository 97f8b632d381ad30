"""What floats round the ring: two gardens, the temple, the slopes between them, and the broken road north."""

from kickback.content.levels.kit import sacred
from kickback.content.levels.kit.forms import decal, drum, inlay, oblong, panel, polygon, post
from kickback.content.levels.zenith import palette as p
from kickback.content.levels.zenith.parts import (
    burst_column,
    causeway,
    column,
    ivy,
    keel,
    lintel,
    parapet,
    shard,
    tree,
    winged_disc,
)
from kickback.content.levels.zenith.plan import (
    GARDEN,
    GARDEN_BEARING,
    GARDEN_RADIUS,
    GARDEN_REACH,
    PORCH,
    PORCH_BACK,
    PORCH_FRONT,
    PORCH_SIDE,
    RIM,
    spot,
)
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rng import Rng
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.fixtures import PingPong, Platform

_WAY = 6.0  # The width of a slope.
_FLAT = 0.924  # How far an octagon's sides are from its middle, as a share of its radius.
_ORDER = 17.0  # The height of the temple's columns.
_LANDING = (-44.0, 8.0, 36.0)  # Where the way from the west garden to the temple turns.
_LANDING_RADIUS = 5.5


def _island(radius: float, walled: tuple[int, ...]) -> Model:
    """An octagon with its floor at the origin, and a parapet at these bearings."""
    slab = drum(radius, 0.5).at(y=-0.5).paint(p.PAVING)
    cornice = drum(radius, 0.8, top=1.0 + 0.6 / radius).at(y=-0.9).paint(p.IVORY)
    walls = group(
        parapet(spot(each - 22.5, radius - 0.2), spot(each + 22.5, radius - 0.2)) for each in walled
    )
    return slab + walls + cornice.decor() + keel(radius, radius * 1.7).at(y=-0.9)


def _garden(leaves: Material, rng: Rng) -> Model:
    """The west one."""
    lawn = inlay(polygon(5.6, 8)).paint(p.IVORY) + inlay(polygon(5.1, 8), 2).paint(p.TURF)
    grove = (lawn + tree(19.0, leaves, rng).turned(yaw=20)).at(z=-3.5)
    pillars = group(
        burst_column(0.7, 9.0, rng.between(2.0, 5.0), rng).at(z=-9.0).turned(yaw=yaw) for yaw in (-67, 22, 67)
    )
    creepers = group(ivy(4.0, 9.0, rng).at(2, -0.2, 10.9).turned(yaw=yaw) for yaw in (-45, 45, 90, 135))
    island = (_island(GARDEN_RADIUS, (0, 45, 135, 225, 270, 315)) + grove + pillars + creepers).at(
        0, GARDEN, -GARDEN_REACH
    )
    climb = causeway((0, 0, 0.3 - RIM), (0, GARDEN, GARDEN_RADIUS * _FLAT - GARDEN_REACH), _WAY)
    return (island + climb).turned(yaw=GARDEN_BEARING)


def _way_to_the_temple() -> Model:
    """From the west garden, by a landing."""
    x, y, z = _LANDING
    near = _LANDING_RADIUS * _FLAT
    garden = Vec3(*spot(GARDEN_BEARING, GARDEN_REACH, GARDEN)) + Vec3(
        *spot(GARDEN_BEARING + 90, GARDEN_RADIUS * _FLAT)
    )
    first = causeway(garden.triple(), (x, y, z - near + 0.4), 4.6)
    corner = near * 0.707 - 0.2
    second = causeway((x + corner, y, z + corner), (1.5 - PORCH_SIDE, PORCH, PORCH_FRONT + 3.2), 4.6)
    needle = sacred.obelisk(11.0, p.STONE, p.SEAM).at(-3.0, 0, 2.0)
    return first + second + (_island(_LANDING_RADIUS, (45, 90, 135, 180, 270, 315)) + needle).at(*_LANDING)


def _temple() -> Model:
    """It faces the eclipse. Half of its pediment has lifted off."""
    rng, middle = Rng(2), (PORCH_FRONT + PORCH_BACK) / 2
    floor = block((-PORCH_SIDE, PORCH - 0.5, PORCH_FRONT), (PORCH_SIDE, PORCH, PORCH_BACK)).paint(p.PAVING)
    corners = (
        ((3.2, PORCH_FRONT), (12.0, PORCH_FRONT)),
        ((PORCH_SIDE, middle - 2), (PORCH_SIDE, PORCH_BACK)),
        ((PORCH_SIDE, PORCH_BACK), (0.0, PORCH_BACK)),
    )
    floor += mirror(group(parapet((a[0], PORCH, a[1]), (b[0], PORCH, b[1])) for a, b in corners))
    podium = block(
        (-PORCH_SIDE - 0.4, PORCH - 3, PORCH_FRONT - 0.4), (PORCH_SIDE + 0.4, PORCH - 0.4, PORCH_BACK)
    )
    keels = row(keel(9.0, 20.0, 4), 3, x=11.5).at(0, PORCH - 3, middle)
    order = mirror(row(column(1.25, _ORDER), 3, x=5.8).at(x=10.4))
    gable = panel([(-19, 0), (-3, 0), (1.5, 6.4), (0, 7)], 2.4).paint(p.STONE)
    gable += panel([(-20, 0), (-19, 0), (0, 7), (0, 8)], 3.4).paint(p.IVORY)
    lifted = panel([(-3, 0), (19, 0), (1.5, 6.4)], 2.4).paint(p.STONE)
    lifted += panel([(19, 0), (20, 0), (1.5, 7.4), (1.5, 6.4)], 3.4).paint(p.IVORY)
    roof = lintel(38.0, 3.0) + (gable + lifted.turned(roll=9).at(2.5, 2.2)).at(y=1.75)
    roof += group(ivy(4.0, 9.0, rng).at(x, 1.6, 2.0) for x in (-14, 7.5, 15))
    wall = post(20, 14, 1.6, top=(0.85, 1.0)).paint(p.STONE) + decal(oblong(5, 9)).at(0, 4.5, 0.85).paint(
        p.GILT
    )
    wall += decal(oblong(3.8, 8.4)).at(0, 4.2, 0.9).paint(p.SEAM)
    front = order + (roof + winged_disc(26.0).at(0, 1.4, 2.0)).at(y=_ORDER).decor() + wall.at(z=-5.5)
    slide = causeway((0, 0, RIM - 0.3), (0, PORCH, PORCH_FRONT), _WAY)
    return (
        floor
        + (podium.paint(p.IVORY) + keels).decor()
        + front.turned(yaw=180).at(0, PORCH, middle + 1)
        + slide
    )


def _road() -> Model:
    """It once led to the sun. Its first stones can still be stood on."""
    rng = Rng(7)
    stones = []
    for n in range(7):
        slab = post(6.5, 0.8, 6).at(y=-0.8).paint(p.PAVING) + keel(3.6, 5.0, 4).at(y=-0.8)
        slab = slab.turned(yaw=rng.between(-14, 14)).at(rng.between(-1.5, 1.5), 0, -RIM - 7 - 9 * n - n * n)
        stones.append(slab if n < 4 else slab.decor())
    return group(stones)


def _drifter(bearing: float, reach: float, height: float, rng: Rng) -> Platform:
    """A scrap of pavement that can be hooked and ridden."""
    scrap = drum(2.6, 0.6, sides=6).at(y=-0.6).paint(p.PAVING) + keel(2.6, 4.0, 6).at(y=-0.6)
    sway = PingPong(Vec3(0.0, 3.0, 0.0), rng.between(9.0, 14.0), rng.between(0.0, 1.0))
    return Platform(scrap.at(*spot(bearing, reach, height)), sway, spin=rng.between(-6.0, 6.0))


def _shards() -> Model:
    rng = Rng(12)
    return group(
        shard(rng.between(0.5, 1.7), rng).at(
            *spot(rng.between(28, 332), rng.between(33, 60), rng.between(17, 36))
        )
        for _ in range(26)
    )


_RNG = Rng(3)
DRIFTERS = tuple(
    _drifter(bearing, reach, height, _RNG)
    for bearing, reach, height in ((38, 40, 2), (-40, 42, 3), (125, 38, 7), (-125, 38, 7))
)
TERRACES = (
    _garden(p.GOLD_LEAVES, Rng(1))
    + _garden(p.RED_LEAVES, Rng(6)).scaled(-1)
    + mirror(_way_to_the_temple())
    + _temple()
    + _road()
    + _shards()
)
