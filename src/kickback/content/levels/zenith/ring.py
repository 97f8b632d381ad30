"""The ring that is fought in, the walk round it, and what is left of its colonnade."""

from collections.abc import Sequence
from itertools import pairwise

from kickback.content.levels.kit import sacred
from kickback.content.levels.kit.forms import inlay, oblong, polygon, post, storey
from kickback.content.levels.zenith import palette as p
from kickback.content.levels.zenith.parts import burst_column, column, ivy, keel, lintel, parapet
from kickback.content.levels.zenith.plan import GARDEN_BEARING, MOUTH, RIM, RING, spot, toward
from kickback.core.material import Material
from kickback.core.model import EMPTY, Model, around, group, mirror
from kickback.core.rng import Rng
from kickback.core.shapes import Pair

_BAY = 15  # Degrees. Each is centred on a multiple of this.
_BAYS = range(0, 360, _BAY)
_THICK = 1.0
_HUB, _INNER, _OUTER = 4.5, 12.0, 22.2  # Radii of the floor's bands.
_HALF_MOUTH = 3.0
_COLONNADE = 26.4  # Its radius,
_TALL = 13.0  # and its height.
_OPEN = (GARDEN_BEARING, 180, 360 - GARDEN_BEARING)  # The bays that are left by.

# For the column on the left of each bay: how much of it stands. There are none before the eclipse.
_STANDING = {
    30: 2.5, 45: 6.0, 60: _TALL, 75: _TALL, 90: _TALL, 105: 4.0, 120: 7.5, 135: _TALL, 150: _TALL, 165: 3.0,
    180: 5.0, 195: _TALL, 210: _TALL, 225: 3.0, 240: 6.5, 255: _TALL, 270: _TALL, 285: _TALL, 300: 8.0, 315: 3.5,
}  # fmt: skip

FIRES = [spot(bearing, _COLONNADE) for bearing in (-7.5, 7.5)]


def _clipped(plan: Sequence[Pair], axis: int, side: int, limit: float) -> list[Pair]:
    """The part of a convex plan that lies to one side of a line of x or z."""
    kept: list[Pair] = []
    for a, b in pairwise([*plan, *plan[:1]]):
        here, there = (a[axis] - limit) * side, (b[axis] - limit) * side
        if here >= 0.0:
            kept.append(a)
        if here * there < 0.0:
            share = here / (here - there)
            kept.append((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
    return kept


def _flag(plan: Sequence[Pair], stone: Material) -> Model:
    """A piece of the floor, less whatever of it lies over the shaft."""
    x, _, z = MOUTH
    pieces, rest = [], list(plan)
    for axis, middle in enumerate((x, z)):
        for side in (-1, 1):
            pieces.append(_clipped(rest, axis, side, middle + side * _HALF_MOUTH))
            rest = _clipped(rest, axis, -side, middle + side * _HALF_MOUTH)
    return group(storey(piece, -_THICK, 0) for piece in (pieces if rest else [plan]) if piece).paint(stone)


def _sector(bearing: float, inner: float, outer: float) -> list[Pair]:
    left, right = bearing + _BAY / 2, bearing - _BAY / 2
    return [toward(left, inner), toward(right, inner), toward(right, outer), toward(left, outer)]


def _floor() -> Model:
    """A corona in two greens. Its stones lie side by side, so that each pixel of it is shaded once."""
    flags = [_flag([toward(bearing + _BAY / 2, _HUB) for bearing in _BAYS], p.DEEP_JADE)]
    for bearing in _BAYS:
        a, b, c, d = _sector(bearing, _INNER, _OUTER)
        tip = ((c[0] + d[0]) / 2, (c[1] + d[1]) / 2)
        flags += [
            _flag(_sector(bearing, _HUB, _INNER), p.JADE),
            _flag([a, b, tip], p.JADE) + _flag([b, c, tip], p.DEEP_JADE) + _flag([a, tip, d], p.DEEP_JADE),
            _flag(_sector(bearing, _OUTER, RING + 0.3), p.ENAMEL),
            _flag(_sector(bearing, RING + 0.3, RIM), p.PAVING),
        ]
    vein = inlay(oblong(0.27 * _HUB, 0.2)).at(z=-0.991 * _HUB).paint(p.VEIN)
    return group(flags) + around(vein, len(_BAYS)) + _phases()


def _phases() -> Model:
    """The moon's way across the sun, from the south round to the north."""
    sun, moon = inlay(polygon(1.5, 12)).paint(p.PALE_JADE), inlay(polygon(1.3, 12), 2).paint(p.JADE)
    steps = ((sun + moon.at(x=0.4 * n)).at(z=-8.4).turned(yaw=36 * n) for n in range(1, 5))
    return mirror(group(steps)) + (sun + moon).at(z=-8.4)


def _edge(bearing: int) -> Model:
    cornice = storey(_sector(0, RIM, RIM + 0.7), -0.7, -0.03).paint(p.IVORY)
    fascia = storey(_sector(0, RIM - 3.0, RIM - 0.2), -3.4, -_THICK).paint(p.STONE)
    wall = EMPTY if bearing in _OPEN else parapet(spot(-_BAY / 2, RIM - 0.2), spot(_BAY / 2, RIM - 0.2))
    return ((cornice + fascia).decor() + wall).turned(yaw=bearing)


def _colonnade() -> Model:
    rng, parts = Rng(5), []
    for bearing, left in _STANDING.items():
        pillar = column(0.95, _TALL) if left == _TALL else burst_column(0.95, _TALL, left, rng)
        parts.append(pillar.at(z=-_COLONNADE).turned(yaw=bearing + _BAY / 2))
        if left == _TALL == _STANDING.get(bearing - _BAY):
            span = lintel(7.6, 2.2) + ivy(2.6, 6.0, rng).at(rng.between(-2, 2), 1.75, 1.45)
            parts.append(span.at(0, _TALL + 0.002 * (bearing % 30), 0.2 - _COLONNADE).turned(yaw=bearing))
    return group(parts)


_BRAZIER = post(1.3, 1.0, 1.3, top=(0.8, 0.8)).paint(p.IVORY) + sacred.brazier(0.7, p.GILT, p.FLAME).at(y=1.0)
# They hang clear of the shaft.
_UNDERSIDE = keel(17.0, 34.0).at(0, -_THICK, -4) + group(
    keel(7.0, depth, 4).at(*spot(bearing, 20.0, -_THICK))
    for bearing, depth in ((35, 15), (90, 19), (138, 14), (222, 17), (270, 14), (325, 18))
)

THE_RING = (
    _floor()
    + group(_edge(bearing) for bearing in _BAYS)
    + _colonnade()
    + _UNDERSIDE
    + group(_BRAZIER.at(*place) for place in FIRES)
)
