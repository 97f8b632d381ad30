"""The floor: slabs with cold fire in the cracks between them. Those that have sunk are the pool and the wells."""

from itertools import pairwise

from kickback.content.bosses.leviathan.lair import POOL, WELLS
from kickback.content.levels.kit.forms import inlay, polygon, storey
from kickback.content.levels.maw import palette as p
from kickback.content.levels.maw.plan import BED, SHELF, TERRACE, WALL, WATERLINE
from kickback.core.material import Material
from kickback.core.model import Model, group
from kickback.core.rng import Rng
from kickback.core.trig import TAU, direction
from kickback.core.vec import ZERO, Vec3

_SLAB = 6.0  # Metres from the middle of one to the next, at least.
_WELL = 3.7  # Its radius.
_NEIGHBOURS = 14
_FOOT = -3.0


def _round(middle: Vec3, radius: float, count: int, turn: float = 0.0) -> list[Vec3]:
    return [middle.plus(direction((n + turn) / count * TAU), radius) for n in range(count)]


def _heights(rng: Rng) -> dict[Vec3, float]:
    """Of each slab, by its middle."""
    heights = {ZERO: BED} | dict.fromkeys([*_round(ZERO, POOL - 1.6, 12), *WELLS], SHELF)
    heights |= dict.fromkeys(_round(ZERO, 8.0, 12), BED)
    banks = [place for well in WELLS for place in _round(well, 2.0 * _WELL, 7, rng.random())]
    heights |= dict.fromkeys([*banks, *_round(ZERO, POOL + 1.6, 12, 0.5)], 0.0)
    for _ in range(700):
        place = direction(rng.between(0.0, TAU)) * rng.between(POOL + 2.0, TERRACE + 5.0)
        if all(place.distance(other) > _SLAB for other in heights):
            heights[place] = 0.0
    return heights


def _outline(middle: Vec3, others: list[Vec3]) -> list[Vec3]:
    """All that is nearer to this middle than to any other."""
    outline = [Vec3(x, 0.0, z) for x, z in polygon(WALL + 4.0, 12)]
    for other in sorted(others, key=middle.distance)[1 : _NEIGHBOURS + 1]:
        halfway, way, kept = middle.lerp(other, 0.5), other - middle, []
        for a, b in pairwise([*outline, outline[0]]):
            over_a, over_b = (a - halfway).dot(way), (b - halfway).dot(way)
            kept += [a] * (over_a <= 0.0)
            if over_a * over_b < 0.0:
                kept.append(a.lerp(b, over_a / (over_a - over_b)))
        outline = [a for a, b in pairwise([*kept, kept[0]]) if a.distance(b) > 1e-3]
    return outline


def _crack(start: Vec3, end: Vec3, width: float, fire: Material, rng: Rng) -> Model:
    """It jags once, and is widest there."""
    across = start.heading_to(end).rightward()
    kink = start.lerp(end, rng.between(0.35, 0.65)).plus(
        across, rng.between(-0.06, 0.06) * start.distance(end)
    )
    halves = (
        (start, kink.plus(across, width), kink.plus(across, -width)),
        (end, kink.plus(across, -width), kink.plus(across, width)),
    )
    return group(inlay([(each.x, -each.z) for each in half]) for half in halves).paint(fire)


def _floor() -> Model:
    rng = Rng(5)
    heights, parts = _heights(rng), []
    middles = list(heights)
    for middle, height in heights.items():
        outline = _outline(middle, middles)
        stone = p.BED if height else p.SLABS[rng.below(len(p.SLABS))]
        parts.append(storey([(each.x, each.z) for each in outline], _FOOT, height).paint(stone))
        for start, end in pairwise([*outline, outline[0]]) if not height else ():
            halfway = start.lerp(end, 0.5)
            beyond = min(middles, key=halfway.plus(middle.heading_to(halfway), 0.3).distance)
            if heights[beyond]:
                parts.append(_lip(start, end, middle))
            elif middles.index(beyond) > middles.index(middle) and halfway.length() < TERRACE:
                bright = rng.chance(1.25 - halfway.length() / TERRACE)
                parts.append(_crack(start, end, 0.17 if bright else 0.1, p.CRACK if bright else p.EMBER, rng))
    return group(parts)


def _lip(start: Vec3, end: Vec3, middle: Vec3) -> Model:
    """Water is always edged in light."""
    corners = [start, end, end.toward(middle, 0.3), start.toward(middle, 0.3)]
    return inlay([(each.x, -each.z) for each in reversed(corners)]).paint(p.CRACK)


FLOOR = _floor()
WATER = storey(polygon(WALL + 2.0, 12), BED, WATERLINE).paint(p.WATER)
