"""The crag that the court stands on, and the peaks round it in a sea of cloud. Nothing here is solid."""

from kickback.content.levels.hallmarks import spire as p
from kickback.content.levels.hallmarks import temple
from kickback.content.levels.kit.forms import drum, inlay, polygon, post
from kickback.content.levels.spire.plan import GALLERY, NORTH, SIDE, SOUTH
from kickback.core.model import Model, group, row
from kickback.core.rng import Rng
from kickback.core.shapes import lathe

_CLOUD_SEA = -36.0
_HORIZON = 900.0

# Each is a bearing in degrees left of north, a distance and a height over the clouds. The sun has a gap.
_PEAKS = (
    *((8, 190, 150), (38, 210, 125), (-32, 230, 120), (68, 170, 112), (98, 200, 135), (132, 230, 105)),
    *((168, 260, 95), (202, 300, 90), (-62, 290, 100), (-88, 380, 85)),
)


def _peak(height: float, rng: Rng) -> Model:
    """The snow is turned half a face from the rock, so that it runs down the gullies."""
    radius, line = height * rng.between(0.62, 0.78), rng.between(0.62, 0.74)
    rock = drum(radius, height * 0.97, sides=5, top=0.0).paint(p.PEAK)
    reach = radius * (1 - line)
    cap = [(reach * 1.1, height * (line - 0.25)), (reach * 1.2, height * line), (0.0, height)]
    snow = lathe(cap, sides=5).turned(yaw=36)
    peak = (rock + snow.paint(p.SNOWCAP)).turned(yaw=rng.between(0, 360)).scaled(x=rng.between(0.9, 1.5))
    return peak.turned(roll=rng.between(-9, 9)).at(y=-height * 0.1)


def _range() -> Model:
    rng, peaks = Rng(5), []
    for bearing, distance, height in _PEAKS:
        massif = _peak(height, rng) + group(
            _peak(height * rng.between(0.55, 0.75), rng).at(side * height * 0.42, 0, rng.between(0, 25))
            for side in (-1, 1)
        )
        peaks.append(massif.at(0, _CLOUD_SEA, -distance).turned(yaw=bearing))
    return group(peaks)


def _clouds() -> Model:
    rng = Rng(11)
    heap = lathe([(1.0, 0.0), (0.66, 0.22), (0.0, 0.32)], sides=7)
    heaps = group(
        heap.scaled(size * 1.5, size, size).at(z=-rng.between(95, 260)).turned(yaw=150 + 11 * n)
        for n, size in enumerate([rng.between(16, 34) for _ in range(16)])
    )
    return (inlay(polygon(_HORIZON, 12)) + heaps).at(y=_CLOUD_SEA).paint(p.CLOUD)


def _crag(x: float, z: float, top: float) -> Model:
    """A snowy shelf of x by z each way."""
    cliff = post(3 * x, top - 0.5 - _CLOUD_SEA, 3 * z, top=(2 / 3, 2 / 3)).at(y=_CLOUD_SEA).paint(p.ROCK)
    return cliff + post(2 * x, 0.45, 2 * z).at(y=top - 0.5).paint(p.SNOW)


def _pinnacle(height: float) -> Model:
    """A needle of rock with a hermit's shrine on it."""
    rock = drum(13.0, height - _CLOUD_SEA, sides=5, top=0.4).at(y=_CLOUD_SEA).paint(p.ROCK)
    top = drum(5.4, 0.8, sides=5, top=0.85).paint(p.SNOW) + temple.stupa(9.0).at(y=0.8)
    return rock + top.at(y=height)


def _monastery() -> Model:
    """It climbs the hill behind the west wall, and stands over the way out."""
    west = _crag(14.0, 34.0, 6.0).at(-SIDE - 24.0, 0, 0) + group(
        (
            temple.hall(width, height, 5.0, walls, 3)
            + row(temple.window(1.4, 2.4), 3, x=width / 1.5).at(0, height - 9.5, 5.0)
        )
        .turned(yaw=90)
        .at(-SIDE - back, 6.0, z)
        + temple.roof(width - 2, 3.0, 2.6, 2.6).turned(yaw=90).at(-SIDE - back, height + 7.0, z)
        for width, height, walls, back, z in ((8, 17, p.CRIMSON, 24, -4), (6, 12, p.LIMEWASH, 19, 19))
    )
    trees = (
        (-45, 6, -16, 15),
        (-46, 6, 7, 13),
        (-52, 6, -25, 18),
        (-47, 6, 30, 14),
        (-13, -2, 52, 16),
        (15, -2, 56, 18),
    )
    pines = group(temple.snowy_pine(height).at(x, y, z) for x, y, z, height in trees)
    north = _crag(SIDE + 4.0, 21.0, GALLERY - 1.1).at(z=NORTH - 33.0)
    footing = post(2 * SIDE, GALLERY + 3.0, 13.0).at(0, -4.0, NORTH - 6.52).paint(p.LIMEWASH)
    return west + pines + north + footing


MOUNTAINS = (
    _crag(SIDE + 7.5, SOUTH + 7.5, -0.6)
    + _crag(20.0, 17.0, -1.1).at(z=SOUTH + 22.0)
    + _monastery()
    + _pinnacle(6.0).at(84, 0, -22)
    + _pinnacle(-2.0).at(52, 0, 100)
    + _range()
    + _clouds()
).decor()
